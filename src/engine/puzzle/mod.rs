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
pub use solving::{Progress, WrongMove};

use super::solver::board_of;
use crate::rules::{Move, Position, Variant};

/// The range of puzzle lengths, counted in the winner's moves.
pub const LENGTHS: RangeInclusive<u8> = 2..=8;

const DAILY_LENGTHS: RangeInclusive<u8> = 3..=5;

/// The puzzles that `c4 puzzles` made. A test checks that every line parses.
static EMBEDDED: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("puzzles.txt").lines().filter_map(Puzzle::read).collect());

/// A puzzle's permanent id, which survives changes to the set: its pieces, up to mirroring.
///
/// It is serialised in hexadecimal, since many JSON parsers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PuzzleKey(pub u64);

impl From<PuzzleKey> for String {
    fn from(key: PuzzleKey) -> Self {
        format!("{:x}", key.0)
    }
}

impl TryFrom<String> for PuzzleKey {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl PuzzleKey {
    /// Returns `None` if the position is finished or not classic.
    pub fn of(position: &Position) -> Option<Self> {
        board_of(position).ok().map(|board| Self(board.shared_key()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name used in commands and button ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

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
    /// A move string, which takes a tenth of the memory of a `Position`.
    moves: Box<str>,
    answer: Move,
}

impl Puzzle {
    pub fn embedded() -> &'static [Self] {
        &EMBEDDED
    }

    /// Returns the puzzle for a day since 1970. None repeats until all have been used.
    pub fn daily(day: u16) -> Option<&'static Self> {
        let pool = || Self::embedded().iter().filter(|it| DAILY_LENGTHS.contains(&it.length));
        pool().nth(usize::from(day).checked_rem(pool().count())?)
    }

    pub fn position(&self) -> Position {
        // The moves were validated when the puzzle was generated or parsed.
        Position::from_moves(Variant::Classic, &self.moves)
            .unwrap_or(Position::new(Variant::Classic))
    }

    /// Parses a line of `puzzles.txt`: the moves, the length and the winning column.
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.moves, self.length, self.answer.number())
    }
}
