//! The league's messages.

pub mod download;
pub mod hidden;
pub mod history;
pub mod leaderboard;
pub mod stats;
