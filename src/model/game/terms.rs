//! The terms that a game is played on. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CrossServer, GameSetup, Match, Opening, Search, TournamentSlot};
use crate::model::{RatingChange, Refusal, Timestamp, is_default};
use crate::rules::{BySide, Side};

/// After this many rated games between two people in 24 hours, their further ones are casual.
pub const MAX_RATED_PER_DAY: u32 = 10;

/// The time over which two people's rated games are limited.
pub const RATED_DAY: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RatingMode {
    #[default]
    Casual,
    Rated,
    /// Casual, because the players have reached [`MAX_RATED_PER_DAY`].
    Capped,
}

/// The default is a casual game whose starter is Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameTerms {
    #[serde(rename = "kind", skip_serializing_if = "is_default")]
    pub mode: RatingMode,
    /// Whether the game is somewhere the bot has not been added, so it cannot post or edit by channel.
    #[serde(rename = "is_guest", skip_serializing_if = "is_default")]
    pub is_without_bot: bool,
    #[serde(rename = "swapped", skip_serializing_if = "is_default")]
    is_starter_yellow: bool,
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
    /// How many games in a row its winner had won in this channel before it.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier_wins: u16,
}

impl GameTerms {
    /// The game is casual until it is known that it can be rated.
    pub(super) fn new(setup: GameSetup) -> Self {
        Self {
            is_without_bot: setup.is_without_bot,
            is_starter_yellow: setup.starter == Side::Yellow,
            opening: setup.is_balanced.then(Opening::default),
            in_match: setup.games.map(Match::new),
            ..Self::default()
        }
    }

    /// The side of the player who made the challenge.
    pub fn starter(&self) -> Side {
        if self.is_starter_yellow { Side::Yellow } else { Side::Red }
    }

    pub(super) fn swap_starter(&mut self) {
        self.is_starter_yellow = !self.is_starter_yellow;
    }

    /// Also true for a rated game that ended too early to count.
    pub fn is_rated(&self) -> bool {
        self.mode == RatingMode::Rated
    }

    /// Also true for a game that the daily limit has made casual.
    pub(super) fn was_meant_as_rated(&self) -> bool {
        self.mode != RatingMode::Casual
    }

    /// Makes a rated game casual if its players have had the day's limit of `recent` ones.
    pub fn apply_daily_limit(&mut self, recent: u32) {
        if self.is_rated() && recent >= MAX_RATED_PER_DAY {
            self.mode = RatingMode::Capped;
        }
    }

    pub fn check_undo(&self) -> Result<(), Refusal> {
        if self.tournament.is_some() {
            return Err(Refusal::NoUndo);
        }
        Ok(())
    }

    pub fn is_balanced(&self) -> bool {
        self.opening.is_some()
    }

    /// How many of the game's moves were dealt.
    pub fn dealt(&self) -> u8 {
        self.opening.map_or(0, |opening| opening.dealt)
    }

    /// The side that has the first move after any that were dealt.
    pub fn first_to_move(&self) -> Side {
        Side::BOTH[usize::from(self.dealt() % 2)]
    }

    /// True for any game of a match but the first.
    pub fn continues_match(&self) -> bool {
        self.in_match.is_some_and(|this| this.number > 1)
    }

    pub(super) fn lapse_match(&mut self, now: Timestamp) {
        self.in_match = self.in_match.map(|this| this.lapsed(now));
    }

    /// A search that has ended keeps this, so that it can be made again.
    pub fn search(&self) -> Option<Search> {
        if let CrossServer::Search(search) = self.cross_server? { Some(search) } else { None }
    }

    pub fn set_search(&mut self, search: Search) {
        self.cross_server = Some(CrossServer::Search(search));
    }

    pub(super) fn end_search(&mut self) {
        self.cross_server.take_if(|state| matches!(state, CrossServer::Search(_)));
    }
}
