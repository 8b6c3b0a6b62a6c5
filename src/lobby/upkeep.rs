//! Loading games, keeping up with other processes on the same shards, and pruning the store.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::timers::BACKGROUND_TIMEOUT;
use super::{Lobby, LobbyEvent};
use crate::model::{Game, Timestamp};
use crate::store::StoreError;

/// How long uptime is remembered. What is forgotten counts as downtime.
const UPTIME_KEPT: Duration = Duration::from_hours(30 * 24);

/// How long an interaction's id is remembered: longer than Discord keeps its token.
const INTERACTIONS_KEPT: Duration = Duration::from_mins(16);

/// How long after its stored uptime ends another process may still have changed a game.
const PEER_LAG: Duration = Duration::from_secs(8);

impl Lobby {
    /// Takes in the settings and live games of this process's shards, and the uptime that bears on them.
    pub(super) async fn load(&self) -> Result<(), StoreError> {
        let (now, forget) = (self.time.now(), self.time.now().minus(UPTIME_KEPT));
        *self.handover.lock() = self.uptime.merge(self.store().spans_after(forget).await?, forget);
        self.settings.load(self.store()).await?;
        self.store().live_games(self.shards, |game| self.adopt(game, now)).await?;
        *self.loaded_at.lock() = now;
        Ok(())
    }

    /// Takes in a stored game. If the computer is to move in it, a timer sees to that.
    fn adopt(&self, game: Game, now: Timestamp) {
        self.update_channel(game.place, |room| {
            if game.computer_to_move().is_some() {
                room.revisit_by(now);
            }
            room.upsert(game, now);
        });
    }

    /// Prunes memory and the store, and keeps up with other processes, for ever. This also tests the database.
    pub(super) async fn keep_tidy(&self) -> Infallible {
        loop {
            sleep(BACKGROUND_TIMEOUT).await;
            self.tidy_memory();
            if self.uptime.health().database {
                // A failure has been noted, and the next round makes up for it.
                let _ = self.tidy_store().await;
            }
        }
    }

    /// Forgets the people whose counts and waits are over.
    fn tidy_memory(&self) {
        self.throttle.expire(self.time.now());
        self.end_waits();
        self.workers.prune();
    }

    /// Prunes the store, acts on what is due there, and takes in the games of any other process.
    async fn tidy_store(&self) -> Result<(), StoreError> {
        let (now, deadline) = (self.time.now(), Instant::now() + BACKGROUND_TIMEOUT);
        let (forget, recent) = (now.minus(UPTIME_KEPT), self.loaded_at.lock().minus(PEER_LAG));
        self.with_deadline(deadline, self.store().prune(forget, now.minus(INTERACTIONS_KEPT)))
            .await?;
        self.heed_erasures(deadline).await?;
        self.settings.reload_if_marked(deadline).await?;
        self.announce(
            self.with_deadline(deadline, self.store().tournaments_due(self.shards, now))
                .await?
                .into_iter()
                .map(LobbyEvent::Tournament),
        );
        let spans = self.with_deadline(deadline, self.store().spans_after(recent)).await?;
        if self.uptime.merge(spans, forget).is_some() {
            return self.with_deadline(deadline + Duration::from_mins(1), self.load()).await;
        }
        self.take_over();
        Ok(())
    }

    /// Redraws the boards that changed as the last process ended: it may not have lived to.
    fn take_over(&self) {
        let Some(since) = self.handover.lock().take().map(|end| end.minus(PEER_LAG)) else {
            return;
        };
        for room in &self.channel_games {
            let late = room.live.iter().filter(|game| game.clock.adjusted_at >= since);
            self.announce(late.map(|game| LobbyEvent::Changed(game.key())));
        }
    }
}
