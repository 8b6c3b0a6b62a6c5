//! Work for the solver that can be stopped, and goes on from there when it is run again.

use super::solver::{Cancel, Solver};
use crate::rules::Variant;

pub trait Task: Send + 'static {
    /// On a board that is not solved, a task may never be done.
    fn variant(&self) -> Variant;

    fn is_done(&self) -> bool;

    /// Works until it is cancelled, at the latest. With no time limit, one call does it all.
    fn advance(&mut self, solver: &Solver, cancel: &Cancel);
}
