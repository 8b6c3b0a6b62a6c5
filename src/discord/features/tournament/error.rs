//! Why something that a tournament needs could not be done.

use std::time::Duration;

use crate::discord::http::RestError;
use crate::store::StoreError;

pub type TaskResult<T = ()> = Result<T, TaskError>;

#[derive(Debug, thiserror::Error)]
pub enum TaskError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] RestError),
}

/// Turns a refusal into `None`, since asking again would not help. `what` names it in the log.
pub fn unless_refused<T>(result: Result<T, RestError>, what: &str) -> Result<Option<T>, RestError> {
    match result {
        Err(error) if error.retry_delay(Duration::ZERO).is_none() => {
            tracing::warn!("{what} was refused: {error}");
            Ok(None)
        }
        other => other.map(Some),
    }
}
