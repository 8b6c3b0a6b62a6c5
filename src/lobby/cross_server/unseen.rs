//! Taking in the changes that other processes make to this one's games, such as a stranger's move.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use crate::lobby::events::{Events, LobbyEvent};
use crate::lobby::live::LiveGames;
use crate::runtime::Runtime;
use crate::store::StoreError;

/// With Discord's delay of up to 400 ms, this has a move on the other board within a second.
const READ_EVERY: Duration = Duration::from_millis(200);

pub struct UnseenGames {
    runtime: Runtime,
    live: Arc<LiveGames>,
    events: Events,
}

impl UnseenGames {
    pub(in crate::lobby) fn new(runtime: &Runtime, live: Arc<LiveGames>, events: Events) -> Self {
        Self { runtime: runtime.clone(), live, events }
    }

    /// A process that has every shard looks only once, for what earlier processes have left.
    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(READ_EVERY).await;
            // A fault has been logged, and the next round does what this one could not.
            let has_read =
                self.runtime.uptime.health().database && self.redraw_unseen().await.is_ok();
            if has_read && self.runtime.shards.count() == self.runtime.shards.total() {
                return std::future::pending().await;
            }
        }
    }

    async fn redraw_unseen(&self) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        let games = store.unseen_games(self.runtime.shards).await?;
        for game in &games {
            self.live.accept(game.clone(), self.runtime.now());
            self.events.send(LobbyEvent::GameChanged(game.key()));
        }
        for game in &games {
            self.runtime.background_store().mark_seen(game).await?;
        }
        Ok(())
    }
}
