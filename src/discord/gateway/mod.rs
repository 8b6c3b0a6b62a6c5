//! The connection to Discord: serenity's `EventHandler`, registering, watching, and shutting down.

mod application;
mod connect;
mod error;
mod events;
mod guard;
mod handler;
mod register;
mod repeats;
mod router;
mod run;
mod shutdown;
mod watch;

pub use application::Application;
pub use error::RunError;
pub use run::run;
