//! One game between two players: seats, offers and result. Time and ids are arguments.

mod action;
mod ids;
mod moves;
mod offers;
mod phase;
mod refusal;

pub use action::Action;
pub use ids::{ChannelId, GameId, GameKey, GuildId, MessageId, Place, Timestamp, UserId};
pub use phase::{CHALLENGE_LIFE, Ending, Offer, OfferKind, Offers, Phase, Rematch};
pub use refusal::Refusal;

use crate::engine::Level;
use crate::rules::{BySide, Position, Side, Variant};

/// Who holds a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Computer(Level),
}

/// A game, from its challenge to its end.
#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    /// Yellow is empty in an open challenge, and only invited in any other.
    pub seats: BySide<Option<Player>>,
    pub position: Position,
    pub phase: Phase,
    /// Raised by a move or an undo, so that a click names the board that it was meant for.
    pub revision: u32,
    /// Raised by every action, so that a picture of the game can be told to be out of date.
    pub version: u32,
    /// The message that now shows the game.
    pub message: Option<MessageId>,
}

impl Game {
    /// Gives a game on the empty board.
    pub fn new(
        place: Place,
        id: GameId,
        variant: Variant,
        seats: BySide<Option<Player>>,
        phase: Phase,
    ) -> Self {
        Self {
            id,
            place,
            seats,
            position: Position::new(variant),
            phase,
            revision: 0,
            version: 0,
            message: None,
        }
    }

    /// Gives the game that follows this one, with the colours swapped.
    pub fn rematch(&self, id: GameId) -> Self {
        let seats = BySide { red: self.seats.yellow, yellow: self.seats.red };
        Self::new(self.place, id, self.variant(), seats, Phase::playing())
    }

    /// Gives what the lobby finds this game by.
    pub fn key(&self) -> GameKey {
        GameKey { channel: self.place.channel, id: self.id }
    }

    /// Gives the board that is played on.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// Tells whether this is a challenge or a game in play.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over { .. })
    }

    /// Tells whether this is a challenge that nobody has accepted yet.
    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Challenge { .. })
    }

    /// Gives the person on a side, if it is one.
    pub fn person(&self, side: Side) -> Option<UserId> {
        match self.seats[side]? {
            Player::Person(user) => Some(user),
            Player::Computer(_) => None,
        }
    }

    /// Gives the side that a person plays, or is invited to play.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.person(side) == Some(user))
    }

    /// Gives the people whom this game keeps from any other in its channel.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        let sides: &[Side] = match self.phase {
            Phase::Challenge { .. } => &[Side::Red],
            Phase::Playing(_) => &Side::BOTH,
            Phase::Over { .. } => &[],
        };
        sides.iter().filter_map(|&side| self.person(side))
    }

    /// Tells whether this is a challenge that waits for `user`.
    pub fn invites(&self, user: UserId) -> bool {
        self.is_challenge() && self.person(Side::Yellow) == Some(user)
    }

    /// Gives when this game ended, if it has and `user` played in it.
    pub fn ended_for(&self, user: UserId) -> Option<Timestamp> {
        match self.phase {
            Phase::Over { ending, at, .. } if ending.was_played() => {
                self.side_of(user).and(Some(at))
            }
            _ => None,
        }
    }

    /// Tells whether this is a challenge that was made after `moment`.
    pub fn challenged_since(&self, moment: Timestamp) -> bool {
        matches!(self.phase, Phase::Challenge { since } if since > moment)
    }

    /// Gives the level of the computer, if it plays here.
    pub fn computer(&self) -> Option<Level> {
        Side::BOTH.into_iter().find_map(|side| match self.seats[side]? {
            Player::Computer(level) => Some(level),
            Player::Person(_) => None,
        })
    }

    /// Gives the computer's level and the person who waits for it, when it is to move.
    pub fn computer_to_move(&self) -> Option<(Level, UserId)> {
        let waiting = self.person(self.position.turn().other())?;
        self.computer().filter(|_| self.is_live()).zip(Some(waiting))
    }

    /// Refuses unless `user` may have a hint now.
    pub fn check_hint(&self, user: UserId) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        self.computer().ok_or(Refusal::HintAgainstPerson)?;
        self.check_turn(side)
    }

    /// Gives the side of `user` in a game that has been accepted and has not ended.
    pub fn playing_side(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.live_side(user)?;
        if self.is_challenge() {
            return Err(Refusal::NotAccepted);
        }
        Ok(side)
    }

    /// Gives the side of `user` in a challenge or game that has not ended.
    fn live_side(&self, user: UserId) -> Result<Side, Refusal> {
        self.check_live()?;
        self.side_of(user).ok_or(match self.seats.yellow {
            None => Refusal::JoinFirst,
            Some(_) => Refusal::NotYourGame,
        })
    }

    /// Refuses once the game has ended.
    fn check_live(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over { ending, .. } if ending.was_played() => Err(Refusal::GameOver),
            Phase::Over { .. } => Err(Refusal::ChallengeOver),
            _ => Ok(()),
        }
    }

    /// Refuses unless `side` is to move.
    fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        match (self.position.turn() == side, self.is_challenge(), side) {
            (true, ..) => Ok(()),
            (false, true, Side::Yellow) => Err(Refusal::StarterMovesFirst),
            (false, ..) => Err(Refusal::NotYourTurn),
        }
    }
}
