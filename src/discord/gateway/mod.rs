//! The connection to Discord: serenity's `EventHandler`, registering, shards, and shutting down.

mod background;
mod deletions;
mod error;
mod guard;
mod handler;
mod outages;
mod repeats;
mod router;
mod run;
mod setup;
mod shards;
mod shutdown;
mod tiles;

pub use error::RunError;
pub use run::run;
pub use setup::{Application, Finding, Verdict};
