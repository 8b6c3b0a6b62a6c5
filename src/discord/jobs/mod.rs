//! Running the jobs in the store. Their handlers are in the features.

mod failures;
mod outcome;
mod runner;

pub use failures::track;
pub use outcome::{JobError, JobResult, Next, unless_refused};
pub use runner::{JobHandler, Runner};
