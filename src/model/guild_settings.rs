//! A server's settings: its house rules. The names here are stored.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Refusal, RoleId, TimeControl, Timestamp};
use crate::words::Language;

/// The most challenges and games in play that a channel holds, not counting a tournament's.
pub const MAX_CHANNEL_GAMES: u8 = 25;

/// The most channels, or roles, that games can be limited to.
pub const MAX_LIST_LEN: usize = 20;

/// The longest wait between challenges, in seconds.
pub const MAX_COOLDOWN: u16 = 3600;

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

/// A change to a list.
#[derive(Clone, Copy)]
pub enum Edit<T> {
    Add(T),
    Remove(T),
    Clear,
}

/// A change to one setting.
#[derive(Clone, Copy)]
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
    /// End the season with this number, if it is still the present one.
    EndSeason(u16),
}

/// What a person is in a server.
#[derive(Clone, Default)]
pub struct Member {
    /// Their roles, including the one that everyone has.
    pub roles: Vec<RoleId>,
    /// Whether they may manage messages in this channel.
    pub is_moderator: bool,
    /// Whether they may manage the server.
    pub is_manager: bool,
}

/// A server's settings. With none made, everything works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GuildSettings {
    /// How many changes have been made.
    pub version: u32,
    /// Where games may begin, and who may take a seat. An empty list is no limit.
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
    /// That of public messages, if it is not to be the server's own.
    pub language: Option<Language>,
    pub hosts: Hosts,
    /// When each past season ended.
    seasons: Vec<Timestamp>,
}

impl Default for GuildSettings {
    /// Gives the settings of a server that has made none, and of everywhere else.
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
            seasons: Vec::new(),
        }
    }
}

impl GuildSettings {
    /// Gives the number of the present season.
    pub fn season(&self) -> u16 {
        (self.seasons.len() + 1).try_into().unwrap_or(u16::MAX)
    }

    /// Gives when a season ended, or `None` for the present one, if there has been such a season.
    pub fn season_end(&self, season: u16) -> Result<Option<Timestamp>, Refusal> {
        if !(1..=self.season()).contains(&season) {
            return Err(Refusal::NoSuchSeason);
        }
        Ok(self.seasons.get(usize::from(season - 1)).copied())
    }

    /// Tells whether every setting is within its limits.
    pub fn is_valid(&self) -> bool {
        self.channels.len().max(self.roles.len()) <= MAX_LIST_LEN
            && (1..=MAX_CHANNEL_GAMES).contains(&self.max_games)
            && self.cooldown <= MAX_COOLDOWN
    }

    /// Refuses a seat to a member, in a channel that is perhaps a thread of `parent`.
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
        if !self.roles.is_empty() && !self.roles.iter().any(|role| member.roles.contains(role)) {
            return Err(Refusal::NeedsRole);
        }
        Ok(())
    }

    /// Refuses unless a member may create tournaments.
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

    /// Gives these settings after a change, or why it cannot be made.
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
    /// Changes a list, or says why not.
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
