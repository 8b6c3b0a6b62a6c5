//! The computer's play. Only the exact [`solver`] is public.

mod human;
mod level;
mod lookahead;
mod opening;
mod own_level;
mod player;
pub(crate) mod puzzle;
mod review;
pub mod solver;
mod threats;
mod tic_tac_toe;

#[doc(hidden)]
pub use level::Level;
pub(crate) use opening::balanced_opening;
#[doc(hidden)]
pub use own_level::OwnLevel;
#[doc(hidden)]
pub use player::Engine;
pub(crate) use player::Forecast;
pub(crate) use review::{Lesson, MoveClass, Reason, Review, ReviewedMove, StoredMove};
pub(crate) use solver::{Cancel, Verdict};
