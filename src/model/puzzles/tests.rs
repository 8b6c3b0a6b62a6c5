use std::collections::HashMap;
use std::num::NonZeroU64;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::puzzle::{Puzzle, PuzzleKey};
use crate::model::{Timestamp, UserId, Zone};

const NOW: Timestamp = Timestamp(1_798_156_800_000);
const PLAYER: UserId = UserId(NonZeroU64::MIN);

fn attempt(puzzle: PuzzleKey) -> PuzzleAttempt {
    PuzzleAttempt::new(AttemptKey { player: PLAYER, day: None, puzzle }, NOW)
}

/// A solver whose true strength is known.
struct Simulated {
    strength: i32,
    record: SolverRecord,
    attempts: Vec<PuzzleAttempt>,
    solved: u32,
}

impl Simulated {
    /// A puzzle's true difficulty is its estimate, off by up to 200 points.
    fn solve_one(&mut self, ratings: &mut HashMap<PuzzleKey, PuzzleRating>, rng: &mut Rng) {
        let points = ratings.iter().map(|(&key, it)| (key, it.rating.points())).collect();
        let picker = Picker::new(&self.attempts, points, NOW);
        let puzzle = picker.pick(Selection::Rated(None), &self.record, rng).unwrap();
        let difficulty = puzzle.estimate + Rng::with_seed(puzzle.key.0).i32(-200..=200);
        let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(difficulty - self.strength) / 400.0));
        let is_win = rng.f64() < chance;
        let rating = ratings.entry(puzzle.key).or_insert(PuzzleRating::estimated(puzzle, NOW));
        self.record.rate(rating, is_win, NOW);
        self.attempts.push(attempt(puzzle.key));
        self.solved += u32::from(is_win);
    }
}

#[test]
fn solvers_of_known_strength_end_in_order_and_solve_60_to_80_percent() {
    const EACH: u32 = 200;
    let (mut rng, mut ratings) = (Rng::with_seed(20), HashMap::new());
    let mut solvers = [900, 1100, 1300, 1500, 1700, 1900, 2100].map(|strength| {
        let record = SolverRecord::new(PLAYER, NOW);
        Simulated { strength, record, attempts: Vec::new(), solved: 0 }
    });
    for turn in 0..EACH as usize * solvers.len() {
        solvers[turn % solvers.len()].solve_one(&mut ratings, &mut rng);
    }
    let results = solvers.map(|it| (it.record.rating.points(), 100 * it.solved / EACH));
    println!("ratings, and percent solved: {results:?}");
    assert!(results.is_sorted(), "{results:?}");
    assert!(results.iter().all(|(_, percent)| (60..=80).contains(percent)), "{results:?}");
}

#[test]
fn each_puzzle_of_a_streak_is_harder_than_the_last() {
    let picker = Picker::new(&[], HashMap::new(), NOW);
    let (mut solver, mut rng) = (SolverRecord::new(PLAYER, NOW), Rng::with_seed(1));
    let dealt = [(); 25].map(|()| {
        let puzzle: &Puzzle = picker.pick(Selection::Streak, &solver, &mut rng).unwrap();
        solver.streak.points = puzzle.estimate;
        puzzle
    });
    assert!(dealt.is_sorted_by(|one, next| one.estimate < next.estimate));
    assert!(dealt[0].length == 2 && dealt[24].length >= 5);
}

#[test]
fn a_wrong_move_counts_again_once_the_person_has_played_on() {
    let miss = |text: &str| AttemptEvent::Missed(text.to_owned());
    let events = [miss("1"), miss("1"), AttemptEvent::PlaysOn, miss("1"), miss("2")];
    let missed = events.iter().fold(attempt(PuzzleKey(1)), |it, event| it.after(event, NOW));
    let solved = missed.after(&AttemptEvent::Ended(AttemptResult::Solved), NOW);
    assert_eq!((solved.misses, solved.after(&miss("3"), NOW)), (3, solved));
}

/// A daily that was finished at this moment, in UTC.
fn daily(at: Timestamp, result: AttemptResult) -> PuzzleAttempt {
    let day = Some(Day::of(at, &Zone::default()));
    let key = AttemptKey { player: PLAYER, day, puzzle: PuzzleKey(1) };
    PuzzleAttempt { result, ..PuzzleAttempt::new(key, at) }
}

#[test]
fn a_streak_outlasts_48_hours_and_no_more_and_counts_a_day_once() {
    let (limit, instant) = (NOW + Duration::from_hours(48), Duration::from_millis(1));
    let solved = |at| daily(at, AttemptResult::Solved);
    assert_eq!([limit, limit + instant].map(|now| streak(&[solved(NOW)], now)), [1, 0]);
    assert_eq!([limit, limit + instant].map(|at| streak(&[solved(NOW), solved(at)], at)), [2, 1]);
    assert_eq!(streak(&[solved(NOW), solved(NOW + instant)], limit), 1);
    assert_eq!(streak(&[solved(NOW), daily(NOW + instant, AttemptResult::Shown)], limit), 1);
    assert_eq!(streak(&[solved(NOW), daily(limit, AttemptResult::Shown)], limit), 0);
}

/// Earlier releases stored when a daily was opened, and counted days in a row in UTC.
#[test]
fn a_streak_of_days_in_a_row_is_never_shorter() {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    let mut rng = Rng::with_seed(48);
    for days in (1..20).cycle().take(500) {
        let mut within = |day: u64| Timestamp(NOW.0 + day * DAY + rng.u64(..DAY));
        let dailies: Vec<_> =
            (0..days).map(|it| daily(within(it), AttemptResult::Solved)).collect();
        assert_eq!(streak(&dailies, within(days)), dailies.len());
    }
}
