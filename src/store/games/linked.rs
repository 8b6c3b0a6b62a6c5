//! Games between servers, which are two linked rows.

use super::record::{read_game, select_games};
use crate::model::{Game, UserId};
use crate::store::db::row::number;
use crate::store::db::{lookup, query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    /// The game in the opponent's channel, unless they or their server have been deleted.
    pub async fn linked_game(self, game: &Game) -> Result<Option<Game>, StoreError> {
        let Some(link) = game.link() else { return Ok(None) };
        let sql = select_games!("WHERE id = $1");
        self.db.fetch_optional(lookup(sql, [link.game.0.cast_signed()]), read_game).await
    }

    /// A person's last games between servers that have ended, newest first.
    pub async fn last_linked_games(self, user: UserId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE coalesce(red, yellow) = $1 AND linked IS NOT NULL AND ended_at IS NOT NULL
             ORDER BY ended_at DESC LIMIT 20"
        );
        self.db.fetch_all(lookup(sql, [signed(user.0)]), read_game).await
    }

    /// How many more of their games between servers a person has had as Red than as Yellow.
    pub async fn extra_reds(self, user: UserId) -> Result<i32, StoreError> {
        let sql = "SELECT count(red) - count(yellow) FROM games
                   WHERE coalesce(red, yellow) = $1 AND linked IS NOT NULL";
        let query = query_with(sql, [signed(user.0)]);
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or(0))
    }
}
