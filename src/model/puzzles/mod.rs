//! Attempts at puzzles, their ratings, which to deal next, and the daily.

mod attempt;
mod daily;
mod day;
mod pick;
mod record;
mod selection;
#[cfg(test)]
mod tests;
mod week;

pub use attempt::{AttemptEvent, AttemptKey, AttemptResult, PuzzleAttempt};
pub use daily::{current_dailies, streak, unfinished_dailies};
pub use day::{DailyPlayer, DailyPost, DailySolver, Day, Reminder, ServerStreak};
pub use pick::Picker;
pub use record::{PuzzleRating, SolverRecord};
pub use selection::Selection;
pub use week::Week;
