//! Move ordering. This changes how long a search takes, and never its result.
//!
//! Cleverer orderings do not pay for their time. History and killer moves save 2 to 7% of the
//! nodes. A small neural network saves 10% at best, and makes each node about twice as slow.

mod lines;
mod tune;
mod weights;

pub use lines::{OccupiedLines, lines_through_cells};
pub use tune::tune;
pub use weights::Weights;

use super::bits::{self, Bits, Cells, Shape};
use super::children::{Children, Node};
use weights::FEATURES;

/// A node's safe moves as lanes, the most promising first.
pub struct Order<S: Shape> {
    /// Each move's priority, with its lane in the low four bits. 0 once the move has been yielded.
    ranks: <S::Bits as Bits>::Lanes<u32>,
}

impl<S: Shape> Order<S> {
    /// Orders the moves for a search that tests whether the node scores at least `target`.
    #[inline(always)]
    pub fn new(node: &Node<S>, children: &Children<S>, weights: &Weights, target: i32) -> Self {
        let weights = weights.for_aim(node.bitboard.moves_last(), target > 0);
        let mut order = Self { ranks: Default::default() };
        let ranks = order.ranks.as_mut()[..S::WIDTH].iter_mut();
        for ((lane, rank), cell) in (0_u32..).zip(ranks).zip(bits::each(node.moves)) {
            let mut priority =
                weights.columns[cell.first() >> 3 & 15] + weights.rows[cell.first() & 7];
            for (count, weight) in
                features(node, children, lane as usize).iter().zip(&weights.features)
            {
                priority += count.cast_signed() * weight;
            }
            *rank = (priority + (1 << 20)).cast_unsigned() << 4 | lane;
        }
        order
    }
}

impl<S: Shape> Iterator for Order<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let top = self.ranks.as_ref().iter().fold(0, |top, &rank| top.max(rank));
        for rank in self.ranks.as_mut() {
            *rank = if *rank == top { 0 } else { *rank };
        }
        (top != 0).then_some(top as usize & 15)
    }
}

/// Returns the features of the move in `lane`, in the order of the weights.
#[inline(always)]
fn features<S: Shape>(node: &Node<S>, children: &Children<S>, lane: usize) -> [u32; FEATURES] {
    let cell = children.cells.at(lane);
    let (threats, replies) = (children.threats.at(lane), children.replies.at(lane));
    // A threat just above the opponent's is never reached.
    let useful = threats & !(node.threats << 1);
    let [mine, theirs] = node.occupied;
    let (here, above) = (lines::through::<S>(cell), lines::through::<S>(cell << 1));
    [
        useful.within(S::OTHER_ROWS).count(),
        useful.within(S::TOP_ROWS).count(),
        u32::from((threats & node.bitboard.after(cell).playable()).any()),
        u32::from((useful & useful >> 1).any()),
        u32::from((threats & cell << 1).any()),
        replies.count(),
        children.dangers.at(lane).count().min(6),
        (here & !theirs.one).count(),
        (here & !theirs.one & mine.one).count(),
        (here & !mine.one).count(),
        (here & !mine.one & theirs.one).count(),
        (here & !mine.one & theirs.two).count(),
        (above & !here & !mine.one & theirs.one).count(),
        (above & !here & !mine.one & theirs.two).count(),
        (above & !here & !theirs.one & mine.one).count(),
        (above & !here & !theirs.one & mine.two).count(),
    ]
}
