//! An arena: its scores, and when its free players are paired. The serde names are stored.
//!
//! It keeps a tally and not a list of games, so that its size is bounded however many are played.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::pair::{GameResult, Pair};
use super::pairing::Colours;
use super::pairing::arena::{self, Waiting};
use crate::model::{Ending, Game, GameId, Timestamp};
use crate::rules::{BySide, Side};

/// How long a player has to see a result, before the next board can come.
const REST: Duration = Duration::from_secs(2);

/// How long a player waits for others to come free, so that there is a choice of opponents.
const GATHER: Duration = Duration::from_secs(4);

/// How long two who have just met wait for anyone else.
const REMATCH_WAIT: Duration = Duration::from_secs(6);

/// A draw that is agreed with fewer pieces on the board scores nothing.
const MIN_DRAW_MOVES: u8 = 10;

/// After this many wins in a row, points are doubled.
const STREAK: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    /// One for each entrant, from the start.
    pub tallies: Vec<Tally>,
    /// The games in play, and those whose results have only just been taken in.
    pub pairs: Vec<Pair>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub points: u32,
    wins_in_a_row: u32,
    /// How many games with a result they have had against each entrant.
    pub opponents: BTreeMap<usize, u16>,
    last_opponent: Option<usize>,
    colours: Colours,
    free_since: Timestamp,
}

impl Tally {
    pub fn is_on_streak(&self) -> bool {
        self.wins_in_a_row >= STREAK
    }

    fn add(&mut self, points: u32, has_won: bool) {
        self.points = self.points.saturating_add(points << u32::from(self.is_on_streak()));
        self.wins_in_a_row = if has_won { self.wins_in_a_row.saturating_add(1) } else { 0 };
    }
}

impl Arena {
    /// Those who are there at the start have waited long enough.
    pub fn begin(&mut self, entrants: usize) {
        self.tallies = vec![Tally::default(); entrants];
    }

    /// Notes that an entrant has joined or come back.
    pub fn arrive(&mut self, index: usize, now: Timestamp) {
        self.tallies.resize(self.tallies.len().max(index + 1), Tally::default());
        self.tallies[index].free_since = now;
    }

    /// Scores a game that has ended, frees its players, and pauses one who did not turn up.
    pub fn score(&mut self, seats: BySide<usize>, game: &Game, entrants: &mut [Entrant]) {
        let Some((ending, at)) = game.ending().zip(game.ended_at()) else { return };
        let result = GameResult::of(ending);
        let is_early_draw = ending == Ending::DrawAgreed && game.own_moves() < MIN_DRAW_MOVES;
        for side in Side::BOTH {
            let tally = &mut self.tallies[seats[side]];
            let points = if is_early_draw { 0 } else { result.score(side) };
            tally.add(points, points == 2);
            tally.free_since = at;
            if result != GameResult::Void {
                let games = tally.opponents.entry(seats[side.other()]).or_default();
                *games = games.saturating_add(1);
            }
            entrants[seats[side]].paused |= result == GameResult::Absent(side);
        }
    }

    pub fn has_results(&self) -> bool {
        self.pairs.iter().any(|pair| pair.result.is_some())
    }

    pub fn drop_results(&mut self) {
        self.pairs.retain(|pair| pair.result.is_none());
    }

    /// When [`Arena::pair`] will next make a game, unless fewer than two are free.
    pub fn pairing_at(&self, entrants: &[Entrant]) -> Option<Timestamp> {
        let free = self.free(entrants);
        let has_new_opponent =
            |&place: &usize| free[..place].iter().any(|it| !it.has_just_met(&free[place]));
        let (wait, partner) = match (1..free.len()).find(has_new_opponent) {
            Some(place) => (GATHER, &free[place]),
            None => (REMATCH_WAIT, free.get(1)?),
        };
        Some((free[0].since + wait).max(partner.since + REST))
    }

    /// Pairs those who are free and rested, if that is due.
    pub fn pair(
        &mut self,
        entrants: &[Entrant],
        mut new_id: impl FnMut() -> GameId,
        now: Timestamp,
    ) {
        if self.pairing_at(entrants).is_none_or(|at| now < at) {
            return;
        }
        let mut rested = self.free(entrants);
        rested.retain(|player| player.since + REST <= now);
        for seats in arena::pair(&rested) {
            self.seat(seats);
            self.pairs.push(Pair::new(seats, new_id()));
        }
    }

    /// Checks stored data against the number of entrants that it should have.
    pub fn is_valid(&self, count: usize) -> bool {
        let seated = self.pairs.iter().flat_map(|pair| [&pair.seats.red, &pair.seats.yellow]);
        let met = self.tallies.iter().flat_map(|tally| tally.opponents.keys());
        self.tallies.len() == count && seated.chain(met).all(|&index| index < count)
    }

    fn seat(&mut self, seats: BySide<usize>) {
        for side in Side::BOTH {
            let tally = &mut self.tallies[seats[side]];
            tally.colours.add(side);
            tally.last_opponent = Some(seats[side.other()]);
        }
    }

    /// Those who want a game and have none, the longest waiting first.
    fn free(&self, entrants: &[Entrant]) -> Vec<Waiting> {
        let is_playing = |index: usize| self.pairs.iter().any(|pair| pair.side_of(index).is_some());
        let is_free = |&index: &usize| entrants[index].wants_games() && !is_playing(index);
        let mut free: Vec<Waiting> =
            (0..self.tallies.len()).filter(is_free).map(|index| self.waiting(index)).collect();
        free.sort_by_key(|player| player.since);
        free
    }

    fn waiting(&self, index: usize) -> Waiting {
        let Tally { points, last_opponent, colours, free_since: since, .. } = self.tallies[index];
        let ahead = self.tallies.iter().filter(|other| other.points > points).count();
        Waiting { index, ahead, last_opponent, colours, since }
    }
}
