//! How a handler ends.

use crate::discord::http::RestError;
use crate::runtime::RequestError;

pub type Handled<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// The command or button belongs to another feature.
    NoHandler,
    /// Nothing changed, and the caller has yet to be told why.
    Request(RequestError),
    /// The answer did not reach Discord.
    Unsent(RestError),
}

impl<T: Into<RequestError>> From<T> for Failure {
    fn from(error: T) -> Self {
        Self::Request(error.into())
    }
}

impl From<RestError> for Failure {
    fn from(error: RestError) -> Self {
        Self::Unsent(error)
    }
}
