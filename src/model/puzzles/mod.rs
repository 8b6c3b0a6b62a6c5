//! Attempts at puzzles, their ratings, which to deal next, and the daily.

mod attempt;
mod daily;
mod day;
mod pick;
mod record;
mod selection;
#[cfg(test)]
mod tests;

pub use attempt::{AttemptEvent, AttemptKey, AttemptResult, PuzzleAttempt};
pub use daily::{current_dailies, streak, unfinished_dailies};
pub use day::{DailyPlayer, DailyPost, DailyTally, Day};
pub use pick::Picker;
pub use record::{PuzzleRating, SolverRecord};
pub use selection::Selection;
