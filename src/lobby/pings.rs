//! The few moments at which someone is notified.

use std::time::Duration;

use crate::model::{Game, Phase, Timestamp, UserId};

/// How long after a challenge's ping the same person gets no other in that channel.
pub(super) const QUIET_TIME: Duration = Duration::from_mins(5);

/// For this long a starter is taken to be still watching their challenge.
const ATTENTION_SPAN: Duration = Duration::from_secs(30);

/// Someone to notify, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    Challenged(UserId),
    Accepted {
        starter: UserId,
        by: UserId,
    },
    /// It is the turn of someone who asked to be told.
    Turn(UserId),
}

impl Ping {
    /// Gives the person challenged, if that is what this ping is for.
    pub fn challenged(self) -> Option<UserId> {
        match self {
            Self::Challenged(user) => Some(user),
            Self::Accepted { .. } | Self::Turn(_) => None,
        }
    }

    /// Gives the ping, if any, for a step that `by` took in a game.
    pub(super) fn for_step(
        before: &Game,
        after: &Game,
        by: UserId,
        now: Timestamp,
    ) -> Option<Self> {
        let turn = after.position.turn();
        let is_news = after.is_live() && turn != before.position.turn() && after.clock.pings[turn];
        let waiting = after.person(turn).filter(|&user| is_news && user != by);
        Self::for_acceptance(before, after, now).or(waiting.map(Self::Turn))
    }

    /// Gives the starter's ping, if this step accepted their challenge after a wait.
    fn for_acceptance(before: &Game, after: &Game, now: Timestamp) -> Option<Self> {
        let (Phase::Challenge { since }, Phase::Playing(_)) = (before.phase, after.phase) else {
            return None;
        };
        let (starter, by) =
            (after.person(after.starter())?, after.person(after.starter().other())?);
        (now > since + ATTENTION_SPAN && after.may_ping(starter))
            .then_some(Self::Accepted { starter, by })
    }
}

/// Who has been pinged lately in one channel, and until when they are left in peace.
#[derive(Default)]
pub(super) struct Pings(Vec<(UserId, Timestamp)>);

impl Pings {
    /// Gives the ping for a new challenge, unless that person has just had one.
    pub fn for_challenge(&self, game: &Game, now: Timestamp) -> Option<Ping> {
        let user = game.invitee()?;
        let is_quiet = self.0.iter().any(|&(pinged, until)| pinged == user && now < until);
        (!is_quiet).then_some(Ping::Challenged(user))
    }

    /// Notes that someone is being pinged for a challenge.
    pub fn note(&mut self, user: UserId, now: Timestamp) {
        self.0.push((user, now + QUIET_TIME));
    }

    /// Forgets the pings that no longer hold any back.
    pub fn expire(&mut self, now: Timestamp) {
        self.0.retain(|&(_, until)| now < until);
        self.0.shrink_to_fit();
    }

    /// Gives the next moment at which a ping can be forgotten.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.0.iter().map(|&(_, until)| until).min()
    }
}
