//! Writing an export.

use std::io::{self, Write};

use sqlx::query;

use super::{ArchiveError, FORMAT, Line};
use crate::model::Timestamp;
use crate::store::blocks::read_block;
use crate::store::db::row::Row;
use crate::store::db::{Address, Db, Query, StoreError, schema};
use crate::store::games::{read_game, read_owed, select_games};
use crate::store::guild_settings::read_guild_settings;
use crate::store::guilds::read_guild;
use crate::store::prefs::read_prefs;
use crate::store::profiles::{read_profile, select_profiles};
use crate::store::puzzles::attempts::{read_attempt, select_attempts};
use crate::store::puzzles::daily_players::read_daily_player;
use crate::store::puzzles::ratings::{read_puzzle, read_solver};
use crate::store::ratings::read_rating;
use crate::store::reviews::StoredReview;
use crate::store::threads::read_thread;
use crate::store::tournaments::champions::read_champion;
use crate::store::tournaments::read_tournament;
use crate::store::uptime::{self, read_span};

/// Converts a row to its line, or to `None` if the row is left out.
type ToLine = fn(&dyn Row) -> Result<Option<Line>, StoreError>;

/// Writes a snapshot of the database, which it only reads. Returns the number of games.
pub async fn export(address: &Address, out: &mut impl Write) -> Result<u64, ArchiveError> {
    schema::require_current(address).await?;
    let db = Db::for_reading(address);
    let mut reader = db.reader().await?;
    write(out, &Line::C4Export { format: FORMAT })?;
    let mut games = 0;
    for (query, to_line) in
        tables_of_play().into_iter().chain(puzzle_tables()).chain(other_tables())
    {
        let write_row = |row: &dyn Row| -> Result<(), ArchiveError> {
            let Some(line) = to_line(row)? else { return Ok(()) };
            games += u64::from(matches!(line, Line::Game(_)));
            Ok(write(out, &line)?)
        };
        reader.for_each(query, write_row).await?;
    }
    reader.finish().await?;
    db.close().await;
    write(out, &Line::End { games })?;
    out.flush()?;
    Ok(games)
}

/// The first tables of the file, in its order.
fn tables_of_play() -> [(Query, ToLine); 7] {
    [
        (uptime::select_after(Timestamp(0)), |row| Ok(read_span(row)?.map(Line::Uptime))),
        (query(select_games!("ORDER BY id")), |row| {
            Ok(Some(Line::Game((&read_game(row)?).into())))
        }),
        // A damaged review is skipped rather than failing the backup, since the bot can recompute it.
        (query("SELECT moves, findings FROM reviews ORDER BY moves"), |row| {
            let stored = StoredReview::from_row(row);
            Ok(stored.filter(|stored| stored.review().is_some()).map(Line::Review))
        }),
        (select_attempts!("ORDER BY player, day, puzzle"), |row| {
            Ok(Some(Line::PuzzleAttempt(read_attempt(row)?)))
        }),
        (query("SELECT state FROM ratings ORDER BY player, guild, season"), |row| {
            Ok(Some(Line::Rating(read_rating(row)?)))
        }),
        (query("SELECT state FROM tournaments ORDER BY id"), |row| {
            Ok(Some(Line::Tournament(read_tournament(row)?.into())))
        }),
        (query("SELECT guild, player, role FROM champions ORDER BY guild, player, role"), |row| {
            Ok(Some(Line::Champion(read_champion(row)?)))
        }),
    ]
}

fn puzzle_tables() -> [(Query, ToLine); 3] {
    [
        (query("SELECT state FROM solvers ORDER BY player"), |row| {
            Ok(Some(Line::Solver(read_solver(row)?)))
        }),
        (query("SELECT state FROM puzzle_ratings ORDER BY puzzle"), |row| {
            Ok(Some(Line::PuzzleRating(read_puzzle(row)?)))
        }),
        (query("SELECT * FROM daily_players ORDER BY day, guild, player"), |row| {
            Ok(Some(Line::DailyPlayer(read_daily_player(row)?)))
        }),
    ]
}

fn other_tables() -> [(Query, ToLine); 7] {
    [
        (query("SELECT guild, state FROM houses ORDER BY guild"), |row| {
            read_guild_settings(row)
                .map(|(guild, settings)| Some(Line::Settings { guild, settings }))
        }),
        (query("SELECT player, state FROM prefs ORDER BY player"), |row| {
            read_prefs(row).map(|(player, prefs)| Some(Line::Prefs { player, prefs }))
        }),
        (query(select_profiles!("ORDER BY player, guild")), |row| {
            Ok(Some(Line::Profile(read_profile(row)?)))
        }),
        (query("SELECT player, other FROM blocks ORDER BY player, other"), |row| {
            Ok(Some(Line::Block(read_block(row)?)))
        }),
        (query("SELECT id, guild, parent, idle_since FROM threads ORDER BY id"), |row| {
            Ok(Some(Line::Thread(read_thread(row)?)))
        }),
        (query("SELECT game, since FROM owed_boards ORDER BY game"), |row| {
            Ok(Some(Line::OwedBoard(read_owed(row)?)))
        }),
        (
            query("SELECT id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY id"),
            |row| Ok(Some(Line::Guild(read_guild(row)?))),
        ),
    ]
}

fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}
