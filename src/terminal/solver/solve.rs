//! `c4 solve`: a score for each move string.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::input::{Lines, MAX_LINE_BYTES};
use super::{
    Failure, SearchFlags, check_not_empty, print, print_error, progress, unfinished_position,
};
use crate::engine::solver::{Cancel, Solver};

/// No board has a score further from zero.
const HIGHEST_SCORE: u8 = 32;

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// Move strings such as 4453 or 6x5:334, or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
    #[command(flatten)]
    flags: SearchFlags,
}

impl Solve {
    /// Prints `moves score` for each good line, and returns a failing status if any was bad.
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let solver = self.flags.solver()?;
        if self.moves.is_empty() {
            let lines = Lines::new(io::stdin().lock()).map_err(Failure::Input)?;
            return solve_all(&solver, "line", lines, io::stdin().is_terminal());
        }
        self.moves.iter().try_for_each(|argument| check_not_empty(argument))?;
        solve_all(&solver, "argument", self.moves.into_iter().map(Ok), false)
    }
}

/// Solves each of `lines`. An error names the bad one by its `kind` and number.
fn solve_all(
    solver: &Solver,
    kind: &str,
    lines: impl Iterator<Item = io::Result<String>>,
    typed: bool,
) -> Result<ExitCode, Failure> {
    let spinner = || progress("{spinner} solving {msg} ({elapsed})");
    // A spinner that stayed between lines would draw over what is being typed.
    let shared_spinner = (!typed).then(spinner);
    let mut status = ExitCode::SUCCESS;
    for (number, line) in (1_u64..).zip(lines) {
        let line = line.map_err(Failure::Input)?;
        let bar = shared_spinner.clone().unwrap_or_else(spinner);
        bar.set_message(format!("{kind} {number}"));
        match solve_one(solver, &line, &bar) {
            Ok(()) => {}
            Err(failure) if failure.is_closed_pipe() => break,
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => {
                status = bar.suspend(|| print_error(format_args!("{kind} {number}: {failure}")));
            }
        }
    }
    Ok(status)
}

fn solve_one(solver: &Solver, line: &str, bar: &ProgressBar) -> Result<(), Failure> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Failure::TooLong);
    }
    if line.trim().is_empty() {
        return Ok(());
    }
    let given = without_score(line).trim();
    let position = unfinished_position(given)?;
    let score = solver.score(&position, &Cancel::new())?;
    // Several words and a score would not read back.
    let moves = if given.contains(char::is_whitespace) { &position.to_shared() } else { given };
    bar.suspend(|| print(format_args!("{moves} {}", score.value())))
}

/// Drops the score from `MOVES SCORE`, which this command prints and published sets have.
fn without_score(line: &str) -> &str {
    let is_score = |it: &str| it.parse::<i8>().is_ok_and(|it| it.unsigned_abs() <= HIGHEST_SCORE);
    let is_move_string = |it: &str| {
        !it.starts_with("1.") && it.ends_with(|last: char| last.is_alphanumeric() || last == '-')
    };
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score] if is_move_string(moves) && is_score(score) => moves,
        _ => line,
    }
}
