//! What each player of a round robin has scored against each other.

use super::Tournament;
use crate::rules::Side;

impl Tournament {
    /// Half points by the entrants' indexes, or `None` where two have no result yet.
    pub fn crosstable(&self) -> Vec<Vec<Option<u32>>> {
        let mut table = vec![vec![None; self.entrants.len()]; self.entrants.len()];
        let results = self.pairs().filter_map(|pair| Some((pair.seats, pair.result?)));
        for ((seats, result), side) in results.flat_map(|it| Side::BOTH.map(|side| (it, side))) {
            let score = if self.entrants[seats[side]].has_moved { result.score(side) } else { 0 };
            *table[seats[side]][seats[side.other()]].get_or_insert(0) += score;
        }
        table
    }
}
