//! Sending to Discord.

pub mod channel;
pub mod error;
pub mod ids;
pub mod limiter;
pub mod reply;
pub mod rest;
