//! The winning lines as a bit set, so that one `count_ones` counts the lines through a cell.

use super::bits::{self, BOARD};

static THROUGH: [u64; 64] = lines_through_cells();

#[inline(always)]
pub fn through(cell: u64) -> u64 {
    THROUGH[cell.trailing_zeros() as usize & 63]
}

/// The lines in which one side has pieces.
#[derive(Clone, Copy, Default)]
pub struct OccupiedLines {
    /// The lines with at least one.
    pub one: u64,
    /// The lines with at least two.
    pub two: u64,
}

impl OccupiedLines {
    pub fn of(pieces: u64) -> Self {
        bits::each(pieces).fold(Self::default(), Self::with)
    }

    #[inline(always)]
    pub fn with(self, cell: u64) -> Self {
        Self { one: self.one | through(cell), two: self.two | self.one & through(cell) }
    }
}

/// Numbers the lines, and returns those through each cell.
///
/// Only 62 of the 69 are kept, to fit a `u64`: the topmost vertical ones are left out. Only move
/// ordering depends on them.
const fn lines_through_cells() -> [u64; 64] {
    let mut through = [0; 64];
    let mut line = 1;
    let mut place = 0;
    while place < 4 * 64 {
        let step = [1, 7, 8, 9][place / 64];
        let first = place % 64;
        let topmost = step == 1 && first % 8 == 2;
        let fits = BOARD & BOARD >> step & BOARD >> (2 * step) & BOARD >> (3 * step);
        if fits >> first & 1 == 1 && !topmost {
            through[first] |= line;
            through[first + step] |= line;
            through[first + 2 * step] |= line;
            through[first + 3 * step] |= line;
            line <<= 1;
        }
        place += 1;
    }
    through
}
