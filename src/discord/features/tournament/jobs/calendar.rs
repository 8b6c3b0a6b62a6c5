//! A tournament's entry in its server's calendar.

use std::time::Duration;

use crate::discord::features::Shared;
use crate::discord::features::tournament::names::render_for;
use crate::discord::features::tournament::views::notices;
use crate::discord::jobs::{JobResult, Next};
use crate::model::TournamentId;

/// Discord lists no event that has begun, so one this near its start is left out.
const MIN_NOTICE: Duration = Duration::from_secs(30);

pub async fn update_calendar(Shared { runtime, rest, .. }: &Shared, id: TournamentId) -> JobResult {
    let found = runtime.background_store().tournament(id).await?;
    let Some(tournament) = found else { return Ok(Next::Done) };
    let event = notices::server_event(&tournament, render_for(runtime, &tournament));
    match tournament.is_in_calendar() {
        Some(true) if tournament.starts_after(runtime.now() + MIN_NOTICE) => {
            rest.list_event(&event).await?;
        }
        Some(false) => rest.unlist_event(&event).await?,
        _ => {}
    }
    Ok(Next::Done)
}
