//! What the people of a server have played from a position.

use std::convert::Infallible;
use std::time::Duration;

use crate::model::{GuildId, MoveCount, PlayedMove};
use crate::rules::Position;
use crate::runtime::Runtime;
use crate::store::StoreError;

const CHECK_EVERY: Duration = Duration::from_secs(5);

/// The pause between two batches of a backlog, in which players' moves have the database.
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);

pub struct Explorer {
    runtime: Runtime,
}

impl Explorer {
    pub fn new(runtime: &Runtime) -> Self {
        Self { runtime: runtime.clone() }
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
        let store = self.runtime.store();
        store.count_some(guild).await?;
        let counts = store.move_counts(guild, key).await?;
        Ok(PlayedMove::list(position, &counts))
    }

    /// Keeps the counts up with the games.
    pub async fn run(&self) -> Infallible {
        loop {
            // A fault has been logged, and the next round does what this one could not.
            let is_behind =
                self.runtime.uptime.health().database && self.count_some().await.unwrap_or(false);
            tokio::time::sleep(if is_behind { BETWEEN_BATCHES } else { CHECK_EVERY }).await;
        }
    }

    /// Returns false if there was nothing to count.
    async fn count_some(&self) -> Result<bool, StoreError> {
        let store = self.runtime.background_store();
        let Some(guild) = store.uncounted_guild(self.runtime.shards).await? else {
            return Ok(false);
        };
        store.count_some(guild).await?;
        Ok(true)
    }
}
