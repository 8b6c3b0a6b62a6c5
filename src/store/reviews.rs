//! A cache of game reviews, keyed by their moves, after the board's name unless that is classic.

use serde::{Deserialize, Serialize};

use super::db::Statement;
use super::db::row::{Row, text};
use super::{Store, StoreError};
use crate::engine::{Review, StoredMove};
use crate::rules::Position;

/// A review as stored in `reviews` and in an export. Later releases must still read this format.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredReview {
    moves: String,
    findings: Vec<StoredMove>,
}

impl StoredReview {
    pub fn from_row(row: &Row) -> Option<Self> {
        let findings = serde_json::from_str(&text(row, "findings").ok()?).ok()?;
        Some(Self { moves: text(row, "moves").ok()?, findings })
    }

    /// Returns `None` if the findings do not match the moves.
    pub fn review(&self) -> Option<Review> {
        Review::restore(Position::from_shared(&self.moves, ':')?, &self.findings)
    }
}

impl Store<'_> {
    /// Returns the cached review of these moves. An invalid one counts as missing, so it is recomputed.
    pub async fn review(self, position: &Position) -> Result<Option<Review>, StoreError> {
        let sql = "SELECT moves, findings FROM reviews WHERE moves = $1";
        let query = Statement::new(sql).text(position.to_shared());
        let stored = self.db.fetch_optional(query, |row| Ok(StoredReview::from_row(row))).await?;
        Ok(stored.flatten().and_then(|stored| stored.review()))
    }

    pub async fn save_review(self, review: &Review) -> Result<(), StoreError> {
        self.db.write(insert(review)).await
    }
}

/// Replaces any stored review of the same moves.
pub(super) fn insert(review: &Review) -> Statement {
    let sql = "INSERT INTO reviews VALUES ($1, $2) ON CONFLICT (moves) DO UPDATE SET findings = $2";
    Statement::new(sql).text(review.position.to_shared()).json(&review.stored_moves())
}
