//! SQLite: one thread that writes, and connections that read on tokio's blocking threads.

mod connection;
mod writer;

pub use connection::{Connection, open};
pub(super) use writer::Writer;
