//! Attempts at puzzles, the ratings that come of them, and who has opened the daily where.

pub(super) mod attempts;
pub(super) mod daily_players;
pub(super) mod ratings;
pub(super) mod reminders;

use super::db::Statement;
use super::{Store, StoreError, interactions};
use crate::model::puzzles::{PuzzleAttempt, PuzzleRating, SolverRecord};
use crate::model::{InteractionId, Timestamp};

/// Writes that stand or fall together. Each conflicts if its row has changed since it was read.
#[derive(Default)]
pub struct PuzzleWrites(Vec<Statement>);

impl PuzzleWrites {
    /// Notes that a person was given a puzzle, which they last saw at `last_seen`. An earlier
    /// result stands.
    pub fn deal(attempt: &PuzzleAttempt, last_seen: Timestamp, interaction: InteractionId) -> Self {
        Self(vec![interactions::insert(interaction), attempts::deal(attempt, last_seen)])
    }

    pub fn attempt(&mut self, read: &PuzzleAttempt, next: &PuzzleAttempt) {
        self.0.extend((read != next).then(|| attempts::update(read, next)));
    }

    pub fn solver(&mut self, read: &SolverRecord, next: &SolverRecord) {
        let raised = || SolverRecord { version: read.version + 1, ..next.clone() };
        self.0.extend((read != next).then(|| ratings::save_solver(&raised())));
    }

    pub fn puzzle(&mut self, rated: &PuzzleRating) {
        self.0.push(ratings::save_puzzle(rated));
    }
}

impl Store<'_> {
    /// Returns false if a write conflicted.
    pub async fn commit_puzzle(self, writes: PuzzleWrites) -> Result<bool, StoreError> {
        Ok(writes.0.is_empty() || self.db.commit(writes.0).await?)
    }
}
