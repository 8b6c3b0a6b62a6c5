//! Keeping each game's message up to date.

pub mod locks;
pub mod messages;
pub mod redraw;
