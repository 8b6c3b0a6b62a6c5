//! The queue of jobs.
//!
//! A job may run once both `due_at` and `leased_until` have passed. Taking it sets `due_at` to minus
//! the time, so any other value afterwards shows that it has been asked for or taken again.

use super::db::row::{Row, number, optional_id, text};
use super::db::{Statement, query_for_shards, signed};
use super::{Store, StoreError};
use crate::model::{DueJob, GuildId, Job, Shards, Timestamp};

/// Builds the SQL that selects jobs, each with the moment from which it may run.
macro_rules! select_jobs {
    ($condition:literal) => {
        concat!(
            "SELECT job, guild, CASE WHEN due_at > leased_until THEN due_at ELSE leased_until END
             FROM jobs ",
            $condition
        )
    };
}
pub(super) use select_jobs;

impl Store<'_> {
    /// For jobs that no other change calls for. Those go in a [`Batch`](super::Batch).
    pub async fn ask(self, jobs: &[DueJob]) -> Result<(), StoreError> {
        self.commit_with_jobs(Vec::new(), jobs).await.map(drop)
    }

    /// Returns false if a write conflicted, in which case no job is asked for.
    pub(super) async fn commit_with_jobs(
        self,
        mut statements: Vec<Statement>,
        jobs: &[DueJob],
    ) -> Result<bool, StoreError> {
        let mut ordered = jobs.to_vec();
        // Every transaction locks these rows in the same order.
        ordered.sort_by_cached_key(|due| serde_json::to_string(&due.job).ok());
        statements.extend(ordered.into_iter().map(ask));
        let is_committed = statements.is_empty() || self.db.commit(statements).await?;
        if let Some(observer) = self.db.observer.filter(|_| is_committed) {
            observer.asked_for(jobs);
        }
        Ok(is_committed)
    }

    pub async fn jobs_due(self, shards: Shards, by: Timestamp) -> Result<Vec<DueJob>, StoreError> {
        let sql = select_jobs!(
            "WHERE due_at <= $4 AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3"
        );
        let query = query_for_shards(sql, shards).number(by.0.cast_signed());
        Ok(self.db.fetch_all(query, read_job).await?.into_iter().flatten().collect())
    }

    /// How often in a row a job has failed.
    pub async fn failures_of(self, job: Job) -> Result<u32, StoreError> {
        let query = Statement::new("SELECT failures FROM jobs WHERE job = $1").json(&job);
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or(0))
    }

    /// When a job is next tried, unless it has failed three times in a row or has been done.
    pub async fn next_try(self, job: Job) -> Result<Option<Timestamp>, StoreError> {
        let sql =
            "SELECT CASE WHEN failures > 0 THEN leased_until WHEN due_at > 0 THEN due_at ELSE 0 END
                   FROM jobs WHERE job = $1 AND failures < 3";
        let read = |row: &Row| Ok(Timestamp(number::<i64>(row, 0)?.cast_unsigned()));
        self.db.fetch_optional(Statement::new(sql).json(&job), read).await
    }

    /// Keeps other processes from a job until then. Returns false if it may not run now.
    pub async fn lease(
        self,
        job: Job,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<bool, StoreError> {
        let sql = "UPDATE jobs SET due_at = $4, leased_until = $2
                   WHERE job = $1 AND due_at <= $3 AND leased_until <= $3";
        let take = bind(sql, job, until).number(now.0.cast_signed()).number(taken_mark(now));
        self.db.commit(vec![take]).await
    }

    pub async fn extend_lease(self, job: Job, until: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE jobs SET leased_until = $2 WHERE job = $1 AND leased_until > 0";
        self.db.write(bind(sql, job, until)).await
    }

    /// Ends a job's lease. Unless it has been asked for or taken since `taken_at`, it is then due
    /// `again`, or deleted.
    pub async fn finish_job(
        self,
        job: Job,
        taken_at: Timestamp,
        again: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let settle = match again {
            Some(at) => bind("UPDATE jobs SET due_at = $2 WHERE job = $1 AND due_at = $3", job, at),
            None => Statement::new("DELETE FROM jobs WHERE job = $1 AND due_at = $2").json(&job),
        };
        let settle = settle.number(taken_mark(taken_at));
        let release = "UPDATE jobs SET leased_until = 0, failures = 0 WHERE job = $1";
        self.db.write_all(vec![settle, Statement::new(release).json(&job)]).await
    }

    /// Counts a failure, and holds the job back until then however often it is asked for.
    pub async fn fail_job(self, job: Job, until: Timestamp) -> Result<(), StoreError> {
        let sql = "UPDATE jobs SET leased_until = $2, failures = failures + 1 WHERE job = $1";
        self.db.write(bind(sql, job, until)).await
    }
}

/// Inserts a job, or gives it this new time. Only the bot's own threads are archived.
pub(super) fn ask(DueJob { job, guild, at }: DueJob) -> Statement {
    let sql = "INSERT INTO jobs (job, due_at, guild) SELECT $1, $2, $3
               WHERE $4 IS NULL OR EXISTS (SELECT 1 FROM threads WHERE id = $4)
               ON CONFLICT (job) DO UPDATE SET due_at = $2";
    let thread = if let Job::ArchiveThread(thread) = job { Some(signed(thread.0)) } else { None };
    bind(sql, job, at).number(guild.map(|guild| signed(guild.0))).number(thread).optional()
}

/// Like [`ask`], but a job that is due by then keeps its time. Its row is not even locked, so a crowd
/// does not queue for it.
pub(super) fn ask_by(DueJob { job, guild, at }: DueJob) -> Statement {
    let sql = "INSERT INTO jobs (job, due_at, guild) SELECT $1, $2, $3
               WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE job = $1 AND due_at BETWEEN 0 AND $2)
               ON CONFLICT (job) DO UPDATE SET due_at = $2 WHERE jobs.due_at NOT BETWEEN 0 AND $2";
    bind(sql, job, at).number(guild.map(|guild| signed(guild.0))).optional()
}

/// A damaged job is passed over, so that it holds up no other.
pub(super) fn read_job(row: &Row) -> Result<Option<DueJob>, StoreError> {
    let job = serde_json::from_str::<Job>(&text(row, 0)?).ok();
    let (guild, at) = (optional_id(row, 1)?.map(GuildId), number::<i64>(row, 2)?.cast_unsigned());
    Ok(job.map(|job| job.due(guild, Timestamp(at))))
}

/// What `due_at` holds once a job has been taken at that moment.
fn taken_mark(taken_at: Timestamp) -> i64 {
    -taken_at.0.cast_signed()
}

fn bind(sql: &'static str, job: Job, moment: Timestamp) -> Statement {
    Statement::new(sql).json(&job).number(moment.0.cast_signed())
}
