//! Announcing that a tournament or a round has begun, and how it ended.

use super::pings;
use crate::discord::features::Shared;
use crate::discord::features::tournament::champion::hand_over;
use crate::discord::features::tournament::names::{names, render_for};
use crate::discord::features::tournament::views::announcements::{self, LastWin};
use crate::discord::jobs::{JobResult, Next, track};
use crate::model::tournament::Stage;
use crate::model::{BotTask, Tournament, TournamentId};
use crate::picture;
use crate::runtime::Runtime;
use crate::services::tournaments::honours;

pub async fn announce(shared: &Shared, id: TournamentId) -> JobResult {
    let found = shared.tournaments.read(id).await?;
    let Some((tournament, _)) = found.filter(|(found, _)| found.announcements() > 0) else {
        return Ok(Next::Done);
    };
    let nonce = format!("{id}-{}", tournament.announcements());
    match tournament.stage {
        Stage::Open | Stage::Running => post_start(shared, &tournament, &nonce).await,
        Stage::Finished => post_podium(shared, &tournament, &nonce).await,
        Stage::Cancelled => pings::post_news(shared, &tournament).await,
    }
}

async fn post_start(shared: &Shared, tournament: &Tournament, nonce: &str) -> JobResult {
    let Shared { runtime, rest, .. } = shared;
    let (names, render) = (names(runtime, tournament).await, render_for(runtime, tournament));
    let channel = tournament.board_place().channel;
    let posted = rest.post(channel, &announcements::start(tournament, &names, render), nonce).await;
    track(runtime, BotTask::Tournament, (tournament.guild, channel), posted).await?;
    Ok(Next::Done)
}

/// The champion's role changes hands first, so that the podium can say if that failed. If Discord
/// turns the replay down, the podium goes without it.
async fn post_podium(shared: &Shared, tournament: &Tournament, nonce: &str) -> JobResult {
    let Shared { runtime, rest, .. } = shared;
    let &Tournament { guild, channel, is_unofficial, .. } = tournament;
    let trouble = if is_unofficial { None } else { hand_over(shared, guild).await? };
    let (names, render) = (names(runtime, tournament).await, render_for(runtime, tournament));
    let view = |win| announcements::podium(tournament, &names, trouble, win, render);
    let win = last_win(runtime, tournament).await?;
    let has_replay = win.is_some();
    let posted = match rest.post(channel, &view(win), nonce).await {
        Err(error) if has_replay && error.is_refusal() => {
            rest.post(channel, &view(None), nonce).await
        }
        posted => posted,
    };
    track(runtime, BotTask::Tournament, (guild, channel), posted).await?;
    Ok(Next::Done)
}

/// `None` if nobody has a medal, or the champion has won no game with a move in it.
async fn last_win(runtime: &Runtime, tournament: &Tournament) -> JobResult<Option<LastWin>> {
    let first = tournament.standings().into_iter().find(|standing| standing.has_medal);
    let Some(champion) = first.and_then(|first| first.entrant.player) else { return Ok(None) };
    let Some(position) = honours::last_win(runtime, tournament.id, champion).await? else {
        return Ok(None);
    };
    let draw = move || {
        let gif =
            picture::replay(&position).inspect_err(|error| tracing::error!("{error}")).ok()?;
        Some(LastWin { champion, position, gif })
    };
    Ok(runtime.workers.draw(draw).await.flatten())
}
