//! Where the database is, and opening one connection to it.

use std::fmt;
use std::path::PathBuf;

use url::Url;

/// A checked `DATABASE_URL`. It prints without its password.
#[derive(Clone)]
pub enum Address {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Default for Address {
    /// Gives the file `c4.db` in the working folder.
    fn default() -> Self {
        Self::Sqlite("c4.db".into())
    }
}

impl Address {
    /// Reads `sqlite:PATH`, `sqlite://PATH` or a `postgres://` URL.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("postgres" | "postgresql", rest) if rest.starts_with("//") => {
                text.parse().ok().map(Self::Postgres)
            }
            ("sqlite", rest) => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                // Other programs' guides add this, and it is what happens anyway.
                let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
                let is_file = !path.is_empty() && !path.contains('?') && path != ":memory:";
                is_file.then(|| Self::Sqlite(path.into()))
            }
            _ => None,
        }
    }

    /// Tells whether this is a file that is not there.
    pub(super) fn is_missing_file(&self) -> bool {
        matches!(self, Self::Sqlite(path) if path.try_exists().is_ok_and(|exists| !exists))
    }
}

impl fmt::Display for Address {
    /// Names the database for its operator.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite file {}", path.display()),
            // A password with a `/` in it would be taken for part of the host or the path.
            Self::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}
