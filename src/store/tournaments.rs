//! Tournaments, and the games of their rounds.

use super::db::row::{Row, id, number, state};
use super::db::{Statement, query_for_shards, query_with, signed};
use super::games::{read_game, select_games};
use super::{Store, StoreError};
use crate::model::{ChannelId, Game, GuildId, Shards, Timestamp, Tournament, TournamentId, UserId};

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let query = sqlx::query("SELECT state FROM tournaments WHERE id = $1");
        self.db.fetch_optional(query.bind(id.0.cast_signed()), read_tournament).await
    }

    /// Returns a channel's live tournament, or else its newest.
    pub async fn tournament_in(
        &self,
        channel: ChannelId,
    ) -> Result<Option<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE channel = $1
                   ORDER BY stage IN ('open', 'running') DESC, created_at DESC LIMIT 1";
        self.db.fetch_optional(sqlx::query(sql).bind(signed(channel.0)), read_tournament).await
    }

    /// Returns the live tournament that a person hosts, wherever it is.
    pub async fn hosted_by(&self, user: UserId) -> Result<Option<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE host = $1 AND stage IN ('open', 'running')";
        self.db.fetch_optional(sqlx::query(sql).bind(signed(user.0)), read_tournament).await
    }

    pub async fn channels_with_tournaments(
        &self,
        guild: GuildId,
    ) -> Result<Vec<ChannelId>, StoreError> {
        let sql =
            "SELECT channel FROM tournaments WHERE guild = $1 AND stage IN ('open', 'running')";
        let read = |row: &dyn Row| Ok(ChannelId(id(row, 0)?));
        self.db.fetch_all(sqlx::query(sql).bind(signed(guild.0)), read).await
    }

    pub async fn last_round(&self, tournament: &Tournament) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!("WHERE tournament = $1 AND round = $2");
        let numbers = [tournament.id.0.cast_signed(), current_round(tournament)];
        self.db.fetch_all(query_with(sql, numbers), read_game).await
    }

    /// The tournaments on these shards that have work due, rather than just waiting for games to end.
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
        let query = query_for_shards(sql, shards).bind(now.0.cast_signed());
        let read = |row: &dyn Row| Ok(TournamentId(number::<i64>(row, 0)?.cast_unsigned()));
        self.db.fetch_all(query, read).await
    }

    /// Records that this version of a tournament needs no work until a game ends or it expires.
    pub async fn mark_tournament_idle(&self, tournament: &Tournament) -> Result<(), StoreError> {
        let sql = "UPDATE tournaments SET due_at = $3 WHERE id = $1 AND version = $2";
        let due = tournament.expires_at().map(|at| at.0.cast_signed());
        self.db.write(bind_version(sql, tournament).number(due)).await
    }
}

/// Inserts a tournament at version 0. Otherwise updates it, and conflicts if its version has changed.
pub(super) fn save(tournament: &Tournament) -> Statement {
    let sql = "UPDATE tournaments SET version = $2, host = $3, stage = $4, round = $5, state = $6, due_at = 0
               WHERE id = $1 AND version = $2 - 1";
    if tournament.version == 0 { insert(tournament) } else { bind_tournament(sql, tournament) }
}

/// Conflicts if the id is taken, or the channel or the host already has a live tournament.
pub(super) fn insert(tournament: &Tournament) -> Statement {
    let sql = "INSERT INTO tournaments (id, version, host, stage, round, state, guild, channel, created_at, due_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0) ON CONFLICT DO NOTHING";
    bind_tournament(sql, tournament)
        .number(signed(tournament.guild.0))
        .number(signed(tournament.channel.0))
        .number(tournament.created_at.0.cast_signed())
}

pub(super) fn read_tournament(row: &dyn Row) -> Result<Tournament, StoreError> {
    state(row, "a tournament", Tournament::is_valid)
}

/// Binds the id and version as `$1` and `$2`.
fn bind_version(sql: &'static str, tournament: &Tournament) -> Statement {
    Statement::new(sql).number(tournament.id.0.cast_signed()).number(i64::from(tournament.version))
}

/// Binds the columns that can change as `$1` to `$6`.
fn bind_tournament(sql: &'static str, tournament: &Tournament) -> Statement {
    bind_version(sql, tournament)
        .number(tournament.host.map(|host| signed(host.0)))
        .text(<&str>::from(tournament.stage))
        .number(current_round(tournament))
        .json(tournament)
}

/// Counted from 1, or 0 before the start.
fn current_round(tournament: &Tournament) -> i64 {
    tournament.rounds.len().try_into().unwrap_or(i64::MAX)
}
