//! The single entry point for choosing the computer's moves.

use std::time::Duration;

use fastrand::Rng;

use super::level::Style;
use super::solver::{MemoryError, Solver, SolverOptions};
use super::{Cancel, Level, human, lookahead, tic_tac_toe};
use crate::rules::{Move, Position};

/// How long a level below `perfect` tries for an exact move, before it looks ahead instead.
const MOVE_TIME: Duration = Duration::from_millis(60);

/// The same on a board that is not solved.
const WIDE_MOVE_TIME: Duration = Duration::from_secs(1);

/// The computer player, at every level and on every board. Threads may share it.
pub struct Engine {
    solver: Solver,
}

impl Engine {
    /// The memory for searching, in MiB, unless a setting says otherwise.
    pub const MEMORY_MIB: usize = 64;

    /// Returns an engine whose searches share this much memory, which is touched only when used.
    ///
    /// # Errors
    /// If the system will not set that much aside.
    pub fn new(memory_mib: usize) -> Result<Self, MemoryError> {
        let options = SolverOptions { memory_mib, ..SolverOptions::default() };
        Solver::new(options).map(|solver| Self { solver })
    }

    /// Returns the move of a level, or `None` if the game is over or the search was cancelled.
    #[must_use]
    pub fn choose(
        &self,
        level: Level,
        position: &Position,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Move> {
        let rng = &mut Rng::with_seed(seed);
        if level == Level::Perfect
            && position.variant().pieces_fall()
            && position.variant().is_solved()
        {
            return self.solver.best_move(position, seed, cancel).ok();
        }
        if let Some(win) = lookahead::winning_move(position, position.turn()) {
            return Some(win);
        }
        if !position.variant().pieces_fall() {
            return tic_tac_toe::choose(level, position, rng, cancel);
        }
        self.in_style(level.style(position.variant()), position, rng, cancel)
    }

    /// Chooses a move where there is no win at once.
    fn in_style(
        &self,
        style: Style,
        position: &Position,
        rng: &mut Rng,
        cancel: &Cancel,
    ) -> Option<Move> {
        let moves = match lookahead::winning_move(position, position.turn().other()) {
            _ if style.misses > 0 => human::considered(position, style.misses, rng),
            Some(block) => return Some(block),
            None => position.legal_moves().collect(),
        };
        let time = if position.variant().is_solved() { MOVE_TIME } else { WIDE_MOVE_TIME };
        let solves = style.solves > 0 && rng.u32(..100) < style.solves;
        let exact = solves
            .then(|| self.solver.best_move(position, rng.u64(..), &cancel.or_after(time)).ok());
        exact
            .flatten()
            .or_else(|| lookahead::choose(position, moves, style.depth, style.noise, rng, cancel))
    }

    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }
}

#[cfg(test)]
mod tests;
