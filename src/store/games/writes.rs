//! Committing changes to games. Each write names the version that it read.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::time::{Instant, timeout_at};

use super::record::{Record, signed};
use super::statement::Statement;
use super::{Store, StoreError, ratings, tournaments};
use crate::model::{ChannelId, Game, GameId, InteractionId, MessageId, PlayerRating, Tournament};

/// Time kept for a statement to run or be refused, so that its fate is seldom left unknown.
const STATEMENT: Duration = Duration::from_secs(1);

/// The least time allowed for getting a connection.
const LEAST_WAIT: Duration = Duration::from_millis(200);

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Batch<'a> {
    /// Each is new at version 0, or else one version on from what is stored.
    pub games: &'a [Game],
    /// What asked for the changes, which can then never ask again.
    pub interaction: Option<InteractionId>,
    /// Must be given if anyone takes a seat.
    pub channel_version: Option<ChannelVersion>,
    /// Each has one more game in it than is stored.
    pub ratings: &'a [PlayerRating],
    /// New at version 0, or else one version on.
    pub tournament: Option<&'a Tournament>,
}

/// How far a channel's seating had got when its games were read.
#[derive(Clone, Copy)]
pub struct ChannelVersion {
    pub(super) channel: ChannelId,
    pub(super) version: i64,
}

impl Store {
    /// Commits a batch by a deadline, and tells whether it did. If not, something else came first.
    pub async fn commit(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        let statements = batch.statements();
        if let Some(wrote) = self.writers.if_idle(|| self.direct.run(&statements)) {
            return Ok(wrote);
        }
        Box::pin(self.commit_in_turn(statements, deadline)).await
    }

    /// Waits for a connection, commits statements by a deadline, and tells whether it did.
    pub(super) async fn commit_in_turn(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let is_transaction = statements.len() > 1;
        let ready_by = (deadline - STATEMENT).max(Instant::now() + LEAST_WAIT).min(deadline);
        let mut lease = timeout_at(ready_by, self.writers.lease()).await??;
        let last = self.prepare(&mut lease.connection, statements);
        let Some(last) = timeout_at(deadline, last).await?? else {
            return Ok(lease.finish(false));
        };

        let sent = timeout_at(deadline, last.run(&mut lease.connection)).await;
        let wrote = sent.map_err(StoreError::from).flatten().map_err(StoreError::in_commit)?;
        Ok(lease.finish(wrote || is_transaction))
    }

    /// Notes which message now shows a game.
    pub async fn set_message(&self, game: GameId, message: MessageId) -> Result<(), StoreError> {
        let update = Statement::new("UPDATE games SET message = $2 WHERE id = $1");
        self.write(update.number(game.0.cast_signed()).number(signed(message.0))).await
    }

    /// Runs a statement that does no harm if it is run twice, or finds nothing to change.
    pub(super) async fn write(&self, statement: Statement) -> Result<(), StoreError> {
        if self.writers.if_idle(|| self.direct.run(std::slice::from_ref(&statement))).is_some() {
            return Ok(());
        }
        let mut lease = self.writers.lease().await?;
        statement.run(&mut lease.connection).await?;
        lease.finish(Ok(()))
    }

    /// Runs all that comes before the point of no return, and gives the statement that commits.
    ///
    /// One statement commits by itself. Gives `None` if one of several found its row changed.
    async fn prepare(
        &self,
        connection: &mut AnyConnection,
        mut statements: Vec<Statement>,
    ) -> Result<Option<Statement>, StoreError> {
        if statements.len() == 1 {
            return Ok(statements.pop());
        }
        sqlx::query(self.address.begin_writing()).execute(&mut *connection).await?;
        for statement in statements {
            if !statement.run(connection).await? {
                sqlx::query("ROLLBACK").execute(connection).await?;
                return Ok(None);
            }
        }
        Ok(Some(Statement::new("COMMIT")))
    }
}

