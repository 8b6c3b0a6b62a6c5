//! Taking a person out of a game, when they delete their data.

use super::{Ending, Game, Phase, Player, UserId};
use crate::rules::Side;

impl Game {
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
        let (mut copy, own) = (self.clone(), self.side_of(user));
        Side::BOTH
            .into_iter()
            .filter(|&side| Some(side) != own)
            .for_each(|side| copy.forget_prefs(side));
        copy
    }

    /// Forgets what one side's player preferred.
    fn forget_prefs(&mut self, side: Side) {
        (self.appearance.prefs[side], self.clock.pings[side]) = Default::default();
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
