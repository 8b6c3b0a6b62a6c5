//! The computer's play. Only the exact [`solver`] is public.

mod forecast;
mod human;
mod lessons;
mod level;
mod lookahead;
mod opening;
mod own_level;
mod player;
pub(crate) mod puzzle;
mod review;
pub mod solver;
mod task;
mod threats;
mod tic_tac_toe;

pub(crate) use forecast::{Forecast, Judged};
pub(crate) use lessons::{Lesson, LessonStep};
#[doc(hidden)]
pub use level::Level;
pub(crate) use opening::balanced_opening;
#[doc(hidden)]
pub use own_level::OwnLevel;
#[doc(hidden)]
pub use player::Engine;
pub(crate) use review::{
    MoveClass, Reason, Remark, Review, ReviewedMove, StoredMove, Summary, Trap, TrapKind,
};
pub(crate) use solver::{Cancel, Verdict};
pub(crate) use task::Task;
pub(crate) use threats::{Marks, Threat};
