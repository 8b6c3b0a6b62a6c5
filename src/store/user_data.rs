//! All that is stored about one person: finding it, and deleting it.

use std::collections::HashMap;

use serde_json::{Value, json};
use sqlx::Connection;
use sqlx::any::AnyRow;
use tokio::time::Instant;

use super::address::Purpose;
use super::attempts::{attempt_in, attempts};
use super::prefs::prefs_in;
use super::query::{Query, with_shards};
use super::ratings::rating_in;
use super::record::{Record, game_in, games, signed};
use super::row::{Row, number, optional_id};
use super::statement::Statement;
use super::tournaments::tournament_in;
use super::{Store, StoreError, writes};
use crate::model::{
    ChannelId, Game, GuildId, Place, PlayerRating, Prefs, PuzzleAttempt, Shards, Timestamp,
    Tournament, UserId,
};

/// Every record that holds one person's id.
pub struct UserData {
    pub user: UserId,
    pub games: Vec<Game>,
    pub tournaments: Vec<Tournament>,
    pub ratings: Vec<PlayerRating>,
    pub attempts: Vec<PuzzleAttempt>,
    pub prefs: Option<Prefs>,
}

impl UserData {
    /// Tells whether nothing is stored.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
            && self.tournaments.is_empty()
            && self.ratings.is_empty()
            && self.attempts.is_empty()
            && self.prefs.is_none()
    }

    /// Gives it all as JSON for that person. Of a tournament, it has only their own part.
    pub fn to_json(&self) -> Value {
        let own_part = |event: &Tournament| {
            let own = event.standings().into_iter().find(|it| it.entrant.player == Some(self.user));
            json!({
                "id": event.id, "guild": event.guild, "channel": event.channel, "name": event.format.name,
                "stage": event.stage, "hosted": event.host == Some(self.user), "place": own.map(|it| it.place),
                "score": own.map(|it| f64::from(it.score) / 2.0), "withdrawn": own.map(|it| it.entrant.withdrawn),
            })
        };
        json!({
            "user": self.user,
            "games": self.games.iter().map(|game| Record::from(&game.copy_for(self.user))).collect::<Vec<_>>(),
            "ratings": self.ratings,
            "tournaments": self.tournaments.iter().map(own_part).collect::<Value>(),
            "puzzles": self.attempts,
            "preferences": self.prefs,
        })
    }
}

impl Store {
    /// Gives all that is stored about a person. It can be slow, so it has a connection of its own.
    pub async fn user_data(&self, user: UserId) -> Result<UserData, StoreError> {
        let (id, quoted) = (signed(user.0), format!("%\"{}\"%", user.0));
        let games = sqlx::query(games!(
            "WHERE id IN (SELECT id FROM games WHERE red = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE red = $1 AND ended_at IS NOT NULL
                UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NOT NULL
                UNION ALL SELECT id FROM games WHERE status = 'void' AND state LIKE $2)
             ORDER BY id"
        ));
        let events =
            sqlx::query("SELECT state FROM tournaments WHERE state LIKE $1").bind(quoted.clone());
        let ratings = sqlx::query("SELECT state FROM ratings WHERE player = $1").bind(id);
        let prefs = sqlx::query("SELECT player, state FROM prefs WHERE player = $1").bind(id);
        let mut connection = self.address.connect(Purpose::Inspect).await?;
        let mut rows = async |query: Query| query.fetch_all(&mut connection).await;
        let mut user_data = UserData {
            user,
            games: read_all(&rows(games.bind(id).bind(quoted)).await?, game_in)?,
            tournaments: read_all(&rows(events).await?, tournament_in)?,
            ratings: read_all(&rows(ratings).await?, rating_in)?,
            attempts: read_all(&rows(attempts!("WHERE player = $1").bind(id)).await?, attempt_in)?,
            prefs: read_all(&rows(prefs).await?, prefs_in)?.pop().map(|(_, prefs)| prefs),
        };
        // Another kind of id can have the same digits.
        user_data.games.retain(|game| game.contains_user(user));
        user_data.tournaments.retain(|event| event.contains_user(user));
        Ok(connection.close().await.map(|()| user_data)?)
    }

    /// Takes a person's id out of some ended games, and tells whether it did: not if one has changed.
    ///
    /// Their channels are noted, so that every process lets go of what it holds of them.
    pub async fn erase_games(
        &self,
        user: UserId,
        games: &[Game],
        now: Timestamp,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let erase = |game: &Game| {
            game.without(user).map_or_else(|| delete(game), |rest| writes::replace(&rest, None))
        };
        let chats = games.iter().filter(|game| game.place.guild.is_none());
        let forget = |game: &Game| {
            Statement::new("DELETE FROM channels WHERE id = $1")
                .number(signed(game.place.channel.0))
                .optional()
        };
        let places: HashMap<ChannelId, Place> =
            games.iter().map(|game| (game.place.channel, game.place)).collect();
        let notes = places.into_values().map(|place| note(place, now));
        self.commit_in_turn(
            chats.map(forget).chain(games.iter().map(erase)).chain(notes).collect(),
            deadline,
        )
        .await
    }

    /// Deletes a person's ratings, tries at puzzles and preferences.
    pub async fn erase_records(&self, user: UserId) -> Result<(), StoreError> {
        for sql in [
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM tries WHERE player = $1",
            "DELETE FROM prefs WHERE player = $1",
        ] {
            self.write(Statement::new(sql).number(signed(user.0))).await?;
        }
        Ok(())
    }

    /// Gives each note of an erasure on some shards, with its channel.
    pub async fn erasures(&self, shards: Shards) -> Result<Vec<(i64, Place)>, StoreError> {
        let sql = "SELECT id, guild, channel FROM erasures WHERE (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";
        let read = |row: &dyn Row| {
            let place = Place {
                guild: optional_id(row, 1)?.map(GuildId),
                channel: ChannelId(super::row::id(row, 2)?),
            };
            Ok((number(row, 0)?, place))
        };
        self.all(with_shards(sqlx::query(sql), shards), read).await
    }
}

/// Gives what `read` makes of each row.
fn read_all<T>(
    rows: &[AnyRow],
    read: fn(&dyn Row) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    rows.iter().map(|row| read(row)).collect()
}

/// Gives the statement that deletes a game, unless it has changed.
fn delete(game: &Game) -> Statement {
    let statement = Statement::new("DELETE FROM games WHERE id = $1 AND version = $2");
    statement.number(game.id.0.cast_signed()).number(i64::from(game.version))
}

/// Gives the statement that notes an erasure in a channel.
fn note(place: Place, now: Timestamp) -> Statement {
    Statement::new("INSERT INTO erasures VALUES ($1, $2, $3, $4)")
        .number(fastrand::i64(..))
        .number(place.guild.map(|guild| signed(guild.0)))
        .number(signed(place.channel.0))
        .number(now.0.cast_signed())
}
