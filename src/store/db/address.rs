//! Where the database is, and what a connection to it is for.

use std::fmt;
use std::path::{Path, PathBuf};

use url::Url;

/// A parsed `DATABASE_URL`. It prints without its password.
#[derive(Clone)]
pub enum Address {
    Sqlite(PathBuf),
    Postgres(Url),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Slow reads, which leave the database as it is.
    Inspect,
    /// Slow writes: a migration or an import.
    Change,
    /// Players' requests, which must fail quickly rather than wait.
    Serve,
}

impl Default for Address {
    fn default() -> Self {
        Self::Sqlite("c4.db".into())
    }
}

impl Address {
    /// Parses `sqlite:PATH`, `sqlite://PATH` or a `postgres://` URL.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("postgres" | "postgresql", rest) if rest.starts_with("//") => {
                text.parse().ok().map(Self::Postgres)
            }
            ("sqlite", rest) => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                // Other programs' guides add this suffix, and it is our behaviour anyway.
                let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
                let is_file = !path.is_empty() && !path.contains('?') && path != ":memory:";
                is_file.then(|| Self::Sqlite(path.into()))
            }
            _ => None,
        }
    }

    /// SQLite's file. PostgreSQL has none.
    pub fn file(&self) -> Option<&Path> {
        let Self::Sqlite(path) = self else { return None };
        Some(path)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite file {}", path.display()),
            // No part of the URL is shown: a password containing `/` would parse as host or path.
            Self::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}
