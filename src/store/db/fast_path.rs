//! The fast path: short SQLite queries run through rusqlite, on the caller's thread.
//!
//! sqlx runs SQLite on its own thread, and switching to it and back costs several times as much as
//! the query. This connection never waits for a lock and never checkpoints. When it cannot run a
//! query at once it returns `None`, and the caller falls back to sqlx.

use std::path::Path;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{CachedStatement, Connection, OpenFlags, TransactionBehavior, params_from_iter};

use super::StoreError;
use super::row::Row;
use super::statement::Statement;

/// A longer batch would block the caller's thread for too long.
const MAX_STATEMENTS: usize = 4;

/// The default is closed.
#[derive(Default)]
pub(super) struct FastPath(Mutex<Option<Connection>>);

impl FastPath {
    /// If opening fails, every query falls back to sqlx, which reports the error.
    pub fn open(&self, path: &Path) {
        *self.0.lock() = connect(path).ok();
    }

    pub fn close(&self) {
        self.0.lock().take();
    }

    pub fn read<T>(
        &self,
        sql: &str,
        numbers: &[i64],
        read: impl Fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Option<Result<Vec<T>, StoreError>> {
        let guard = self.0.try_lock()?;
        let mut prepared = prepare(guard.as_ref()?, sql)?;
        let rows = prepared.query_map(params_from_iter(numbers), |row| Ok(read(row))).ok()?;
        rows.collect::<rusqlite::Result<_>>().ok()
    }

    /// Commits the statements atomically. Returns `Some(false)` if a write conflicted.
    pub fn run(&self, statements: &[Statement]) -> Option<bool> {
        if statements.len() > MAX_STATEMENTS {
            return None;
        }
        let mut guard = self.0.try_lock()?;
        let connection = guard.as_mut()?;
        if let [only] = statements {
            return execute(connection, only);
        }
        // Dropping the transaction rolls it back.
        let transaction =
            connection.transaction_with_behavior(TransactionBehavior::Immediate).ok()?;
        for statement in statements {
            if !execute(&transaction, statement)? {
                return Some(false);
            }
        }
        transaction.commit().ok()?;
        Some(true)
    }
}

/// Returns `Some(false)` if the write conflicted, and `None` on any error.
fn execute(connection: &Connection, statement: &Statement) -> Option<bool> {
    let mut prepared = prepare(connection, statement.sql)?;
    let rows = prepared.execute(params_from_iter(&statement.values)).ok()?;
    Some(rows > 0 || statement.is_optional)
}

fn prepare<'c>(connection: &'c Connection, sql: &str) -> Option<CachedStatement<'c>> {
    // SQLite treats `$2` as a named parameter, and `?2` as a positional one.
    connection.prepare_cached(&sql.replace('$', "?")).ok()
}

/// The database must already be in WAL mode.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "wal_autocheckpoint", 0)?;
    connection.pragma_update(None, "journal_size_limit", 100_000_000)?;
    connection.set_prepared_statement_cache_capacity(32);
    connection.busy_timeout(Duration::ZERO)?;
    Ok(connection)
}