impl Batch<'_> {
    /// Gives the statements. Every batch takes its rows in one order, so that rivals cannot deadlock.
    fn statements(&self) -> Vec<Statement> {
        let mut interaction = self.interaction;
        let games = self.games.iter().map(|game| match game.version {
            0 => insert(game, interaction.take()),
            _ if game.is_live() && self.channel_version.is_none() => {
                advance(game, interaction.take())
            }
            _ => replace(game, interaction.take()),
        });
        let first = self
            .channel_version
            .map(claim)
            .into_iter()
            .chain(self.tournament.map(tournaments::save));
        let mut statements: Vec<Statement> = first.chain(games).collect();
        let mut ratings: Vec<&PlayerRating> = self.ratings.iter().collect();
        ratings.sort_by_key(|player_rating| player_rating.player);
        statements.extend(ratings.into_iter().map(ratings::save).chain(interaction.map(once)));
        statements
    }
}

/// Gives the statement that notes an interaction which changes no game, unless it has been noted.
pub(super) fn once(interaction: InteractionId) -> Statement {
    Statement::new("INSERT INTO interactions VALUES ($1)").number(signed(interaction.0))
}

/// Gives the statement that raises a channel's version, unless someone else has.
fn claim(channel_version: ChannelVersion) -> Statement {
    let sql = "INSERT INTO channels (id, version) VALUES ($1, $2 + 1)
               ON CONFLICT (id) DO UPDATE SET version = $2 + 1 WHERE channels.version = $2";
    Statement::new(sql).number(signed(channel_version.channel.0)).number(channel_version.version)
}

/// Gives the statement that stores a new game.
pub(super) fn insert(game: &Game, interaction: Option<InteractionId>) -> Statement {
    let sql =
        "INSERT INTO games (id, version, moves, state, interaction, red, yellow, status, ended_at,
                                  rated, beaten, guild, channel, message, board, tournament, round)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)";
    let (record, slot) = (Record::from(game), game.terms.tournament);
    with_standing(with_play(sql, &record, interaction), &record, game)
        .number(record.guild.map(|guild| signed(guild.0)))
        .number(signed(record.channel.0))
        .number(record.message.map(|message| signed(message.0)))
        .text(record.board)
        .number(slot.map(|slot| slot.id.0.cast_signed()))
        .number(slot.map(|slot| slot.round.into()))
}

/// Gives the statement for a change within a phase. It names no indexed column, to touch no index.
fn advance(game: &Game, interaction: Option<InteractionId>) -> Statement {
    let sql = "UPDATE games SET version = $2, moves = $3, state = $4, interaction = $5
               WHERE id = $1 AND version = $2 - 1";
    with_play(sql, &game.into(), interaction)
}

/// Gives the statement for any change to a stored game.
pub(super) fn replace(game: &Game, interaction: Option<InteractionId>) -> Statement {
    let sql = "UPDATE games SET version = $2, moves = $3, state = $4, interaction = $5,
                                red = $6, yellow = $7, status = $8, ended_at = $9, rated = $10, beaten = $11
               WHERE id = $1 AND version = $2 - 1";
    let record = Record::from(game);
    with_standing(with_play(sql, &record, interaction), &record, game)
}

/// Gives a statement with the values `$1` to `$5`, which every write has.
fn with_play(sql: &'static str, record: &Record, interaction: Option<InteractionId>) -> Statement {
    Statement::new(sql)
        .number(record.id.0.cast_signed())
        .number(i64::from(record.version))
        .text(record.moves.clone())
        .text(record.state_json())
        .number(interaction.map(|id| signed(id.0)))
}

/// Adds the values `$6` to `$11`, which change with the phase.
fn with_standing(statement: Statement, record: &Record, game: &Game) -> Statement {
    let is_rated = game.terms.rating_changes.is_some()
        || game.is_rated() && game.is_live() && !game.is_challenge();
    statement
        .number(record.red.map(|user| signed(user.0)))
        .number(record.yellow.map(|user| signed(user.0)))
        .text(record.status())
        .number(record.ended_at())
        .number(is_rated.then_some(1))
        .number(game.level_beaten().map(|level| level as i64))
}
