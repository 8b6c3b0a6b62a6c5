//! Scores, the Buchholz tie-break, and places.

use std::cmp::Reverse;

use super::pairing::Candidate;
use super::{Entrant, Tournament};

/// One line of the standings. Scores are in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Counted from 1. Tied players share a place.
    pub place: usize,
    pub entrant: Entrant,
    pub score: u32,
    /// The sum of the scores of everyone they were paired with.
    pub buchholz: u32,
}

impl Tournament {
    /// All entrants, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let all = self.histories();
        let rank_key = |it: &Candidate| {
            (it.score, it.opponents.iter().map(|&other| all[other].score).sum::<u32>())
        };
        let rank_keys: Vec<(u32, u32)> = all.iter().map(rank_key).collect();
        let standing = |(&entrant, &(score, buchholz)): (&Entrant, &(u32, u32))| {
            let ahead = rank_keys.iter().filter(|&&other| other > (score, buchholz)).count();
            Standing { place: ahead + 1, entrant, score, buchholz }
        };
        let mut standings: Vec<Standing> =
            self.entrants.iter().zip(&rank_keys).map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// The players still to be paired, best first.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = self.histories();
        candidates.retain(|candidate| !self.entrants[candidate.index].withdrawn);
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        candidates
    }

    fn histories(&self) -> Vec<Candidate> {
        (0..self.entrants.len()).map(|index| self.history_of(index)).collect()
    }

    /// One entrant's score, opponents and colours so far.
    fn history_of(&self, index: usize) -> Candidate {
        let had_bye = self.rounds.iter().any(|round| round.bye == Some(index));
        let mut history =
            Candidate { index, had_bye, score: 2 * u32::from(had_bye), ..Candidate::default() };
        for (side, pair) in self.rounds.iter().filter_map(|round| round.game_of(index)) {
            history.score += pair.result.map_or(0, |result| result.half_points(side));
            history.opponents.push(pair.seats[side.other()]);
            history.sides.push(side);
        }
        history
    }
}
