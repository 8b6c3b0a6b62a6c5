//! The rounds of a Swiss or a round robin.

use std::cmp::Reverse;

use super::Tournament;
use super::format::System;
use super::pair::{GameResult, Pair, Round};
use super::pairing::{Pairing, round_robin, swiss};
use crate::model::{GameId, Timestamp, UserId};
use crate::rules::{BySide, Side};

impl Tournament {
    /// Who has no game in the latest round, and whether they get a point: the bye, and anyone whose
    /// opponent has left.
    pub fn sitting_out(&self) -> Vec<(usize, bool)> {
        let round = self.rounds.last().filter(|_| self.league_ends_at.is_none());
        let Some(round) = round else { return Vec::new() };
        let unopposed = round.pairs.iter().filter_map(|pair| match pair.result? {
            GameResult::Absent(side) if self.entrants[pair.seats[side]].withdrawn => {
                Some((pair.seats[side.other()], true))
            }
            _ => None,
        });
        unopposed.chain(round.bye.map(|index| (index, !self.is_all_play_all))).collect()
    }

    /// False for someone who has played all that they will be given.
    pub(super) fn has_games_left(&self, user: UserId) -> bool {
        let Some(index) = self.index_of(user).filter(|_| !self.rounds.is_empty()) else {
            return true;
        };
        let has_game_in = |round| {
            !self.is_all_play_all
                || round_robin::round(self.entrants.len(), round).bye != Some(index)
        };
        self.pairs().any(|pair| pair.result.is_none() && pair.side_of(index).is_some())
            || (self.rounds.len()..self.round_count()).any(has_game_in)
    }

    /// Pairs the next round, or finishes the tournament if no round is left or none can be paired.
    pub(super) fn pair_round(&mut self, mut new_id: impl FnMut() -> GameId, now: Timestamp) {
        for index in 0..self.entrants.len() {
            self.entrants[index].withdrawn |= self.has_two_no_shows(index);
        }
        let Some(Pairing { seats, bye }) = self.next_pairing() else { return self.finish(now) };
        let pairs = seats.into_iter().filter_map(|seats| self.new_pair(seats, new_id())).collect();
        let bye = bye.filter(|&index| !self.entrants[index].withdrawn);
        self.rounds.push(Round { paired_at: now, pairs, bye });
    }

    /// The players still to be paired, best first.
    pub(super) fn candidates(&self) -> Vec<swiss::Candidate> {
        let staying = (0..self.entrants.len()).filter(|&index| !self.entrants[index].withdrawn);
        let mut candidates: Vec<_> = staying.map(|index| self.history_of(index)).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        candidates
    }

    /// One entrant's score, opponents and colours so far. Games score only for one who turned up.
    pub(super) fn history_of(&self, index: usize) -> swiss::Candidate {
        let entrant = self.entrants[index];
        let has_come = entrant.has_moved;
        let had_bye = self.rounds.iter().any(|round| round.bye == Some(index));
        let score = 2 * u32::from(had_bye && !self.is_all_play_all) + u32::from(entrant.is_late);
        let mut history = swiss::Candidate { index, score, had_bye, ..Default::default() };
        for (side, pair) in self.rounds.iter().filter_map(|round| round.game_of(index)) {
            history.score += pair.result.filter(|_| has_come).map_or(0, |it| it.score(side));
            history.opponents.push(pair.seats[side.other()]);
            history.colours.add(side);
        }
        history
    }

    fn next_pairing(&mut self) -> Option<Pairing> {
        let (played, players) = (self.rounds.len(), self.entrants.len());
        let candidates = self.candidates();
        if played >= self.round_count() || candidates.len() < 2 {
            return None;
        }
        if self.format.system == System::RoundRobin || self.is_match() {
            return Some(round_robin::round(players, played));
        }
        let left = self.round_count() - played;
        if played == 0 {
            self.spare_rounds = (0..left).map(|round| round_robin::round(players, round)).collect();
        }
        let (pairing, spare) = swiss::pair_ahead(&candidates, left, &self.spare_rounds)?;
        self.spare_rounds = spare;
        Some(pairing)
    }

    /// A round robin still pairs those who have left, and they forfeit with no game.
    fn new_pair(&self, seats: BySide<usize>, game: GameId) -> Option<Pair> {
        let mut gone = Side::BOTH.into_iter().filter(|&side| self.entrants[seats[side]].withdrawn);
        let result = gone.next().map(GameResult::Absent);
        gone.next().is_none().then_some(Pair { result, ..Pair::new(seats, game) })
    }

    /// True if an entrant has just missed their first move, and missed it in the last game before
    /// where they could have made it.
    fn has_two_no_shows(&self, entrant: usize) -> bool {
        let missed =
            |round: &Round| round.game_of(entrant).and_then(|(side, pair)| pair.has_missed(side));
        let mut rounds = self.rounds.iter().rev();
        rounds.next().and_then(missed) == Some(true) && rounds.find_map(missed) == Some(true)
    }
}
