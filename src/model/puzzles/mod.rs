//! Attempts at puzzles, their ratings, which to deal next, and the daily.

mod attempt;
mod day;
mod pick;
mod record;
mod selection;
#[cfg(test)]
mod tests;

pub use attempt::{AttemptEvent, AttemptKey, AttemptResult, PuzzleAttempt, streak};
pub use day::{DailyPlayer, DailyPost, DailyTally, Day};
pub use pick::Picker;
pub use record::{PuzzleRating, SolverRecord};
pub use selection::Selection;
