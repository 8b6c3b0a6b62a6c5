//! Tournaments, and the games of their rounds.

use super::db::row::{Row, number, state};
use super::db::{Statement, signed, with_numbers, with_shards};
use super::games::{game_in, games};
use super::{Store, StoreError};
use crate::model::{ChannelId, Game, Shards, Timestamp, Tournament, TournamentId, UserId};

impl Store {
    /// Gives a tournament.
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let query = sqlx::query("SELECT state FROM tournaments WHERE id = $1");
        self.db.one(query.bind(id.0.cast_signed()), tournament_in).await
    }

    /// Gives a channel's live tournament, or else its newest.
    pub async fn tournament_in(
        &self,
        channel: ChannelId,
    ) -> Result<Option<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE channel = $1
                   ORDER BY stage IN ('open', 'running') DESC, created_at DESC LIMIT 1";
        self.db.one(sqlx::query(sql).bind(signed(channel.0)), tournament_in).await
    }

    /// Gives the live tournament that a person hosts, wherever it is.
    pub async fn hosted_by(&self, user: UserId) -> Result<Option<Tournament>, StoreError> {
        let query = sqlx::query(
            "SELECT state FROM tournaments WHERE host = $1 AND stage IN ('open', 'running')",
        );
        self.db.one(query.bind(signed(user.0)), tournament_in).await
    }

    /// Gives the games of a tournament's last round.
    pub async fn last_round(&self, event: &Tournament) -> Result<Vec<Game>, StoreError> {
        let query = sqlx::query(games!("WHERE tournament = $1 AND round = $2"));
        self.db.all(with_numbers(query, [event.id.0.cast_signed(), round_of(event)]), game_in).await
    }

    /// Gives the tournaments on some shards that have something to do besides waiting for games.
    pub async fn tournaments_due(
        &self,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let sql = "SELECT id FROM tournaments WHERE due_at <= $4 AND (guild >> 22) % $1 BETWEEN $2 AND $3
                   UNION
                   SELECT id FROM tournaments AS event WHERE stage = 'running' AND (guild >> 22) % $1 BETWEEN $2 AND $3
                   AND NOT EXISTS (SELECT 1 FROM games WHERE tournament = event.id AND round = event.round
                                                             AND ended_at IS NULL)";
        let query = with_shards(sqlx::query(sql), shards).bind(now.0.cast_signed());
        self.db.all(query, |row| Ok(TournamentId(number::<i64>(row, 0)?.cast_unsigned()))).await
    }

    /// Notes that all is done for this version of a tournament, until a game ends or it expires.
    pub async fn mark_tournament_idle(&self, event: &Tournament) -> Result<(), StoreError> {
        let update =
            Statement::new("UPDATE tournaments SET due_at = $3 WHERE id = $1 AND version = $2");
        let due = event.expires_at().map(|at| at.0.cast_signed());
        self.db
            .write(
                update
                    .number(event.id.0.cast_signed())
                    .number(i64::from(event.version))
                    .number(due),
            )
            .await
    }
}

/// Gives the statement that stores a tournament: new at version 0, or else one version on.
pub(super) fn save(event: &Tournament) -> Statement {
    let sql = "UPDATE tournaments SET version = $2, host = $3, stage = $4, round = $5, state = $6, due_at = 0
               WHERE id = $1 AND version = $2 - 1";
    if event.version == 0 { insert(event) } else { with_tournament(sql, event) }
}

/// Gives the statement that stores a new tournament, unless its id, its channel or its host is taken.
pub(super) fn insert(event: &Tournament) -> Statement {
    let sql = "INSERT INTO tournaments (id, version, host, stage, round, state, guild, channel, created_at, due_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0) ON CONFLICT DO NOTHING";
    with_tournament(sql, event)
        .number(signed(event.guild.0))
        .number(signed(event.channel.0))
        .number(event.created_at.0.cast_signed())
}

/// Gives the tournament in a row with a `state`.
pub(super) fn tournament_in(row: &dyn Row) -> Result<Tournament, StoreError> {
    state(row, "a tournament", Tournament::is_valid)
}

/// Gives a statement with what can change in a tournament as `$1` to `$6`.
fn with_tournament(sql: &'static str, event: &Tournament) -> Statement {
    Statement::new(sql)
        .number(event.id.0.cast_signed())
        .number(i64::from(event.version))
        .number(event.host.map(|host| signed(host.0)))
        .text(<&str>::from(event.stage))
        .number(round_of(event))
        .text(serde_json::to_string(event).unwrap_or_default())
}

/// Gives the number of a tournament's present round, or 0.
fn round_of(event: &Tournament) -> i64 {
    event.rounds.len().try_into().unwrap_or(i64::MAX)
}
