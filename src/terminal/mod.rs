//! The commands that run in a terminal.

pub mod play;
pub mod solver;
