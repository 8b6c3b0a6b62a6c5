//! Dealing puzzles, judging moves in them, and the daily.

pub mod dailies;
pub mod dealer;
pub mod judging;
pub mod mistakes;
mod state;

pub use dailies::{DailyResult, DuePost};
pub use judging::PuzzleOutcome;
pub use state::{PuzzleState, Source};
