//! The role that a server gives to its latest tournament's winner.

mod handover;
mod rights;
mod setter;

pub use handover::Handover;
pub use setter::RoleSetter;
