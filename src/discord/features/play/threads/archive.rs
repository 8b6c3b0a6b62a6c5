//! Archiving the bot's threads some minutes after their last game. The store says which are due.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use crate::discord::features::Shared;
use crate::discord::http::Rest;
use crate::runtime::Uptime;
use crate::services::threads::Threads;
use crate::store::StoreError;

const CHECK_EVERY: Duration = Duration::from_secs(5);

pub struct Archiver {
    rest: Arc<Rest>,
    uptime: Arc<Uptime>,
    threads: Threads,
}

impl Archiver {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rest: shared.rest.clone(),
            uptime: shared.runtime.uptime.clone(),
            threads: Threads::new(&shared.runtime, shared.lobby.clone()),
        }
    }

    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            if self.uptime.health().database {
                // A fault has been logged, and the next round does what this one could not.
                let _ = self.archive_idle().await;
            }
        }
    }

    /// A thread that Discord refuses to archive is given up. Any other failure ends the round.
    async fn archive_idle(&self) -> Result<(), StoreError> {
        for thread in self.threads.idle().await? {
            if !self.threads.is_in_use(thread).await?
                && let Err(error) = self.rest.set_archived(thread.id, true).await
            {
                tracing::info!("a thread could not be archived: {error}");
                if !error.is_refusal() {
                    return Ok(());
                }
            }
            self.threads.clear_idle(thread).await?;
        }
        Ok(())
    }
}
