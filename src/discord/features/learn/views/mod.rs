//! The messages for learning. All but a replay and a shared result are private.

pub mod analysis;
pub mod daily;
mod parts;
pub mod practice;
pub mod puzzle;
pub mod replay;
pub mod review;
