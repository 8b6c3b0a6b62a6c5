//! Work that is done later, once, even after a crash. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::tournament::Champion;
use crate::model::{ChannelId, GameKey, GuildId, MessageId, Timestamp, TournamentId};
use crate::words::Language;

/// How long after its last game a thread is archived. It leaves time for a review and a rematch.
pub const ARCHIVE_AFTER: Duration = Duration::from_mins(10);

/// How long the board of a team's slow game stays where it is.
pub const REPOST_AFTER: Duration = Duration::from_hours(24);

/// A job names what it is about, and its handler reads how that stands when it runs. So asking
/// for it twice is one job, and running it twice is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Job {
    /// Draws a board that has been behind its game since that moment.
    DrawBoard(GameKey, Timestamp),
    /// Sends the warning or the ping that a game owes.
    SendPing(GameKey),
    DeletePing(GameKey, MessageId),
    /// Ends a match whose next game nobody has started.
    EndBreak(GameKey),
    /// Says that a request for a rematch has run out.
    EndRematch(GameKey),
    /// Shows a team's votes, plays its move, or after its game deletes them.
    CountVotes(GameKey),
    /// Posts a team's slow game again at the bottom of its channel.
    RepostBoard(GameKey),
    ArchiveThread(ChannelId),
    PostDaily(GuildId),
    /// Pings those who asked to be told of the daily's post.
    RemindOfDaily(GuildId),
    /// Starts, pairs or ends a tournament.
    RunTournament(TournamentId),
    /// Posts the boards of a tournament's new games.
    PostBoards(TournamentId),
    /// Posts or edits a tournament's card.
    DrawCard(TournamentId),
    /// Says that a tournament or a round has begun, or how it ended.
    Announce(TournamentId),
    Remind(TournamentId),
    /// Pings a tournament's entrants with its new time, or to say that it has been cancelled.
    TellEntrants(TournamentId),
    /// Adds a tournament to its server's calendar, or removes it.
    UpdateCalendar(TournamentId),
    /// Takes the role from a champion who has deleted their data.
    TakeRole(Champion),
    /// Greets a server that has just added the bot.
    Welcome(ChannelId, Language),
}

/// A job and its time: a row of `jobs`, and a line of an export.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DueJob {
    pub job: Job,
    /// The process that serves this server runs it.
    pub guild: Option<GuildId>,
    pub at: Timestamp,
}

impl Job {
    pub fn kind(self) -> &'static str {
        self.into()
    }

    pub fn due(self, guild: impl Into<Option<GuildId>>, at: Timestamp) -> DueJob {
        DueJob { job: self, guild: guild.into(), at }
    }
}
