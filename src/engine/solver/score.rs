//! A position's exact value, as a number and in words.

use std::cmp::Ordering;
use std::fmt;

/// The exact value of a position or a move, for the side to move and under best play.
///
/// Scores compare by [`Score::value`], so the greater is the better for that side.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    value: i8,
    /// In the position that was scored.
    empty_cells: u8,
}

/// How a game ends under best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It wins with this many more moves of its own, counting the winning one.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// The opponent wins with this many more moves of theirs, counting the winning one.
    Loss(u8),
}

impl Score {
    #[expect(clippy::cast_possible_truncation, reason = "no board has over 63 cells")]
    pub(crate) fn new(value: i32, empty_cells: i32) -> Self {
        Self { value: value as i8, empty_cells: empty_cells.unsigned_abs() as u8 }
    }

    /// Returns 0 for a draw. A win scores 1, and 1 more for every two cells that are then empty,
    /// and a loss the negative of that. On the classic board, that is 22 minus the winner's pieces.
    #[must_use]
    pub fn value(self) -> i8 {
        self.value
    }

    /// Returns the result and how many moves away it is.
    #[must_use]
    pub fn verdict(self) -> Verdict {
        let moves = |own_cells: u8| (own_cells + 1).saturating_sub(self.value.unsigned_abs());
        match self.value.cmp(&0) {
            Ordering::Greater => Verdict::Win(moves(self.empty_cells.div_ceil(2))),
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss(moves(self.empty_cells / 2)),
        }
    }
}

impl PartialEq for Score {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Score {}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "wins in {moves}"),
            Self::Draw => f.write_str("draws"),
            Self::Loss(moves) => write!(f, "loses in {moves}"),
        }
    }
}
