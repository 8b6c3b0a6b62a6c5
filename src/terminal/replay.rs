//! `c4 replay`: a game as a GIF, or its last position as a PNG.

use std::path::PathBuf;
use std::{fs, io};

use crate::picture::{self, PictureError};
use crate::rules::{PasteError, Position};

#[derive(clap::Args)]
pub struct Replay {
    /// A move string such as 4453, or - for the empty board. Name any other board first: 3x3:15283
    moves: String,
    /// The file to write or replace: a .gif of the game, or a .png of its last position
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the moves are empty; write - for the empty board")]
    Empty,
    #[error(transparent)]
    Notation(#[from] PasteError),
    #[error("{}: the name must end in .gif or .png", .0.display())]
    Format(PathBuf),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("cannot write {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        if self.moves.trim().is_empty() {
            return Err(Failure::Empty);
        }
        let position = Position::from_pasted(&self.moves)?;
        let bytes = match self.output.extension().unwrap_or_default() {
            kind if kind.eq_ignore_ascii_case("gif") => picture::replay(&position)?,
            kind if kind.eq_ignore_ascii_case("png") => picture::position_png(&position)?,
            _ => return Err(Failure::Format(self.output)),
        };
        fs::write(&self.output, bytes).map_err(|error| Failure::File(self.output, error))?;
        // The picture is already written, so a closed standard output is not an error.
        let _ =
            super::print(crate::commentary::replay_text(&position, crate::words::Words::english()));
        Ok(())
    }
}
