//! What can go wrong with the database.

use std::io::{self, ErrorKind};

use rusqlite::ffi;
use tokio::time::error::Elapsed;

/// A database failure. Nothing was written, unless it is `Unconfirmed`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Failed(String),
    /// PostgreSQL's own answer.
    #[error("{message}")]
    Rejected { code: String, message: String },
    #[error("a row with that key exists")]
    Duplicate,
    #[error("it did not answer in time")]
    TimedOut,
    #[error("a write may or may not have been committed: {0}")]
    Unconfirmed(Box<Self>),
    #[error("it is damaged, or is not c4's ({0:?})")]
    Damaged(String),
    #[error("its files have been deleted or replaced while the bot was running")]
    Gone,
    #[error("the disk is full")]
    DiskFull,
    #[error("the connection to it is not secure ({0})")]
    Insecure(String),
    #[error("it has been closed")]
    Closed,
}

impl StoreError {
    /// Whether PostgreSQL answered with an error code that begins with one of these.
    pub fn has_code(&self, codes: &[&str]) -> bool {
        matches!(self, Self::Rejected { code, .. } if codes.iter().any(|it| code.starts_with(it)))
    }

    /// Whether PostgreSQL has as many connections as it, the user or the database may have.
    pub fn is_server_full(&self) -> bool {
        self.has_code(&["53300"])
    }
}

impl From<Elapsed> for StoreError {
    fn from(_: Elapsed) -> Self {
        Self::TimedOut
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let (code, message) = (error.sqlite_extended_error_code().unwrap_or(0), error.to_string());
        match (code & 0xff, code) {
            (ffi::SQLITE_CORRUPT | ffi::SQLITE_NOTADB, _) => Self::Damaged(message),
            (ffi::SQLITE_FULL, _) => Self::DiskFull,
            (_, ffi::SQLITE_CONSTRAINT_PRIMARYKEY | ffi::SQLITE_CONSTRAINT_UNIQUE) => {
                Self::Duplicate
            }
            // The commit is in the log, where a restart could find it.
            (_, ffi::SQLITE_IOERR_FSYNC) => Self::Unconfirmed(Self::Failed(message).into()),
            _ => Self::Failed(message),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Database(error) => match (error.code().as_deref(), error.message().into())
            {
                // A missing table, and corrupt data.
                (Some("42P01" | "XX001"), message) => Self::Damaged(message),
                (Some("23505"), _) => Self::Duplicate,
                (code, message) => Self::Rejected { code: code.unwrap_or("").into(), message },
            },
            sqlx::Error::Tls(cause) => Self::Insecure(cause.to_string()),
            // This is how rustls reports a certificate that it does not trust.
            sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
                Self::Insecure(cause.to_string())
            }
            other => Self::Failed(other.to_string()),
        }
    }
}
