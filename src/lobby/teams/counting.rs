//! The job that counts a game's votes.

use std::time::Duration;

use crate::engine::Review;
use crate::lobby::channel::ChannelGames;
use crate::lobby::commit::WriteContext;
use crate::lobby::plan::Plan;
use crate::lobby::{Lobby, updater};
use crate::model::{Game, GameKey, Refusal, Timestamp};
use crate::runtime::RequestError;
use crate::store::StoreError;

/// How soon to try again if the engine was too busy, or another write came first.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Returns when to count again, if no vote asks for that sooner.
pub async fn count_votes(lobby: &Lobby, key: GameKey) -> Result<Option<Timestamp>, StoreError> {
    let store = lobby.runtime.background_store();
    match store.game(key).await? {
        Some(game) if game.is_live() => count(lobby, &game).await,
        Some(game) if game.awaits_summary() => summarise(lobby, &game).await,
        _ => store.delete_votes(key.id).await.map(|()| None),
    }
}

async fn count(lobby: &Lobby, read: &Game) -> Result<Option<Timestamp>, StoreError> {
    let _no_votes_meanwhile = lobby.vote_turns.lock(read.id).await;
    let last_turn = read.position.played().saturating_sub(2);
    let votes = lobby.runtime.store().votes(read.id, last_turn).await?;
    let plan = |channel: &ChannelGames, now| {
        let next = channel.game(read.id).and_then(|game| game.after_count(&votes, now));
        Ok(Plan::single(next.ok_or(Refusal::Stale)?))
    };
    match updater::change(lobby, &WriteContext::internal(read.place, Some(read.id)), plan).await {
        Ok(_) => lobby.redraw(read.key()),
        Err(RequestError::Fault(error)) => return Err(error),
        Err(_) => {}
    }
    Ok(lobby.cached(read.key()).and_then(|game| Some(game.poll()?.closes_at)))
}

/// Committing the summary asks for this job once more, which then deletes the votes.
async fn summarise(lobby: &Lobby, game: &Game) -> Result<Option<Timestamp>, StoreError> {
    let (runtime, position) = (&lobby.runtime, game.position.clone());
    let best = runtime.workers.search(game.engine_user(), move |engine, _| {
        Some(Review::of(&position, engine.solver()).ok()?.best_columns(engine.solver()))
    });
    if let Ok(best) = best.await {
        let votes = runtime.background_store().votes(game.id, 0).await?;
        lobby.update_game(game.with_summary(&votes, &best.unwrap_or_default())).await?;
    }
    Ok(Some(runtime.now() + RETRY_AFTER))
}
