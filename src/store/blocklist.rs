//! The people and servers that the host keeps off the bot.

use std::num::NonZeroU64;

use super::db::row::id;
use super::db::{Statement, lookup, query_with, signed};
use super::{Store, StoreError};

pub(super) const SELECT: &str = "SELECT id FROM blocklist ORDER BY id";

impl Store<'_> {
    pub async fn blocklist(self) -> Result<Vec<NonZeroU64>, StoreError> {
        self.db.fetch_all(lookup(SELECT, []), |row| id(row, 0)).await
    }

    /// Returns false if it was so already.
    pub async fn set_on_blocklist(self, id: NonZeroU64, is_on: bool) -> Result<bool, StoreError> {
        let delete = || query_with("DELETE FROM blocklist WHERE id = $1", [signed(id)]);
        self.db.commit(vec![if is_on { insert(id) } else { delete() }]).await
    }
}

pub(super) fn insert(id: NonZeroU64) -> Statement {
    query_with("INSERT INTO blocklist VALUES ($1) ON CONFLICT DO NOTHING", [signed(id)])
}
