//! Who has asked not to be paired with whom.

use serde::{Deserialize, Serialize};

use super::db::row::{Row, id};
use super::db::{Statement, lookup, signed};
use super::{Store, StoreError};
use crate::model::UserId;

/// A row of `blocks`, and a line of an export.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub player: UserId,
    pub other: UserId,
}

impl Store<'_> {
    pub async fn set_blocked(self, block: Block, is_blocked: bool) -> Result<(), StoreError> {
        let delete = || bind("DELETE FROM blocks WHERE player = $1 AND other = $2", block);
        self.db.write(if is_blocked { insert(block) } else { delete() }).await
    }

    /// Whether either of two people has blocked the other.
    pub async fn has_block(self, [one, other]: [UserId; 2]) -> Result<bool, StoreError> {
        let sql = "SELECT player FROM blocks WHERE player IN ($1, $2) AND other IN ($1, $2)";
        Ok(!self
            .db
            .fetch_all(lookup(sql, [one.0, other.0].map(signed)), |_| Ok(()))
            .await?
            .is_empty())
    }
}

pub(super) fn insert(block: Block) -> Statement {
    bind("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING", block)
}

pub(super) fn read_block(row: &Row) -> Result<Block, StoreError> {
    Ok(Block { player: UserId(id(row, 0)?), other: UserId(id(row, 1)?) })
}

fn bind(sql: &'static str, Block { player, other }: Block) -> Statement {
    Statement::new(sql).number(signed(player.0)).number(signed(other.0))
}
