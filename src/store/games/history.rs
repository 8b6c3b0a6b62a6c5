//! Finding past games. A server or a DM sees only its own.

use std::collections::BTreeMap;

use super::record::{parse_outcome, read_game, select_games};
use crate::engine::Level;
use crate::model::{Game, GameId, GuildId, Place, Tally, UserId};
use crate::rules::Side;
use crate::store::db::row::{Row, number, optional, text};
use crate::store::db::{query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    /// Returns a game, live or not, if it is from the same server or DM as `place`.
    pub async fn game_visible_from(
        self,
        place: Place,
        id: GameId,
    ) -> Result<Option<Game>, StoreError> {
        let sql = select_games!("WHERE id = $1 AND coalesce(guild, channel) = $2");
        let query = query_with(sql, [id.0.cast_signed(), guild_or_dm(place)]);
        self.db.fetch_optional(query, read_game).await
    }

    /// A page of a person's finished games in this server or DM, newest first. Omits games in
    /// which nobody moved.
    pub async fn history(
        self,
        place: Place,
        user: UserId,
        skipped: u32,
        count: u32,
    ) -> Result<Vec<Game>, StoreError> {
        // The limits are subqueries to hide them from PostgreSQL's planner. Given a limit above the
        // number of rows it expects, it would read and sort them all.
        // `NOT LIKE` leaves out a game whose moves were all dealt. It reads the JSON as text, so that
        // one query serves both databases.
        let sql = select_games!(
            "WHERE id IN (SELECT id FROM (
               SELECT * FROM (SELECT id, ended_at FROM games WHERE red = $1 AND coalesce(guild, channel) = $2
                              AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                              AND state NOT LIKE '%\"dealt\":' || length(moves) || ',%'
                              ORDER BY ended_at DESC, id DESC LIMIT (SELECT $3 + $4)) AS as_red
               UNION ALL
               SELECT * FROM (SELECT id, ended_at FROM games WHERE yellow = $1 AND coalesce(guild, channel) = $2
                              AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                              AND state NOT LIKE '%\"dealt\":' || length(moves) || ',%'
                              ORDER BY ended_at DESC, id DESC LIMIT (SELECT $3 + $4)) AS as_yellow
             ) AS own ORDER BY ended_at DESC, id DESC LIMIT $4 OFFSET $3)
             ORDER BY ended_at DESC, id DESC"
);
        let numbers = [signed(user.0), guild_or_dm(place), skipped.into(), count.into()];
        self.db.fetch_all(query_with(sql, numbers), read_game).await
    }

    /// A person's last finished classic games, in every server and DM, newest first. They are sought
    /// among their last 1,000 of any kind.
    pub async fn classic_games(self, user: UserId, count: u32) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE id IN (SELECT id FROM (SELECT id, ended_at FROM games WHERE red = $1 AND ended_at IS NOT NULL
                UNION ALL SELECT id, ended_at FROM games WHERE yellow = $1 AND ended_at IS NOT NULL) AS own
                ORDER BY ended_at DESC LIMIT 1000)
             AND board = '7x6' AND length(moves) > 2 ORDER BY ended_at DESC, id DESC LIMIT (SELECT $2)"
        );
        self.db.fetch_all(query_with(sql, [signed(user.0), count.into()]), read_game).await
    }

    /// A person's last games of Connect Four against the computer that have a winner, in every
    /// server and DM, newest first.
    pub async fn computer_games(self, user: UserId, count: u32) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE coalesce(red, yellow) = $1 AND (red IS NULL OR yellow IS NULL) AND status IN ('red', 'yellow')
             AND board <> '3x3' AND state LIKE '%\"computer\":%' ORDER BY ended_at DESC LIMIT (SELECT $2)"
        );
        self.db.fetch_all(query_with(sql, [signed(user.0), count.into()]), read_game).await
    }

    /// A server's last games as a team against the computer that have a winner, newest first.
    pub async fn team_games(self, guild: GuildId, count: u32) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE guild = $1 AND teams IS NOT NULL AND status IN ('red', 'yellow')
             AND state LIKE '%\"computer\":%' ORDER BY ended_at DESC LIMIT (SELECT $2)"
        );
        self.db.fetch_all(query_with(sql, [signed(guild.0), count.into()]), read_game).await
    }

    /// How a person's last 1,000 classic games as Red in this server or DM went, by their first move.
    pub async fn first_moves(
        self,
        place: Place,
        user: UserId,
    ) -> Result<BTreeMap<u8, Tally>, StoreError> {
        let sql = "SELECT substr(moves, 1, 1), status, count(*) FROM (
                       SELECT moves, status, board, state FROM games WHERE red = $1 AND coalesce(guild, channel) = $2
                       AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 1000) AS latest
                   WHERE board = '7x6' AND state NOT LIKE '%\"dealt\":%' GROUP BY 1, 2";
        let read = |row: &Row| {
            Ok((text(row, 0)?.parse().ok().zip(parse_outcome(&text(row, 1)?)), number(row, 2)?))
        };
        let groups =
            self.db.fetch_all(query_with(sql, [signed(user.0), guild_or_dm(place)]), read).await?;
        let mut tallies = BTreeMap::<u8, Tally>::new();
        for ((column, outcome), games) in
            groups.into_iter().filter_map(|(it, games)| Some((it?, games)))
        {
            tallies.entry(column).or_default().add(outcome, Side::Red, games);
        }
        Ok(tallies)
    }

    /// The strongest level that a person has beaten without help in this server or DM.
    pub async fn best_win(self, place: Place, user: UserId) -> Result<Option<Level>, StoreError> {
        let sql = "SELECT max(beaten) FROM games
                   WHERE coalesce(red, yellow) = $1 AND coalesce(guild, channel) = $2 AND beaten IS NOT NULL";
        let query = query_with(sql, [signed(user.0), guild_or_dm(place)]);
        let index = self.db.fetch_optional(query, |row| optional::<usize>(row, 0)).await?.flatten();
        Ok(index.and_then(|index| Level::ALL.get(index).copied()))
    }
}

fn guild_or_dm(place: Place) -> i64 {
    signed(place.guild.map_or(place.channel.0, |guild| guild.0))
}
