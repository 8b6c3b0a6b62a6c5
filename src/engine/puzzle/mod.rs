//! Puzzles: positions with one quickest win.

mod generate;
mod solving;
#[cfg(test)]
mod tests;

use std::fmt;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use generate::Generator;
pub use solving::{Miss, Progress};

use super::solver::board_of;
use crate::rules::{Move, Position, Variant};

/// How many moves of the winner's a puzzle takes.
pub const LENGTHS: RangeInclusive<u8> = 2..=8;

/// The lengths of daily puzzles.
const DAILY_LENGTHS: RangeInclusive<u8> = 3..=5;

/// The puzzles that `c4 puzzles` made. A test shows that every line is read.
static EMBEDDED: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("puzzles.txt").lines().filter_map(Puzzle::read).collect());

/// What names a puzzle for good, whatever becomes of the set: its pieces, up to mirroring.
///
/// It is written in hexadecimal, since many readers of JSON round a large number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PuzzleKey(pub u64);

impl From<PuzzleKey> for String {
    /// Writes the key.
    fn from(key: PuzzleKey) -> Self {
        format!("{:x}", key.0)
    }
}

impl TryFrom<String> for PuzzleKey {
    type Error = ParseIntError;

    /// Reads a key.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl PuzzleKey {
    /// Gives the key of an unfinished classic position.
    pub fn of(position: &Position) -> Option<Self> {
        board_of(position).ok().map(|board| Self(board.shared_key()))
    }
}

/// A band of lengths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Gives the name by which commands and buttons know this difficulty.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Gives the difficulty of a win in this many moves.
    pub fn of(length: u8) -> Self {
        match length {
            ..=3 => Self::Easy,
            4..=5 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A position in which exactly one move wins in `length`, and none wins sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub key: PuzzleKey,
    pub length: u8,
    /// A string, which is a tenth the size of a position.
    moves: Box<str>,
    answer: Move,
}

impl Puzzle {
    /// Gives the puzzles inside the program.
    pub fn embedded() -> &'static [Self] {
        &EMBEDDED
    }

    /// Gives the puzzle of a day, counted from 1970. None comes again until all have come.
    pub fn daily(day: u16) -> Option<&'static Self> {
        let pool = || Self::embedded().iter().filter(|it| DAILY_LENGTHS.contains(&it.length));
        pool().nth(usize::from(day).checked_rem(pool().count())?)
    }

    /// Gives the position to solve.
    pub fn position(&self) -> Position {
        // The moves were played when the puzzle was made or read.
        Position::from_moves(Variant::Classic, &self.moves)
            .unwrap_or(Position::new(Variant::Classic))
    }

    /// Gives the puzzle in a line of the file.
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (moves, length, answer) = (words.next()?, words.next()?, words.next()?);
        Some(Self {
            key: PuzzleKey::of(&Position::from_moves(Variant::Classic, moves).ok()?)?,
            length: length.parse().ok()?,
            moves: moves.into(),
            answer: Move::from_number(answer.parse().ok()?)?,
        })
    }
}

impl fmt::Display for Puzzle {
    /// Writes a line of the file: the moves, the length and the winning column.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.moves, self.length, self.answer.number())
    }
}
