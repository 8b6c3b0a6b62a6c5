//! Every line that would win on a board, listed once for each variant.

use std::sync::LazyLock;

use super::{Cell, Variant};

/// The most lines on any board: four in a row on 9x7.
pub(super) const MAX_LINES: usize = 126;

/// The steps along a line: right, up, and the two diagonals.
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

static LINES: LazyLock<[Lines; Variant::ALL.len()]> =
    LazyLock::new(|| Variant::ALL.map(Lines::list));

pub(super) struct Lines {
    /// A bitboard of each line.
    pub cells: Vec<u64>,
    /// The indexes of the lines through each cell.
    through: Vec<Vec<usize>>,
}

impl Lines {
    pub fn of(variant: Variant) -> &'static Self {
        &LINES[variant as usize]
    }

    pub fn through(&self, bit: u8) -> &[usize] {
        &self.through[usize::from(bit)]
    }

    fn list(variant: Variant) -> Self {
        let starts = variant.rows().flatten();
        let cells: Vec<u64> = starts
            .flat_map(|start| DIRECTIONS.map(|step| line(variant, start, step)))
            .flatten()
            .collect();
        let holding = |bit| (0..cells.len()).filter(|&at| cells[at] >> bit & 1 == 1).collect();
        let through = (0..variant.area()).map(holding).collect();
        Self { cells, through }
    }
}

/// Returns the cells of the line from `start`, or `None` if it would leave the board.
fn line(variant: Variant, start: Cell, (right, up): (i8, i8)) -> Option<u64> {
    (0..variant.line_length().cast_signed()).try_fold(0, |cells, step| {
        let column = start.column.index().checked_add_signed(right * step)?;
        let cell = Cell::at(column, start.row.checked_add_signed(up * step)?);
        variant.contains(cell).then(|| cells | 1 << variant.bit(cell))
    })
}
