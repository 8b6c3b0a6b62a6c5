//! The winning lines as a bit set, so that one count gives the lines through a cell.

use crate::engine::solver::bits::{self, Bits, Shape};

#[inline(always)]
pub fn through<S: Shape>(cell: S::Bits) -> S::Lines {
    S::Lines::truncated(S::THROUGH[cell.first() & 127])
}

/// The lines in which one side has pieces.
#[derive(Clone, Copy, Default)]
pub struct OccupiedLines<S: Shape> {
    /// The lines with at least one.
    pub one: S::Lines,
    /// The lines with at least two.
    pub two: S::Lines,
}

impl<S: Shape> OccupiedLines<S> {
    pub fn of(pieces: S::Bits) -> Self {
        bits::each(pieces).fold(Self::default(), Self::with)
    }

    #[inline(always)]
    pub fn with(self, cell: S::Bits) -> Self {
        let lines = through::<S>(cell);
        Self { one: self.one | lines, two: self.two | self.one & lines }
    }
}

/// Numbers the lines, and returns those through each cell.
///
/// The topmost vertical ones are left out, so that the classic board's fit a `u64`. Only move
/// ordering depends on them.
pub const fn lines_through_cells(all_cells: u128, height: u32, length: u32) -> [u128; 128] {
    let mut through = [0; 128];
    let mut line = 1;
    let mut place = 0;
    while place < 4 * 72 {
        let (step, first) = ([1, 7, 8, 9][place as usize / 72], place % 72);
        let cells = (((1 << (step * length)) - 1) / ((1 << step) - 1)) << first;
        let topmost = step == 1 && first % 8 + length == height;
        if cells & all_cells == cells && !topmost {
            let mut left = cells;
            while left != 0 {
                through[left.trailing_zeros() as usize] |= line;
                left &= left - 1;
            }
            line <<= 1;
        }
        place += 1;
    }
    through
}
