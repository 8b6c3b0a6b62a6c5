//! Tournaments: what people ask of them, what then follows by itself, and what is remembered.

mod actor;
mod director;
pub mod honours;
pub mod night;
mod requests;

pub use actor::{Actor, Request};
pub use director::Director;
pub use requests::Tournaments;
