//! What the people of a server have played from a position.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use crate::model::{GuildId, MoveCount, PlayedMove, Shards};
use crate::rules::Position;
use crate::runtime::{Database, Runtime, Uptime, background_deadline, request_deadline};
use crate::store::{Store, StoreError};

const CHECK_EVERY: Duration = Duration::from_secs(5);

/// The pause between two batches of a backlog, in which players' moves have the database.
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);

pub struct Explorer {
    shards: Shards,
    db: Arc<Database>,
    uptime: Arc<Uptime>,
}

impl Explorer {
    pub fn new(runtime: &Runtime) -> Self {
        Self { shards: runtime.shards, db: runtime.db.clone(), uptime: runtime.uptime.clone() }
    }

    /// First counts the games that have just ended or been deleted, so that the answer is current.
    pub async fn played_from(
        &self,
        guild: Option<GuildId>,
        position: &Position,
    ) -> Result<Vec<PlayedMove>, StoreError> {
        let Some((guild, key)) = guild.zip(MoveCount::key_of(position)) else {
            return Ok(Vec::new());
        };
        let deadline = request_deadline();
        self.db.with_deadline(deadline, |store| store.count_some(guild, deadline)).await?;
        let counts = self.db.with_deadline(deadline, |store| store.move_counts(guild, key)).await?;
        Ok(PlayedMove::list(position, &counts))
    }

    /// Keeps the counts up with the games.
    pub async fn run(&self) -> Infallible {
        loop {
            // A fault has been logged, and the next round does what this one could not.
            let is_behind =
                self.uptime.health().database && self.count_some().await.unwrap_or(false);
            tokio::time::sleep(if is_behind { BETWEEN_BATCHES } else { CHECK_EVERY }).await;
        }
    }

    /// Returns false if there was nothing to count.
    async fn count_some(&self) -> Result<bool, StoreError> {
        let deadline = background_deadline();
        let find = |store| Store::uncounted_guild(store, self.shards);
        let Some(guild) = self.db.with_deadline(deadline, find).await? else { return Ok(false) };
        self.db.with_deadline(deadline, |store| store.count_some(guild, deadline)).await?;
        Ok(true)
    }
}
