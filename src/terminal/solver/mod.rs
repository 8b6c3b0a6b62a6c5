//! The solver's commands: `solve`, `analyze`, `review`, `book`, `puzzles` and `tune`.

mod analyze;
mod book;
mod input;
mod puzzles;
mod review;
mod solve;
mod tune;

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::print_error;
use crate::engine::solver::book::{DEPTH, FormatError};
use crate::engine::solver::{MemoryError, SolveError, Solver, SolverOptions};
use crate::rules::{PasteError, Position};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print the exact score of Connect Four positions
    Solve(solve::Solve),
    /// Print how each column of a position turns out
    Analyze(analyze::Analyze),
    /// Judge every move of a game, and say where it turned
    Review(review::ReviewGame),
    /// Make an opening book, or resume making one
    #[command(hide = true)]
    Book(book::MakeBook),
    /// Make and prove puzzles, one a line: the moves, the length of the win, and its first column
    #[command(hide = true)]
    Puzzles(puzzles::MakePuzzles),
    /// Make the weights by which the solver orders a board's moves
    #[command(hide = true)]
    Tune(tune::Tune),
}

impl Command {
    #[must_use]
    pub fn run(self) -> ExitCode {
        let result = match self {
            Self::Solve(solve) => solve.run(),
            Self::Analyze(analyze) => analyze.run().map(|()| ExitCode::SUCCESS),
            Self::Review(review) => review.run().map(|()| ExitCode::SUCCESS),
            Self::Book(book) => book.run().map(|()| ExitCode::SUCCESS),
            Self::Puzzles(puzzles) => puzzles.run().map(|()| ExitCode::SUCCESS),
            Self::Tune(tune) => tune.run().map(|()| ExitCode::SUCCESS),
        };
        match result {
            Ok(status) => status,
            Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
            Err(failure) => print_error(failure),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Notation(#[from] PasteError),
    #[error("move {0} ends the game, so there is nothing to solve")]
    Finished(usize),
    #[error("an argument is empty; write - for the empty board")]
    Empty,
    #[error("the line is over {} bytes long", input::MAX_LINE_BYTES)]
    TooLong,
    #[error("the game has no moves, so there is nothing to review")]
    NoMoves,
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("{0}; try a smaller --memory")]
    Memory(#[from] MemoryError),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("{}: {}; it was left as it is", .0.display(), .1)]
    NotABook(PathBuf, FormatError),
    #[error("a book ends after {DEPTH} moves; start from an earlier position")]
    TooDeep,
}

impl Failure {
    /// Returns true if a reader such as `head` closed the output early, which is not an error.
    fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe)
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
struct Resources {
    /// How many threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The size of the table of searched positions
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl Resources {
    fn options(self, book: bool) -> SolverOptions {
        SolverOptions {
            memory_mib: self.memory as usize,
            threads: NonZeroUsize::new(self.threads.into()).unwrap_or(NonZeroUsize::MIN),
            book,
        }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
struct SearchFlags {
    /// Search even the positions that are in the opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
}

impl SearchFlags {
    fn solver(self) -> Result<Solver, MemoryError> {
        Solver::new(self.resources.options(!self.no_book))
    }
}

/// An empty argument is more likely an unset variable than a board.
fn check_not_empty(argument: &str) -> Result<(), Failure> {
    if argument.trim().is_empty() {
        return Err(Failure::Empty);
    }
    Ok(())
}

/// Reads `moves`, and fails if they end the game.
fn unfinished_position(moves: &str) -> Result<Position, Failure> {
    let position = Position::from_pasted(moves)?;
    match position.outcome() {
        Some(_) => Err(Failure::Finished(position.moves().len())),
        None => Ok(position),
    }
}

/// Returns a progress bar, which shows only on a terminal and is cleared when dropped.
fn progress(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = ProgressBar::no_length().with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

fn print(line: impl Display) -> Result<(), Failure> {
    super::print(line).map_err(Failure::Output)
}
