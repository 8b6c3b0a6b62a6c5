//! Stopping a search from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A flag that stops every search that was given it or a clone of it.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Cancel {
    /// Returns a flag that is not set.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the flag. It cannot be cleared.
    pub fn cancel(&self) {
        self.flag.store(true, Relaxed);
    }

    /// Returns true if the flag has been set.
    #[must_use]
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Relaxed) || self.deadline.is_some_and(|at| at <= Instant::now())
    }

    /// Returns a clone that also counts as set once `time` has passed.
    pub(crate) fn or_after(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { flag: self.flag.clone(), deadline }
    }

    /// Returns a clone with one of so many equal parts of the time that is left, if that is limited.
    pub(crate) fn share(&self, parts: usize) -> Self {
        let left = self.deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let part = left.and_then(|left| left.checked_div(parts.try_into().ok()?));
        part.map_or_else(|| self.clone(), |part| self.or_after(part))
    }
}
