//! Who makes a request, and why it can fail.

use crate::model::{Game, GameKey, GuildId, InteractionId, Place, Refusal, UserId};
use crate::store::{Store, StoreError};
use crate::words::Language;

/// How many commands and clicks one person may send in a minute.
pub const MAX_REQUESTS: u16 = 300;

/// Who sent a command or a click, and where.
#[derive(Clone, Copy)]
pub struct Caller {
    pub user: UserId,
    pub place: Place,
    pub interaction: InteractionId,
    /// The language of the server's players, or in a DM the caller's.
    pub language: Language,
    /// The caller's own, if the bot speaks it.
    pub own_language: Option<Language>,
    /// The one that Discord gives for the server, which for most is English.
    pub reported_language: Language,
    /// Whether only the commands are here, so that the bot can answer them and do nothing else.
    pub is_without_bot: bool,
    /// Whether the server's channel and role limits let the caller play here.
    pub may_play: Result<(), Refusal>,
    /// Whether a game against a player from another server can be played here.
    pub may_search: Result<(), Refusal>,
}

impl Caller {
    /// Fails if this command or click has already changed something.
    pub async fn check_not_applied(self, store: Store<'_>) -> Result<(), RequestError> {
        if store.has_applied(self.interaction).await? {
            return Err(RequestError::Duplicate);
        }
        Ok(())
    }

    /// Fails if the server's settings keep the caller from playing here, or its admins have barred them.
    pub async fn check_may_play(self, store: Store<'_>) -> Result<(), RequestError> {
        self.may_play?;
        let Some(guild) = self.installed_guild() else { return Ok(()) };
        if store.restrictions(guild, self.user).await?.is_barred {
            return Err(Refusal::Barred.into());
        }
        Ok(())
    }

    /// The server that the request came from, if that server has added the bot.
    pub fn installed_guild(self) -> Option<GuildId> {
        self.place.guild.filter(|_| !self.is_without_bot)
    }
}

/// Why a request changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("it was refused: {0:?}")]
    Refused(Refusal),
    #[error("it was refused in the game that it meant: {refusal:?}")]
    RefusedIn {
        refusal: Refusal,
        game: GameKey,
        /// Whether the caller needs a link to know which game that is.
        needs_link: bool,
    },
    #[error("a typed command could mean any of these games")]
    WhichGame(Vec<Game>),
    #[error("this interaction has already been applied and answered")]
    Duplicate,
    #[error("the engine gave no result")]
    EngineFailed,
    #[error(transparent)]
    Fault(#[from] StoreError),
}

impl From<Refusal> for RequestError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl RequestError {
    pub fn metric_label(&self) -> &'static str {
        match self {
            Self::Refused(_) | Self::RefusedIn { .. } | Self::WhichGame(_) => "refused",
            Self::Duplicate => "duplicate",
            Self::EngineFailed | Self::Fault(_) => "fault",
        }
    }
}
