//! Choosing a person's next puzzle from the set.

use std::collections::HashMap;

use fastrand::Rng;

use super::{PuzzleAttempt, Selection, SolverRecord, current_dailies};
use crate::engine::puzzle::{Difficulty, Goal, Puzzle, PuzzleKey};
use crate::model::Timestamp;

/// A solver is expected to solve 70% of the puzzles that are rated this far below them.
const HEAD_START: i32 = 150;

/// Puzzles whose ratings are this near to the wanted one are equally good.
const NEAR: u32 = 40;

/// The least by which each puzzle of a streak is harder than the one before.
const STREAK_STEP: i32 = 30;

/// Puts any puzzle that is too easy for a streak behind all that are not.
const TOO_EASY: u32 = 1000;

pub struct Picker {
    /// When each puzzle was last dealt to the person.
    seen: HashMap<PuzzleKey, Timestamp>,
    /// The ratings of the puzzles that anyone has tried.
    points: HashMap<PuzzleKey, i32>,
    dailies: Vec<&'static Puzzle>,
}

impl Picker {
    pub fn new(
        attempts: &[PuzzleAttempt],
        points: HashMap<PuzzleKey, i32>,
        now: Timestamp,
    ) -> Self {
        let mut seen: HashMap<PuzzleKey, Timestamp> = HashMap::new();
        for PuzzleAttempt { key, dealt_at, .. } in attempts {
            seen.entry(key.puzzle).and_modify(|at| *at = *dealt_at.max(at)).or_insert(*dealt_at);
        }
        Self { seen, points, dailies: current_dailies(now).collect() }
    }

    /// Unseen puzzles come first, by how near they are to what is wanted. Once all have been seen,
    /// it is the nearest that was seen longest ago. Any that gives away a current daily is kept back.
    pub fn pick(
        &self,
        selection: Selection,
        solver: &SolverRecord,
        rng: &mut Rng,
    ) -> Option<&'static Puzzle> {
        let mut all: Vec<_> = Puzzle::embedded().iter().filter(|it| fits(it, selection)).collect();
        all.sort_by_cached_key(|puzzle| {
            let seen_at = self.seen.get(&puzzle.key);
            (seen_at.is_some(), self.distance(puzzle, selection, solver), seen_at, rng.u32(..))
        });
        all.into_iter()
            .find(|it| !self.dailies.iter().any(|daily| daily.is_given_away_by(&it.position())))
    }

    /// Returns the start of 1970 for a puzzle that the person has not seen.
    pub fn last_seen(&self, puzzle: PuzzleKey) -> Timestamp {
        self.seen.get(&puzzle).copied().unwrap_or_default()
    }

    pub fn points(&self, puzzle: &Puzzle) -> i32 {
        self.points.get(&puzzle.key).copied().unwrap_or(puzzle.estimate)
    }

    fn distance(&self, puzzle: &Puzzle, selection: Selection, solver: &SolverRecord) -> u32 {
        let points = self.points(puzzle);
        match selection {
            Selection::Difficulty(wanted, _) => {
                (Difficulty::of(puzzle.length) as u32).abs_diff(wanted as u32)
            }
            Selection::Streak => {
                let least = solver.streak.points.saturating_add(STREAK_STEP);
                points.abs_diff(least) / NEAR + if points < least { TOO_EASY } else { 0 }
            }
            _ => points.abs_diff(solver.rating.points() - HEAD_START) / NEAR,
        }
    }
}

/// A difficulty is the length of a win, so by itself it deals no defence.
fn fits(puzzle: &Puzzle, selection: Selection) -> bool {
    match selection {
        Selection::Difficulty(_, None) => puzzle.goal() != Goal::Defend,
        _ => selection.theme().is_none_or(|theme| puzzle.theme == Some(theme)),
    }
}
