//! Posting the boards of a tournament's new games. A game's clock starts with its board.

use std::time::Duration;

use futures_util::future::join_all;

use crate::discord::features::Shared;
use crate::discord::http::{EditToken, Post, Posted, UNKNOWN_CHANNEL};
use crate::discord::jobs::{JobError, JobResult, Next};
use crate::model::{Game, Job, Tournament, TournamentId};

/// The wait after Discord has refused a board, since too many refusals get a bot banned.
const AFTER_REFUSAL: Duration = Duration::from_mins(1);

/// A tournament is cancelled if a board is still being refused after this long.
const CANCEL_AFTER: Duration = Duration::from_hours(24);

/// The first in line goes through the channel. The others follow a click if they can, since that
/// costs none of the channel's rate limit.
pub async fn post_boards(shared: &Shared, id: TournamentId) -> JobResult {
    let Shared { runtime, tournaments, clicks, .. } = shared;
    // The round's announcement goes first, unless it keeps failing.
    if let Some(at) = runtime.background_store().next_try(Job::Announce(id)).await? {
        let (now, soon) = (runtime.now(), Duration::from_millis(100));
        return Ok(Next::Again(at.clamp(now, now + 20 * soon) + soon));
    }
    let Some((tournament, mut games)) = tournaments.read(id).await? else { return Ok(Next::Done) };
    games.retain(|game| game.awaits_board() && tournament.forced_ending(game).is_none());
    let Some((first, others)) = games.split_first() else { return Ok(Next::Done) };
    let others = others.iter().filter(|game| game.message.is_none());
    let follow_ups = others.filter_map(|game| Some(follow_up(shared, game, clicks.take(game)?)));
    match tokio::join!(post(shared, first), join_all(follow_ups)).0 {
        Err(JobError::Discord(error)) if error.has_code(&[UNKNOWN_CHANNEL]) => {
            Ok(tournaments.cancel_in(first.place.channel).await.map(|()| Next::Done)?)
        }
        Err(JobError::Discord(error)) if error.is_refusal() => {
            tracing::warn!("a tournament's board was refused: {error}");
            wait_or_cancel(shared, &tournament, first).await
        }
        posted => posted.map(|()| Next::Again(runtime.now())),
    }
}

/// Gives an admin time to mend a channel that refuses boards, and then cancels its tournament.
async fn wait_or_cancel(shared: &Shared, tournament: &Tournament, game: &Game) -> JobResult {
    let now = shared.runtime.now();
    if game.terms.tournament.is_some_and(|slot| now < slot.paired_at + CANCEL_AFTER) {
        return Ok(Next::Again(now + AFTER_REFUSAL));
    }
    Ok(shared.tournaments.cancel(tournament.id).await.map(|()| Next::Done)?)
}

async fn post(shared: &Shared, game: &Game) -> JobResult<()> {
    let view = shared.boards.first_view(&game.with_board_posted(shared.runtime.now()), None);
    let post = match game.message {
        Some(id) => Post { id, is_current: false },
        None => shared.rest.post(game.place.channel, &view, &game.id.to_string()).await?,
    };
    start_clock(shared, game, post, None).await
}

/// If this fails, the game waits for the channel.
async fn follow_up(shared: &Shared, game: &Game, token: EditToken) -> JobResult<()> {
    let view = shared.boards.first_view(&game.with_board_posted(shared.runtime.now()), None);
    let posted = token.follow_up_at_once(&shared.rest, &view).await;
    let posted =
        posted.inspect_err(|it| tracing::info!("a board could not follow a click: {it}"))?;
    let Some(id) = posted.id else { return Ok(()) };
    start_clock(shared, game, Post { id, is_current: true }, Some(posted)).await
}

/// Stores a board's message and starts its clock, in one write.
async fn start_clock(
    shared: &Shared,
    game: &Game,
    post: Post,
    by: Option<Posted>,
) -> JobResult<()> {
    let Shared { runtime, lobby, boards, .. } = shared;
    let mut started = game.with_board_posted(runtime.now());
    started.message = Some(post.id);
    match lobby.update_game(started.clone()).await {
        Ok(true) if post.is_current => boards.note_posted(started, by).await,
        updated => {
            lobby.set_message(game, post.id).await;
            lobby.redraw(game.key());
            updated?;
        }
    }
    Ok(())
}
