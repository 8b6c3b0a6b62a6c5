//! Ending the matches whose players have not come back for the next game.

use std::sync::Arc;

use tokio::time::Instant;

use crate::lobby::Lobby;
use crate::model::{Game, Shards, shard_of};
use crate::runtime::{Database, Runtime, Time, Uptime};
use crate::store::StoreError;

pub struct Matches {
    shards: Shards,
    db: Arc<Database>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    lobby: Arc<Lobby>,
}

impl Matches {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        let Runtime { shards, db, time, uptime, .. } = runtime;
        Self { shards: *shards, db: db.clone(), time: time.clone(), uptime: uptime.clone(), lobby }
    }

    pub async fn end_overdue(&self, deadline: Instant) -> Result<(), StoreError> {
        let now = self.time.now();
        let due = self.db.with_deadline(deadline, |it| it.breaks_due(self.shards, now)).await?;
        for next in due.iter().filter_map(|game| self.at_end_of_break(game)) {
            self.lobby.update_game(next, deadline).await?;
        }
        Ok(())
    }

    /// Gives `None` until the shard is known to have been up after the deadline. Any press that was
    /// made in time has then arrived.
    fn at_end_of_break(&self, game: &Game) -> Option<Game> {
        let guild = game.place.guild;
        let confirmed = self.uptime.confirmed_until(shard_of(guild, self.shards.total()));
        let moment = confirmed.filter(|&it| it >= game.clock.due)?;
        let downtime = self.uptime.downtime(guild, game.clock.adjusted_at, moment);
        Some(game.at_end_of_break(downtime, moment))
    }
}
