//! Puzzles: solving them, their ratings and modes, and the daily.

mod daily;
mod help;
mod modes;
mod post;
mod solving;

use c4::engine::solver::{Cancel, Solver, SolverOptions, Verdict};
use c4::rules::{Position, Variant};

use crate::support::*;

const SET: &str = include_str!("../../../src/engine/puzzle/puzzles.txt");
const DAY: u64 = 24 * 3600;

/// Gives the position that a puzzle shows, which the first column's id holds with that move added.
pub fn moves(puzzle: &Message) -> String {
    let id = puzzle.controls().next().unwrap()["custom_id"].as_str().unwrap();
    id.rsplit_once(':').unwrap().1.strip_suffix('1').unwrap().to_owned()
}

/// Gives each column and how it turns out, best first.
fn columns(puzzle: &Message) -> Vec<(String, Verdict)> {
    let position = Position::from_moves(Variant::Classic, &moves(puzzle)).unwrap();
    let scores =
        Solver::new(SolverOptions::default()).unwrap().columns(&position, &Cancel::new()).unwrap();
    let mut open: Vec<_> =
        (1..=7).zip(scores).filter_map(|(number, score)| Some((score?, number))).collect();
    open.sort();
    open.into_iter().rev().map(|(score, number)| (number.to_string(), score.verdict())).collect()
}

/// Plays the best moves, checking that each takes one off the task, and gives the last message.
pub fn solve(t: &Table, user: u64, mut puzzle: Message) -> Message {
    if puzzle.content.contains("to play and not lose") {
        return t.press(user, &puzzle, &columns(&puzzle)[0].0);
    }
    let Verdict::Win(length) = columns(&puzzle)[0].1 else { panic!("{puzzle:?}") };
    for left in (1..=length).rev() {
        assert_private(&puzzle, user, &format!("to play and win in {left}**"));
        puzzle = t.press(user, &puzzle, &columns(&puzzle)[0].0);
    }
    puzzle
}

/// Moves the clock to noon of a later day, so that no test meets midnight. The bot follows for 3 days.
pub fn next_noon(t: &mut Table) {
    let now = t.world().now().as_secs();
    t.skip(DAY - (now + DAY / 2) % DAY);
}

/// Gives the moves of the daily that is this many days after today's in UTC.
fn daily_moves(t: &Table, days: u64) -> &'static str {
    let is_daily = |line: &&str| matches!(line.split(' ').nth(1), Some("3" | "4" | "5"));
    let dailies = SET.lines().take(2100).filter(is_daily);
    let day = usize::try_from(t.world().now().as_secs() / DAY + days).unwrap();
    dailies.cycle().nth(day).unwrap().split(' ').next().unwrap()
}

/// Presses the worst column.
fn miss(t: &Table, user: u64, puzzle: &Message) -> Message {
    t.press(user, puzzle, &columns(puzzle).pop().unwrap().0)
}
