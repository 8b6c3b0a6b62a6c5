//! A puzzle's board, which is private, and the daily's messages.

pub mod board;
mod controls;
pub mod daily;
mod sentences;
