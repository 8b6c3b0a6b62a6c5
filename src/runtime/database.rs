//! The store as a running bot uses it: with deadlines, and with each fault logged and counted.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::due_jobs::DueJobs;
use super::metrics::METRICS;
use super::time::Time;
use super::uptime::Uptime;
use crate::model::{DueJob, Shards};
use crate::store::{Observer, OpenStore, Store, StoreError, UptimeSpan, in_time};

/// The deadline for all the database work of one request. Time in a moving queue may go past it.
pub fn request_deadline() -> Instant {
    Instant::now() + Duration::from_secs(2)
}

/// The deadline for work that nobody waits for. It leaves time to connect to a distant server.
pub fn background_deadline() -> Instant {
    Instant::now() + Duration::from_secs(5)
}

pub struct Database {
    store: OpenStore,
    uptime: Arc<Uptime>,
    needs_check: AtomicBool,
    shards: Shards,
    time: Arc<Time>,
    pub due_jobs: DueJobs,
}

impl Database {
    pub(super) fn new(
        store: OpenStore,
        shards: Shards,
        time: Arc<Time>,
        uptime: Arc<Uptime>,
    ) -> Self {
        let (needs_check, due_jobs) = Default::default();
        Self { store, uptime, needs_check, shards, time, due_jobs }
    }

    /// A fault is logged and counted.
    pub fn until(&self, deadline: Instant) -> Store<'_> {
        self.store.until(deadline, Some(self))
    }

    /// Any fault is left to the caller.
    pub fn without_deadline(&self) -> Store<'_> {
        self.store.without_deadline()
    }

    /// What the host can do about an error.
    pub fn advice(&self, error: &StoreError) -> &'static str {
        self.store.advice(error)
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
    pub async fn tidy(&self) -> Result<(), StoreError> {
        self.store.close_unused();
        self.store.checkpoint().await.inspect_err(|error| self.failed(error))
    }

    /// Stores the uptime so far, and closes the store.
    pub async fn close(&self) {
        // If this fails, the players get a few seconds more.
        let _ = self.without_deadline().save_spans(&self.uptime.spans_to_save(true)).await;
        self.store.close().await;
    }

    /// An outage is logged once, not at every attempt to end it.
    async fn save_uptime(&self, spans: &[UptimeSpan], was_down: bool) {
        match self.store.until(background_deadline(), None).save_spans(spans).await {
            Ok(()) if was_down => tracing::info!("the database is back"),
            Ok(()) => {}
            Err(error) => {
                if !was_down {
                    self.failed(&error);
                }
                return self.uptime.database_failed();
            }
        }
        self.uptime.saved(spans);
    }
}

impl Observer for Database {
    /// One fault is no outage. It has the next round of [`Database::record_uptime`] find out.
    fn failed(&self, error: &StoreError) {
        let needs_host = matches!(error, StoreError::Damaged(_) | StoreError::Gone);
        let advice = if needs_host { self.store.advice(error) } else { "" };
        tracing::error!("the database failed: {error}. {advice}");
        METRICS.database_faults.inc();
        self.needs_check.store(true, Relaxed);
    }

    fn asked_for(&self, jobs: &[DueJob]) {
        for due in jobs.iter().filter(|due| self.shards.carries(due.guild)) {
            self.due_jobs.add(*due, self.time.now());
        }
    }
}
