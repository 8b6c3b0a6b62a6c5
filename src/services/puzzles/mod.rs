//! Dealing puzzles, judging moves in them, and the daily.

pub mod dailies;
pub mod dealer;
pub mod judging;
pub mod mistakes;
pub mod posts;
mod state;

pub use dailies::DailyResult;
pub use judging::PuzzleOutcome;
pub use state::{PuzzleState, Source};
