//! The commands that run in a terminal.

pub mod archive;
pub mod check;
pub mod play;
pub mod replay;
pub mod sandbox;
pub mod solver;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Says what went wrong, and gives the status for that.
pub fn complain(problem: impl Display) -> ExitCode {
    // With standard error closed, the status is all that can be told.
    let _ = writeln!(io::stderr(), "error: {problem}");
    ExitCode::FAILURE
}

/// Prints a line. Unlike `println!`, it reports a closed pipe rather than panicking.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
