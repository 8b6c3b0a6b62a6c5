//! A player's Glicko-2 rating and results on one ladder. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{GuildId, Timestamp, UserId};
use crate::rules::{BySide, Outcome, Side};

/// The deviation grows once for each full period without a rated game.
const PERIOD: Duration = Duration::from_hours(24);

/// The deviation stops growing after this many periods.
const MAX_IDLE_PERIODS: usize = 3650;

/// A rating with a larger deviation is provisional.
const MAX_ESTABLISHED_DEVIATION: f64 = 110.0;

/// The most that one puzzle can cost. A new rating would otherwise fall by hundreds.
const MAX_PUZZLE_LOSS: f64 = 30.0;

/// The most ratings kept for the chart, besides the latest.
const MAX_HISTORY_POINTS: u32 = 128;

/// A Glicko-2 rating, kept as integers so that it compares, sorts and exports exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    /// In thousandths of a point.
    pub value: i32,
    /// In thousandths of a point, as of `at`.
    deviation: i32,
    /// In millionths.
    volatility: i32,
    at: Timestamp,
}

/// A rating between servers, which is all that an opponent learns of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShownRating {
    pub points: i32,
    pub provisional: bool,
}

/// A rating before and after one game, in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingChange {
    pub from: i32,
    pub to: i32,
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// One server's ratings in one season, or with no server, those of the games between servers.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub guild: Option<GuildId>,
    /// Counted from 1.
    pub season: u16,
}

/// One player's rating and results on one ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRating {
    pub guild: Option<GuildId>,
    pub season: u16,
    pub player: UserId,
    /// The number of rated games, which is also the version of this record.
    pub games: u32,
    pub rating: Rating,
    pub record: BySide<Tally>,
    /// Current wins in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// The game number, rating and time, for the chart. Long histories are thinned to evenly spaced
    /// games.
    pub history: Vec<(u32, i32, Timestamp)>,
}

/// How many rated players a server has, and where one stands among them.
#[derive(Clone, Copy, Default)]
pub struct Rank {
    pub players: u32,
    /// Players whose rating is not provisional. They all rank above the rest.
    pub established: u32,
    /// That player's place, from 1, if they are on the leaderboard.
    pub place: Option<u32>,
}

pub struct LeaderboardRow {
    pub player: UserId,
    pub points: i32,
    pub games: u32,
    pub provisional: bool,
}

impl Ladder {
    pub const CROSS_SERVER: Self = Self { guild: None, season: 1 };
}

impl LeaderboardRow {
    pub fn of(entry: &PlayerRating, now: Timestamp) -> Self {
        let PlayerRating { player, games, rating, .. } = *entry;
        Self { player, games, points: rating.points(), provisional: rating.is_provisional(now) }
    }
}

impl Rating {
    pub(super) fn new((points, deviation): (i32, i32), now: Timestamp) -> Self {
        let (rating, deviation) = (points.into(), deviation.into());
        Self::from_glicko(Glicko2Rating { rating, deviation, ..Glicko2Rating::new() }, now)
    }

    /// True if real games could have produced these values. On others, Glicko-2's iteration may
    /// never end.
    pub(super) fn is_valid(self) -> bool {
        self.value.unsigned_abs() < 100_000_000
            && (1..1_000_000).contains(&self.deviation)
            && (1..1_000_000).contains(&self.volatility)
    }

    /// Returns a solver's rating and a puzzle's after an attempt. A puzzle stays as hard as it was,
    /// so its deviation does not grow with time.
    pub(super) fn against_puzzle(self, puzzle: Self, is_win: bool, now: Timestamp) -> (Self, Self) {
        let outcome = if is_win { Outcomes::WIN } else { Outcomes::LOSS };
        let (solver, puzzle) =
            glicko2(&self.after_absence(now), &puzzle.to_glicko(), &outcome, &Glicko2Config::new());
        let rating = solver.rating.max(self.to_glicko().rating - MAX_PUZZLE_LOSS);
        (Self::from_glicko(Glicko2Rating { rating, ..solver }, now), Self::from_glicko(puzzle, now))
    }

    pub fn points(self) -> i32 {
        Self::in_points(self.value)
    }

    pub fn shown(self, now: Timestamp) -> ShownRating {
        ShownRating { points: self.points(), provisional: self.is_provisional(now) }
    }

    /// Converts a stored `value` to whole points.
    pub fn in_points(value: i32) -> i32 {
        round(f64::from(value) / 1e3)
    }

    /// When the rating becomes provisional if no more games are played.
    pub fn established_until(self) -> Timestamp {
        let is_established = |it: &Glicko2Rating| it.deviation <= MAX_ESTABLISHED_DEVIATION;
        match u32::try_from(self.decayed().take_while(is_established).count()) {
            Ok(periods @ 1..) => self.at + PERIOD * periods,
            _ => Timestamp(0),
        }
    }

    /// True if the rating is too uncertain to be ranked with the established ones.
    pub fn is_provisional(self, now: Timestamp) -> bool {
        self.established_until() <= now
    }

    /// The rating with its deviation increased for the time since the last game.
    fn after_absence(self, now: Timestamp) -> Glicko2Rating {
        let periods = now.since(self.at).as_secs() / PERIOD.as_secs();
        (0..=periods).zip(self.decayed()).last().map_or(self.to_glicko(), |(_, rating)| rating)
    }

