//! A tournament: what is stored of it, and its rules. The serde names are stored.

mod actions;
mod arena;
mod calendar;
mod crosstable;
mod edits;
mod entrant;
mod format;
mod league;
mod pair;
mod pairing;
mod progress;
mod results;
mod rounds;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use actions::TournamentAction;
pub use calendar::{Repeat, RepeatTime, Schedule, Series, StartTime, TimeReader};
pub use edits::Edit;
pub use entrant::Entrant;
pub use format::{
    ARENA_MINUTES, Format, MAX_LEAGUE_WEEKS, MAX_NAME_LEN, MAX_ROUNDS, MIN_PLAYERS, System,
    USUAL_ARENA_MINUTES,
};
pub use league::{MAX_LEAGUES, MAX_OPEN_GAMES};
pub use results::{Champion, Results, SeriesLine, series_table};
pub use standings::{Standing, TieBreak};

use super::{
    ChannelId, GuildId, MessageId, Place, Refusal, Timestamp, TournamentId, UserId, Zone,
    is_default,
};
use arena::Arena;
use pair::Round;
use pairing::Pairing;

/// A tournament with no start time is cancelled if it is not started within this time.
const SIGN_UP_TIMEOUT: Duration = Duration::from_hours(7 * 24);

/// With more entrants than this, the boards go in a thread.
const MAX_WITHOUT_THREAD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// Why the bot cancelled a tournament. Unlike a person's cancellation, this lets a series go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CalledOff {
    TooFew,
    /// The bot was down until it was too late to start.
    Missed,
    ThreadDeleted,
}

/// What the bot may do in a tournament's channel, as last seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BotRights {
    pub threads: bool,
    pub events: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    pub id: TournamentId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Incremented by every change.
    pub version: u32,
    /// `None` once they have deleted their data.
    pub host: Option<UserId>,
    pub format: Format,
    pub stage: Stage,
    pub created_at: Timestamp,
    /// Pairs refer to entrants by index, so none is removed after the start.
    pub entrants: Vec<Entrant>,
    /// An arena has none.
    pub rounds: Vec<Round>,
    /// The message that currently shows the tournament.
    pub card: Option<MessageId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub schedule: Option<Schedule>,
    #[serde(default, skip_serializing_if = "is_default")]
    started_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    finished_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub called_off: Option<CalledOff>,
    #[serde(default, skip_serializing_if = "is_default")]
    arena: Arena,
    /// One way to play all the rounds that are left, where a Swiss could reach a dead end.
    #[serde(default, skip_serializing_if = "is_default")]
    spare_rounds: Vec<Pairing>,
    /// Where its boards go, if not in its channel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thread: Option<ChannelId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: BotRights,
    /// Whether its channel has had a tournament that was played to the end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_past: bool,
    /// Whether its creator lacked Manage Server, so that it does not hand on the champion's role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unofficial: bool,
    /// Those whom the host or a moderator has taken out, and who cannot come back.
    #[serde(default, skip_serializing_if = "is_default")]
    removed: Vec<UserId>,
    /// Set as a league starts. One that an earlier release started goes on round by round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub league_ends_at: Option<Timestamp>,
    /// Set as a round robin starts: a bye scores nothing, and ties go by results. One that an earlier
    /// release started is scored as a Swiss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_all_play_all: bool,
}

