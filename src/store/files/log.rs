//! Noticing a database that may have been put beside another one's log.
//!
//! Nothing in a log names its database, and SQLite would apply a stale one to a copy and ruin it.
//! So the bot keeps its log the newer file, and an older log is a reason to check.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::time::SystemTime;

pub fn has_changed_since_log(database: &Path) -> bool {
    let [file, log, _] = super::all_of(database).map(|path| path.metadata().ok());
    let written = log.filter(|it| it.len() > 0).and_then(|it| it.modified().ok());
    written.is_some() && file.as_ref().and_then(changed) > written
}

/// Call this after copying the log into the database.
pub fn keep_log_newer(database: &Path) -> io::Result<()> {
    if !has_changed_since_log(database) {
        return Ok(());
    }
    // Closing a file drops the process's locks on it, but SQLite holds none on the log.
    let [_, log, _] = super::all_of(database);
    File::options().write(true).open(log)?.set_modified(SystemTime::now())
}

/// On Unix this is new after `mv` and `cp -p` too, which keep the time of modification.
fn changed(file: &Metadata) -> Option<SystemTime> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let (seconds, nanos) = (file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
        SystemTime::UNIX_EPOCH.checked_add(std::time::Duration::new(seconds, nanos))
    }
    #[cfg(not(unix))]
    file.modified().ok()
}
