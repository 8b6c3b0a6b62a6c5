//! What can go wrong with the database.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use sqlx::error::DatabaseError;
use sqlx::migrate::MigrateError;
use tokio::time::error::Elapsed;

/// A database failure. Nothing was written, unless it is `Unconfirmed`.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", message(.0))]
    Failed(sqlx::Error),
    #[error("it did not answer in time")]
    TimedOut,
    #[error("a write may or may not have been committed: {0}")]
    Unconfirmed(Box<Self>),
    #[error("it is damaged, or is not c4's ({0:?})")]
    Damaged(String),
    #[error("it was written by a newer version of c4")]
    TooNew,
    #[error("it does not have the tables of this version of c4")]
    NotSetUp,
    #[error("its disk does not allow SQLite's write-ahead log")]
    NoWal,
    #[error("there is no such file")]
    NoFile,
    #[error("the disk is full")]
    DiskFull,
    #[error("its folder cannot be written to: {0}")]
    Folder(io::Error),
}

/// A database that cannot be used at all, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("Cannot use {database}: {cause}. {}", cause.advice())]
pub struct UnusableDatabase {
    database: String,
    cause: StoreError,
}

/// sqlx's own text would add a line number from PostgreSQL's source.
fn message(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |it| it.message().to_owned())
}

impl From<Elapsed> for StoreError {
    fn from(_: Elapsed) -> Self {
        Self::TimedOut
    }
}

impl StoreError {
    /// Adds the database's address and advice for the operator.
    pub fn at(self, address: &super::Address) -> UnusableDatabase {
        // SQLite reports a full disk in many ways, most of them as "disk I/O error".
        let is_full = |error: io::Error| {
            matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
        };
        let is_disk_full = matches!(self, Self::Failed(_) | Self::Folder(_))
            && (self.code().as_deref() == Some("13") || address.test_folder().is_err_and(is_full));
        let cause = if is_disk_full { Self::DiskFull } else { self };
        UnusableDatabase { database: address.to_string(), cause }
    }

    /// Whether PostgreSQL has as many connections as it, the user or the database may have.
    pub(super) fn is_server_full(&self) -> bool {
        self.code().as_deref() == Some("53300")
    }

    /// A prepared statement exists already or is gone, or a pooler refuses a transaction.
    fn is_from_pooler(&self) -> bool {
        matches!(self.code().as_deref(), Some("42P05" | "26000" | "08P01"))
    }

    /// The database's own error code, if it sent one.
    pub(super) fn code(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Failed(error) => error.as_database_error()?.code(),
            _ => None,
        }
    }

    pub(super) fn is_unique_violation(&self) -> bool {
        matches!(self, Self::Failed(sqlx::Error::Database(error)) if error.is_unique_violation())
    }

    /// Marks an error from a commit that was already sent as `Unconfirmed`, unless the database
    /// rejected it. PostgreSQL's codes 08 and 57P report a disconnect, not a rejection.
    pub(super) fn during_commit(self) -> Self {
        let is_disconnect = |code: &str| code.starts_with("08") || code.starts_with("57P");
        let was_rejected = self.code().is_some_and(|code| !is_disconnect(&code));
        if was_rejected { self } else { Self::Unconfirmed(self.into()) }
    }

    fn advice(&self) -> &'static str {
        match self {
            Self::Damaged(_) => {
                "It has been left untouched. Restore a backup, or point DATABASE_URL at a new database."
            }
            Self::TooNew => {
                "It has been left untouched. Upgrade c4, or import a backup from before the upgrade into a new database."
            }
            Self::NotSetUp => "Check DATABASE_URL, and use the version of c4 that last ran on it.",
            Self::NoWal => "Point DATABASE_URL at a file on a local disk.",
            Self::NoFile => "Run this in the bot's folder, or set DATABASE_URL.",
            Self::DiskFull => "Make room on it, and try again.",
            Self::Folder(_) => "Point DATABASE_URL at a folder that this user can write to.",
            _ if self.is_server_full() => {
                "Stop another of its clients, or raise its limit on connections."
            }
            _ if self.is_from_pooler() => {
                "A pooler such as PgBouncer is in the way. Use the database's direct address, or the pooler's session mode."
            }
            _ if self.to_string().contains("authentication failed") => {
                "Check the user and the password in DATABASE_URL. If the password has a $, put the URL in single quotes."
            }
            _ => "Check DATABASE_URL, and that the database is running and can be written to.",
        }
    }
}

impl From<sqlx::Error> for StoreError {
    /// SQLite's code 11 is a corrupt file, and 26 is not a database. PostgreSQL's 42P01 is a
    /// missing table, and XX001 is corrupt data.
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(DatabaseError::code);
        match (&error, code.as_deref()) {
            (_, Some("11" | "26" | "42P01" | "XX001")) | (sqlx::Error::ColumnDecode { .. }, _) => {
                Self::Damaged(message(&error))
            }
            _ => Self::Failed(error),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            MigrateError::VersionMissing(_) => Self::TooNew,
            other => Self::Damaged(other.to_string()),
        }
    }
}
