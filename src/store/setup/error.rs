//! Why a database cannot be used at all, and what to do about it.

use std::io;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use url::Url;

use crate::store::backups::{BackupError, Backups};
use crate::store::db::{Address, StoreError};
use crate::store::files::{self, Lock, WrongOwner};

/// Each message ends with advice, except `Store`'s: [`advice`] gives that, by engine.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}. Run this, or point DATABASE_URL at a folder of the bot's own: {command}", command = .0.command)]
    WrongOwner(WrongOwner),
    #[error(
        "it was written by a newer version of c4. It has been left untouched. Upgrade c4, or go back to a backup from before the upgrade."
    )]
    TooNew,
    #[error("c4 has never run on it. Run this in the bot's folder, or set DATABASE_URL.")]
    Empty,
    #[error("it is from an older version of c4. Start the bot once, which upgrades it.")]
    TooOld,
    #[error(
        "its disk does not allow SQLite's write-ahead log. Point DATABASE_URL at a file on a local disk."
    )]
    NoWal,
    #[error(
        "it is missing or empty, but {} is a backup of it. Run `c4 restore` to bring it back. To start with no games instead, move the backups away.",
        .0.display()
    )]
    Lost(PathBuf),
    #[error(
        "it is sound, but the log beside it is left from another file. Both have been left untouched. If you put this copy here, move {} away.",
        .0.display()
    )]
    StaleLog(PathBuf),
    #[error(
        "it belongs to the Discord application {stored}, and this token to {given}. It has been left untouched. Check DISCORD_TOKEN and DATABASE_URL. To give the database to this application, start with --hand-over-to {given}. Games then end in any server that has not added the new bot, and 30 days later its data is deleted."
    )]
    OtherApplication { stored: NonZeroU64, given: NonZeroU64 },
    #[error("it has to be backed up before it is upgraded, but {0}")]
    NoBackup(BackupError),
}

#[derive(Debug, thiserror::Error)]
#[error("Cannot use {0}")]
pub struct UnusableDatabase(String);

impl From<io::Error> for SetupError {
    fn from(error: io::Error) -> Self {
        Self::Store(error.into())
    }
}

impl From<BackupError> for SetupError {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::Database(cause) => Self::Store(cause),
            other => Self::NoBackup(other),
        }
    }
}

impl UnusableDatabase {
    pub fn new(address: &Address, cause: impl Into<SetupError>) -> Self {
        let cause = match (cause.into(), address.file()) {
            (SetupError::Store(failed @ StoreError::Failed(_)), Some(path)) => {
                diagnose(path).unwrap_or(failed.into())
            }
            (cause, _) => cause,
        };
        Self(match cause {
            SetupError::Store(cause) => format!("{address}: {cause}. {}", advice(address, &cause)),
            _ => format!("{address}: {cause}"),
        })
    }
}

/// Looks for the cause behind one of SQLite's vague errors, such as "disk I/O error".
fn diagnose(path: &Path) -> Option<SetupError> {
    let own_files =
        [&files::all_of(path)[..], &[Lock::path(path), Backups::new(path, None).folder]].concat();
    if let Some(wrong) = WrongOwner::find(&files::folder_of(path), &own_files) {
        return Some(SetupError::WrongOwner(wrong));
    }
    let error = StoreError::from(files::test_folder(&files::folder_of(path)).err()?);
    matches!(error, StoreError::DiskFull).then(|| error.into())
}

pub fn advice(address: &Address, error: &StoreError) -> &'static str {
    match (error, address) {
        (StoreError::Gone, _) => "Restart the bot.",
        (StoreError::Damaged(_), Address::Sqlite(_)) => {
            "Stop the bot if it is running, and run `c4 restore` to put back the newest backup."
        }
        (StoreError::Damaged(_), _) => "Restore a backup, or point DATABASE_URL at a new database.",
        (StoreError::DiskFull, _) => "Make room on it, and try again.",
        (_, Address::Sqlite(_)) => "Check that DATABASE_URL names a file that can be written to.",
        (StoreError::Insecure(why), _) if why.contains("does not support TLS") => {
            "Turn on TLS at the server. Or, to send the password and the games unencrypted, add ?sslmode=disable to DATABASE_URL."
        }
        (StoreError::Insecure(_), _) => {
            "If your provider has a certificate authority of its own, download its certificate and add ?sslrootcert=FILE to DATABASE_URL. Or add ?sslmode=require, which encrypts without checking whose server it is."
        }
        (_, Address::Postgres(url)) if names_missing_certificate(url) => {
            "There is no file at the path that sslrootcert gives in DATABASE_URL."
        }
        _ if error.is_server_full() => {
            "Stop another of its clients, or raise its limit on connections."
        }
        // A prepared statement exists already or is gone, or a pooler refuses a transaction.
        _ if error.has_code(&["42P05", "26000", "08P01"]) => {
            "A pooler such as PgBouncer is in the way. Use the database's direct address, or the pooler's session mode."
        }
        _ if error.to_string().contains("authentication failed") => {
            "Check the user and the password in DATABASE_URL. If the password has a $, put the URL in single quotes."
        }
        _ => "Check DATABASE_URL, and that the database is running and can be written to.",
    }
}

fn names_missing_certificate(url: &Url) -> bool {
    url.query_pairs().any(|(key, path)| key == "sslrootcert" && !Path::new(&*path).exists())
}
