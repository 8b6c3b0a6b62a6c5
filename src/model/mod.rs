//! A game between two players, and what surrounds it: ratings, tournaments, settings and puzzles tried.
//!
//! Nothing here does I/O. Time and ids are arguments.

mod action;
mod clock;
mod erasure;
mod guild_settings;
mod ids;
mod moves;
mod offers;
mod phase;
mod prefs;
mod puzzle_attempt;
mod rating;
mod refusal;
mod shards;
mod terms;
#[cfg(test)]
mod tests;
pub mod tournament;

pub use action::Action;
pub use clock::{Clock, TimeControl};
pub use guild_settings::{
    Edit, GuildSettings, Hosts, Ladder, MAX_CHANNEL_GAMES, MAX_COOLDOWN, MAX_LIST_LEN, Member,
    Setting,
};
pub use ids::{
    ChannelId, GameId, GameKey, GuildId, InteractionId, MessageId, Place, RoleId, Timestamp,
    TournamentId, UserId,
};
pub use offers::REMATCH_WINDOW;
pub use phase::{Ending, Offer, OfferKind, Offers, Phase, Rematch};
pub use prefs::{Appearance, PingLevel, Prefs, Theme};
pub use puzzle_attempt::{AttemptKey, AttemptResult, Day, PuzzleAttempt, streak};
pub use rating::{LeaderboardRow, PlayerRating, Rank, Rating, RatingChange, Tally};
pub use refusal::Refusal;
pub use shards::{Shards, shard_of};
pub use terms::{GameTerms, HeadToHead, MAX_RATED_PER_DAY, RatingMode, TournamentSlot};
pub use tournament::Tournament;

use crate::engine::Level;
use crate::rules::{BySide, Position, Side, Variant};
use crate::words::Language;

/// Who holds a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// Someone who has deleted their data since the game ended.
    Deleted,
}

/// What a new game is to be.
#[derive(Clone, Copy)]
pub struct GameSetup {
    pub seats: BySide<Option<Player>>,
    pub variant: Variant,
    pub time_control: TimeControl,
    /// Whether to rate it, if it is a game that can be rated.
    pub rated: bool,
    pub language: Language,
    pub is_user_install: bool,
}

/// A game, from its challenge to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    /// In a challenge, the seat opposite the starter's is empty or only invited.
    pub seats: BySide<Option<Player>>,
    pub position: Position,
    pub phase: Phase,
    pub clock: Clock,
    pub terms: GameTerms,
    pub appearance: Appearance,
    /// Raised by a move or an undo, so that a click names the board that it was meant for.
    pub revision: u32,
    /// Raised by one with every change, so that a write or a picture can be told to be out of date.
    pub version: u32,
    /// The message that now shows the game.
    pub message: Option<MessageId>,
}

impl Game {
    /// Gives a challenge on the empty board, or a game if the computer has a seat.
    pub fn new(place: Place, id: GameId, setup: GameSetup, now: Timestamp) -> Self {
        let mut game = Self {
            id,
            place,
            seats: setup.seats,
            position: Position::new(setup.variant),
            phase: Phase::Challenge { since: now },
            clock: Clock::waiting(setup.time_control, now),
            terms: GameTerms { is_user_install: setup.is_user_install, ..GameTerms::default() },
            appearance: Appearance { language: setup.language, ..Appearance::default() },
            revision: 0,
            version: 0,
            message: None,
        };
        game.terms.mode =
            if setup.rated && game.can_be_rated() { RatingMode::Rated } else { RatingMode::Casual };
        if game.computer().is_some() {
            game.begin(now);
        }
        game
    }

    /// Gives the game that follows this one, on the same terms with the colours swapped.
    pub fn rematch(&self, id: GameId, now: Timestamp) -> Self {
        let (seats, variant) = (clock::swapped(self.seats), self.variant());
        let (time_control, language, is_user_install) =
            (self.clock.time_control, self.appearance.language, self.terms.is_user_install);
        let rated = self.terms.mode != RatingMode::Casual;
        let setup = GameSetup { seats, variant, time_control, rated, language, is_user_install };
        let mut next = Self::new(self.place, id, setup, now);

        (next.clock.pings, next.appearance.prefs) =
            (clock::swapped(self.clock.pings), clock::swapped(self.appearance.prefs));
        next.begin(now);
        next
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

    /// Tells whether this game has ended, with moves to look back on.
    pub fn is_replayable(&self) -> bool {
        self.ending().is_some_and(Ending::was_played) && self.position.played() > 0
    }

    /// Gives when this game ended, if it has.
    pub fn ended_at(&self) -> Option<Timestamp> {
        if let Phase::Over { at, .. } = self.phase { Some(at) } else { None }
    }

    /// Gives how this game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over { ending, .. } = self.phase { Some(ending) } else { None }
    }

    /// Tells whether this is a challenge that nobody has accepted yet.
    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Challenge { .. })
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

    /// Tells whether this is a challenge that was made after `moment`.
    pub fn challenged_since(&self, moment: Timestamp) -> bool {
        matches!(self.phase, Phase::Challenge { since } if since > moment)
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
        match (self.position.turn() == side, self.is_challenge(), side == self.starter()) {
            (true, ..) => Ok(()),
            (false, true, false) => Err(Refusal::StarterMovesFirst),
            (false, ..) => Err(Refusal::NotYourTurn),
        }
    }
}

/// Tells whether a value need not be written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
