//! A league: a round robin with a day a move, whose games do not wait for rounds.
//!
//! All its rounds are made at the start, and only give the order in which games are opened.

use std::time::Duration;

use super::Tournament;
use super::pair::{GameResult, Pair, Round};
use super::pairing::{Pairing, round_robin};
use crate::model::{GameId, Timestamp};
use crate::rules::Side;

/// The most games of one league that a person has open.
pub const MAX_OPEN_GAMES: usize = 4;

/// The most live leagues in a channel.
pub const MAX_LEAGUES: usize = 5;

const WEEK: Duration = Duration::from_hours(7 * 24);

impl Tournament {
    /// How many of its games have a result, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.pairs().filter(|pair| pair.result.is_some()).count(), self.pairs().count())
    }

    /// Unless the host has said, it is a week, and one more for every four games that a person has.
    pub(super) fn league_length(&self) -> Duration {
        let players = self.entrants.len();
        let games = (players - 1) * self.round_count() / round_robin::cycle(players);
        let usual = u32::try_from(1 + games.div_ceil(MAX_OPEN_GAMES)).unwrap_or(u32::MAX);
        WEEK * self.format.weeks.map_or(usual, u32::from)
    }

    /// Whether [`Tournament::advance_league`] would change anything before the end date.
    pub(super) fn is_league_due(&self) -> bool {
        let mut next = self.clone();
        next.open_waiting_games();
        next.rounds != self.rounds || self.pairs().all(|pair| pair.result.is_some())
    }

    pub(super) fn advance_league(&mut self, mut new_id: impl FnMut() -> GameId, now: Timestamp) {
        for number in self.rounds.len()..self.round_count() {
            let Pairing { seats, bye } = round_robin::round(self.entrants.len(), number);
            let waiting = |seats| Pair { is_waiting: true, ..Pair::new(seats, new_id()) };
            self.rounds.push(Round {
                paired_at: now,
                pairs: seats.into_iter().map(waiting).collect(),
                bye,
            });
        }
        self.open_waiting_games();
        if self.pairs().all(|pair| pair.result.is_some()) {
            self.finish(now);
        }
    }

    /// Opens each game whose players both have room for it. Whoever has left forfeits with no game.
    fn open_waiting_games(&mut self) {
        let mut open = vec![0; self.entrants.len()];
        for index in self.pairs_in_play().flat_map(|pair| Side::BOTH.map(|side| pair.seats[side])) {
            open[index] += 1;
        }
        let pairs = self.rounds.iter_mut().flat_map(|round| &mut round.pairs);
        for pair in pairs.filter(|pair| pair.is_waiting) {
            let players = Side::BOTH.map(|side| pair.seats[side]);
            pair.result = match players.map(|index| self.entrants[index].withdrawn) {
                [true, true] => Some(GameResult::Void),
                [true, false] => Some(GameResult::Absent(Side::Red)),
                [false, true] => Some(GameResult::Absent(Side::Yellow)),
                _ if players.iter().any(|&index| open[index] >= MAX_OPEN_GAMES) => continue,
                [false, false] => None,
            };
            pair.is_waiting = false;
            for index in players {
                open[index] += usize::from(pair.result.is_none());
            }
        }
    }
}
