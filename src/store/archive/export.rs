//! Writing an export.

use std::io::{self, Write};

use futures_util::TryStreamExt;
use futures_util::stream::BoxStream;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection};

use super::{ArchiveError, FORMAT, Line};
use crate::model::Timestamp;
use crate::store::address::{Address, Purpose};
use crate::store::attempts::{attempt_in, attempts};
use crate::store::guild_settings::guild_settings_in;
use crate::store::guilds::guild_in;
use crate::store::prefs::prefs_in;
use crate::store::ratings::rating_in;
use crate::store::record::{game_in, games};
use crate::store::reviews::Kept;
use crate::store::row::Row;
use crate::store::tournaments::tournament_in;
use crate::store::{StoreError, schema, uptime};

/// Writes the database as it is at one moment, and gives the number of games. It only reads.
pub async fn export(address: &Address, out: &mut impl Write) -> Result<u64, ArchiveError> {
    schema::require_current(address).await?;
    let mut connection = address.connect(Purpose::Inspect).await?;
    sqlx::query(address.begin_snapshot()).execute(&mut connection).await?;
    write(out, &Line::C4Export { format: FORMAT })?;
    for span in uptime::after(&mut connection, Timestamp(0)).await? {
        write(out, &Line::Uptime(span))?;
    }
    let games = write_tables(&mut connection, out).await?;
    write_league(&mut connection, out).await?;
    write_settings(&mut connection, out).await?;
    connection.close().await?;
    write(out, &Line::End { games })?;
    out.flush()?;
    Ok(games)
}

/// Writes the line, if any, for each row that a query finds, and gives the number of rows.
async fn write_all(
    mut rows: BoxStream<'_, Result<AnyRow, sqlx::Error>>,
    line: impl Fn(&dyn Row) -> Result<Option<Line>, StoreError>,
    out: &mut impl Write,
) -> Result<u64, ArchiveError> {
    let mut count = 0;
    while let Some(row) = rows.try_next().await? {
        line(&row)?.map_or(Ok(()), |line| write(out, &line))?;
        count += 1;
    }
    Ok(count)
}

/// Writes the games, the reviews and the tries at puzzles, and gives the number of games.
async fn write_tables(
    connection: &mut AnyConnection,
    out: &mut impl Write,
) -> Result<u64, ArchiveError> {
    let rows = sqlx::query(games!("ORDER BY id")).fetch(&mut *connection);
    let games = write_all(rows, |row| Ok(Some(Line::Game((&game_in(row)?).into()))), out).await?;
    let rows =
        sqlx::query("SELECT moves, findings FROM reviews ORDER BY moves").fetch(&mut *connection);
    // The bot would make a damaged review again, so one does not stand in the way of a backup.
    write_all(
        rows,
        |row| Ok(Kept::in_row(row).filter(|kept| kept.review().is_some()).map(Line::Review)),
        out,
    )
    .await?;
    let rows = attempts!("ORDER BY player, day, puzzle").fetch(connection);
    write_all(rows, |row| Ok(Some(Line::PuzzleAttempt(attempt_in(row)?))), out).await?;
    Ok(games)
}

/// Writes the ratings and the tournaments.
async fn write_league(
    connection: &mut AnyConnection,
    out: &mut impl Write,
) -> Result<(), ArchiveError> {
    let rows = sqlx::query("SELECT state FROM ratings ORDER BY player, guild, season")
        .fetch(&mut *connection);
    write_all(rows, |row| Ok(Some(Line::Rating(rating_in(row)?))), out).await?;
    let rows = sqlx::query("SELECT state FROM tournaments ORDER BY id").fetch(&mut *connection);
    write_all(rows, |row| Ok(Some(Line::Tournament(tournament_in(row)?))), out).await?;
    Ok(())
}

/// Writes servers' settings, people's preferences, and the servers that have removed the bot.
async fn write_settings(
    connection: &mut AnyConnection,
    out: &mut impl Write,
) -> Result<(), ArchiveError> {
    let rows =
        sqlx::query("SELECT guild, state FROM houses ORDER BY guild").fetch(&mut *connection);
    write_all(
        rows,
        |row| {
            guild_settings_in(row).map(|(guild, settings)| Some(Line::Settings { guild, settings }))
        },
        out,
    )
    .await?;
    let rows =
        sqlx::query("SELECT player, state FROM prefs ORDER BY player").fetch(&mut *connection);
    write_all(
        rows,
        |row| prefs_in(row).map(|(player, prefs)| Some(Line::Prefs { player, prefs })),
        out,
    )
    .await?;
    let rows =
        sqlx::query("SELECT id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY id");
    write_all(rows.fetch(connection), |row| Ok(Some(Line::Guild(guild_in(row)?))), out)
        .await
        .map(drop)
}

/// Writes one line.
fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}
