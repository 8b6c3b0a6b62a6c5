//! A Swiss tournament: its entrants, and what people can do to it. The serde names are stored.

mod pairing;
mod rounds;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use rounds::Round;
pub use standings::Standing;

use super::{
    ChannelId, GuildId, MessageId, Place, Refusal, TimeControl, Timestamp, TournamentId, UserId,
    is_default,
};
use crate::words::Language;

/// How many players a tournament takes.
pub const PLAYERS: RangeInclusive<usize> = 3..=128;

/// In characters.
pub const MAX_NAME_LEN: u16 = 60;

/// A tournament that is not started within this time is cancelled.
const SIGN_UP_TIMEOUT: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub withdrawn: bool,
}

/// The options chosen by the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    /// Exactly as typed.
    pub name: Option<String>,
    /// The number requested. Starting replaces it with the actual number.
    pub rounds: Option<u8>,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    /// The server's language when the tournament was created.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
}

impl Format {
    pub fn is_name_too_long(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_LEN.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    /// Leave before the start. It is refused afterwards, so that a late click cannot resign a game.
    Leave,
    Withdraw,
    Start,
    Cancel,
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
    /// Rounds refer to entrants by index, so none is removed after the start.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// The number of announcements posted: one for each round, then one for the podium.
    pub announced: usize,
    /// The message that currently shows the tournament.
    pub card: Option<MessageId>,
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
            announced: 0,
            card: None,
        })
    }

    pub fn place(&self) -> Place {
        Place { guild: Some(self.guild), channel: self.channel }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Running)
    }

    /// When an open tournament is cancelled if nobody starts it.
    pub fn expires_at(&self) -> Option<Timestamp> {
        (self.stage == Stage::Open).then(|| self.created_at + SIGN_UP_TIMEOUT)
    }

    /// The number of rounds requested, or else log2 of the players rounded up. At most players - 1.
    pub fn round_count(&self) -> usize {
        let players = self.entrants.len();
        let usual = players.next_power_of_two().ilog2() as usize;
        self.format.rounds.map_or(usual, usize::from).min(players.saturating_sub(1))
    }

    /// True if the person has entered and not withdrawn.
    pub fn has_player(&self, user: UserId) -> bool {
        self.entrants.contains(&Entrant { player: Some(user), withdrawn: false })
    }

    /// True if the tournament stores this person's id, as host or entrant.
    pub fn contains_user(&self, user: UserId) -> bool {
        self.host == Some(user) || self.entrants.iter().any(|entrant| entrant.player == Some(user))
    }

    /// Checks stored data: every index refers to an entrant, and nobody has entered twice.
    pub fn is_valid(&self) -> bool {
        let count = self.entrants.len();
        let mut seen = HashSet::new();
        let is_known = |round: &Round| round.entrants().all(|index| index < count);
        let is_distinct = |it: &Entrant| it.player.map_or(it.withdrawn, |user| seen.insert(user));
        count <= *PLAYERS.end()
            && self.rounds.len() <= self.round_count()
            && self.rounds.iter().all(is_known)
            && (self.stage != Stage::Open || self.rounds.is_empty())
            && self.entrants.iter().all(is_distinct)
    }

    /// Returns the tournament after `user`'s action, or why it is refused.
    pub fn after(
        &self,
        user: UserId,
        is_moderator: bool,
        action: TournamentAction,
    ) -> Result<Self, Refusal> {
        use TournamentAction::{Cancel, Join, Leave, Start, Withdraw};
        if !self.is_live() {
            return Err(Refusal::TournamentOver);
        }
        let can_manage = is_moderator || self.host == Some(user);
        let mut next = self.next_version();
        match action {
            Start | Cancel if !can_manage => return Err(Refusal::OnlyHost),
            Join | Leave | Start if self.stage == Stage::Running => {
                return Err(Refusal::TournamentStarted);
            }
            Leave | Withdraw if !self.has_player(user) => return Err(Refusal::NotEntered),
            Leave | Withdraw => next.withdraw(user),
            Join => next.join(user)?,
            Start => next.start()?,
            Cancel => next.stage = Stage::Cancelled,
        }
        Ok(next)
    }

    /// Returns the tournament with `user` erased. Erasing the host also removes its name, and
    /// cancels it if it is still open.
    pub fn without(&self, user: UserId) -> Self {
        let mut next = self.next_version();
        next.withdraw(user);
        for entrant in &mut next.entrants {
            entrant.player.take_if(|id| *id == user);
        }
        if next.host.take_if(|host| *host == user).is_some() {
            next.format.name = None;
            next.stage = if self.stage == Stage::Open { Stage::Cancelled } else { self.stage };
        }
        next
    }

    /// Returns a copy with the next version, to apply one change to.
    pub fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    fn join(&mut self, user: UserId) -> Result<(), Refusal> {
        if self.has_player(user) {
            return Err(Refusal::AlreadyEntered);
        }
        if self.entrants.len() >= *PLAYERS.end() {
            return Err(Refusal::TournamentFull);
        }
        self.entrants.push(Entrant { player: Some(user), withdrawn: false });
        Ok(())
    }

    /// Removes a player before the start. After it, only keeps them out of later rounds.
    fn withdraw(&mut self, user: UserId) {
        if self.stage == Stage::Open {
            self.entrants.retain(|entrant| entrant.player != Some(user));
        }
        for entrant in &mut self.entrants {
            entrant.withdrawn |= entrant.player == Some(user);
        }
    }

    /// Closes sign-up. Entrant order breaks ties in pairing, so it is shuffled, seeded by the random id.
    fn start(&mut self) -> Result<(), Refusal> {
        if !PLAYERS.contains(&self.entrants.len()) {
            return Err(Refusal::TooFewPlayers);
        }
        fastrand::Rng::with_seed(self.id.0).shuffle(&mut self.entrants);
        self.stage = Stage::Running;
        self.format.rounds = self.round_count().try_into().ok();
        Ok(())
    }
}
