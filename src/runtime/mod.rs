//! What the lobby and every service stand on.

mod connection;
pub mod metrics;
pub mod monitor;
mod time;
mod uptime;
mod workers;

pub use time::Time;
pub use uptime::Uptime;
pub use workers::{SearchKind, Workers};
