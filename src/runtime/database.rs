//! The store as a running bot uses it: with deadlines, and with each fault logged and counted.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::metrics::METRICS;
use super::request::RequestError;
use super::uptime::Uptime;
use crate::model::InteractionId;
use crate::store::{Batch, Store, StoreError, UptimeSpan, in_time};

/// The deadline for all the database work of one request. Time in a moving queue may go past it.
pub fn request_deadline() -> Instant {
    Instant::now() + Duration::from_secs(2)
}

/// The deadline for work that nobody waits for. It leaves time to connect to a distant server.
pub fn background_deadline() -> Instant {
    Instant::now() + Duration::from_secs(5)
}

pub struct Database {
    store: Store,
    uptime: Arc<Uptime>,
    needs_check: AtomicBool,
}

impl Database {
    pub(super) fn new(store: Store, uptime: Arc<Uptime>) -> Self {
        Self { store, uptime, needs_check: AtomicBool::new(false) }
    }

    /// Runs a read or a write, such as `|store| store.game(key)`. A fault is logged and counted.
    pub async fn with_deadline<'a, T, F: Future<Output = Result<T, StoreError>>>(
        &'a self,
        deadline: Instant,
        operation: impl FnOnce(&'a Store) -> F,
    ) -> Result<T, StoreError> {
        // The store's futures are large, and unboxed they would enlarge every caller's.
        let operation = Box::pin(operation(&self.store));
        let result = in_time(deadline, || self.store.is_crowded(), operation).await;
        result.flatten().inspect_err(|error| self.record_fault(error))
    }

    /// Waits for a lock that other requests hold while they use the database. The deadline counts
    /// only in an outage, so the caller needs a new one afterwards.
    pub async fn wait_in_queue<T>(
        &self,
        deadline: Instant,
        lock: impl Future<Output = T>,
    ) -> Result<T, StoreError> {
        in_time(deadline, || self.uptime.health().database, Box::pin(lock)).await
    }

    /// Runs an operation with no deadline, and leaves any fault to the caller.
    pub fn without_deadline<'a, F>(&'a self, operation: impl FnOnce(&'a Store) -> F) -> F {
        operation(&self.store)
    }

    /// Returns false if another write came first. The store itself keeps to this deadline, since
    /// only it can tell whether a commit that timed out had been sent.
    pub async fn commit(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        self.store.commit(batch, deadline).await.inspect_err(|error| self.record_fault(error))
    }

    /// Fails if this interaction has already changed something.
    pub async fn check_not_applied(
        &self,
        interaction: InteractionId,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        if self.with_deadline(deadline, |store| store.has_applied(interaction)).await? {
            return Err(RequestError::Duplicate);
        }
        Ok(())
    }

    /// Stores uptime as it passes. These writes alone decide when an outage begins and ends.
    pub async fn record_uptime(&self) -> Infallible {
        loop {
            let was_down = !self.uptime.health().database;
            sleep(Duration::from_millis(if was_down { 500 } else { 200 })).await;
            let is_in_doubt = self.needs_check.swap(false, Relaxed) || was_down;
            let spans = self.uptime.spans_to_save(is_in_doubt);
            if is_in_doubt || !spans.is_empty() {
                self.save_uptime(&spans, was_down).await;
            }
        }
    }

    /// Copies SQLite's log into its file, and closes the connections that a busier moment left open.
    pub async fn tidy(&self) -> Infallible {
        loop {
            sleep(Duration::from_secs(2)).await;
            self.store.close_unused();
            // An outage has been logged already, and the next checkpoint covers this one's pages.
            if let Err(error) = self.store.checkpoint().await
                && self.uptime.health().database
            {
                self.record_fault(&error);
            }
        }
    }

    /// Stores the uptime so far, and closes the store.
    pub async fn close(&self) {
        // If this fails, the players get a few seconds more.
        let _ = self.store.save_spans(&self.uptime.spans_to_save(true)).await;
        self.store.close().await;
    }

    /// An outage is logged once, not at every attempt to end it.
    async fn save_uptime(&self, spans: &[UptimeSpan], was_down: bool) {
        let save = Box::pin(self.store.save_spans(spans));
        match in_time(background_deadline(), || self.store.is_crowded(), save).await.flatten() {
            Ok(()) if was_down => tracing::info!("the database is back"),
            Ok(()) => {}
            Err(error) => {
                if !was_down {
                    self.record_fault(&error);
                }
                return self.uptime.database_failed();
            }
        }
        self.uptime.saved(spans);
    }

    /// One fault is no outage. It has the next round of [`Database::record_uptime`] find out.
    fn record_fault(&self, error: &StoreError) {
        let needs_host = matches!(error, StoreError::Damaged(_) | StoreError::Gone);
        let advice = if needs_host { self.store.advice(error) } else { "" };
        tracing::error!("the database failed: {error}. {advice}");
        METRICS.database_faults.inc();
        self.needs_check.store(true, Relaxed);
    }
}
