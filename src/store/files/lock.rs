//! The lock that keeps `c4 restore` away from a database that is in use.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// Held until it is dropped, or its process ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for a restore to finish. Any number of processes can hold this.
    pub fn shared(database: &Path) -> io::Result<Self> {
        let file = super::create(&Self::path(database))?;
        file.lock_shared().map(|()| Self { _file: file })
    }

    /// Returns `None` if another process is using the database.
    pub fn exclusive(database: &Path) -> io::Result<Option<Self>> {
        let file = super::create(&Self::path(database))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            locked => Ok(locked.map(|()| Some(Self { _file: file }))?),
        }
    }

    /// The name begins with a dot, so that the lock outlives `rm c4.db*`.
    pub fn path(database: &Path) -> PathBuf {
        let [real, ..] = super::all_of(database);
        real.with_file_name(format!(".{}.lock", real.file_name().unwrap_or_default().display()))
    }
}
