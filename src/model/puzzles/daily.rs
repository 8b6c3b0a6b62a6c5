//! Streaks of dailies, and which dailies are still secret.

use std::cmp::Reverse;
use std::time::Duration;

use super::{AttemptResult, Day, PuzzleAttempt};
use crate::engine::puzzle::Puzzle;
use crate::model::Timestamp;

/// The most time from one solved daily to the next in a streak.
const STREAK_GAP: Duration = Duration::from_hours(48);

/// Counts the dailies in the streak that a person had at `moment`. Seeing an answer ends one.
pub fn streak(dailies: &[PuzzleAttempt], moment: Timestamp) -> usize {
    let is_over = |it: &&PuzzleAttempt| !it.is_open() && it.dealt_at <= moment;
    let mut over: Vec<_> = dailies.iter().filter(is_over).collect();
    // An upgrade can change the puzzles within a day, which makes a second attempt.
    over.sort_by_key(|daily| (daily.key.day, daily.result != AttemptResult::Solved));
    over.dedup_by_key(|daily| daily.key.day);
    over.sort_by_key(|daily| Reverse(daily.dealt_at));
    let mut next = moment;
    let goes_on = |it: &&PuzzleAttempt| {
        let gap = std::mem::replace(&mut next, it.dealt_at).since(it.dealt_at);
        it.result == AttemptResult::Solved && gap <= STREAK_GAP
    };
    over.into_iter().take_while(goes_on).count()
}

/// The puzzles that are today's in some time zone.
pub fn current_dailies(now: Timestamp) -> impl Iterator<Item = &'static Puzzle> {
    (Day::earliest(now).0.get()..=Day::latest(now).0.get()).filter_map(Puzzle::daily)
}

/// The current dailies that someone with these attempts has not finished.
pub fn unfinished_dailies(
    attempts: &[PuzzleAttempt],
    now: Timestamp,
) -> impl Iterator<Item = &'static Puzzle> {
    let is_new = |it: &&Puzzle| attempts.iter().all(|at| at.key.puzzle != it.key || at.is_open());
    current_dailies(now).filter(is_new)
}
