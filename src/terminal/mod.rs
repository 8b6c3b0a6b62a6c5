//! The commands that run in a terminal.

pub mod archive;
pub mod block;
mod board;
pub mod check;
pub mod first_run;
pub mod play;
pub mod replay;
pub mod restore;
pub mod sandbox;
pub mod solver;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Prints an error, and returns a failing exit status.
pub fn print_error(problem: impl Display) -> ExitCode {
    // If standard error is closed, the exit status still reports the failure.
    let _ = writeln!(io::stderr(), "error: {problem}");
    ExitCode::FAILURE
}

/// Such as "1 game" or "2 games".
fn count_of_games(games: u64) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

/// Prints a line. Unlike `println!`, it reports a closed pipe rather than panicking.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
