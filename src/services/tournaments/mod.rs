//! Tournaments: what people ask of them, what then follows by itself, and what is remembered.

mod director;
pub mod honours;
pub mod night;
mod requests;

pub use director::Director;
pub use requests::{Actor, Tournaments};
