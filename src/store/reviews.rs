//! Reviews, kept by their moves.

use serde::{Deserialize, Serialize};

use super::db::Statement;
use super::db::row::{Row, text};
use super::{Store, StoreError};
use crate::engine::{Finding, Review};
use crate::rules::{Position, Variant};

/// A review as it is stored: a row of `reviews`, and a line of an export. This outlives releases.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredReview {
    moves: String,
    findings: Vec<Finding>,
}

impl StoredReview {
    /// Gives what is in a row of `reviews`, if that can be read.
    pub fn from_row(row: &dyn Row) -> Option<Self> {
        let findings = serde_json::from_str(&text(row, "findings").ok()?).ok()?;
        Some(Self { moves: text(row, "moves").ok()?, findings })
    }

    /// Gives the review, if the findings fit the moves.
    pub fn review(&self) -> Option<Review> {
        Review::restore(Position::from_moves(Variant::Classic, &self.moves).ok()?, &self.findings)
    }
}

impl Store {
    /// Gives the review of a game's moves, if a sound one is kept. Any other is made again.
    pub async fn review(&self, position: &Position) -> Result<Option<Review>, StoreError> {
        let query = sqlx::query("SELECT moves, findings FROM reviews WHERE moves = $1");
        let stored = self
            .db
            .fetch_optional(query.bind(position.to_moves()), |row| Ok(StoredReview::from_row(row)))
            .await?;
        Ok(stored.flatten().and_then(|stored| stored.review()))
    }

    /// Keeps a review.
    pub async fn save_review(&self, review: &Review) -> Result<(), StoreError> {
        self.db.write(insert(review)).await
    }
}

/// Gives the statement that keeps a review, in place of any other of the same moves.
pub(super) fn insert(review: &Review) -> Statement {
    let sql = "INSERT INTO reviews VALUES ($1, $2) ON CONFLICT (moves) DO UPDATE SET findings = $2";
    let findings = serde_json::to_string(&review.findings()).unwrap_or_default();
    Statement::new(sql).text(review.position.to_moves()).text(findings)
}
