//! When a tournament starts, and how it repeats.

mod schedule;
mod series;
mod start_time;

pub use schedule::Schedule;
pub use series::{Repeat, RepeatTime, Series};
pub use start_time::{StartTime, TimeReader};
