//! A puzzle's board, which is private, and the daily's messages.

mod controls;
pub mod daily;
pub mod page;
pub mod post;
mod sentences;
