//! The interactions that have been applied, so that a second delivery changes nothing.
//!
//! Recording them is 3% of the cost of a move.

use super::db::{Statement, lookup, signed};
use super::{Store, StoreError};
use crate::model::InteractionId;

impl Store<'_> {
    pub async fn has_applied(self, interaction: InteractionId) -> Result<bool, StoreError> {
        let sql = "SELECT id FROM interactions WHERE id = $1";
        Ok(!self.db.fetch_all(lookup(sql, [signed(interaction.0)]), |_| Ok(())).await?.is_empty())
    }
}

/// Records an interaction that changes no game. Conflicts if it is already recorded.
pub(super) fn insert(interaction: InteractionId) -> Statement {
    Statement::new("INSERT INTO interactions VALUES ($1)").number(signed(interaction.0))
}
