//! Taking in the changes that other processes make to this one's games, such as a stranger's move.

use std::sync::atomic::Ordering::Relaxed;

use crate::lobby::Lobby;
use crate::store::StoreError;

/// A process that has every shard looks only once, for what earlier processes have left.
pub async fn read_unseen_games(lobby: &Lobby) -> Result<(), StoreError> {
    let shards = lobby.runtime.shards;
    if shards.count() == shards.total() && lobby.has_read_unseen.load(Relaxed) {
        return Ok(());
    }
    let store = lobby.runtime.background_store();
    let games = store.unseen_games(shards).await?;
    for game in &games {
        lobby.live.accept(game.clone(), lobby.runtime.now());
        lobby.redraw(game.key());
    }
    for game in &games {
        lobby.runtime.background_store().mark_seen(game).await?;
    }
    lobby.has_read_unseen.store(true, Relaxed);
    Ok(())
}
