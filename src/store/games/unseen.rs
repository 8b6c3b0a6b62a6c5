//! The games that one process has changed, and that their own process has yet to read.

use super::record::{read_game, select_games};
use crate::model::{Game, GameId, Shards};
use crate::store::db::{Statement, query_for_shards};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn unseen_games(self, shards: Shards) -> Result<Vec<Game>, StoreError> {
        let sql =
            select_games!("WHERE unseen = 1 AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3");
        self.db.fetch_all(query_for_shards(sql, shards), read_game).await
    }

    /// Does nothing if the game has changed again since it was read.
    pub async fn mark_seen(self, game: &Game) -> Result<(), StoreError> {
        let update =
            Statement::new("UPDATE games SET unseen = NULL WHERE id = $1 AND version = $2");
        self.db.write(update.number(game.id.0.cast_signed()).number(i64::from(game.version))).await
    }
}

pub fn mark_unseen(game: GameId) -> Statement {
    Statement::new("UPDATE games SET unseen = 1 WHERE id = $1").number(game.0.cast_signed())
}
