//! A match: an even number of games between the same two players. The serde names are stored.
//!
//! Each game carries the score so far, and the next is its rematch, so a match has no row of its own.

use serde::{Deserialize, Serialize};

use super::Ending;
use crate::model::{Timestamp, is_default};
use crate::rules::{BySide, Outcome, Side};

pub const MATCH_LENGTHS: [u8; 3] = [2, 4, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub games: u8,
    /// Which game this is, counted from 1.
    pub number: u8,
    /// From the earlier games, by this game's colours: 2 for a win and 1 for a draw.
    half_points: BySide<u8>,
    /// Whether it ended early: nobody started the next game in time, or the channel is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    has_lapsed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    conceded_by: Option<Side>,
    /// When it lapsed or was conceded. The store looks for this name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) cut_short_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchState {
    Playing,
    /// Either player may start the next game until then.
    Break(Timestamp),
    Decided(Outcome),
    /// This side did not come back for a game, and so has lost the match.
    Forfeited(Side),
    Conceded(Side),
    Unfinished,
}

impl Match {
    pub(super) fn new(games: u8) -> Self {
        Self {
            games,
            number: 1,
            half_points: BySide::default(),
            has_lapsed: false,
            conceded_by: None,
            cut_short_at: None,
        }
    }

    /// The score in half points, with this game's `result` once it has one.
    pub fn score(self, result: Option<Outcome>) -> BySide<u8> {
        let points = |side| match result {
            Some(Outcome::Win(winner)) if winner == side => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        };
        let total = |side| self.half_points[side].saturating_add(points(side));
        BySide { red: total(Side::Red), yellow: total(Side::Yellow) }
    }

    /// Who was Red in the first game. Their points come first all through the match.
    pub fn first_side(self) -> Side {
        if self.number % 2 == 1 { Side::Red } else { Side::Yellow }
    }

    /// True if this game could end the match.
    pub fn is_at_stake(self) -> bool {
        Side::BOTH.into_iter().any(|side| self.outcome(Some(Outcome::Win(side))).is_some())
    }

    /// How the match stands once this game has ended. `break_until` is `None` if there can be no
    /// next game.
    pub(super) fn state_after(self, ending: Ending, break_until: Option<Timestamp>) -> MatchState {
        match (ending, self.outcome(ending.result()), self.conceded_by, break_until) {
            (Ending::Unstarted { absent }, ..) if self.number > 1 => MatchState::Forfeited(absent),
            _ if ending.result().is_none() => MatchState::Unfinished,
            (_, Some(outcome), ..) => MatchState::Decided(outcome),
            (_, _, Some(side), _) => MatchState::Conceded(side),
            (.., Some(until)) if !self.has_lapsed => MatchState::Break(until),
            _ => MatchState::Unfinished,
        }
    }

    /// The match as the next game has it, with the colours swapped.
    pub(super) fn next(self, result: Option<Outcome>) -> Self {
        Self { number: self.number + 1, half_points: self.score(result).swapped(), ..self }
    }

    pub(super) fn conceded(self, by: Side, now: Timestamp) -> Self {
        Self { conceded_by: Some(by), cut_short_at: Some(now), ..self }
    }

    pub(super) fn lapsed(self, now: Timestamp) -> Self {
        Self { has_lapsed: true, cut_short_at: Some(now), ..self }
    }

    /// Returns `None` while the games that are left could change it.
    fn outcome(self, result: Option<Outcome>) -> Option<Outcome> {
        let BySide { red, yellow } = self.score(result);
        let left = self.games.saturating_sub(self.number);
        if red.abs_diff(yellow) > left.saturating_mul(2) {
            return Some(Outcome::Win(if red > yellow { Side::Red } else { Side::Yellow }));
        }
        (left == 0).then_some(Outcome::Draw)
    }
}

impl MatchState {
    pub fn goes_on(self) -> bool {
        matches!(self, Self::Break(_))
    }
}
