//! A server's settings. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::puzzles::{DailyPost, Day};
use super::{ChannelId, Refusal, RoleId, TimeControl, Timestamp, Zone, is_default};
use crate::words::Language;

/// The most live games and challenges in a channel, not counting tournament games.
pub const MAX_CHANNEL_GAMES: u8 = 25;

/// The most channels, or roles, that games can be limited to.
pub const MAX_LIST_LEN: usize = 20;

/// The longest wait between challenges, in seconds.
pub const MAX_COOLDOWN: u16 = 3600;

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

#[derive(Clone, Copy)]
pub enum Edit<T> {
    Add(T),
    Remove(T),
    Clear,
}

#[derive(Clone)]
pub enum Setting {
    Channels(Edit<ChannelId>),
    Roles(Edit<RoleId>),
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
    Daily(Option<DailyPost>),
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
    /// The language of public messages, if it overrides the server's own.
    pub language: Option<Language>,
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
    /// When each past season ended.
    seasons: Vec<Timestamp>,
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
            hosts: Hosts::Everyone,
            zone: None,
            champion_role: None,
            looking_role: None,
            looking_pinged_at: Timestamp::default(),
            cross_server_off: false,
            daily: None,
            daily_posted: None,
            seasons: Vec::new(),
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

    pub fn is_valid(&self) -> bool {
        self.channels.len().max(self.roles.len()) <= MAX_LIST_LEN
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
        let is_here = |listed: &ChannelId| *listed == channel || Some(*listed) == parent;
        if !self.channels.is_empty() && !self.channels.iter().any(is_here) {
            return Err(Refusal::WrongChannel);
        }
        if !self.allows_roles(&member.roles) {
            return Err(Refusal::NeedsRole);
        }
        Ok(())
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
        Some(Self { version: self.version.wrapping_add(1), looking_pinged_at: now, ..self.clone() })
    }

    /// When the daily puzzle is next posted. It is in the past while today's is owed.
    pub fn next_daily(&self, now: Timestamp) -> Option<Timestamp> {
        let today = self.today(now);
        let day = self.daily_posted.map_or(today, |posted| today.max(posted.next()));
        Some(self.time_on(day, self.daily?.hour))
    }

    pub fn today(&self, now: Timestamp) -> Day {
        Day::of(now, &self.zone.clone().unwrap_or_default())
    }

    /// When the server's clocks show an hour of a day.
    pub fn time_on(&self, day: Day, hour: u8) -> Timestamp {
        day.at(hour, &self.zone.clone().unwrap_or_default())
    }

    pub fn with_daily_posted(&self, day: Day) -> Self {
        Self { version: self.version.wrapping_add(1), daily_posted: Some(day), ..self.clone() }
    }

    /// Returns the settings after a change, or why it is refused.
    pub fn after(&self, setting: Setting, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = Self { version: self.version.wrapping_add(1), ..self.clone() };
        match setting {
            Setting::Channels(edit) => edit.apply(&mut next.channels)?,
            Setting::Roles(edit) => edit.apply(&mut next.roles)?,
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
            Setting::Daily(post) => next.daily = post,
            Setting::EndSeason(season) if season == self.season() => next.seasons.push(now),
            Setting::EndSeason(_) => return Err(Refusal::SeasonChanged),
        }
        if !next.is_valid() {
            return Err(Refusal::UnknownCommand);
        }
        Ok(next)
    }
}

impl<T: PartialEq> Edit<T> {
    fn apply(self, list: &mut Vec<T>) -> Result<(), Refusal> {
        match self {
            Self::Add(item) if list.contains(&item) => {}
            Self::Add(_) if list.len() >= MAX_LIST_LEN => return Err(Refusal::ListFull),
            Self::Add(item) => list.push(item),
            Self::Remove(item) if list.contains(&item) => list.retain(|listed| *listed != item),
            Self::Remove(_) => return Err(Refusal::NotListed),
            Self::Clear => list.clear(),
        }
        Ok(())
    }
}
