//! What a start time brings: the reminder, and an entry in the server's calendar.

use std::time::Duration;

use crate::discord::features::Shared;
use crate::discord::features::tournament::names::render_for;
use crate::discord::features::tournament::views::{announcements, notices};
use crate::discord::jobs::{JobResult, Next};
use crate::model::tournament::Stage;
use crate::model::{PingLevel, Timestamp, Tournament, TournamentId};

/// How many mentions fit in a reminder, within Discord's 2,000 characters.
const PINGS_PER_MESSAGE: usize = 64;

/// Discord lists no event that has begun, so one this near its start is left out.
const MIN_NOTICE: Duration = Duration::from_secs(30);

/// Pings the entrants who have not turned all pings off.
pub async fn remind(Shared { runtime, rest, .. }: &Shared, id: TournamentId) -> JobResult {
    let found = runtime.background_store().tournament(id).await?;
    let Some(tournament) = found.filter(|found| starts_after(found, runtime.now())) else {
        return Ok(Next::Done);
    };
    let mut players = Vec::new();
    for user in tournament.entrants.iter().filter_map(|entrant| entrant.player) {
        let [prefs, _] = runtime.background_store().prefs([user; 2]).await?;
        players.extend((prefs.pings != PingLevel::Never).then_some(user));
    }
    for (number, players) in players.chunks(PINGS_PER_MESSAGE).enumerate() {
        let view = announcements::reminder(&tournament, players, render_for(runtime, &tournament));
        rest.post(tournament.channel, &view, &format!("{id}-r{number}")).await?;
    }
    Ok(Next::Done)
}

pub async fn update_calendar(Shared { runtime, rest, .. }: &Shared, id: TournamentId) -> JobResult {
    let found = runtime.background_store().tournament(id).await?;
    let Some(tournament) = found else { return Ok(Next::Done) };
    let event = notices::server_event(&tournament, render_for(runtime, &tournament));
    match tournament.is_in_calendar() {
        Some(true) if starts_after(&tournament, runtime.now() + MIN_NOTICE) => {
            rest.list_event(&event).await?;
        }
        Some(false) => rest.unlist_event(&event).await?,
        _ => {}
    }
    Ok(Next::Done)
}

fn starts_after(tournament: &Tournament, moment: Timestamp) -> bool {
    let is_later = tournament.schedule.as_ref().is_some_and(|schedule| moment < schedule.starts_at);
    tournament.stage == Stage::Open && is_later
}
