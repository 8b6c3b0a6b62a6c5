//! A server's settings. The serde names are stored.

use std::num::NonZeroU64;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::puzzles::{DailyPost, Day, ServerStreak};
use super::{
    BotTask, ChannelId, DueJob, GuildId, Job, LastFailure, Refusal, RoleId, TimeControl, Timestamp,
    Zone, is_default,
};
use crate::words::Language;

/// The most live games and challenges in a channel, not counting tournament games.
pub const MAX_CHANNEL_GAMES: u8 = 25;

/// The most channels, or roles, that games can be limited to.
pub const MAX_LIST_LEN: u8 = 20;

/// The longest wait between challenges, in seconds.
const MAX_COOLDOWN: u16 = 3600;

/// The least time between two pings of the looking role.
const LOOKING_PING_GAP: Duration = Duration::from_mins(15);

/// Who may create tournaments, besides those with Manage Server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hosts {
    Everyone,
    Moderators,
    Managers,
    Role(RoleId),
}

impl Hosts {
    /// All that need no role.
    pub const GROUPS: [Self; 3] = [Self::Everyone, Self::Moderators, Self::Managers];
}

#[derive(Clone)]
pub enum Setting {
    /// A new list, and the [`fingerprint`] of the one that its admin saw.
    Channels(Vec<ChannelId>, u64),
    Roles(Vec<RoleId>, u64),
    MaxGames(u8),
    Threads(bool),
    TimeControl(TimeControl),
    Ratings(bool),
    Cooldown(u16),
    Language(Option<Language>),
    Hosts(Hosts),
    Zone(Zone),
    ChampionRole(Option<RoleId>),
    LookingRole(Option<RoleId>),
    CrossServer(bool),
    DailyChannel(Option<ChannelId>, Language),
    DailyHour(u8),
    /// End the season with this number, if it is still the current one.
    EndSeason(u16),
}

/// A person's roles and permissions in a server.
#[derive(Clone, Default)]
pub struct Member {
    /// Includes `@everyone`.
    pub roles: Vec<RoleId>,
    /// Whether they may manage messages in this channel.
    pub is_moderator: bool,
    /// Whether they may manage the server.
    pub is_manager: bool,
}

/// A server's settings. The defaults restrict nothing, and also apply in DMs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GuildSettings {
    /// Incremented by every change.
    pub version: u32,
    /// Where games may start, and (`roles`) who may play. An empty list means no restriction.
    pub channels: Vec<ChannelId>,
    pub roles: Vec<RoleId>,
    #[serde(rename = "most_games")]
    pub max_games: u8,
    pub threads: bool,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    pub ratings: bool,
    /// In seconds.
    pub cooldown: u16,
    /// The language of public messages, if an admin has chosen one.
    pub language: Option<Language>,
    /// The one that most of its recent players use, once it has had two.
    #[serde(skip_serializing_if = "is_default")]
    pub players_language: Option<Language>,
    pub hosts: Hosts,
    /// The zone of the daily, and of the times that people type. Until it is set, that is UTC.
    #[serde(skip_serializing_if = "is_default")]
    pub zone: Option<Zone>,
    /// The role of the latest tournament's winner.
    #[serde(skip_serializing_if = "is_default")]
    pub champion_role: Option<RoleId>,
    /// The role that an open challenge pings.
    #[serde(skip_serializing_if = "is_default")]
    pub looking_role: Option<RoleId>,
    #[serde(skip_serializing_if = "is_default")]
    looking_pinged_at: Timestamp,
    #[serde(skip_serializing_if = "is_default")]
    pub cross_server_off: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<DailyPost>,
    /// The last day whose puzzle has been posted.
    #[serde(skip_serializing_if = "is_default")]
    daily_posted: Option<Day>,
    #[serde(skip_serializing_if = "is_default")]
    daily_streak: Option<ServerStreak>,
    /// When each past season ended.
    seasons: Vec<Timestamp>,
    #[serde(skip_serializing_if = "is_default")]
    failures: Vec<LastFailure>,
}

