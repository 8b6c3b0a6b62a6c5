//! `c4 replay`: a game as a GIF, or its last position as a PNG.

use std::path::PathBuf;
use std::{fs, io};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::picture::{self, PictureError};
use crate::rules::{NotationError, Position, Variant};

/// The arguments of `c4 replay`.
#[derive(clap::Args)]
pub struct Replay {
    /// A move string such as 4453, or - for the empty board
    moves: String,
    /// The file to write or replace: a .gif of the game, or a .png of its last position
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The board that the moves are on; 3x3 is tic-tac-toe
    #[arg(long, default_value = Variant::Classic.name(), value_parser = boards())]
    board: Variant,
}

/// Why no picture was written.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the moves are empty; write - for the empty board")]
    Empty,
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("{}: the name must end in .gif or .png", .0.display())]
    Format(PathBuf),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("cannot write {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
}

impl Replay {
    /// Writes the picture, and prints alt text to post it with.
    pub fn run(self) -> Result<(), Failure> {
        let moves = self.moves.split_whitespace().next().ok_or(Failure::Empty)?;
        let position = Position::from_moves(self.board, moves)?;
        let bytes = match self.output.extension().unwrap_or_default() {
            kind if kind.eq_ignore_ascii_case("gif") => picture::replay(&position)?,
            kind if kind.eq_ignore_ascii_case("png") => picture::still(&position)?,
            _ => return Err(Failure::Format(self.output)),
        };
        fs::write(&self.output, bytes).map_err(|error| Failure::File(self.output, error))?;
        // The picture is written, whether or not anyone reads this.
        let _ =
            super::print(crate::commentary::replay_text(&position, crate::words::Words::english()));
        Ok(())
    }
}

/// Gives the reader of `--board`.
fn boards() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::name))
        .map(|name| Variant::named(&name).unwrap_or_default())
}
