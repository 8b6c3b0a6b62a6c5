//! The whole database as JSON Lines. Later releases must still read this format.

mod export;
mod import;
mod personal;

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use export::export;
pub use import::import;
pub use personal::PersonalCopy;

use super::exclusions::Exclusion;
use super::games::StoredGame;
use super::reviews::StoredReview;
use super::upgrade::{OwedBoard, ThreadLine};
use super::{Block, Guild, SetupError, StoreError, UptimeSpan};
use crate::model::puzzles::{DailyPlayer, PuzzleAttempt, PuzzleRating, Reminder, SolverRecord};
use crate::model::tournament::Champion;
use crate::model::{
    ApplicationId, DueJob, GuildId, GuildSettings, PlayerRating, Prefs, Profile, UserId, Vote,
};

/// The format's version. One reader handles them all, with `upgrade.rs` for the records that have changed.
const FORMAT: u32 = 4;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    /// Always the first.
    C4Export {
        format: u32,
    },
    /// The Discord application that the database belongs to.
    Application {
        id: ApplicationId,
    },
    Game(StoredGame),
    Uptime(UptimeSpan),
    Review(StoredReview),
    #[serde(rename = "try")]
    PuzzleAttempt(PuzzleAttempt),
    Solver(SolverRecord),
    PuzzleRating(PuzzleRating),
    DailyPlayer(DailyPlayer),
    Reminder(Reminder),
    Vote(Vote),
    Rating(PlayerRating),
    /// As it is stored, which may be in an earlier release's form.
    Tournament(Box<RawValue>),
    Champion(Champion),
    Settings {
        guild: GuildId,
        #[serde(rename = "house")]
        settings: GuildSettings,
    },
    Prefs {
        player: UserId,
        prefs: Prefs,
    },
    Profile(Profile),
    Block(Block),
    ExclusionKey(String),
    Exclusion(Exclusion),
    /// On the host's blocklist. It may be a server's id, which is written in the same way.
    Blocked(UserId),
    Thread(ThreadLine),
    /// Only from a database that has no jobs.
    OwedBoard(OwedBoard),
    Job(DueJob),
    /// Comes after the games and tournaments, since inserting one of those clears its server's
    /// `removed_at`.
    Guild(Guild),
    /// Always the last, so that a truncated file is detected.
    End {
        games: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Database(#[from] SetupError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("line {0}: {1}")]
    Line(u64, import::BadLine),
    #[error(
        "the database already holds games, tournaments, puzzle results or settings, and an import needs one that has none"
    )]
    NotEmpty,
    #[error("it is a SQLite database and not an export, so use `c4 restore`")]
    IsDatabase,
}

impl From<StoreError> for ArchiveError {
    fn from(error: StoreError) -> Self {
        Self::Database(error.into())
    }
}
