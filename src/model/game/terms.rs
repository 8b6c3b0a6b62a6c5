//! What a game counts for: a rating, a tournament, or a win over the computer. The serde names are
//! stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::slot::TournamentSlot;
use super::{CrossServer, Ending, Game, Match, Opening, Phase, Rematch};
use crate::engine::Level;
use crate::model::{RatingChange, Refusal, is_default};
use crate::rules::{BySide, Outcome, Side, Variant};

/// After this many rated games between two people in 24 hours, their further ones are casual.
pub const MAX_RATED_PER_DAY: u32 = 10;

/// The time over which two people's rated games are limited.
pub const RATED_DAY: Duration = Duration::from_hours(24);

/// A rated game that ends off the board counts once each player has moved twice.
const MIN_RATED_MOVES: u8 = 4;

const MIN_FOUGHT_MOVES: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RatingMode {
    #[default]
    Casual,
    Rated,
    /// Casual, because the players have reached [`MAX_RATED_PER_DAY`].
    Capped,
}

/// What a game counts for. The default is a casual game whose starter is Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameTerms {
    #[serde(rename = "kind", skip_serializing_if = "is_default")]
    pub mode: RatingMode,
    /// Whether the game is somewhere the bot has not been added, so it cannot post or edit by channel.
    #[serde(rename = "is_guest", skip_serializing_if = "is_default")]
    pub is_without_bot: bool,
    /// Whether the starter is Yellow.
    #[serde(skip_serializing_if = "is_default")]
    pub swapped: bool,
    /// Whether this is against the computer, and known to have had no hint, analysis or undo.
    #[serde(skip_serializing_if = "is_default")]
    pub unaided: bool,
    #[serde(rename = "fixture", skip_serializing_if = "is_default")]
    pub tournament: Option<TournamentSlot>,
    #[serde(skip_serializing_if = "is_default")]
    pub cross_server: Option<CrossServer>,
    #[serde(skip_serializing_if = "is_default")]
    pub opening: Option<Opening>,
    #[serde(rename = "match", skip_serializing_if = "is_default")]
    pub in_match: Option<Match>,
    /// Set once the result has been applied to the ratings.
    #[serde(rename = "shifts", skip_serializing_if = "is_default")]
    pub rating_changes: Option<BySide<RatingChange>>,
}

impl Game {
    /// Also true for a rated game that ended too early to count.
    pub fn is_rated(&self) -> bool {
        self.terms.mode == RatingMode::Rated
    }

    /// Also true for a game that the daily limit has made casual.
    pub(super) fn was_meant_as_rated(&self) -> bool {
        self.terms.mode != RatingMode::Casual
    }

    /// A game that cannot be rated is casual either way.
    pub(super) fn set_rated(&mut self, rated: bool) {
        self.terms.mode =
            if rated && self.can_be_rated() { RatingMode::Rated } else { RatingMode::Casual };
    }

    /// True for a game in play that is rated or in a tournament. Fair play applies to these.
    pub fn has_stakes(&self) -> bool {
        let is_in_play = self.is_live() && !self.is_challenge();
        is_in_play && (self.is_rated() || self.terms.tournament.is_some())
    }

    /// Only a classic game between people can be rated: in a server that has added the bot, or
    /// between servers.
    pub fn can_be_rated(&self) -> bool {
        let is_in_guild = self.place.guild.is_some() && !self.terms.is_without_bot;
        let has_ladder = is_in_guild || self.terms.cross_server.is_some();
        has_ladder && self.variant() == Variant::Classic && self.computer().is_none()
    }

    /// True for a rated game that has gone far enough for its result to count.
    pub fn counts_for_rating(&self) -> bool {
        self.is_rated()
            && (self.own_moves() >= MIN_RATED_MOVES || self.position.outcome().is_some())
    }

    /// The result, if it still has to be applied to the ratings.
    pub fn unrated_result(&self) -> Option<Outcome> {
        // Asking for a rematch must not rate an old game that ended unrated.
        let Phase::Over { ending, rematch: Rematch::Unasked, .. } = self.phase else { return None };
        ending.result().filter(|_| self.counts_for_rating() && self.terms.rating_changes.is_none())
    }

    /// True if the players have made under ten moves, too few for an arena to take the game as fought.
    pub fn is_brief(&self) -> bool {
        self.own_moves() < MIN_FOUGHT_MOVES
    }

    /// The side that lost a brief game by resigning or by not moving.
    pub fn gave_up_early(&self) -> Option<Side> {
        let (Ending::Resigned { loser }
        | Ending::OutOfTime { loser }
        | Ending::Unstarted { absent: loser }) = self.ending()?
        else {
            return None;
        };
        self.is_brief().then_some(loser)
    }

    /// Makes a rated game casual if its players have had the day's limit of `recent` ones.
    pub fn apply_daily_limit(&mut self, recent: u32) {
        if self.is_rated() && recent >= MAX_RATED_PER_DAY {
            self.terms.mode = RatingMode::Capped;
        }
    }

    /// Returns the level that a person has beaten here, on the classic board and without help.
    pub fn level_beaten(&self) -> Option<Level> {
        let Outcome::Win(winner) = self.ending()?.result()? else { return None };
        let counts = self.terms.unaided && self.variant() == Variant::Classic;
        self.computer().filter(|_| counts && self.person(winner).is_some())
    }

    /// Returns the game marked as having had help, so a win over the computer will not count.
    pub fn with_help(&self) -> Self {
        Self { terms: GameTerms { unaided: false, ..self.terms }, ..self.next_version() }
    }

    pub fn check_undo(&self) -> Result<(), Refusal> {
        if self.terms.tournament.is_some() {
            return Err(Refusal::NoUndo);
        }
        Ok(())
    }
}
