//! How a try at a job ends.

use crate::discord::http::{RestError, RestResult};
use crate::model::Timestamp;
use crate::store::StoreError;

pub type JobResult<T = Next> = Result<T, JobError>;

#[derive(Clone, Copy)]
pub enum Next {
    Done,
    Again(Timestamp),
}

impl From<Option<Timestamp>> for Next {
    fn from(again: Option<Timestamp>) -> Self {
        again.map_or(Self::Done, Self::Again)
    }
}

/// The job is tried again, unless Discord would answer the same.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error("it took too long, or panicked")]
    Unfinished,
}

/// For a job that goes on after a refusal. `what` names the request in the log.
pub fn unless_refused<T>(result: RestResult<T>, what: &str) -> RestResult<Option<T>> {
    match result {
        Err(error) if error.is_final() => {
            tracing::warn!("{what} was refused: {error}");
            Ok(None)
        }
        other => other.map(Some),
    }
}
