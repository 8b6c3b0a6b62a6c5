//! Keeping each game's message up to date, in order.

mod clicks;
mod locks;
mod messages;
mod redraw;

pub use clicks::LastClicks;
pub use locks::LockMap;
pub use messages::{BoardViews, Boards, Target};
pub use redraw::Redrawer;