impl Tournament {
    /// Creates an open tournament with no entrants. Refused outside a server.
    pub fn new(
        id: TournamentId,
        place: Place,
        host: UserId,
        format: Format,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            id,
            guild: place.guild.ok_or(Refusal::ServersOnly)?,
            channel: place.channel,
            version: 0,
            host: Some(host),
            format,
            stage: Stage::Open,
            created_at: now,
            entrants: Vec::new(),
            rounds: Vec::new(),
            card: None,
            schedule: None,
            started_at: None,
            finished_at: None,
            called_off: None,
            arena: Arena::default(),
            spare_rounds: Vec::new(),
            thread: None,
            bot: BotRights::default(),
            has_past: false,
            is_unofficial: false,
            removed: Vec::new(),
            league_ends_at: None,
            is_all_play_all: false,
        })
    }

    /// Returns a copy with the next version, to apply one change to.
    pub fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    pub fn with_schedule(&self, schedule: Schedule) -> Self {
        Self { schedule: Some(schedule), ..self.next_version() }
    }

    /// Returns it moved to a server's new zone, if it follows that. One that has begun keeps its start.
    pub fn in_zone(&self, old: Option<&Zone>, new: &Zone, now: Timestamp) -> Option<Self> {
        let schedule = self.schedule.as_ref()?;
        let moved = schedule.in_zone(old, new, now)?;
        let starts_at = if self.has_begun() { schedule.starts_at } else { moved.starts_at };
        Some(self.with_schedule(Schedule { starts_at, ..moved }))
    }

    pub fn board_place(&self) -> Place {
        Place { guild: Some(self.guild), channel: self.thread.unwrap_or(self.channel) }
    }

    /// True for its channel and for its thread.
    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.channel == channel || self.thread == Some(channel)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Running)
    }

    pub fn is_arena(&self) -> bool {
        self.format.system.arena_length().is_some()
    }

    /// True for a Swiss or a round robin that has started with two players.
    pub fn is_match(&self) -> bool {
        self.has_begun() && self.entrants.len() == 2 && !self.is_arena()
    }

    pub fn has_begun(&self) -> bool {
        self.started_at.is_some() || self.stage == Stage::Running || !self.rounds.is_empty()
    }

    pub fn starts_at(&self) -> Option<Timestamp> {
        Some(self.schedule.as_ref()?.starts_at)
    }

    /// Whether it is open, and is to start by itself later than `moment`.
    pub fn starts_after(&self, moment: Timestamp) -> bool {
        self.stage == Stage::Open && self.starts_at() > Some(moment)
    }

    pub fn series(&self) -> Option<&Series> {
        self.schedule.as_ref()?.series.as_ref()
    }

    /// When an open tournament is cancelled if nobody starts it.
    pub fn expires_at(&self) -> Option<Timestamp> {
        let needs_start = self.stage == Stage::Open && self.schedule.is_none();
        needs_start.then(|| self.created_at + SIGN_UP_TIMEOUT)
    }

    /// When an arena's time is up.
    pub fn ends_at(&self) -> Option<Timestamp> {
        Some(self.started_at? + self.format.system.arena_length()?)
    }

    /// Whether it should be in its server's calendar, if the bot keeps one. It should not once it has
    /// been cancelled, or was started before its time.
    pub fn is_in_calendar(&self) -> Option<bool> {
        let planned = self.schedule.as_ref().filter(|_| self.bot.events)?.starts_at;
        Some(self.stage != Stage::Cancelled && self.started_at.is_none_or(|at| planned <= at))
    }

    pub fn date(&self) -> Timestamp {
        self.finished_at.unwrap_or(self.created_at)
    }

    pub fn round_count(&self) -> usize {
        self.format.round_count(self.entrants.len())
    }

    /// True if the person has entered and not withdrawn.
    pub fn has_player(&self, user: UserId) -> bool {
        self.players().any(|player| player == user)
    }

    /// True if the tournament stores this person's id, as host or entrant, or as one who was removed.
    pub fn contains_user(&self, user: UserId) -> bool {
        self.host == Some(user) || self.index_of(user).is_some() || self.has_removed(user)
    }

    pub fn has_removed(&self, user: UserId) -> bool {
        self.removed.contains(&user)
    }

    /// Who has entered and not withdrawn.
    pub fn players(&self) -> impl Iterator<Item = UserId> {
        self.entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn)
            .filter_map(|entrant| entrant.player)
    }

    fn index_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player == Some(user))
    }

    /// Whether its boards should go in a thread that has yet to be made.
    pub fn needs_thread(&self, is_always_wanted: bool) -> bool {
        let is_wanted = is_always_wanted || self.entrants.len() > MAX_WITHOUT_THREAD;
        // A league's boards stay up for weeks, so they would be split between two places.
        let is_too_late = !self.rounds.is_empty()
            && (self.league_ends_at.is_some() || self.rounds.len() == self.round_count());
        is_wanted
            && !is_too_late
            && self.bot.threads
            && self.stage == Stage::Running
            && self.thread.is_none()
    }

    /// How much there has been to announce: each round, or an arena's or league's start, and the end. It is 0 after
    /// a cancellation that needs no word from the bot.
    pub fn announcements(&self) -> usize {
        let has_one_start = self.ends_at().or(self.league_ends_at).is_some();
        let starts = if has_one_start { 1 } else { self.rounds.len() };
        let concerns_anyone =
            !self.entrants.is_empty() || self.series().is_some_and(Series::has_stopped);
        match self.stage {
            Stage::Open | Stage::Running => starts,
            Stage::Cancelled if self.called_off.is_none() || !concerns_anyone => 0,
            Stage::Finished | Stage::Cancelled => starts + 1,
        }
    }

    /// Checks stored data: every index refers to an entrant, and nobody has entered twice.
    pub fn is_valid(&self) -> bool {
        let count = self.entrants.len();
        let mut seen = HashSet::new();
        let is_known = |round: &Round| round.entrants().all(|index| index < count);
        let is_distinct = |it: &Entrant| match it.player {
            Some(user) => seen.insert(user),
            None => it.withdrawn || !self.is_live(),
        };
        let in_arena = if self.ends_at().is_some() { count } else { 0 };
        count <= self.format.system.max_players()
            && self.rounds.len() <= self.round_count()
            && self.rounds.iter().all(is_known)
            && (self.stage != Stage::Open || !self.has_begun())
            && self.entrants.iter().all(is_distinct)
            && self.arena.is_valid(in_arena)
    }
}
