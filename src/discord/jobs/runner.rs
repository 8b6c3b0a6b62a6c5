//! The one runner, which owns each job's lease, timeout, retries, log line and metric.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use serenity::async_trait;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::outcome::{JobError, JobResult, Next};
use crate::discord::http::{RestError, job_span};
use crate::model::{DueJob, Job, Timestamp};
use crate::runtime::metrics::METRICS;
use crate::runtime::{LOOK_AHEAD, Runtime};
use crate::store::StoreError;

/// How long a process that has died keeps others from its jobs.
const LEASE: Duration = Duration::from_secs(9);
const TIMEOUT: Duration = Duration::from_mins(1);
const TICK: Duration = Duration::from_millis(100);

/// The wait after a failure. It grows by as much again with every ten in a row.
const RETRY_AFTER: Duration = Duration::from_secs(2);
const MAX_RETRY_AFTER: Duration = Duration::from_mins(1);

#[async_trait]
pub trait JobHandler: Send + Sync {
    async fn run(&self, job: Job) -> JobResult;
}

pub struct Runner {
    runtime: Runtime,
    handler: Box<dyn JobHandler>,
    tasks: TaskTracker,
    running: Mutex<HashSet<Job>>,
    /// Each kind has its own, so that a slow one holds up no other.
    permits: Mutex<HashMap<&'static str, Arc<Semaphore>>>,
}

/// How many jobs of this one's kind run at once. A popular hour must leave the rate limit to games.
fn at_once(job: Job) -> usize {
    match job {
        Job::PostDaily(_) | Job::RemindOfDaily(_) | Job::ArchiveThread(_) => 2,
        _ => 64,
    }
}

/// The most that a job waits because Discord says so, since a ban may be lifted sooner than it says.
/// A route's own limit is still kept, by its headers.
fn longest_wait(job: Job) -> Duration {
    match job {
        Job::DrawBoard(..) | Job::SendPing(_) => Duration::from_secs(10),
        _ => Duration::from_mins(3),
    }
}

impl Runner {
    pub fn new(runtime: &Runtime, handler: Box<dyn JobHandler>, tasks: TaskTracker) -> Arc<Self> {
        let (running, permits) = Default::default();
        Arc::new(Self { runtime: runtime.clone(), handler, tasks, running, permits })
    }

    /// Finds the jobs that were asked for long ago, or by another process.
    pub async fn poll(&self) -> Result<(), StoreError> {
        let Runtime { shards, db, .. } = &self.runtime;
        let now = self.runtime.now();
        let found = self.runtime.background_store().jobs_due(*shards, now + LOOK_AHEAD).await?;
        let running = self.running.lock().clone();
        for due in found.into_iter().filter(|due| !running.contains(&due.job)) {
            db.due_jobs.add(due, now);
        }
        Ok(())
    }

    pub async fn run(self: &Arc<Self>) -> Infallible {
        loop {
            let _ = timeout(TICK, self.runtime.db.due_jobs.added()).await;
            let mut running = self.running.lock();
            for due in self.runtime.db.due_jobs.take(self.runtime.now(), |it| running.contains(it))
            {
                running.insert(due.job);
                METRICS.running_jobs.inc();
                self.tasks.spawn(Arc::clone(self).take_turn(due).instrument(job_span(due.guild)));
            }
        }
    }

    async fn take_turn(self: Arc<Self>, DueJob { job, guild, .. }: DueJob) {
        let new = || Arc::new(Semaphore::new(at_once(job)));
        let permits = self.permits.lock().entry(job.kind()).or_insert_with(new).clone();
        let _permit = permits.acquire().await;
        // A fault has been logged, and the job is found again once its lease has run out.
        let again = self.try_once(job).await.ok().flatten();
        self.running.lock().remove(&job);
        METRICS.running_jobs.dec();
        if let Some(at) = again {
            self.runtime.db.due_jobs.add(job.due(guild, at), self.runtime.now());
        }
    }

    /// Returns when to try again. While the bot is stopping, jobs are left to the next process.
    async fn try_once(&self, job: Job) -> Result<Option<Timestamp>, StoreError> {
        let now = self.runtime.now();
        let may_run = !self.tasks.is_closed() && self.runtime.uptime.health().database;
        if !may_run || !self.runtime.background_store().lease(job, now, now + LEASE).await? {
            return Ok(None);
        }
        let work = timeout(TIMEOUT, AssertUnwindSafe(self.handler.run(job)).catch_unwind());
        let ended = tokio::select! {
            ended = work => ended.ok().and_then(Result::ok).unwrap_or(Err(JobError::Unfinished)),
            never = self.keep_lease(job) => match never {},
        };
        self.settle(job, now, ended).await
    }

    async fn keep_lease(&self, job: Job) -> Infallible {
        loop {
            sleep(LEASE / 3).await;
            // A fault has been logged, and at worst the job runs twice.
            let _ = self.runtime.store().extend_lease(job, self.runtime.now() + LEASE).await;
        }
    }

    async fn settle(
        &self,
        job: Job,
        taken_at: Timestamp,
        ended: JobResult,
    ) -> Result<Option<Timestamp>, StoreError> {
        let (outcome, again) = match ended {
            Ok(Next::Done) => ("done", None),
            Ok(Next::Again(at)) => ("again", Some(at)),
            // Waiting for a rate limit is routine.
            Err(JobError::Discord(RestError::HeldBack(wait))) => {
                ("again", Some(self.runtime.now() + wait.clamp(TICK, longest_wait(job))))
            }
            Err(JobError::Discord(error)) if error.is_final() => {
                tracing::warn!("the job {} was refused: {error}", job.kind());
                ("refused", None)
            }
            Err(error) => return self.back_off(job, &error).await.map(Some),
        };
        METRICS.count_job(job.kind(), outcome);
        self.runtime.background_store().finish_job(job, taken_at, again).await.map(|()| again)
    }

    async fn back_off(&self, job: Job, error: &JobError) -> Result<Timestamp, StoreError> {
        let failed_at = self.runtime.now();
        METRICS.count_job(job.kind(), "failed");
        tracing::warn!("the job {} failed, and will be tried again: {error}", job.kind());
        let store = self.runtime.background_store();
        let failures = store.failures_of(job).await?;
        let usual = (RETRY_AFTER * (1 + failures / 10)).min(MAX_RETRY_AFTER);
        let named =
            if let JobError::Discord(error) = error { error.retry_delay(usual) } else { None };
        let until = failed_at + named.unwrap_or(usual).min(usual.max(longest_wait(job)));
        store.fail_job(job, until).await.map(|()| until)
    }
}
