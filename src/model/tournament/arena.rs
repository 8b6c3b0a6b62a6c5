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
use crate::model::{Ending, Game, GameId, Timestamp, is_default};
use crate::rules::{BySide, Side};

/// How long a player has to see a result, before the next board can come.
const REST: Duration = Duration::from_secs(2);

/// How long a player waits for others to come free, so that there is a choice of opponents.
const GATHER: Duration = Duration::from_secs(4);

/// How long two who have just met wait for anyone else.
const REMATCH_WAIT: Duration = Duration::from_secs(6);

/// How long someone sits out after giving a game up early. It doubles each time.
const FIRST_PENALTY: Duration = Duration::from_secs(30);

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
    /// It is in the future while they wait for having given a game up.
    free_since: Timestamp,
    /// How many of the points came from opponents who missed their first move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit_points: u32,
    /// How many games they have given up early.
    #[serde(default, skip_serializing_if = "is_default")]
    given_up: u8,
}

impl Tally {
    pub fn is_on_streak(&self) -> bool {
        self.wins_in_a_row >= STREAK
    }

    /// Scores a game that ended at `at`. A win that was given away neither builds nor ends a streak.
    fn add(&mut self, game: &Game, side: Side, ending: Ending, at: Timestamp) {
        let result = GameResult::of(ending);
        let is_early_draw = ending == Ending::DrawAgreed && game.scoring().is_brief();
        let score = if is_early_draw { 0 } else { result.score(side) };
        let points = score << u32::from(self.is_on_streak());
        self.points = self.points.saturating_add(points);
        if let GameResult::Absent(_) = result {
            self.forfeit_points = self.forfeit_points.saturating_add(points);
        }
        let earned = u32::from(game.scoring().gave_up_early().is_none());
        self.wins_in_a_row = if score == 2 { self.wins_in_a_row.saturating_add(earned) } else { 0 };
        self.free_since = at;
    }

    fn sit_out(&mut self) {
        let times = 2_u32.saturating_pow(self.given_up.into());
        self.free_since = self.free_since + FIRST_PENALTY.saturating_mul(times);
        self.given_up = self.given_up.saturating_add(1);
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
        self.tallies[index].free_since = self.tallies[index].free_since.max(now);
    }

    /// Scores a game that has ended, frees its players, and pauses one who did not turn up.
    pub fn score(&mut self, seats: BySide<usize>, game: &Game, entrants: &mut [Entrant]) {
        let Some((ending, at)) = game.phase.ending().zip(game.phase.ended_at()) else { return };
        let result = GameResult::of(ending);
        for side in Side::BOTH {
            let tally = &mut self.tallies[seats[side]];
            tally.add(game, side, ending, at);
            if result != GameResult::Void {
                let games = tally.opponents.entry(seats[side.other()]).or_default();
                *games = games.saturating_add(1);
            }
            entrants[seats[side]].paused |= result == GameResult::Absent(side);
        }
        if let Some(side) = game.scoring().gave_up_early() {
            self.tallies[seats[side]].sit_out();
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
        let ready_at = |partner: &Waiting, wait| (free[0].since + wait).max(partner.since + REST);
        let rematch_at = ready_at(free.get(1)?, REMATCH_WAIT);
        let has_new_opponent =
            |&place: &usize| free[..place].iter().any(|it| !it.has_just_met(&free[place]));
        // Nobody waits for someone who is sitting out.
        let partner = (1..free.len()).find(has_new_opponent).map(|place| &free[place]);
        Some(
            partner
                .filter(|it| it.since <= rematch_at)
                .map_or(rematch_at, |it| ready_at(it, GATHER)),
        )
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
