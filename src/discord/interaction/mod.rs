//! From Discord's payload to a caller, a command or a click, and a feature that answers it.

mod access;
mod command;
mod context;
pub mod define;
mod failure;
mod feature;
mod fields;
mod input;
mod resolved;
mod taps;

pub use access::FOR_THREADS;
pub use command::{Command, Value};
pub use context::RequestContext;
pub use define::Subcommands;
pub use failure::{Failure, Handled};
pub use feature::{Feature, Typing};
pub use input::{Click, Input};
pub use resolved::Resolved;
pub use taps::RecentTaps;
