//! A puzzle under way. Its buttons' ids hold all of this, so nothing is lost in a restart.

use crate::engine::puzzle::{Judge, Progress, PuzzleKey};
use crate::engine::{Cancel, Engine};
use crate::model::MessageId;
use crate::model::puzzles::{AttemptEvent, AttemptResult, Day, Selection};
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleState {
    /// If the defender is to move here, the last move has yet to be judged.
    pub position: Position,
    /// How many of those moves had been played when the puzzle began.
    pub start: u8,
    pub source: Source,
    pub shows_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Daily(Day),
    Dealt(Selection),
}

impl Source {
    /// For a puzzle that came in no particular way.
    pub const RATED: Self = Self::Dealt(Selection::Rated(None));
}

impl PuzzleState {
    pub fn new(position: Position, source: Source) -> Self {
        Self { start: position.played(), position, source, shows_answer: false }
    }

    /// How many moves have been played since the puzzle began.
    pub fn played(&self) -> u8 {
        self.position.played().saturating_sub(self.start)
    }

    pub fn day(&self) -> Option<Day> {
        if let Source::Daily(day) = self.source { Some(day) } else { None }
    }

    pub fn key(&self) -> Option<PuzzleKey> {
        PuzzleKey::of(&self.position.up_to(self.start))
    }

    pub(super) fn judge_with<'a>(&self, engine: &'a Engine, cancel: &'a Cancel) -> Judge<'a> {
        let is_own = self.source == Source::Dealt(Selection::Mine);
        Judge { solver: engine.solver(), cancel, is_own }
    }

    /// Returns the progress and any answer to show, or `None` if the position is no puzzle.
    pub(super) fn judge(&self, judge: Judge<'_>) -> Option<(Progress, Vec<Move>)> {
        let progress = match self.played() % 2 {
            0 => judge.start(&self.position),
            _ => judge.try_move(&self.position.rewound(1), *self.position.moves().last()?),
        }?;
        let answer = match &progress {
            Progress::ToPlay(position, _) if self.shows_answer => judge.solution(position)?,
            _ => Vec::new(),
        };
        Some((progress, answer))
    }

    pub(super) fn event(&self, progress: &Progress, message: MessageId) -> AttemptEvent {
        match progress {
            _ if self.shows_answer => AttemptEvent::Ended(AttemptResult::Shown),
            Progress::Solved(_) => AttemptEvent::Ended(AttemptResult::Solved),
            Progress::Missed(_) => {
                AttemptEvent::Missed(format!("{} in {}", self.position.to_moves(), message.0))
            }
            Progress::ToPlay(..) => AttemptEvent::PlaysOn,
        }
    }
}
