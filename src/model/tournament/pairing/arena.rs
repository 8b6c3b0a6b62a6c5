//! Pairing the players who are free in an arena.

use super::colours::{self, Colours};
use super::matching;
use crate::model::Timestamp;
use crate::rules::BySide;

// Each cost outweighs any sum of those after it, over 128 pairs.

/// Two players meet twice running.
const REMATCH: i64 = 1 << 48;
/// For each player who has waited less than the one who is left out.
const LEFT_OUT: i64 = 1 << 36;
/// Someone would play one colour three more times than the other.
const COLOUR_IMBALANCE: i64 = 1 << 26;
/// Multiplied by the square of the difference in places. A mild clash of colours costs no more.
const PLACE_GAP: i64 = 4;

pub struct Waiting {
    /// Their index among the entrants.
    pub index: usize,
    /// How many entrants have more points.
    pub ahead: usize,
    pub last_opponent: Option<usize>,
    pub colours: Colours,
    pub since: Timestamp,
}

impl Waiting {
    pub fn has_just_met(&self, other: &Self) -> bool {
        self.last_opponent == Some(other.index) || other.last_opponent == Some(self.index)
    }
}

/// Returns the best games. Two who have just met are paired only if no other game can be made.
pub fn pair(players: &[Waiting]) -> Vec<BySide<usize>> {
    let best = matching::cheapest(players.len().next_multiple_of(2), |pair| cost(players, pair));
    let pairs =
        best.into_iter().filter_map(|[one, other]| Some((&players[one], players.get(other)?)));
    let (rematches, fresh): (Vec<_>, Vec<_>) =
        pairs.partition(|(one, other)| one.has_just_met(other));
    let seats = |(one, other): (&Waiting, &Waiting)| {
        colours::seats((one.index, one.colours), (other.index, other.colours))
    };
    if fresh.is_empty() { rematches } else { fresh }.into_iter().map(seats).collect()
}

/// With an odd number, whoever gets the last place is left out.
fn cost(players: &[Waiting], [one, other]: [usize; 2]) -> i64 {
    let one = &players[one];
    let Some(other) = players.get(other) else {
        return players.iter().filter(|it| it.since > one.since).map(|_| LEFT_OUT).sum();
    };
    let gap = i64::try_from(one.ahead.abs_diff(other.ahead)).unwrap_or_default();
    let colours = one.colours.clash(other.colours).unwrap_or(COLOUR_IMBALANCE);
    REMATCH * i64::from(one.has_just_met(other)) + PLACE_GAP * gap.pow(2) + colours
}
