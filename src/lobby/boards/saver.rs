//! Keeping owed boards across a restart.
//!
//! Nearly every board is drawn at once, and storing those would double a move's writes. So a board
//! is stored only once it is late, and after a crash all those of the last seconds are owed too.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use super::OwedBoards;
use crate::model::GameKey;
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::store::{OwedBoard, Store, StoreError};

const SAVE_EVERY: Duration = Duration::from_secs(1);

pub struct OwedSaver {
    runtime: Runtime,
    owed: Arc<OwedBoards>,
    stored: Mutex<HashSet<OwedBoard>>,
}

impl OwedSaver {
    pub fn new(runtime: &Runtime, owed: Arc<OwedBoards>) -> Self {
        Self { runtime: runtime.clone(), owed, stored: Mutex::default() }
    }

    /// Takes on the stored boards of these shards, whichever process stored them.
    pub async fn load(&self, store: Store<'_>) -> Result<(), StoreError> {
        let mut stored = self.stored.lock().await;
        let rows = store.owed_boards(self.runtime.shards).await?;
        for &(channel, OwedBoard { game, since }) in &rows {
            self.owed.add(GameKey { channel, id: game }, 0, since, self.runtime.now());
        }
        *stored = rows.into_iter().map(|(_, board)| board).collect();
        Ok(())
    }

    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(SAVE_EVERY).await;
            METRICS.owed_boards.set(self.owed.count().try_into().unwrap_or(i64::MAX));
            if self.runtime.uptime.health().database {
                // A fault has been logged, and the next round saves what this one could not.
                let _ = self.save().await;
            }
        }
    }

    async fn save(&self) -> Result<(), StoreError> {
        let mut stored = self.stored.lock().await;
        let cutoff = self.runtime.now().minus(SAVE_EVERY);
        let late = self.owed.all().filter(|&(_, since)| since <= cutoff);
        let late: HashSet<_> = late.map(|(key, since)| OwedBoard { game: key.id, since }).collect();
        if late == *stored {
            return Ok(());
        }
        let [drawn, new] = [&*stored - &late, &late - &stored].map(Vec::from_iter);
        self.runtime.background_store().save_owed_boards(&drawn, &new).await?;
        *stored = late;
        Ok(())
    }
}
