//! The messages for learning. All but a replay and a shared position are private.

pub mod analysis;
pub mod forecast;
pub mod practice;
pub mod replay;
pub mod review;
pub mod step;
mod threats;
