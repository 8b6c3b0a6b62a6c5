//! The role that a server gives to its latest tournament's winner.

mod handover;
mod rights;
mod setter;

pub use handover::hand_over;
pub use rights::{may_give, prize};
pub use setter::set_role;
