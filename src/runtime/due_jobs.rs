//! The jobs that this process should soon try. It only saves reading the store, which has them all.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::model::{DueJob, Job, Timestamp};

/// A job that is due later than this is left for a read of the store to find.
pub const LOOK_AHEAD: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct DueJobs {
    times: Mutex<HashMap<Job, DueJob>>,
    added: Notify,
}

impl DueJobs {
    /// Of two times for a job the earlier is kept, since a try that comes too soon does nothing.
    pub fn add(&self, due: DueJob, now: Timestamp) {
        if due.at <= now + LOOK_AHEAD {
            let keep_earlier = |known: &mut DueJob| known.at = due.at.min(known.at);
            self.times.lock().entry(due.job).and_modify(keep_earlier).or_insert(due);
            self.added.notify_one();
        }
    }

    /// Takes the jobs that are due, oldest first, apart from those that must wait.
    pub fn take(&self, now: Timestamp, must_wait: impl Fn(&Job) -> bool) -> Vec<DueJob> {
        let mut times = self.times.lock();
        let taken = times.extract_if(|job, due| due.at <= now && !must_wait(job));
        let mut all: Vec<_> = taken.map(|(_, due)| due).collect();
        all.sort_by_key(|due| due.at);
        all
    }

    pub async fn added(&self) {
        self.added.notified().await;
    }
}
