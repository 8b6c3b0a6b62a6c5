//! The commands that run in a terminal.

pub mod archive;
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

/// Prints a line. Unlike `println!`, it reports a closed pipe rather than panicking.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
