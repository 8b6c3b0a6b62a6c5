//! Writing an export.

use std::io::{self, Write};
use std::ops::Range;

use serde_json::value::RawValue;

use super::{ArchiveError, FORMAT, Line};
use crate::model::UserId;
use crate::store::application::{self, read_application};
use crate::store::blocks::read_block;
use crate::store::db::row::{Row, id, text};
use crate::store::db::{Address, Connection, Purpose, Statement, StoreError, connect_alone};
use crate::store::games::{read_game, select_games};
use crate::store::guild_settings::read_guild_settings;
use crate::store::guilds::read_guild;
use crate::store::jobs::{read_job, select_jobs};
use crate::store::prefs::read_prefs;
use crate::store::profiles::{read_profile, select_profiles};
use crate::store::puzzles::attempts::{read_attempt, select_attempts};
use crate::store::puzzles::daily_players::read_daily_player;
use crate::store::puzzles::ratings::{read_puzzle, read_solver};
use crate::store::puzzles::reminders::read_reminder;
use crate::store::ratings::read_rating;
use crate::store::reviews::StoredReview;
use crate::store::setup::{SetupError, Storage};
use crate::store::tournaments::champions::read_champion;
use crate::store::upgrade::{self, MIGRATION as JOBS, read_owed_board, read_thread};
use crate::store::uptime::{read_span, select_spans};
use crate::store::votes::{read_vote, select_votes};
use crate::store::{blocklist, exclusions};

