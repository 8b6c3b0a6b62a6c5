//! The single entry point for choosing and evaluating moves.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::solver::{MemoryError, Solver, SolverOptions};
use super::{Cancel, Level, Verdict, lookahead};
use crate::rules::{Move, Position};

/// On a board that is not solved, how long `expert` tries for an exact move.
const MOVE_TIME: Duration = Duration::from_secs(1);

/// On such a board, how long a hint or an analysis tries for all of its moves together.
const FORECAST_TIME: Duration = Duration::from_secs(2);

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
        let exact = |cancel: &Cancel| self.solver.best_move(position, seed, cancel).ok();
        let mut look_ahead = || {
            win_or_block(position, true).or_else(|| {
                lookahead::choose(position, level.depth(variant), level.noise(), rng, cancel)
            })
        };
        match level {
            Level::Beginner => win_block_or_random(position, rng.bool(), rng),
            Level::Easy => win_block_or_random(position, true, rng),
            Level::Expert | Level::Perfect if !variant.is_solved() => win_or_block(position, true)
                .or_else(|| exact(&cancel.or_after(MOVE_TIME)))
                .or_else(look_ahead),
            Level::Perfect if variant.pieces_fall() => exact(cancel),
            _ => look_ahead(),
        }
    }

    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Returns how each move turns out, or `None` if the search was cancelled.
    ///
    /// On a board that is not solved, a move that is out of reach has no verdict.
    pub(crate) fn forecast(&self, position: &Position, cancel: &Cancel) -> Option<Forecast> {
        let variant = position.variant();
        let mut forecast: Forecast = position.legal_moves().map(|choice| (choice, None)).collect();
        if variant.is_solved() {
            for (choice, verdict) in &mut forecast {
                *verdict = self.verdict(position, *choice, cancel);
            }
        } else {
            // The second round has the time that the quick moves left over.
            let until = Instant::now() + FORECAST_TIME;
            (0..2).for_each(|_| self.judge_in_time(position, &mut forecast, until, cancel));
        }
        let is_whole = forecast.iter().all(|(_, verdict)| verdict.is_some());
        (is_whole || !cancel.is_cancelled()).then_some(forecast)
    }

    /// Shares the time that is left among the moves that have no verdict.
    fn judge_in_time(
        &self,
        position: &Position,
        forecast: &mut Forecast,
        until: Instant,
        cancel: &Cancel,
    ) {
        let open: Vec<_> = forecast.iter_mut().filter(|(_, verdict)| verdict.is_none()).collect();
        let count = u32::try_from(open.len()).unwrap_or_default();
        for (left, (choice, verdict)) in (1..=count).rev().zip(open) {
            let share = until.saturating_duration_since(Instant::now()) / left;
            *verdict = self.verdict(position, *choice, &cancel.or_after(share));
        }
    }

    fn verdict(&self, position: &Position, choice: Move, cancel: &Cancel) -> Option<Verdict> {
        if !position.variant().pieces_fall() {
            return Some(lookahead::verdict(position, choice));
        }
        Some(self.solver.move_score(position, choice, cancel).ok()??.verdict())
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
