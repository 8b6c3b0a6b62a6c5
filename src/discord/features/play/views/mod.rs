//! The messages about a game.

pub mod board;
pub mod controls;
pub mod describe;
mod endings;
mod matches;
pub mod notices;
pub mod prompts;
mod terms;
pub mod which_game;
