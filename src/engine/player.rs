//! The single entry point for choosing and evaluating moves.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::level::Style;
use super::solver::{MemoryError, Solver, SolverOptions};
use super::{Cancel, Level, Verdict, human, lookahead, tic_tac_toe};
use crate::rules::{Move, Position};

/// How long a level below `perfect` tries for an exact move, before it looks ahead instead.
const MOVE_TIME: Duration = Duration::from_millis(60);

/// The same on a board that is not solved.
const WIDE_MOVE_TIME: Duration = Duration::from_secs(1);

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

#[cfg(test)]
mod tests;
