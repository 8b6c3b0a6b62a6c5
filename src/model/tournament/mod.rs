//! A Swiss tournament: who is in it, and what people can do to it. The names here are stored.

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

/// The most characters in a name.
pub const MAX_NAME_LEN: u16 = 60;

/// How long a tournament waits to be started.
const SIGN_UP_TIMEOUT: Duration = Duration::from_hours(7 * 24);

/// Where a tournament stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// Someone in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub withdrawn: bool,
}

/// What the creator chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    /// As it was typed.
    pub name: Option<String>,
    /// As it was asked for, and from the start, as it will be.
    pub rounds: Option<u8>,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    /// That of its server when it was made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
}

/// What a person can do to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    /// Leave before the start. Afterwards it is refused, so that a late click resigns no game.
    Leave,
    Withdraw,
    Start,
    Cancel,
}

/// A tournament, from its card to its podium.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    pub id: TournamentId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Raised by one with every change.
    pub version: u32,
    /// `None` once they have deleted their data.
    pub host: Option<UserId>,
    pub format: Format,
    pub stage: Stage,
    pub created_at: Timestamp,
    /// Rounds name these by their index, so from the start none is removed.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// How many announcements have been made: one for each round, and then the podium.
    pub announced: usize,
    /// The message that now shows it.
    pub card: Option<MessageId>,
}

impl Tournament {
    /// Gives an open tournament with nobody in it. It needs a server.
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

    /// Gives where it is held.
    pub fn place(&self) -> Place {
        Place { guild: Some(self.guild), channel: self.channel }
    }

    /// Tells whether it is open or running.
    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Running)
    }

    /// Gives when it is cancelled for not having been started, while it is open.
    pub fn expires_at(&self) -> Option<Timestamp> {
        (self.stage == Stage::Open).then(|| self.created_at + SIGN_UP_TIMEOUT)
    }

    /// Gives the number of rounds for these players: as asked, or log2, and one fewer than them at most.
    pub fn round_count(&self) -> usize {
        let players = self.entrants.len();
        let usual = players.next_power_of_two().ilog2() as usize;
        self.format.rounds.map_or(usual, usize::from).min(players.saturating_sub(1))
    }

    /// Tells whether a person is in it, and has not withdrawn.
    pub fn has_player(&self, user: UserId) -> bool {
        self.entrants.contains(&Entrant { player: Some(user), withdrawn: false })
    }

    /// Tells whether it holds a person's id.
    pub fn contains_user(&self, user: UserId) -> bool {
        self.host == Some(user) || self.entrants.iter().any(|entrant| entrant.player == Some(user))
    }

    /// Tells whether every index in it names an entrant, and nobody is in it twice.
    pub fn is_valid(&self) -> bool {
        let count = self.entrants.len();
        let mut seen = HashSet::new();
        let is_known = |round: &Round| round.entrants().all(|index| index < count);
        count <= *PLAYERS.end()
            && self.rounds.len() <= self.round_count()
            && self.rounds.iter().all(is_known)
            && (self.stage != Stage::Open || self.rounds.is_empty())
            && self
                .entrants
                .iter()
                .all(|it| it.player.map_or(it.withdrawn, |user| seen.insert(user)))
    }

    /// Gives the tournament after a person's step, or why they may not take it.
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

    /// Gives the tournament without a person. If they made it, its name goes, and it cannot start.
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

    /// Gives a copy to apply one change to.
    pub fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    /// Adds a player, if there is room.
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

    /// Takes a player out: off the list before the start, and out of later rounds after it.
    fn withdraw(&mut self, user: UserId) {
        if self.stage == Stage::Open {
            self.entrants.retain(|entrant| entrant.player != Some(user));
        }
        for entrant in &mut self.entrants {
            entrant.withdrawn |= entrant.player == Some(user);
        }
    }

    /// Closes the list. Its order settles ties in pairing, so it is shuffled, by the random id.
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
