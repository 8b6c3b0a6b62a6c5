//! The single entry point for choosing and evaluating moves.

use fastrand::Rng;

use super::solver::{MemoryError, Solver, SolverOptions};
use super::{Cancel, Level, Verdict, lookahead};
use crate::rules::{Move, Position, Variant};

/// Each legal move of a position, in order, with how it turns out if that is certain.
pub type Forecast = Vec<(Move, Option<Verdict>)>;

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
        let variant = position.variant();
        match (level, variant) {
            (Level::Beginner, _) => win_block_or_random(position, rng.bool(), rng),
            (Level::Easy, _) => win_block_or_random(position, true, rng),
            (Level::Perfect, Variant::Classic) => {
                self.solver.best_move(position, seed, cancel).ok()
            }
            _ => win_or_block(position, true).or_else(|| {
                lookahead::choose(position, level.depth(variant), level.noise(), rng, cancel)
            }),
        }
    }

    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Returns how each move turns out, or `None` if the search was cancelled.
    ///
    /// It is exact on the classic board and in tic-tac-toe, and elsewhere as far as `expert` sees.
    pub(crate) fn forecast(&self, position: &Position, cancel: &Cancel) -> Option<Forecast> {
        let moves = position.legal_moves();
        if position.variant() == Variant::Classic {
            let scores = self.solver.columns(position, cancel).ok()?;
            return Some(
                moves
                    .zip(scores.into_iter().flatten())
                    .map(|(choice, score)| (choice, Some(score.verdict())))
                    .collect(),
            );
        }
        let depth = Level::Perfect.depth(position.variant());
        let judge = |choice: Move| (choice, lookahead::verdict(position, choice, depth));
        moves.map(|choice| (!cancel.is_cancelled()).then(|| judge(choice))).collect()
    }
}

fn win_block_or_random(position: &Position, may_block: bool, rng: &mut Rng) -> Option<Move> {
    let moves: Vec<Move> = position.legal_moves().collect();
    win_or_block(position, may_block).or_else(|| rng.choice(moves))
}

fn win_or_block(position: &Position, may_block: bool) -> Option<Move> {
    let block = || lookahead::winning_move(position, position.turn().other());
    lookahead::winning_move(position, position.turn()).or_else(|| block().filter(|_| may_block))
}

#[cfg(test)]
mod tests;