impl Default for GuildSettings {
    fn default() -> Self {
        Self {
            version: 0,
            channels: Vec::new(),
            roles: Vec::new(),
            max_games: MAX_CHANNEL_GAMES,
            threads: false,
            time_control: TimeControl::default(),
            ratings: true,
            cooldown: 0,
            language: None,
            players_language: None,
            hosts: Hosts::Everyone,
            zone: None,
            champion_role: None,
            looking_role: None,
            looking_pinged_at: Timestamp::default(),
            cross_server_off: false,
            daily: None,
            daily_posted: None,
            daily_streak: None,
            seasons: Vec::new(),
            failures: Vec::new(),
        }
    }
}

impl GuildSettings {
    /// The current season's number, counted from 1.
    pub fn season(&self) -> u16 {
        (self.seasons.len() + 1).try_into().unwrap_or(u16::MAX)
    }

    /// Returns when a season ended, or `None` for the current one.
    pub fn season_end(&self, season: u16) -> Result<Option<Timestamp>, Refusal> {
        if !(1..=self.season()).contains(&season) {
            return Err(Refusal::NoSuchSeason);
        }
        Ok(self.seasons.get(usize::from(season - 1)).copied())
    }

    /// The language of public messages, if anything is known of it.
    pub fn public_language(&self) -> Option<Language> {
        self.language.or(self.players_language)
    }

    pub fn zone(&self) -> Zone {
        self.zone.clone().unwrap_or_default()
    }

    pub fn failure(&self, task: BotTask) -> Option<&LastFailure> {
        self.failures.iter().find(|failure| failure.task == task)
    }

    pub fn is_valid(&self) -> bool {
        self.channels.len().max(self.roles.len()) <= MAX_LIST_LEN.into()
            && (1..=MAX_CHANNEL_GAMES).contains(&self.max_games)
            && self.cooldown <= MAX_COOLDOWN
            && self.daily.is_none_or(|post| post.hour <= DailyPost::LAST_HOUR)
    }

    /// Checks the allowed channels and roles. For a thread, `parent` is the channel that it is in.
    pub fn check_can_play(
        &self,
        member: &Member,
        channel: ChannelId,
        parent: Option<ChannelId>,
    ) -> Result<(), Refusal> {
        if !self.allows_channel(channel, parent) {
            return Err(Refusal::WrongChannel);
        }
        if !self.allows_roles(&member.roles) {
            return Err(Refusal::NeedsRole);
        }
        Ok(())
    }

    pub fn allows_channel(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_here = |listed: &ChannelId| *listed == channel || Some(*listed) == parent;
        self.channels.is_empty() || self.channels.iter().any(is_here)
    }

    /// Whether someone with these roles may play.
    pub fn allows_roles(&self, held: &[RoleId]) -> bool {
        self.roles.is_empty() || self.roles.iter().any(|role| held.contains(role))
    }

    pub fn check_can_search(&self) -> Result<(), Refusal> {
        if self.cross_server_off {
            return Err(Refusal::CrossServerOff);
        }
        Ok(())
    }

    pub fn check_can_host(&self, member: &Member) -> Result<(), Refusal> {
        let is_allowed = match self.hosts {
            Hosts::Everyone => true,
            Hosts::Moderators => member.is_moderator,
            Hosts::Managers => false,
            Hosts::Role(role) => member.roles.contains(&role),
        };
        if !is_allowed && !member.is_manager {
            return Err(Refusal::NotAHost);
        }
        Ok(())
    }

    /// Returns the settings with a ping of the looking role noted, if one may be sent now.
    pub fn with_looking_ping(&self, now: Timestamp) -> Option<Self> {
        self.looking_role.filter(|_| self.looking_pinged_at + LOOKING_PING_GAP <= now)?;
        Some(Self { looking_pinged_at: now, ..self.next_version() })
    }

    /// When the daily puzzle is next posted. It is in the past while today's is owed.
    pub fn next_daily(&self, now: Timestamp) -> Option<Timestamp> {
        let today = self.today(now);
        let day = self.daily_posted.map_or(today, |posted| today.max(posted.next()));
        Some(self.time_on(day, self.daily?.hour))
    }

    /// It is due at once, and then works out its own hour.
    pub fn daily_job(&self, guild: GuildId) -> Option<DueJob> {
        self.daily.map(|_| Job::PostDaily(guild).due(guild, Timestamp(0)))
    }

    pub fn today(&self, now: Timestamp) -> Day {
        Day::of(now, &self.zone())
    }

