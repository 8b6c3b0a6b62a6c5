//! The players of a game: who has which seat, their preferences, and erasing one of them.

use super::{Ending, Game, Phase, Player};
use crate::engine::Level;
use crate::model::{PingLevel, Prefs, Refusal, Theme, TimeControl, Timestamp, UserId};
use crate::rules::{BySide, Side};

impl Game {
    /// Gives the side of whoever made the challenge.
    pub fn starter(&self) -> Side {
        if self.terms.swapped { Side::Yellow } else { Side::Red }
    }

    /// Gives both players, if both are people.
    pub fn people(&self) -> Option<BySide<UserId>> {
        Some(BySide { red: self.person(Side::Red)?, yellow: self.person(Side::Yellow)? })
    }

    /// Gives the person on a side, if it is one.
    pub fn person(&self, side: Side) -> Option<UserId> {
        match self.seats[side]? {
            Player::Person(user) => Some(user),
            Player::Computer(_) | Player::Deleted => None,
        }
    }

    /// Gives the side that a person plays, or is invited to play.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.person(side) == Some(user))
    }

    /// Gives the people whom this game keeps from any other in its channel.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        let is_seated =
            |&side: &Side| self.is_live() && (!self.is_challenge() || side == self.starter());
        Side::BOTH.into_iter().filter(is_seated).filter_map(|side| self.person(side))
    }

    /// Tells whether this is a challenge that waits for `user`.
    pub fn invites(&self, user: UserId) -> bool {
        self.invitee() == Some(user)
    }

    /// Gives the person whom this challenge waits for, if it is one and names someone.
    pub fn invitee(&self) -> Option<UserId> {
        self.person(self.starter().other()).filter(|_| self.is_challenge())
    }

    /// Gives when this game ended, if it has and `user` played in it.
    pub fn ended_for(&self, user: UserId) -> Option<Timestamp> {
        self.side_of(user)
            .and(self.ending().filter(|ending| ending.was_played()))
            .and(self.ended_at())
    }

    /// Gives the level of the computer, if it plays here.
    pub fn computer(&self) -> Option<Level> {
        Side::BOTH.into_iter().find_map(|side| match self.seats[side]? {
            Player::Computer(level) => Some(level),
            Player::Person(_) | Player::Deleted => None,
        })
    }

    /// Gives the computer's level and the person who waits for it, when it is to move.
    pub fn computer_to_move(&self) -> Option<(Level, UserId)> {
        let waiting = self.person(self.position.turn().other())?;
        self.computer().filter(|_| self.is_live()).zip(Some(waiting))
    }

    /// Gives this game's pieces: shapes if either player wants them, and otherwise the starter's theme.
    pub fn theme(&self) -> Theme {
        let prefs = self.appearance.prefs;
        let starter = self.starter();
        let chooser = self.person(starter).map_or(starter.other(), |_| starter);
        Prefs { shapes: prefs.red.shapes || prefs.yellow.shapes, ..prefs[chooser] }.private_theme()
    }

    /// Tells whether a player wants to be pinged unasked.
    pub fn may_ping(&self, user: UserId) -> bool {
        self.side_of(user).is_some_and(|side| self.appearance.prefs[side].pings != PingLevel::Never)
    }

    /// Takes a player's preferences. A change in their pings also sets those on their turn.
    pub fn set_prefs(&mut self, side: Side, prefs: Prefs) {
        if std::mem::replace(&mut self.appearance.prefs[side], prefs).pings != prefs.pings {
            self.clock.pings[side] = prefs.pings == PingLevel::Turns && self.offers_pings();
        }
    }

    /// Gives this game with a player's new preferences, unless it has them.
    pub fn with_prefs(&self, user: UserId, prefs: Prefs) -> Option<Self> {
        let side = self.side_of(user).filter(|&side| self.appearance.prefs[side] != prefs)?;
        let mut next = self.next_version();
        next.set_prefs(side, prefs);
        Some(next)
    }

    /// Tells whether its players may ask to be pinged on their turn.
    pub fn offers_pings(&self) -> bool {
        self.clock.time_control == TimeControl::OneDay && self.computer().is_none()
    }

    /// Turns the pings of `user` on, or off if they are on.
    pub(super) fn toggle_pings(&mut self, user: UserId) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        if !self.offers_pings() {
            return Err(Refusal::UnknownButton);
        }
        self.clock.pings[side] ^= true;
        Ok(())
    }

    /// Tells whether this game holds a person's id.
    pub fn contains_user(&self, user: UserId) -> bool {
        self.side_of(user).is_some() || self.ending() == Some(Ending::Stopped { by: Some(user) })
    }

    /// Gives how this live game ends if one of its people leaves for good.
    pub fn ending_if_left(&self, user: UserId) -> Ending {
        match self.side_of(user).filter(|_| !self.is_challenge()) {
            Some(loser) => Ending::Resigned { loser },
            None if self.invites(user) => Ending::Declined,
            None => Ending::Cancelled,
        }
    }

    /// Tells whether one of its players has deleted their data.
    pub fn has_deleted_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side] == Some(Player::Deleted))
    }

    /// Gives this game as one person may have a copy of it: with nobody else's preferences.
    pub fn copy_for(&self, user: UserId) -> Self {
        let mut copy = self.clone();
        for side in Side::BOTH.into_iter().filter(|&side| self.side_of(user) != Some(side)) {
            copy.forget_prefs(side);
        }
        copy
    }

    /// Forgets what one side's player preferred.
    fn forget_prefs(&mut self, side: Side) {
        self.appearance.prefs[side] = Prefs::default();
        self.clock.pings[side] = false;
    }

    /// Gives this ended game without a person's id, or nothing if it is then in nobody's history.
    pub fn without(&self, user: UserId) -> Option<Self> {
        let mut next = self.next_version();
        if let Some(side) = self.side_of(user) {
            next.seats[side] = Some(Player::Deleted);
            next.forget_prefs(side);
        }
        if let Phase::Over { ending: Ending::Stopped { by }, .. } = &mut next.phase {
            by.take_if(|by| *by == user);
        }
        let has_player = Side::BOTH.into_iter().any(|side| next.person(side).is_some());
        (has_player && next.ending()?.was_played()).then_some(next)
    }
}