    /// Yields the current rating, then the rating after each idle period.
    fn decayed(self) -> impl Iterator<Item = Glicko2Rating> {
        std::iter::successors(Some(self.to_glicko()), |rating| Some(decay_deviation(rating)))
            .take(MAX_IDLE_PERIODS)
    }

    fn to_glicko(self) -> Glicko2Rating {
        let rating = f64::from(self.value) / 1e3;
        let deviation = f64::from(self.deviation) / 1e3;
        Glicko2Rating { rating, deviation, volatility: f64::from(self.volatility) / 1e6 }
    }

    fn from_glicko(glicko: Glicko2Rating, at: Timestamp) -> Self {
        let value = round(glicko.rating * 1e3);
        let deviation = round(glicko.deviation * 1e3);
        Self { value, deviation, volatility: round(glicko.volatility * 1e6), at }
    }
}

impl Tally {
    /// Adds `games` games with the same outcome, for the player on `side`.
    pub fn add(&mut self, outcome: Outcome, side: Side, games: u32) {
        let count = match outcome {
            Outcome::Win(winner) if winner == side => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(games);
    }
}

impl PlayerRating {
    /// When the player's first game on this ladder was rated.
    pub fn since(&self) -> Option<Timestamp> {
        self.history.first().map(|&(.., at)| at)
    }

    /// A player with no rated games: 1500, with a deviation of 350.
    pub fn new(Ladder { guild, season }: Ladder, player: UserId, now: Timestamp) -> Self {
        let rating = Rating::from_glicko(Glicko2Rating::new(), now);
        let record = BySide::default();
        let history = vec![(0, rating.points(), now)];
        Self { guild, season, player, games: 0, rating, record, streak: 0, best_streak: 0, history }
    }

    pub fn is_valid(&self) -> bool {
        (1..1_000_000_000).contains(&self.games) && self.rating.is_valid()
    }

    /// Applies a result to both players' ratings, and returns the changes.
    pub fn rate(
        ratings: &mut BySide<Self>,
        outcome: Outcome,
        now: Timestamp,
    ) -> BySide<RatingChange> {
        let for_red = match outcome {
            Outcome::Win(Side::Red) => Outcomes::WIN,
            Outcome::Win(Side::Yellow) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        let [red, yellow] = Side::BOTH.map(|side| ratings[side].rating.after_absence(now));
        let (red, yellow) = glicko2(&red, &yellow, &for_red, &Glicko2Config::new());
        let mut add_game =
            |side: Side, new| ratings[side].add_game(side, outcome, Rating::from_glicko(new, now));
        BySide { red: add_game(Side::Red, red), yellow: add_game(Side::Yellow, yellow) }
    }

    /// Records one game's result and the new rating.
    fn add_game(&mut self, side: Side, outcome: Outcome, rating: Rating) -> RatingChange {
        let from = std::mem::replace(&mut self.rating, rating).points();
        self.games = self.games.saturating_add(1);
        self.record[side].add(outcome, side, 1);
        self.streak = if outcome == Outcome::Win(side) { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let stride = self.games.div_ceil(MAX_HISTORY_POINTS).next_power_of_two();
        self.history.retain(|(game, ..)| game % stride == 0);
        self.history.push((self.games, rating.points(), rating.at));
        RatingChange { from, to: rating.points(), provisional: rating.is_provisional(rating.at) }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the cast saturates, far beyond any rating")]
fn round(number: f64) -> i32 {
    number.round() as i32
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    fn after(outcomes: impl IntoIterator<Item = Outcome>) -> BySide<PlayerRating> {
        let new = PlayerRating::new(Ladder::CROSS_SERVER, UserId(NonZeroU64::MIN), Timestamp(1));
        let mut ratings = BySide { red: new.clone(), yellow: new };
        for outcome in outcomes {
            PlayerRating::rate(&mut ratings, outcome, Timestamp(1));
        }
        ratings
    }

    #[test]
    fn the_deviation_grows_with_each_day_away_until_the_rating_is_provisional_again() {
        let rating = after([Outcome::Draw; 40]).red.rating;
        let until = rating.established_until();
        let deviation = |at| rating.after_absence(at).deviation;
        let in_30_days = (rating.to_glicko().deviation.powi(2)
            + 30.0 * (173.7178 * rating.to_glicko().volatility).powi(2))
        .sqrt();
        assert!((deviation(Timestamp(1) + 30 * PERIOD) - in_30_days).abs() < 1e-6);
        assert!(deviation(Timestamp(until.0 - 1)) <= 110.0 && deviation(until) > 110.0);
        assert!(!rating.is_provisional(Timestamp(until.0 - 1)) && rating.is_provisional(until));
        assert_eq!(round(deviation(Timestamp(u64::MAX))), 350);
    }

    #[test]
    fn a_long_record_keeps_its_streaks_and_an_even_sample_of_ratings() {
        let red =
            after((0..1001).map(|game| Outcome::Win(Side::BOTH[usize::from(game % 4 == 3)]))).red;
        assert_eq!((red.streak, red.best_streak, red.record.red.losses), (1, 3, 250));
        let kept: Vec<u32> = red.history.iter().map(|(game, ..)| *game).collect();
        assert_eq!(kept, (0..=1000).step_by(8).chain([1001]).collect::<Vec<_>>());
    }
}