    /// When the server's clocks show an hour of a day.
    pub fn time_on(&self, day: Day, hour: u8) -> Timestamp {
        day.at(hour, &self.zone())
    }

    pub fn with_daily_posted(&self, day: Day) -> Self {
        Self { daily_posted: Some(day), ..self.next_version() }
    }

    /// The server's streak of dailies, as long as solving this day's would add to it.
    pub fn daily_streak(&self, day: Day) -> u16 {
        self.daily_streak.filter(|streak| day <= streak.last.next()).map_or(0, |streak| streak.days)
    }

    /// Returns the settings with a day in the streak, unless it is there or the server has no post.
    pub fn with_daily_solved(&self, day: Day) -> Option<Self> {
        self.daily.filter(|_| self.daily_streak.is_none_or(|streak| streak.last < day))?;
        let streak = ServerStreak { last: day, days: self.daily_streak(day).saturating_add(1) };
        Some(Self { daily_streak: Some(streak), ..self.next_version() })
    }

    /// Returns the settings with a task's failure, or with none, unless that is no news.
    pub fn with_failure(&self, task: BotTask, new: Option<&LastFailure>) -> Option<Self> {
        let what = |it: &LastFailure| (it.channel, it.answer.clone());
        if self.failure(task).map(what) == new.map(what) {
            return None;
        }
        let others = self.failures.iter().filter(|failure| failure.task != task);
        Some(Self { failures: others.chain(new).cloned().collect(), ..self.next_version() })
    }

    pub fn with_players_language(&self, language: Language) -> Option<Self> {
        let players_language = Some(language);
        (self.players_language != players_language)
            .then(|| Self { players_language, ..self.next_version() })
    }

    fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    fn set_daily_channel(&mut self, channel: Option<ChannelId>, language: Language) {
        let hour = self.daily.map_or(DailyPost::USUAL_HOUR, |post| post.hour);
        self.daily = channel.map(|channel| DailyPost { channel, hour, language });
        self.failures.retain(|failure| failure.task != BotTask::Daily);
    }

    /// Returns the settings after a change, or why it is refused.
    pub fn after(&self, setting: Setting, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.next_version();
        match setting {
            Setting::Channels(new, seen) => replace(&mut next.channels, new, seen, |it| it.0)?,
            Setting::Roles(new, seen) => replace(&mut next.roles, new, seen, |it| it.0)?,
            Setting::MaxGames(max) => next.max_games = max,
            Setting::Threads(on) => next.threads = on,
            Setting::TimeControl(time_control) => next.time_control = time_control,
            Setting::Ratings(on) => next.ratings = on,
            Setting::Cooldown(seconds) => next.cooldown = seconds,
            Setting::Language(language) => next.language = language,
            Setting::Hosts(hosts) => next.hosts = hosts,
            Setting::Zone(zone) => next.zone = Some(zone),
            Setting::ChampionRole(role) => next.champion_role = role,
            Setting::LookingRole(role) => next.looking_role = role,
            Setting::CrossServer(on) => next.cross_server_off = !on,
            Setting::DailyChannel(channel, language) => next.set_daily_channel(channel, language),
            Setting::DailyHour(hour) => {
                next.daily.as_mut().ok_or(Refusal::ChangedMeanwhile)?.hour = hour;
            }
            Setting::EndSeason(season) if season == self.season() => next.seasons.push(now),
            Setting::EndSeason(_) => return Err(Refusal::SeasonChanged),
        }
        if !next.is_valid() {
            return Err(Refusal::UnknownButton);
        }
        Ok(next)
    }
}

/// Tells one list of ids from another, in few enough digits for a menu's id.
pub fn fingerprint(ids: impl Iterator<Item = NonZeroU64>) -> u64 {
    ids.fold(0, |sum: u64, id| sum.wrapping_mul(1_000_003).wrapping_add(id.get()))
}

/// A menu sends the whole list, which would undo what another admin has done since it was drawn.
fn replace<T>(
    list: &mut Vec<T>,
    new: Vec<T>,
    seen: u64,
    id: fn(&T) -> NonZeroU64,
) -> Result<(), Refusal> {
    if fingerprint(list.iter().map(id)) != seen {
        return Err(Refusal::ChangedMeanwhile);
    }
    *list = new;
    Ok(())
}
