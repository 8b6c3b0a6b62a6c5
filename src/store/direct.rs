//! The short way into SQLite, for a move: on the caller's thread, if nothing is in the way.
//!
//! sqlx runs SQLite on a thread of its own, and waking that and being woken back costs several
//! times as much as the write. This connection never waits for a lock and never checkpoints.

use std::path::Path;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::statement::Statement;

/// A connection for single statements.
pub(super) struct Direct(Mutex<Option<Connection>>);

impl Direct {
    /// Gives one that is not open, and so runs nothing.
    pub fn closed() -> Self {
        Self(Mutex::new(None))
    }

    /// Opens the file. If that fails, every write takes the long way, which will say why.
    pub fn open(&self, path: &Path) {
        *self.0.lock() = connect(path).ok();
    }

    /// Closes the file.
    pub fn close(&self) {
        self.0.lock().take();
    }

    /// Runs a statement, and tells whether it wrote. Gives `None` if it could not run at once.
    pub fn run(&self, statement: &Statement) -> Option<bool> {
        let connection = self.0.try_lock()?;
        // To SQLite, `$2` is a name and `?2` is a place.
        let mut prepared =
            connection.as_ref()?.prepare_cached(&statement.sql.replace('$', "?")).ok()?;
        prepared.execute(params_from_iter(&statement.values)).ok().map(|rows| rows > 0)
    }
}

/// Opens a connection to a database that is in WAL mode.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.pragma_update(None, "wal_autocheckpoint", 0)?;
    connection.pragma_update(None, "journal_size_limit", 100_000_000)?;
    connection.busy_timeout(Duration::ZERO)?;
    Ok(connection)
}
