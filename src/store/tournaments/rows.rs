//! The `tournaments` table, and the games that a tournament is waiting for.

use crate::model::tournament::Results;
use crate::model::{ChannelId, Game, GuildId, Tournament, TournamentId, UserId};
use crate::store::db::row::{Row, state};
use crate::store::db::{Statement, query_with, signed};
use crate::store::games::{read_game, select_games};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn tournament(self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let query = Statement::new("SELECT state FROM tournaments WHERE id = $1");
        self.db.fetch_optional(query.number(id.0.cast_signed()), read_tournament).await
    }

    /// Returns the live tournaments of a channel or an event's thread, or else its newest. One that
    /// is running comes first, then one that is not part of a series, and then the newest.
    pub async fn tournaments_in(self, channel: ChannelId) -> Result<Vec<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE id IN (
                       SELECT id FROM tournaments WHERE (channel = $1 OR thread = $1) AND stage IN ('open', 'running')
                       UNION SELECT * FROM (SELECT id FROM tournaments WHERE channel = $1 OR thread = $1
                                            ORDER BY created_at DESC LIMIT 1) AS newest)
                   ORDER BY stage = 'running' DESC, stage = 'open' DESC,
                            stage = 'open' AND series IS NULL DESC, created_at DESC";
        self.db.fetch_all(query_with(sql, [signed(channel.0)]), read_tournament).await
    }

    /// Returns the live tournaments that a person hosts, wherever they are. A series does not count.
    pub async fn hosted_by(self, user: UserId) -> Result<Vec<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE host = $1 AND stage IN ('open', 'running')
                   AND series IS NULL ORDER BY created_at DESC LIMIT 10";
        self.db.fetch_all(query_with(sql, [signed(user.0)]), read_tournament).await
    }

    /// A server's live tournaments, in an order that a series keeps from week to week.
    pub async fn live_tournaments(self, guild: GuildId) -> Result<Vec<Tournament>, StoreError> {
        let sql = "SELECT state FROM tournaments WHERE guild = $1 AND stage IN ('open', 'running')
                   ORDER BY coalesce(series, id)";
        self.db.fetch_all(query_with(sql, [signed(guild.0)]), read_tournament).await
    }

    /// The games of [`Tournament::open_games`], in that order.
    pub async fn open_games(self, tournament: &Tournament) -> Result<Vec<Game>, StoreError> {
        let ids = tournament.open_games();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        // The engines share no way to bind a list, and these are numbers.
        let list: Vec<String> = ids.iter().map(|id| id.0.cast_signed().to_string()).collect();
        let sql = format!("{} ({})", select_games!("WHERE id IN"), list.join(","));
        let query = Statement::new(sql);
        let mut games = self.db.fetch_all(query, read_game).await?;
        games.sort_by_cached_key(|game| ids.iter().position(|&id| id == game.id));
        Ok(games)
    }
}

/// Inserts a tournament at version 0. Otherwise updates it, and conflicts if its version has changed.
pub fn save(tournament: &Tournament) -> Statement {
    let sql = "UPDATE tournaments SET version = $2, host = $3, stage = $4, round = $5, state = $6,
                                      thread = $7, results = $8, league = $9
               WHERE id = $1 AND version = $2 - 1";
    if tournament.version == 0 {
        return insert(tournament);
    }
    bind_tournament(sql, tournament).number(tournament.format.is_league().then_some(1))
}

/// Stores the same version in a new form.
pub fn rewrite(tournament: &Tournament) -> Statement {
    let sql = "UPDATE tournaments SET host = $3, stage = $4, round = $5, state = $6, thread = $7, results = $8
               WHERE id = $1 AND version = $2";
    bind_tournament(sql, tournament)
}

/// Conflicts if the id is taken, or the channel or the host already has a live one of its kind.
pub fn insert(tournament: &Tournament) -> Statement {
    let sql = "INSERT INTO tournaments (id, version, host, stage, round, state, thread, results,
                                        guild, channel, created_at, series, league)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING";
    bind_tournament(sql, tournament)
        .number(signed(tournament.guild.0))
        .number(signed(tournament.channel.0))
        .number(tournament.created_at.0.cast_signed())
        .number(tournament.series().map(|series| series.id.0.cast_signed()))
        .number(tournament.format.is_league().then_some(1))
}

pub fn read_tournament(row: &Row) -> Result<Tournament, StoreError> {
    state(row, "a tournament", Tournament::is_valid)
}

/// Binds the columns that can change as `$1` to `$8`.
fn bind_tournament(sql: &'static str, tournament: &Tournament) -> Statement {
    let statement = Statement::new(sql)
        .number(tournament.id.0.cast_signed())
        .number(i64::from(tournament.version))
        .number(tournament.host.map(|host| signed(host.0)))
        .text(<&str>::from(tournament.stage))
        .number(i64::try_from(tournament.rounds.len()).ok())
        .json(tournament)
        .number(tournament.thread.map(|thread| signed(thread.0)));
    match Results::of(tournament) {
        Some(results) => statement.json(&results),
        None => statement.text(""),
    }
}
