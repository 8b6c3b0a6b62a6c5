//! What is done to a whole SQLite file. Each of these blocks its thread, for minutes if the file is large.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use url::Url;

use super::db::sqlite::open;
use super::db::{Purpose, StoreError};

#[derive(Clone, Copy)]
pub enum Check {
    /// That every page is well formed.
    Pages,
    /// That too, and that each index agrees with its table.
    Indexes,
}

pub fn check(path: &Path, check: Check) -> Result<(), StoreError> {
    run_check(&open(path, Purpose::Inspect)?, check)
}

/// Checks the file as if it had no log beside it.
pub fn check_without_log(path: &Path) -> Result<(), StoreError> {
    let url = Url::from_file_path(path.canonicalize()?).or(Err(rusqlite::Error::InvalidQuery))?;
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    run_check(&Connection::open_with_flags(format!("{url}?immutable=1"), flags)?, Check::Indexes)
}

/// Writes the database as it is at one moment to a new file, which it does not sync.
pub fn copy(from: &Path, to: &Path) -> Result<(), StoreError> {
    let connection = open(from, Purpose::Inspect)?;
    connection.execute_batch("PRAGMA synchronous = OFF")?;
    Ok(connection.execute("VACUUM INTO ?", [to.to_string_lossy()]).map(drop)?)
}

/// The version of its tables, and how many games it has.
pub fn summary(path: &Path) -> Result<(u16, u32), StoreError> {
    let sql = "SELECT max(version), (SELECT count(*) FROM games) FROM _sqlx_migrations";
    Ok(open(path, Purpose::Inspect)?.query_one(sql, [], |row| row.try_into())?)
}

/// Whether any program has the file open.
pub fn is_in_use(path: &Path) -> bool {
    let lock = "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE";
    let failure = open(path, Purpose::Inspect).ok().and_then(|it| it.execute_batch(lock).err());
    failure.and_then(|it| it.sqlite_error_code()) == Some(ErrorCode::DatabaseBusy)
}

/// Turns on the write-ahead log. Returns false if the disk does not allow that.
pub fn use_wal(path: &Path) -> Result<bool, StoreError> {
    let connection = open(path, Purpose::Change)?;
    let switch = || connection.query_one("PRAGMA journal_mode = WAL", [], |row| row.get(0));
    // If two processes switch at once, one fails without waiting.
    let mode: String = switch().or_else(|_| {
        std::thread::sleep(Duration::from_millis(500));
        switch()
    })?;
    Ok(mode == "wal")
}

fn run_check(connection: &Connection, check: Check) -> Result<(), StoreError> {
    let sql = match check {
        Check::Pages => "PRAGMA quick_check(1)",
        Check::Indexes => "PRAGMA integrity_check(1)",
    };
    let verdict: String = connection.query_row(sql, [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}
