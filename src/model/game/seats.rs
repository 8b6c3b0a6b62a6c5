//! Who plays each side.

use crate::engine::Level;
use crate::model::UserId;
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// Whoever votes.
    Team,
    /// A player from another server. Only the linked game knows who.
    Stranger,
    /// Someone who has deleted their data since the game ended.
    Deleted,
}

/// In a challenge, the opponent's seat is empty or holds the person invited.
pub type Seats = BySide<Option<Player>>;

impl Seats {
    pub(super) fn person(self, side: Side) -> Option<UserId> {
        if let Player::Person(user) = self[side]? { Some(user) } else { None }
    }

    /// Returns `None` unless both players are people who are named here.
    pub fn people(self) -> Option<BySide<UserId>> {
        Some(BySide { red: self.person(Side::Red)?, yellow: self.person(Side::Yellow)? })
    }

    pub fn computer(self) -> Option<Level> {
        Side::BOTH.into_iter().find_map(|side| match self[side]? {
            Player::Computer(level) => Some(level),
            _ => None,
        })
    }

    /// The side of the player from another server.
    pub fn stranger(self) -> Option<Side> {
        self.side_of(Player::Stranger)
    }

    pub fn has_deleted_player(self) -> bool {
        self.side_of(Player::Deleted).is_some()
    }

    pub(super) fn side_of(self, player: Player) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] == Some(player))
    }
}
