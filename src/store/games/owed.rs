//! The boards that are still to be drawn, so that a restart does not forget them.

use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, GameId, GameKey, Shards, Timestamp};
use crate::store::db::row::{Row, id, number};
use crate::store::db::{Statement, query_for_shards};
use crate::store::{Store, StoreError};

const ROWS_PER_STATEMENT: usize = 500;

/// A row of `owed_boards`, and a line of an export.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwedBoard {
    pub game: GameId,
    pub since: Timestamp,
}

impl Store<'_> {
    pub async fn owed_boards(
        self,
        shards: Shards,
    ) -> Result<Vec<(ChannelId, OwedBoard)>, StoreError> {
        let sql = "SELECT game, since, channel FROM owed_boards JOIN games ON id = game
                   WHERE (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";
        let read = |row: &Row| Ok((ChannelId(id(row, 2)?), read_owed(row)?));
        self.db.fetch_all(query_for_shards(sql, shards), read).await
    }

    pub async fn games_ended_since(
        self,
        shards: Shards,
        moment: Timestamp,
    ) -> Result<Vec<GameKey>, StoreError> {
        let sql = "SELECT id, channel FROM games
                   WHERE ended_at IS NOT NULL AND ended_at / 1000 >= $4 / 1000
                   AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";
        let query = query_for_shards(sql, shards).number(moment.0.cast_signed());
        self.db.fetch_all(query, read_key).await
    }

    /// Deletes the boards that have been drawn, and then adds the new ones.
    pub async fn save_owed_boards(
        self,
        drawn: &[OwedBoard],
        new: &[OwedBoard],
    ) -> Result<(), StoreError> {
        // The engines share no way to bind a list. These are all numbers.
        let deletes = drawn.chunks(ROWS_PER_STATEMENT).map(|rows| {
            let ids = list(rows, |it| it.game.0.cast_signed().to_string());
            format!("DELETE FROM owed_boards WHERE game IN ({ids})")
        });
        let inserts = new.chunks(ROWS_PER_STATEMENT).map(|rows| {
            let values = list(rows, |it| format!("({}, {})", it.game.0.cast_signed(), it.since.0));
            format!("INSERT INTO owed_boards VALUES {values} ON CONFLICT DO NOTHING")
        });
        self.db.write_all(deletes.chain(inserts).map(Statement::new).collect()).await
    }
}

pub fn insert_owed(board: OwedBoard) -> Statement {
    let statement = Statement::new("INSERT INTO owed_boards VALUES ($1, $2)");
    statement.number(board.game.0.cast_signed()).number(board.since.0.cast_signed())
}

pub fn read_owed(row: &Row) -> Result<OwedBoard, StoreError> {
    Ok(OwedBoard { game: game_id(row)?, since: Timestamp(number::<i64>(row, 1)?.cast_unsigned()) })
}

/// Reads a game's id, and then its channel.
pub(super) fn read_key(row: &Row) -> Result<GameKey, StoreError> {
    Ok(GameKey { channel: ChannelId(id(row, 1)?), id: game_id(row)? })
}

fn game_id(row: &Row) -> Result<GameId, StoreError> {
    Ok(GameId(number::<i64>(row, 0)?.cast_unsigned()))
}

fn list(rows: &[OwedBoard], item: impl Fn(&OwedBoard) -> String) -> String {
    rows.iter().map(item).collect::<Vec<_>>().join(", ")
}
