//! The jobs that this process should soon try. It only saves reading the store, which has them all.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::model::{Job, Timestamp};

/// A job that is due later than this is left for a read of the store to find.
pub const LOOK_AHEAD: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct DueJobs {
    times: Mutex<HashMap<Job, Timestamp>>,
    added: Notify,
}

impl DueJobs {
    /// Of two times for a job the earlier is kept, since a try that comes too soon does nothing.
    pub fn add(&self, job: Job, at: Timestamp, now: Timestamp) {
        if at <= now + LOOK_AHEAD {
            self.times.lock().entry(job).and_modify(|known| *known = at.min(*known)).or_insert(at);
            self.added.notify_one();
        }
    }

    /// Takes the jobs that are due, oldest first, apart from those that must wait.
    pub fn take(&self, now: Timestamp, must_wait: impl Fn(&Job) -> bool) -> Vec<Job> {
        let mut times = self.times.lock();
        let mut due: Vec<_> = times.extract_if(|job, at| *at <= now && !must_wait(job)).collect();
        due.sort_by_key(|&(_, at)| at);
        due.into_iter().map(|(job, _)| job).collect()
    }

    pub async fn added(&self) {
        self.added.notified().await;
    }
}
