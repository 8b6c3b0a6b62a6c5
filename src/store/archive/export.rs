//! Writing an export.

use std::io::{self, Write};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Connection};

use super::{ArchiveError, FORMAT, Line};
use crate::game::Timestamp;
use crate::store::address::{Address, Purpose};
use crate::store::record::{game_in, games};
use crate::store::{schema, uptime};

/// Writes the database as it is at one moment, and gives the number of games. It only reads.
pub async fn export(address: &Address, out: &mut impl Write) -> Result<u64, ArchiveError> {
    schema::require_current(address).await?;
    let mut connection = address.connect(Purpose::Inspect).await?;
    sqlx::query(address.begin_snapshot()).execute(&mut connection).await?;
    write(out, &Line::C4Export { format: FORMAT })?;
    for span in uptime::after(&mut connection, Timestamp(0)).await? {
        write(out, &Line::Uptime(span))?;
    }
    let games = write_games(&mut connection, out).await?;
    connection.close().await?;
    write(out, &Line::End { games })?;
    out.flush()?;
    Ok(games)
}

/// Writes every game, and gives how many there were.
async fn write_games(
    connection: &mut AnyConnection,
    out: &mut impl Write,
) -> Result<u64, ArchiveError> {
    let (mut rows, mut count) = (games!("ORDER BY id").fetch(connection), 0);
    while let Some(row) = rows.try_next().await? {
        write(out, &Line::Game((&game_in(&row)?).into()))?;
        count += 1;
    }
    Ok(count)
}

/// Writes one line.
fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}
