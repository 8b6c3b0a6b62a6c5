//! What a game counts for: a rating, a tournament's points, or a win over the computer.

use super::{Ending, Game, Phase, Player, Rematch};
use crate::engine::{Level, OwnLevel};
use crate::rules::{Outcome, Side, Variant};

/// A rated game that ends off the board counts once each player has moved twice.
const MIN_RATED_MOVES: u8 = 4;

const MIN_FOUGHT_MOVES: u8 = 10;

#[derive(Clone, Copy)]
pub struct Scoring<'a>(pub(super) &'a Game);

impl Scoring<'_> {
    /// True for a game in play that is rated or in a tournament. Fair play applies to these.
    pub fn has_stakes(self) -> bool {
        let Game { phase, terms, .. } = self.0;
        matches!(phase, Phase::Playing(_)) && (terms.is_rated() || terms.tournament.is_some())
    }

    /// Only a classic game between people can be rated: in a server that has added the bot, or
    /// between servers.
    pub fn can_be_rated(self) -> bool {
        let Game { place, terms, seats, .. } = self.0;
        let is_in_guild = place.guild.is_some() && !terms.is_without_bot;
        let has_ladder = is_in_guild || terms.cross_server.is_some();
        let is_between_people = seats.computer().is_none() && !self.0.has_team();
        has_ladder && self.0.variant() == Variant::Classic && is_between_people
    }

    /// True for a rated game that has gone far enough for its result to count.
    pub fn counts_for_rating(self) -> bool {
        let Game { terms, position, .. } = self.0;
        terms.is_rated() && (self.0.own_moves() >= MIN_RATED_MOVES || position.outcome().is_some())
    }

    /// The result, if it still has to be applied to the ratings.
    pub fn unrated_result(self) -> Option<Outcome> {
        let Game { phase, terms, .. } = self.0;
        // Asking for a rematch must not rate an old game that ended unrated.
        let Phase::Over { ending, rematch: Rematch::Unasked, .. } = phase else { return None };
        ending.result().filter(|_| self.counts_for_rating() && terms.rating_changes.is_none())
    }

    /// True if the players have made under ten moves, too few for an arena to take the game as fought.
    pub fn is_brief(self) -> bool {
        self.0.own_moves() < MIN_FOUGHT_MOVES
    }

    /// The side that lost a brief game by resigning or by not moving.
    pub fn gave_up_early(self) -> Option<Side> {
        match self.0.phase.ending().filter(|_| self.is_brief())? {
            Ending::Resigned { loser } | Ending::OutOfTime { loser } => Some(loser),
            Ending::Unstarted { absent } => Some(absent),
            _ => None,
        }
    }

    /// Returns the level that a person has beaten here, at the classic size and without help.
    pub fn level_beaten(self) -> Option<Level> {
        let counts = self.0.terms.unaided && self.0.variant() == Variant::Classic;
        self.against_computer().filter(|&(_, has_won)| has_won && counts).map(|(level, _)| level)
    }

    /// A person's level after this game, or a server's. A win with help, or giving up at once, leaves it as it is.
    pub fn own_level_after(self, own: OwnLevel) -> OwnLevel {
        match self.against_computer() {
            Some((level, true)) if self.0.terms.unaided => own.after_beating(level),
            Some((level, false)) if self.0.own_moves() >= MIN_RATED_MOVES => {
                own.after_losing_to(level)
            }
            _ => own,
        }
    }

    /// The level to offer after this game: the next after a win, and the one below after a loss.
    pub fn level_to_offer(self) -> Option<Level> {
        let ((level, has_won), variant) = (self.against_computer()?, self.0.variant());
        let other = if has_won { level.harder() } else { level.easier() };
        other.filter(|other| variant.pieces_fall() && other.plays(variant))
    }

    /// The computer's level and whether its opponent won, if either did.
    fn against_computer(self) -> Option<(Level, bool)> {
        let Outcome::Win(winner) = self.0.phase.result()? else { return None };
        let level = self.0.seats.computer()?;
        Some((level, self.0.seats[winner] != Some(Player::Computer(level))))
    }
}
