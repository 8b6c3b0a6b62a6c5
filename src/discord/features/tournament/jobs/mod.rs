//! What a tournament does with nobody asking.

mod announce;
mod boards;
mod calendar;
mod pings;

pub use announce::announce;
pub use boards::post_boards;
pub use calendar::update_calendar;
pub use pings::{remind, tell_entrants};

use std::time::Duration;

use super::names::render_for;
use super::views::notices;
use crate::discord::features::Shared;
use crate::discord::jobs::{JobResult, Next, track};
use crate::model::{BotTask, TournamentId};
use crate::services::tournaments::Director;

/// How often a tournament looks whether its server is still blocked.
const WHILE_BLOCKED: Duration = Duration::from_mins(1);

/// Makes the changes that are due, and the thread that they may wait for.
pub async fn run(shared: &Shared, id: TournamentId) -> JobResult {
    let Shared { runtime, rest, lobby, tournaments, .. } = shared;
    let director = Director { lobby, tournaments };
    let Some(tournament) = director.catch_up(id).await? else { return Ok(Next::Done) };
    if director.is_blocked(&tournament) {
        return Ok(Next::Again(runtime.now() + WHILE_BLOCKED));
    }
    if !director.needs_thread(&tournament) {
        return Ok(tournament.next_change_at().into());
    }
    let name = notices::plain_name(&tournament, render_for(runtime, &tournament));
    let made = rest.create_thread(tournament.channel, &name).await;
    let made = track(runtime, BotTask::Thread, (tournament.guild, tournament.channel), made).await;
    // No game can begin until this is settled, so any failure leaves the boards in the channel.
    let made = made.inspect_err(|error| tracing::warn!("a thread could not be made: {error}"));
    director.set_thread(&tournament, made.ok()).await?;
    Ok(Next::Done)
}
