//! Bitboards, and the rules of the game on one bitboard or on a SIMD vector of them.
//!
//! Each column is a byte, with its bottom cell in the lowest bit. The two spare bits on top stop
//! lines from wrapping round an edge. Rows are called odd and even counting from 1, as in the
//! literature: the bottom row is odd.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// All 42 cells.
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

pub const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

pub const fn column_of(cells: u64) -> usize {
    (cells.trailing_zeros() / 8) as usize
}

pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// One bitboard or a SIMD vector of them, so that each rule is written once for both.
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
    const WIDTH: usize;

    fn load(sets: &[u64]) -> Self;

    fn store(self, sets: &mut [u64]);

    /// Returns all ones for each empty bitboard, and zero for any other.
    fn if_empty(self) -> Self;

    /// Returns a mask with one bit for each bitboard, set if it is empty.
    fn empties(self) -> u32;

    /// Keeps only the lowest set bit.
    fn lowest(self) -> Self;

    #[inline(always)]
    fn within(self, cells: u64) -> Self {
        self & Self::from(cells)
    }

    /// Returns these cells, or `other` if there are none.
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

#[inline(always)]
pub fn playable<C: Cells>(filled: C) -> C {
    (filled + C::from(BOTTOM)).within(BOARD)
}

/// Returns the cells of each column below the lowest of `cells`: all six where there is none.
#[inline(always)]
pub fn below<C: Cells>(cells: C) -> C {
    (((cells | C::from(BOTTOM << 6)) - C::from(BOTTOM)) & !cells).within(BOARD)
}

/// Returns the first cell of each four that `cells` make in the direction `step`.
#[inline(always)]
pub fn fours<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
pub fn has_four(cells: u64) -> bool {
    fours(cells, 1) | fours(cells, 7) | fours(cells, 8) | fours(cells, 9) != 0
}

/// Returns the cells that would complete a four of `pieces` in the direction `step`.
#[inline(always)]
fn gaps<C: Cells>(pieces: C, step: u32) -> C {
    let (before, after) = (pieces << step, pieces >> step);
    let (two_before, two_after) = (before & before << step, after & after >> step);
    two_before & (after | pieces << (3 * step)) | two_after & (before | pieces >> (3 * step))
}

/// Returns the empty cells that would complete a four of `pieces`.
#[inline(always)]
pub fn threats<C: Cells>(pieces: C, filled: C) -> C {
    let vertical = pieces << 1 & pieces << 2 & pieces << 3;
    (vertical | gaps(pieces, 7) | gaps(pieces, 8) | gaps(pieces, 9)).within(BOARD) & !filled
}

/// Returns the moves that do not lose at once to the opponent's `threats`.
#[inline(always)]
pub fn safe_moves<C: Cells>(filled: C, threats: C) -> C {
    let forced = playable(filled) & threats;
    let at_most_one = (forced & !forced.lowest()).if_empty();
    forced.or_else(playable(filled)) & at_most_one & !(threats >> 1)
}

/// Iterates over the set bits of `cells`, lowest first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = cells.lowest();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
