//! Dealing puzzles, judging moves in them, and the daily.

mod dailies;
mod dealer;
mod judging;
mod mistakes;
mod state;

pub use dailies::{Dailies, DailyResult, DuePost};
pub use dealer::Dealer;
pub use judging::{Judging, PuzzleOutcome};
pub use mistakes::Mistakes;
pub use state::{PuzzleState, Source};