/// A table: the versions of the database that have it, the query for its rows, and how each becomes a line or is left out.
type Table = (Range<usize>, &'static str, fn(&Row) -> Result<Option<Line>, StoreError>);

/// The migration that added bars and the blocklist.
const BARS: usize = 15;

/// The migration that added votes, reminders and named solvers.
const TOGETHER: usize = 17;

/// In the order of the file. An older release's database is exported as it is.
const TABLES: [Table; 28] = [
    (since(application::SINCE), application::SELECT, |row| {
        Ok(Some(Line::Application { id: read_application(row)? }))
    }),
    (since(1), select_spans!(""), |row| Ok(read_span(row)?.map(Line::Uptime))),
    (since(1), select_games!("ORDER BY id"), |row| Ok(Some(Line::Game((&read_game(row)?).into())))),
    // A damaged review is skipped rather than failing the export, since the bot can recompute it.
    (since(2), "SELECT moves, findings FROM reviews ORDER BY moves", |row| {
        let stored = StoredReview::from_row(row);
        Ok(stored.filter(|stored| stored.review().is_some()).map(Line::Review))
    }),
    (since(2), select_attempts!("ORDER BY player, day, puzzle"), |row| {
        Ok(Some(Line::PuzzleAttempt(read_attempt(row)?)))
    }),
    (since(3), "SELECT state FROM ratings ORDER BY player, guild, season", |row| {
        Ok(Some(Line::Rating(read_rating(row)?)))
    }),
    (since(3), "SELECT state FROM tournaments ORDER BY id", |row| {
        Ok(Some(Line::Tournament(read_tournament(row)?)))
    }),
    (since(7), "SELECT guild, player, role FROM champions ORDER BY guild, player, role", |row| {
        Ok(Some(Line::Champion(read_champion(row)?)))
    }),
    (since(9), "SELECT state FROM solvers ORDER BY player", |row| {
        Ok(Some(Line::Solver(read_solver(row)?)))
    }),
    (since(9), "SELECT state FROM puzzle_ratings ORDER BY puzzle", |row| {
        Ok(Some(Line::PuzzleRating(read_puzzle(row)?)))
    }),
    (
        9..TOGETHER,
        "SELECT *, CAST(0 AS BIGINT) AS named FROM daily_players ORDER BY day, guild, player",
        |row| Ok(Some(Line::DailyPlayer(read_daily_player(row)?))),
    ),
    (since(TOGETHER), "SELECT * FROM daily_players ORDER BY day, guild, player", |row| {
        Ok(Some(Line::DailyPlayer(read_daily_player(row)?)))
    }),
    (since(TOGETHER), "SELECT * FROM reminders ORDER BY guild, player", |row| {
        Ok(Some(Line::Reminder(read_reminder(row)?)))
    }),
    (since(TOGETHER), select_votes!("ORDER BY game, turn, player"), |row| {
        Ok(Some(Line::Vote(read_vote(row)?)))
    }),
    (since(4), "SELECT guild, state FROM houses ORDER BY guild", |row| {
        read_guild_settings(row).map(|(guild, settings)| Some(Line::Settings { guild, settings }))
    }),
    (since(4), "SELECT player, state FROM prefs ORDER BY player", |row| {
        read_prefs(row).map(|(player, prefs)| Some(Line::Prefs { player, prefs }))
    }),
    (
        5..BARS,
        "SELECT *, CAST(0 AS BIGINT), CAST(0 AS BIGINT) FROM profiles ORDER BY player, guild",
        |row| Ok(Some(Line::Profile(read_profile(row)?))),
    ),
    (since(BARS), select_profiles!("ORDER BY player, guild"), |row| {
        Ok(Some(Line::Profile(read_profile(row)?)))
    }),
    (since(8), "SELECT player, other FROM blocks ORDER BY player, other", |row| {
        Ok(Some(Line::Block(read_block(row)?)))
    }),
    (since(exclusions::SINCE), exclusions::SELECT_KEY, |row| {
        Ok(Some(Line::ExclusionKey(exclusions::read_key(row)?)))
    }),
    (exclusions::SINCE..BARS, exclusions::SELECT_BEFORE_BARS, |row| {
        Ok(Some(Line::Exclusion(exclusions::read_exclusion(row)?)))
    }),
    (since(BARS), blocklist::SELECT, |row| Ok(Some(Line::Blocked(UserId(id(row, 0)?))))),
    (since(BARS), exclusions::SELECT, |row| {
        Ok(Some(Line::Exclusion(exclusions::read_exclusion(row)?)))
    }),
    (5..JOBS, upgrade::SELECT_THREADS, |row| Ok(Some(Line::Thread(read_thread(row)?)))),
    (
        since(JOBS),
        "SELECT id, guild, parent, CAST(NULL AS BIGINT) FROM threads ORDER BY id",
        |row| Ok(Some(Line::Thread(read_thread(row)?))),
    ),
    (6..JOBS, upgrade::SELECT_OWED_BOARDS, |row| Ok(Some(Line::OwedBoard(read_owed_board(row)?)))),
    (since(JOBS), select_jobs!("ORDER BY job"), |row| Ok(read_job(row)?.map(Line::Job))),
    (
        since(3),
        "SELECT id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY id",
        |row| Ok(Some(Line::Guild(read_guild(row)?))),
    ),
];

/// Writes a snapshot of the database, which it only reads. Returns the number of games.
pub async fn export(address: &Address, out: &mut (impl Write + Send)) -> Result<u64, ArchiveError> {
    let version = Storage::without_backups(address.clone()).inspect().await?.version;
    if version == 0 {
        return Err(SetupError::Empty.into());
    }
    let mut connection = connect_alone(address, Purpose::Inspect).await?;
    connection.begin_snapshot().await?;
    write(out, &Line::C4Export { format: FORMAT })?;
    let mut games = 0;
    for table in TABLES.into_iter().filter(|(versions, ..)| versions.contains(&version)) {
        games += write_table(&mut connection, table, out).await?;
    }
    connection.close().await;
    write(out, &Line::End { games })?;
    Ok(out.flush().map(|()| games)?)
}

/// Returns how many of its lines were games.
async fn write_table(
    connection: &mut Connection,
    (_, sql, to_line): Table,
    out: &mut (impl Write + Send),
) -> Result<u64, ArchiveError> {
    let mut games = 0;
    let write_row = |row: &Row| -> Result<(), ArchiveError> {
        let Some(line) = to_line(row)? else { return Ok(()) };
        games += u64::from(matches!(line, Line::Game(_)));
        Ok(write(out, &line)?)
    };
    connection.run(Statement::new(sql), write_row).await?;
    Ok(games)
}

fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}

const fn since(migration: usize) -> Range<usize> {
    migration..usize::MAX
}

fn read_tournament(row: &Row) -> Result<Box<RawValue>, StoreError> {
    let is_valid =
        |state: &String| upgrade::tournament(state, false).is_ok_and(|(it, _)| it.is_valid());
    let state = Some(text(row, 0)?).filter(is_valid).and_then(|it| RawValue::from_string(it).ok());
    state.ok_or_else(|| StoreError::Damaged("a tournament is not valid".to_owned()))
}
