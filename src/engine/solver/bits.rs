//! Sets of cells as bits, and the rules of the game on one such set or on a vector of them.
//!
//! Each column is a byte, with its bottom cell in the lowest bit. The two spare bits on top stop
//! lines from wrapping round an edge. Rows are called odd and even counting from 1, as in the
//! literature: the bottom row is odd.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

/// The bottom row.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// All 42 cells.
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// Gives the cells of a column.
pub const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

/// Gives the column of the lowest bit of `cells`.
pub const fn column_of(cells: u64) -> usize {
    (cells.trailing_zeros() / 8) as usize
}

/// Gives `cells` with left and right swapped.
pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// One set of cells, or several side by side, so that each rule is written once for both.
pub trait Cells:
    Copy
    + From<u64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many sets there are.
    const WIDTH: usize;

    /// Gives the first [`Cells::WIDTH`] of `sets`.
    fn load(sets: &[u64]) -> Self;

    /// Writes over the first [`Cells::WIDTH`] of `sets`.
    fn store(self, sets: &mut [u64]);

    /// Gives all ones for an empty set, and nothing for any other.
    fn if_empty(self) -> Self;

    /// Gives a bit for each set, which is 1 if it is empty.
    fn empties(self) -> u32;

    /// Gives the lowest cell alone.
    fn lowest(self) -> Self;

    /// Gives the cells that are also in `cells`.
    #[inline(always)]
    fn within(self, cells: u64) -> Self {
        self & Self::from(cells)
    }

    /// Gives these cells, or `other` if there are none.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | self.if_empty() & other
    }
}

impl Cells for u64 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn load(sets: &[u64]) -> Self {
        sets[0]
    }

    #[inline(always)]
    fn store(self, sets: &mut [u64]) {
        sets[0] = self;
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        if self == 0 { Self::MAX } else { 0 }
    }

    #[inline(always)]
    fn empties(self) -> u32 {
        u32::from(self == 0)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }
}

/// Gives the cells where a piece can land.
#[inline(always)]
pub fn playable<C: Cells>(filled: C) -> C {
    (filled + C::from(BOTTOM)).within(BOARD)
}

/// Gives the cells of each column below the lowest of `cells`: all six where there is none.
#[inline(always)]
pub fn below<C: Cells>(cells: C) -> C {
    (((cells | C::from(BOTTOM << 6)) - C::from(BOTTOM)) & !cells).within(BOARD)
}

/// Gives the first cell of each four that `cells` make in the direction `step`.
#[inline(always)]
pub fn fours<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Tells whether `cells` hold a four in any direction.
#[inline(always)]
pub fn has_four(cells: u64) -> bool {
    fours(cells, 1) | fours(cells, 7) | fours(cells, 8) | fours(cells, 9) != 0
}

/// Gives the cells that would complete a four of `pieces` in the direction `step`.
#[inline(always)]
fn gaps<C: Cells>(pieces: C, step: u32) -> C {
    let (before, after) = (pieces << step, pieces >> step);
    let (two_before, two_after) = (before & before << step, after & after >> step);
    two_before & (after | pieces << (3 * step)) | two_after & (before | pieces >> (3 * step))
}

/// Gives the empty cells that would complete a four of `pieces`.
#[inline(always)]
pub fn threats<C: Cells>(pieces: C, filled: C) -> C {
    let upright = pieces << 1 & pieces << 2 & pieces << 3;
    (upright | gaps(pieces, 7) | gaps(pieces, 8) | gaps(pieces, 9)).within(BOARD) & !filled
}

/// Gives the moves that do not lose at once to the opponent's `threats`.
#[inline(always)]
pub fn safe_moves<C: Cells>(filled: C, threats: C) -> C {
    let forced = playable(filled) & threats;
    let at_most_one = (forced & !forced.lowest()).if_empty();
    forced.or_else(playable(filled)) & at_most_one & !(threats >> 1)
}

/// Gives each bit of `cells` alone, lowest first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = cells.lowest();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
