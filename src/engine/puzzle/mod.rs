//! Puzzles: positions with one quickest win, or one move that does not lose.

mod generate;
mod mistakes;
mod solving;
#[cfg(test)]
mod tests;
mod theme;

use std::collections::HashMap;
use std::fmt;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use generate::Generator;
pub use mistakes::find_mistake;
pub use solving::{Goal, Judge, Progress, WrongMove};
pub use theme::PuzzleTheme;

use super::solver::bitboard_of;
use crate::rules::{Move, Position, Variant};

/// The range of puzzle lengths, counted in the winner's moves.
pub const LENGTHS: RangeInclusive<u8> = 2..=8;

/// In a defence, how many moves the slowest loss takes.
const DEFENCE_LENGTHS: RangeInclusive<u8> = 2..=5;

const DAILY_LENGTHS: RangeInclusive<u8> = 3..=5;

/// The dailies come from this many puzzles at the start of the set, so adding more changes no day's.
const DAILY_SOURCE: usize = 2100;

/// The puzzles that `c4 puzzles` made. A test checks that every line parses.
static EMBEDDED: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("puzzles.txt").lines().filter_map(Puzzle::read).collect());

static BY_KEY: LazyLock<HashMap<PuzzleKey, &Puzzle>> =
    LazyLock::new(|| EMBEDDED.iter().map(|puzzle| (puzzle.key, puzzle)).collect());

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
        bitboard_of(position).ok().map(|bitboard| Self(bitboard.shared_key()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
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

/// A position in which exactly one move wins in `length`, and none wins sooner. In a defence,
/// exactly one move does not lose, and the rest lose within `length`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub key: PuzzleKey,
    pub length: u8,
    pub theme: Option<PuzzleTheme>,
    /// Its rating until someone has tried it.
    pub estimate: i32,
    /// A move string, which takes a tenth of the memory of a `Position`.
    moves: Box<str>,
    answer: Move,
}

impl Puzzle {
    pub fn embedded() -> &'static [Self] {
        &EMBEDDED
    }

    pub fn find(key: PuzzleKey) -> Option<&'static Self> {
        BY_KEY.get(&key).copied()
    }

    /// Returns the puzzle for a day since 1970. None repeats until all have been used.
    pub fn daily(day: u16) -> Option<&'static Self> {
        let source = || Self::embedded().iter().take(DAILY_SOURCE);
        let pool = || source().filter(|puzzle| DAILY_LENGTHS.contains(&puzzle.length));
        pool().nth(usize::from(day).checked_rem(pool().count())?)
    }

    pub fn position(&self) -> Position {
        // The moves were validated when the puzzle was generated or parsed.
        Position::from_moves(Variant::Classic, &self.moves)
            .unwrap_or(Position::new(Variant::Classic))
    }

    pub fn goal(&self) -> Goal {
        if self.theme == Some(PuzzleTheme::Defence) { Goal::Defend } else { Goal::Win(self.length) }
    }

    /// Returns true if a game has all of this puzzle's pieces, or their mirror image, by the time
    /// that its answer would be over.
    pub fn is_given_away_by(&self, game: &Position) -> bool {
        let start = self.position();
        game.up_to(start.played() + 2 * self.length - 1).follows_from(&start)
    }

    fn new(
        position: &Position,
        length: u8,
        answer: Move,
        theme: Option<PuzzleTheme>,
    ) -> Option<Self> {
        let estimate = estimate(position, length, theme);
        let moves = position.to_moves().into();
        Some(Self { key: PuzzleKey::of(position)?, length, theme, estimate, moves, answer })
    }

    /// Parses a line of `puzzles.txt`: the moves, the length, the right column and the theme.
    fn read(line: &str) -> Option<Self> {
        let [moves, length, answer, theme] = *line.split(' ').collect::<Vec<_>>() else {
            return None;
        };
        let position = Position::from_moves(Variant::Classic, moves).ok()?;
        let answer = Move::from_number(answer.parse().ok()?)?;
        Self::new(&position, length.parse().ok()?, answer, theme.parse().ok())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.moves, self.length, self.answer.number())
    }
}

/// A puzzle is harder the further one must look, the less its first move stands out, the more
/// moves there are to choose from, and the fuller the board. The weights are a judgement, and are
/// not fitted to anyone's results.
fn estimate(position: &Position, length: u8, theme: Option<PuzzleTheme>) -> i32 {
    let for_theme = match theme {
        Some(PuzzleTheme::Forcing) => -150,
        Some(PuzzleTheme::Stacked) => 75,
        Some(PuzzleTheme::Quiet | PuzzleTheme::Defence) => 150,
        _ => 0,
    };
    let choices = generate::choices(position).cast_signed();
    225 * i32::from(length) + for_theme + 30 * choices + 5 * i32::from(position.played())
}
