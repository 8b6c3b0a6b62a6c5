//! The connection to Discord: serenity's `EventHandler`, registering, shards, and shutting down.

mod application;
mod deletions;
mod error;
mod events;
mod guard;
mod handler;
mod outages;
mod register;
mod repeats;
mod router;
mod run;
mod shards;
mod shutdown;

pub use application::Application;
pub use error::RunError;
pub use run::run;
