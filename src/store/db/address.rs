//! Where the database is.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use url::Url;

/// A parsed `DATABASE_URL`. It prints without its password.
#[derive(Clone)]
pub enum Address {
    Sqlite(PathBuf),
    Postgres(Url),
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

    pub(super) fn folder(&self) -> Option<&Path> {
        let Self::Sqlite(path) = self else { return None };
        path.parent()
    }

    /// Writes a temporary file where SQLite's would be, or in the nearest folder above that exists.
    pub(super) fn test_folder(&self) -> io::Result<()> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let nearest = folder.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
        // SQLite needs as much as this to open a database.
        tempfile::tempfile_in(nearest)?.write_all(&vec![0; 256 << 10])
    }

    pub(super) fn is_missing_file(&self) -> bool {
        matches!(self, Self::Sqlite(path) if path.try_exists().is_ok_and(|exists| !exists))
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
