//! Taking in the changes that other processes make to this one's games, such as a stranger's move.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::lobby::events::LobbyEvent;
use crate::lobby::live::LiveGames;
use crate::runtime::Runtime;
use crate::store::StoreError;

pub struct UnseenGames {
    runtime: Runtime,
    live: Arc<LiveGames>,
    has_read: AtomicBool,
}

impl UnseenGames {
    pub(in crate::lobby) fn new(runtime: &Runtime, live: Arc<LiveGames>) -> Self {
        Self { runtime: runtime.clone(), live, has_read: AtomicBool::new(false) }
    }

    /// A process that has every shard looks only once, for what earlier processes have left.
    pub async fn read(&self) -> Result<(), StoreError> {
        let shards = self.runtime.shards;
        if shards.count() == shards.total() && self.has_read.load(Relaxed) {
            return Ok(());
        }
        let store = self.runtime.background_store();
        let games = store.unseen_games(shards).await?;
        for game in &games {
            self.live.accept(game.clone(), self.runtime.now());
            self.live.events.send(LobbyEvent::GameChanged(game.key()));
        }
        for game in &games {
            self.runtime.background_store().mark_seen(game).await?;
        }
        self.has_read.store(true, Relaxed);
        Ok(())
    }
}
