//! Move ordering. This changes how long a search takes, and never its result.

use super::bits::{self, EVEN_ROWS, ODD_ROWS};
use super::children::{Children, Node};
use super::lines;
use super::weights::{FEATURES, WEIGHTS};

/// A node's safe moves as lanes, the most promising first.
pub struct Order {
    /// Each move's priority, with its lane in the low three bits. 0 once the move has been yielded.
    ranks: [u32; 8],
}

impl Order {
    /// Orders the moves for a search that tests whether the node scores at least `target`.
    #[inline(always)]
    pub fn new(node: &Node, children: &Children, target: i32) -> Self {
        let weights = &WEIGHTS[usize::from(node.board.red_to_move())][usize::from(target > 0)];
        let mut ranks = [0; 8];
        for (lane, cell) in (0..7_u32).zip(bits::each(node.moves)) {
            let place = cell.trailing_zeros() as usize;
            let mut priority = weights.columns[place >> 3 & 7] + weights.rows[place & 7];
            for (count, weight) in
                features(node, children, lane as usize).iter().zip(&weights.features)
            {
                priority += count.cast_signed() * weight;
            }
            ranks[lane as usize] = (priority + (1 << 20)).cast_unsigned() << 3 | lane;
        }
        Self { ranks }
    }
}

impl Iterator for Order {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let top = self.ranks.iter().fold(0, |top, &rank| top.max(rank));
        for rank in &mut self.ranks {
            *rank = if *rank == top { 0 } else { *rank };
        }
        (top != 0).then_some(top as usize & 7)
    }
}

/// Returns the features of the move in `lane`, in the order of the weights.
#[inline(always)]
pub fn features(node: &Node, children: &Children, lane: usize) -> [u32; FEATURES] {
    let cell = children.cells[lane];
    let (threats, replies) = (children.threats[lane], children.replies[lane]);
    // A threat just above the opponent's is never reached.
    let useful = threats & !(node.threats << 1);
    let [mine, theirs] = node.occupied;
    let (here, above) = (lines::through(cell), lines::through(cell << 1));
    [
        (useful & ODD_ROWS).count_ones(),
        (useful & EVEN_ROWS).count_ones(),
        u32::from(threats & bits::playable(node.board.filled | cell) != 0),
        u32::from(useful & useful >> 1 != 0),
        u32::from(threats & cell << 1 != 0),
        replies.count_ones(),
        children.dangers[lane].count_ones().min(6),
        (here & !theirs.one).count_ones(),
        (here & !theirs.one & mine.one).count_ones(),
        (here & !mine.one).count_ones(),
        (here & !mine.one & theirs.one).count_ones(),
        (here & !mine.one & theirs.two).count_ones(),
        (above & !here & !mine.one & theirs.one).count_ones(),
        (above & !here & !mine.one & theirs.two).count_ones(),
        (above & !here & !theirs.one & mine.one).count_ones(),
        (above & !here & !theirs.one & mine.two).count_ones(),
    ]
}
