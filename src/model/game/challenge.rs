//! What can be done with a challenge: accepting, joining, ending it, and making it again.

use std::time::Duration;

use super::{Ending, Game, GameSetup, Phase, Player, Rematch, swapped};
use crate::model::{GameId, Refusal, Timestamp, UserId};
use crate::rules::Side;

/// A second tap on a button comes within this time.
pub(super) const SECOND_TAP: Duration = Duration::from_secs(2);

impl Game {
    /// True for a challenge that anyone may join.
    pub fn is_open(&self) -> bool {
        self.is_challenge() && self.seats.yellow.is_none()
    }

    pub fn is_challenge_by(&self, user: UserId) -> bool {
        self.is_challenge() && self.person(self.starter()) == Some(user)
    }

    /// True if a press on this challenge is likely a second tap on **Challenge again**.
    pub fn was_just_repeated(&self, now: Timestamp) -> bool {
        self.appearance.is_repeat && self.is_challenge() && now < self.clock.began_at + SECOND_TAP
    }

    /// Refuses unless this is an open challenge that `user` has made.
    pub fn check_own_open(&self, user: UserId) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter())?;
        if !self.is_open() {
            return Err(Refusal::UnknownButton);
        }
        Ok(())
    }

    /// True if both have the same board, clock and kind of opening, and both are rated or neither is.
    pub fn has_same_terms(&self, other: &Self) -> bool {
        let terms = |game: &Self| {
            (game.variant(), game.clock.time_control, game.is_balanced(), game.was_meant_as_rated())
        };
        terms(self) == terms(other)
    }

    /// True if these are two people's open challenges on the same terms.
    pub fn matches(&self, other: &Self) -> bool {
        let are_open = self.is_open() && other.is_open();
        are_open && self.seats.red != other.seats.red && self.has_same_terms(other)
    }

    /// True if `user`'s seat here withdraws `old`, a challenge of theirs in the same channel. It
    /// does if both are quick, or both have the same opponent.
    pub fn replaces(&self, old: &Self, user: UserId) -> bool {
        let opponent = |game: &Self| game.side_of(user).map(|side| game.seats[side.other()]);
        let is_alike = self.is_quick() && old.is_quick() || opponent(self) == opponent(old);
        is_alike && old.id != self.id && old.is_challenge_by(user)
    }

    /// Returns this challenge withdrawn, as of the moment at which `user` began `new`. Were it any
    /// later, their first typed move would ask which game they mean.
    pub fn replaced_by(&self, new: &Self, user: UserId) -> Self {
        self.ended(Ending::Replaced, new.touched_at(user).max(new.clock.began_at))
    }

    /// True for a challenge that has expired, and has not been made again.
    pub fn can_challenge_again(&self) -> bool {
        matches!(self.phase, Phase::Over { ending: Ending::Expired, rematch: Rematch::Unasked, .. })
    }

    /// A new challenge on this one's terms, from either of its people. They take the starter's side.
    pub fn challenge_again(&self, by: UserId, id: GameId, now: Timestamp) -> Self {
        let is_starter = self.side_of(by) == Some(self.starter());
        let seats = if is_starter { self.seats } else { swapped(self.seats) };
        let mut next = Self::new(self.place, id, GameSetup { seats, ..self.setup() }, now);
        next.appearance.is_repeat = true;
        next.appearance.offers_search = self.appearance.offers_search;
        if self.search().is_some() {
            next.begin_search(self.is_rated(), now);
        }
        next
    }

    /// Notes that this challenge is being made again, which can be done only once.
    pub(super) fn ask_again(&mut self, user: UserId) -> Result<(), Refusal> {
        self.side_of(user).ok_or(Refusal::NotYourGame)?;
        if !self.can_challenge_again() {
            return Err(Refusal::ChallengedAgain);
        }
        self.set_rematch(Rematch::Agreed);
        Ok(())
    }

    pub(super) fn accept(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter().other())?;
        self.begin_by_consent(now);
        Ok(())
    }

    pub(super) fn join(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_live()?;
        match (self.seats.yellow, self.side_of(user)) {
            (None, None) => self.begin_with(user, now),
            (None, Some(_)) => return Err(Refusal::OwnChallenge),
            (Some(_), None) => return Err(Refusal::SeatTaken),
            (Some(_), Some(_)) => return Err(Refusal::AlreadyStarted),
        }
        Ok(())
    }

    /// Only the person challenged may decline.
    pub(super) fn decline(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter().other())?;
        self.finish(Ending::Declined, now);
        Ok(())
    }

    /// Only the starter may cancel.
    pub(super) fn cancel(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter())?;
        self.finish(Ending::Cancelled, now);
        Ok(())
    }

    /// True if this is a challenge that `side` has yet to accept.
    pub(super) fn awaits_answer_of(&self, side: Side) -> bool {
        self.is_challenge() && side != self.starter()
    }

    fn begin_with(&mut self, yellow: UserId, now: Timestamp) {
        self.seats.yellow = Some(Player::Person(yellow));
        self.begin_by_consent(now);
    }

    /// Refuses unless this is still a challenge, with `user` on `side`.
    fn check_challenge(&self, user: UserId, side: Side) -> Result<(), Refusal> {
        self.check_live()?;
        if !self.is_challenge() {
            return Err(Refusal::AlreadyStarted);
        }
        if self.person(side) == Some(user) {
            return Ok(());
        }
        Err(if side == self.starter() { Refusal::OnlyStarter } else { Refusal::OnlyChallenged })
    }
}
