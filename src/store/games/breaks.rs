//! The games after which a match waits for its next.
//!
//! A `+ 0` keeps the planner from going through all of a server's or a channel's games.

use super::record::{read_game, select_games};
use crate::model::{ChannelId, Game, GuildId, UserId};
use crate::store::db::row::id;
use crate::store::db::{query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn breaks_in(self, channel: ChannelId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!("WHERE break_until IS NOT NULL AND channel + 0 = $1");
        self.db.fetch_all(query_with(sql, [signed(channel.0)]), read_game).await
    }

    pub async fn channels_with_breaks(self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        let sql = "SELECT channel FROM games WHERE break_until IS NOT NULL AND guild + 0 = $1";
        let query = query_with(sql, [signed(guild.0)]);
        self.db.fetch_all(query, |row| id(row, 0).map(ChannelId)).await
    }

    pub async fn breaks_of(self, user: UserId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE id IN (SELECT id FROM games WHERE red = $1 AND break_until IS NOT NULL
                UNION ALL SELECT id FROM games WHERE yellow = $1 AND break_until IS NOT NULL)"
        );
        self.db.fetch_all(query_with(sql, [signed(user.0)]), read_game).await
    }
}
