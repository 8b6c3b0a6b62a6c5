//! Everything in the database, as JSON Lines. This format outlives releases.

mod export;
mod import;

use std::io;

use serde::{Deserialize, Serialize};

pub use export::export;
pub use import::import;

use super::games::StoredGame;
use super::reviews::StoredReview;
use super::{Guild, StoreError, UptimeSpan};
use crate::model::{
    GuildId, GuildSettings, PlayerRating, Prefs, PuzzleAttempt, Tournament, UserId,
};

/// The version of the format. Each has only added kinds of line, so one reader takes them all.
const FORMAT: u32 = 2;

/// One line of an export.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    /// Always the first.
    C4Export {
        format: u32,
    },
    Game(StoredGame),
    Uptime(UptimeSpan),
    Review(StoredReview),
    #[serde(rename = "try")]
    PuzzleAttempt(PuzzleAttempt),
    Rating(PlayerRating),
    Tournament(Tournament),
    Settings {
        guild: GuildId,
        #[serde(rename = "house")]
        settings: GuildSettings,
    },
    Prefs {
        player: UserId,
        prefs: Prefs,
    },
    /// After the games and tournaments, each of which would end its server's removal.
    Guild(Guild),
    /// Always the last, so that a file that was cut short is not taken for the whole.
    End {
        games: u64,
    },
}

/// Why an export or an import failed.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("line {0}: {1}")]
    Line(u64, import::BadLine),
    #[error(
        "the database already holds games, tournaments, puzzle results or settings, and an import needs one that has none"
    )]
    NotEmpty,
}

impl From<sqlx::Error> for ArchiveError {
    /// Wraps the database's error.
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}
