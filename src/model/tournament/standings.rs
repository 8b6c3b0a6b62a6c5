//! Scores, the Buchholz tie-break, and places.

use std::cmp::Reverse;

use super::pairing::Contender;
use super::{Entrant, Tournament};

/// One line of the standings. Scores are in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Counted from 1, and shared by those whom nothing separates.
    pub place: usize,
    pub entrant: Entrant,
    pub score: u32,
    /// The sum of the scores of everyone they were paired with.
    pub buchholz: u32,
}

impl Tournament {
    /// Gives everyone, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let all = self.histories();
        let merit = |it: &Contender| {
            (it.score, it.opponents.iter().map(|&other| all[other].score).sum::<u32>())
        };
        let merits: Vec<(u32, u32)> = all.iter().map(merit).collect();
        let standing = |(&entrant, &(score, buchholz)): (&Entrant, &(u32, u32))| {
            let ahead = merits.iter().filter(|&&other| other > (score, buchholz)).count();
            Standing { place: ahead + 1, entrant, score, buchholz }
        };
        let mut standings: Vec<Standing> =
            self.entrants.iter().zip(&merits).map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// Gives the players who are to be paired, best first.
    pub(super) fn contenders(&self) -> Vec<Contender> {
        let mut contenders = self.histories();
        contenders.retain(|contender| !self.entrants[contender.index].withdrawn);
        contenders.sort_by_key(|contender| Reverse(contender.score));
        contenders
    }

    /// Gives what each entrant has done so far.
    fn histories(&self) -> Vec<Contender> {
        (0..self.entrants.len()).map(|index| self.history_of(index)).collect()
    }

    /// Gives what one entrant has done so far.
    fn history_of(&self, index: usize) -> Contender {
        let had_bye = self.rounds.iter().any(|round| round.bye == Some(index));
        let mut history =
            Contender { index, had_bye, score: 2 * u32::from(had_bye), ..Contender::default() };
        for (side, pair) in self.rounds.iter().filter_map(|round| round.game_of(index)) {
            history.score += pair.finish.map_or(0, |finish| finish.halves(side));
            history.opponents.push(pair.seats[side.other()]);
            history.sides.push(side);
        }
        history
    }
}
