//! The players of a game: who has which seat, their preferences, and erasing one of them.

use super::{CrossServer, Ending, Game, Phase, Player};
use crate::engine::Level;
use crate::model::{GameId, PingLevel, Prefs, Theme, Timestamp, UserId};
use crate::rules::{BySide, Side};

impl Game {
    /// The side of the player who made the challenge.
    pub fn starter(&self) -> Side {
        if self.terms.swapped { Side::Yellow } else { Side::Red }
    }

    /// Returns `None` unless both players are people who are named here.
    pub fn people(&self) -> Option<BySide<UserId>> {
        Some(BySide { red: self.person(Side::Red)?, yellow: self.person(Side::Yellow)? })
    }

    pub fn person(&self, side: Side) -> Option<UserId> {
        match self.seats[side]? {
            Player::Person(user) => Some(user),
            Player::Computer(_) | Player::Stranger | Player::Deleted => None,
        }
    }

    /// Returns the side that a person plays, or is invited to play.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.person(side) == Some(user))
    }

    /// The people who have a seat: the players, or whoever made the challenge.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        let is_seated =
            |&side: &Side| self.is_live() && (!self.is_challenge() || side == self.starter());
        Side::BOTH.into_iter().filter(is_seated).filter_map(|side| self.person(side))
    }

    /// True if it is this player's turn. The computer answers so soon that against it, it always is.
    pub fn awaits(&self, user: UserId) -> bool {
        self.person(self.position.turn()) == Some(user) || self.computer().is_some()
    }

    pub fn invites(&self, user: UserId) -> bool {
        self.invitee() == Some(user)
    }

    /// The person invited, while this is a challenge that names one.
    pub fn invitee(&self) -> Option<UserId> {
        self.person(self.starter().other()).filter(|_| self.is_challenge())
    }

    /// When `user` last started, accepted, moved in, picked or ended the game. It is 0 if they never have.
    pub fn touched_at(&self, user: UserId) -> Timestamp {
        self.side_of(user).map(|side| self.clock.touched_at[side]).unwrap_or_default()
    }

    /// Makes this the game that `user`'s typed moves go to.
    pub fn touch(&mut self, user: UserId, now: Timestamp) {
        if let Some(side) = self.side_of(user) {
            self.clock.touched_at[side] = now;
        }
    }

    pub fn computer(&self) -> Option<Level> {
        Side::BOTH.into_iter().find_map(|side| match self.seats[side]? {
            Player::Computer(level) => Some(level),
            Player::Person(_) | Player::Stranger | Player::Deleted => None,
        })
    }

    /// If the computer is to move, returns its level and its opponent.
    pub fn computer_to_move(&self) -> Option<(Level, UserId)> {
        let waiting = self.person(self.position.turn().other())?;
        self.computer().filter(|_| self.is_live()).zip(Some(waiting))
    }

    /// Shapes if either player wants them. Otherwise the starter's theme, or the opponent's if the
    /// starter is not a person.
    pub fn theme(&self) -> Theme {
        let prefs = self.appearance.prefs;
        let starter = self.starter();
        let chooser = self.person(starter).map_or(starter.other(), |_| starter);
        Prefs { shapes: prefs.red.shapes || prefs.yellow.shapes, ..prefs[chooser] }.private_theme()
    }

    /// Stores a player's preferences. Changing the ping level also resets their turn pings in this game.
    pub fn set_prefs(&mut self, side: Side, prefs: Prefs) {
        if std::mem::replace(&mut self.appearance.prefs[side], prefs).pings != prefs.pings {
            self.clock.pings[side] = prefs.pings == PingLevel::Turns && self.offers_pings();
        }
    }

    /// Returns the game with a player's new preferences, or `None` if nothing would change.
    pub fn with_prefs(&self, user: UserId, prefs: Prefs) -> Option<Self> {
        let side = self.side_of(user).filter(|&side| self.appearance.prefs[side] != prefs)?;
        let mut next = self.next_version();
        next.set_prefs(side, prefs);
        Some(next)
    }

    /// True if the game stores this person's id, as a player or as the moderator who stopped it.
    pub fn contains_user(&self, user: UserId) -> bool {
        self.side_of(user).is_some() || self.ending() == Some(Ending::Stopped { by: Some(user) })
    }

    /// How this live game ends if `user` leaves for good.
    pub fn ending_if_left(&self, user: UserId) -> Ending {
        match self.side_of(user).filter(|_| !self.is_challenge()) {
            Some(loser) => Ending::Resigned { loser },
            None if self.invites(user) => Ending::Declined,
            None => Ending::Cancelled,
        }
    }

    pub fn has_deleted_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side] == Some(Player::Deleted))
    }

    /// Returns a copy for `user`'s data export, without the other player's preferences or game.
    pub fn copy_for(&self, user: UserId) -> Self {
        let mut copy = self.clone();
        for side in Side::BOTH.into_iter().filter(|&side| self.side_of(user) != Some(side)) {
            copy.forget_player(side);
        }
        copy.appearance.starter_language.take_if(|_| self.invites(user));
        if let Some(CrossServer::Link(link)) = &mut copy.terms.cross_server {
            link.game = GameId(0);
        }
        copy
    }

    fn forget_player(&mut self, side: Side) {
        self.appearance.prefs[side] = Prefs::default();
        self.clock.pings[side] = false;
        self.clock.touched_at[side] = Timestamp::default();
    }

    /// Returns this ended game with `user` erased, or `None` if it is then in nobody's history and
    /// can be deleted.
    pub fn without(&self, user: UserId) -> Option<Self> {
        let mut next = self.next_version();
        if let Some(side) = self.side_of(user) {
            next.seats[side] = Some(Player::Deleted);
            next.forget_player(side);
        }
        if let Phase::Over { ending: Ending::Stopped { by }, .. } = &mut next.phase {
            by.take_if(|by| *by == user);
        }
        let has_player = Side::BOTH.into_iter().any(|side| next.person(side).is_some());
        (has_player && next.ending()?.was_played()).then_some(next)
    }
}
