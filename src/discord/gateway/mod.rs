//! The connection to Discord.

pub mod application;
pub mod connect;
pub mod error;
pub mod handler;
pub mod register;
pub mod shutdown;
pub mod watch;
