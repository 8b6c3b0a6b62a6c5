//! The ratings of solvers and of puzzles, and a solver's streak and lessons. The serde names are stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::Lesson;
use crate::engine::puzzle::{Puzzle, PuzzleKey};
use crate::model::{Rating, RatingChange, Timestamp, UserId};

/// A new solver's rating and its deviation. It is low, so that the first puzzles are easy.
const NEW_SOLVER: (i32, i32) = (1000, 350);

/// How far a puzzle's estimate may be out.
const ESTIMATE_DEVIATION: i32 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolverRecord {
    pub player: UserId,
    /// It is 0 until the record is stored, and rises with each write.
    pub version: u32,
    pub rating: Rating,
    /// The last attempt that was rated.
    pub last: Option<RatedAttempt>,
    pub best_streak: u32,
    /// The streak under way, or else the last one.
    pub streak: Streak,
    /// Those that have been finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatedAttempt {
    pub puzzle: PuzzleKey,
    /// The puzzle's rating before the attempt.
    pub points: i32,
    pub change: RatingChange,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    pub solved: u32,
    /// The puzzle that awaits an answer.
    pub puzzle: Option<PuzzleKey>,
    /// The rating of the last puzzle dealt.
    pub points: i32,
    pub has_skipped: bool,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRating {
    pub puzzle: PuzzleKey,
    /// The number of rated attempts, which is also the version of this record.
    pub games: u32,
    pub rating: Rating,
}

impl SolverRecord {
    pub fn new(player: UserId, now: Timestamp) -> Self {
        let rating = Rating::new(NEW_SOLVER, now);
        let (streak, lessons) = Default::default();
        Self { player, version: 0, rating, last: None, best_streak: 0, streak, lessons }
    }

    pub fn is_valid(&self) -> bool {
        (1..u32::MAX).contains(&self.version) && self.rating.is_valid()
    }

    /// Rates a first attempt, as a game between the solver and the puzzle.
    pub fn rate(&mut self, puzzle: &mut PuzzleRating, is_win: bool, now: Timestamp) {
        let (from, points) = (self.rating.points(), puzzle.rating.points());
        (self.rating, puzzle.rating) = self.rating.against_puzzle(puzzle.rating, is_win, now);
        puzzle.games = puzzle.games.saturating_add(1);
        let provisional = self.rating.is_provisional(now);
        let change = RatingChange { from, to: self.rating.points(), provisional };
        self.last = Some(RatedAttempt { puzzle: puzzle.puzzle, points, change });
    }

    /// Adds to the streak or ends it, if this is the puzzle that it awaits. A win with help
    /// does neither.
    pub fn answer_in_streak(&mut self, puzzle: PuzzleKey, is_win: bool, had_help: bool) {
        let Self { streak, best_streak, .. } = self;
        if streak.puzzle.take_if(|key| *key == puzzle).is_some() {
            streak.solved = streak.solved.saturating_add((is_win && !had_help).into());
            streak.is_over = !is_win;
            *best_streak = streak.solved.max(*best_streak);
        }
    }
}

impl Streak {
    pub fn can_skip(self, puzzle: PuzzleKey) -> bool {
        self.puzzle == Some(puzzle) && !self.has_skipped
    }

    /// The streak that the next puzzle belongs to, after any skip that is allowed.
    pub fn going_on(self, skip: Option<PuzzleKey>) -> Self {
        match skip {
            _ if self.is_over => Self::default(),
            Some(puzzle) if self.can_skip(puzzle) => {
                Self { puzzle: None, has_skipped: true, ..self }
            }
            _ => self,
        }
    }
}

impl PuzzleRating {
    pub fn estimated(puzzle: &Puzzle, now: Timestamp) -> Self {
        let rating = Rating::new((puzzle.estimate, ESTIMATE_DEVIATION), now);
        Self { puzzle: puzzle.key, games: 0, rating }
    }

    pub fn is_valid(&self) -> bool {
        (1..u32::MAX).contains(&self.games) && self.rating.is_valid()
    }
}
