//! The short way into SQLite, for what playing needs: on the caller's thread, if nothing is in the way.
//!
//! sqlx runs SQLite on a thread of its own, and waking that and being woken back costs several
//! times as much as the work. This connection never waits for a lock and never checkpoints.

use std::path::Path;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{CachedStatement, Connection, OpenFlags, TransactionBehavior, params_from_iter};

use super::StoreError;
use super::row::Row;
use super::statement::Statement;

/// A longer batch would hold up the caller's thread.
const MAX_STATEMENTS: usize = 4;

/// A connection for short reads and writes.
pub(super) struct FastPath(Mutex<Option<Connection>>);

impl FastPath {
    /// Gives one that is not open, and so runs nothing.
    pub fn closed() -> Self {
        Self(Mutex::new(None))
    }

    /// Opens the file. If that fails, everything takes the long way, which will say why.
    pub fn open(&self, path: &Path) {
        *self.0.lock() = connect(path).ok();
    }

    /// Closes the file.
    pub fn close(&self) {
        self.0.lock().take();
    }

    /// Gives what `read` makes of each row that a query finds, or `None` if it could not run at once.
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

    /// Commits a few statements, and tells whether it did. Gives `None` if they could not run at once.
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

/// Runs a statement, and tells whether it wrote, unless it failed.
fn execute(connection: &Connection, statement: &Statement) -> Option<bool> {
    let mut prepared = prepare(connection, statement.sql)?;
    let rows = prepared.execute(params_from_iter(&statement.values)).ok()?;
    Some(rows > 0 || statement.is_optional)
}

/// Gives a statement that is ready to run, unless it cannot be.
fn prepare<'c>(connection: &'c Connection, sql: &str) -> Option<CachedStatement<'c>> {
    // To SQLite, `$2` is a name and `?2` is a place.
    connection.prepare_cached(&sql.replace('$', "?")).ok()
}

/// Opens a connection to a database that is in WAL mode.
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
