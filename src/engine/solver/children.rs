//! Everything about a position's moves that can be seen without searching them.

use super::bitboard::Bitboard;
use super::bits::{self, Bits, Cells, Shape};
use super::follow::FollowUp;
use super::order::OccupiedLines;

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node<S: Shape> {
    pub bitboard: Bitboard<S>,
    /// The moves that do not lose at once.
    pub moves: S::Bits,
    /// The opponent's threats.
    pub threats: S::Bits,
    /// The lines that the mover has pieces in, then the opponent's.
    pub occupied: [OccupiedLines<S>; 2],
}

impl<S: Shape> Node<S> {
    /// Returns the node for a board, or its score if the game ends within two moves.
    pub fn new(bitboard: Bitboard<S>) -> Result<Self, i32> {
        let (moves, threats) = (bitboard.safe_moves(), bitboard.their_threats());
        if bitboard.winning_moves().any() {
            return Err(bitboard.win_after(0));
        }
        if !moves.any() {
            return Err(-bitboard.win_after(1));
        }
        let occupied = [bitboard.mine, bitboard.theirs()].map(OccupiedLines::of);
        Ok(Self { bitboard, moves, threats, occupied })
    }
}

/// A value for each safe move. Each move has one index, its *lane*, from the left. The remaining
/// lanes hold garbage.
#[derive(Default)]
pub struct ByLane<S: Shape>(<S::Bits as Bits>::Lanes<S::Bits>);

impl<S: Shape> ByLane<S> {
    #[inline(always)]
    pub fn at(&self, lane: usize) -> S::Bits {
        let all = self.0.as_ref();
        // The remainder spares a bounds check.
        all[lane % all.len()]
    }

    #[inline(always)]
    fn set(&mut self, first_lane: usize, values: impl Cells<One = S::Bits>) {
        values.store(&mut self.0.as_mut()[first_lane..]);
    }
}

/// The result of each safe move.
#[derive(Default)]
#[repr(align(32))]
pub struct Children<S: Shape> {
    /// The cell that the move takes.
    pub cells: ByLane<S>,
    /// The mover's threats.
    pub threats: ByLane<S>,
    /// The opponent's safe moves.
    pub replies: ByLane<S>,
    /// The lines that the opponent could still make against a follow-up (see `follow.rs`).
    pub dangers: ByLane<S>,
    /// A bit for each safe move that leaves no safe reply.
    traps: u32,
    /// A bit for each safe move that leaves no dangers.
    secure: u32,
}

impl<S: Shape> Children<S> {
    #[inline(always)]
    pub fn of<C: Cells<One = S::Bits>>(node: &Node<S>) -> Self {
        if node.bitboard.moves_last() {
            Self::of_side::<C, true>(node)
        } else {
            Self::of_side::<C, false>(node)
        }
    }

    /// Evaluates one side's moves, as many at a time as `C` holds.
    #[inline(always)]
    fn of_side<C: Cells<One = S::Bits>, const MOVES_LAST: bool>(node: &Node<S>) -> Self {
        let mut all = Self::default();
        let mut left = node.moves;
        for batch in 0..S::WIDTH.div_ceil(C::LANES) {
            let (lane, cell) = (batch * C::LANES, C::take(&mut left));
            let mine = cell | C::splat(node.bitboard.mine);
            let filled = cell | C::splat(node.bitboard.filled);
            let threats = bits::threats::<S, C>(mine, filled);
            let replies = bits::safe_moves::<S, C>(filled, threats);
            let dangers = FollowUp::<S, C>::new(MOVES_LAST, mine, filled, threats).dangers();
            all.cells.set(lane, cell);
            all.threats.set(lane, threats);
            all.replies.set(lane, replies);
            all.dangers.set(lane, dangers);
            all.traps |= (replies | cell.if_empty()).empties() << lane;
            all.secure |= (dangers | cell.if_empty()).empties() << lane;
            if !left.any() {
                break;
            }
        }
        all
    }

    /// Returns true if some move leaves the opponent no safe reply.
    #[inline(always)]
    pub fn has_trap(&self) -> bool {
        self.traps != 0
    }

    /// Returns a score of at least `target` if some move guarantees one by following up.
    #[inline(always)]
    pub fn follow_up(&self, node: &Node<S>, target: i32) -> Option<i32> {
        let (Bitboard { mine, filled, .. }, moves_last) =
            (node.bitboard, node.bitboard.moves_last());
        for bit in bits::each(u64::from(self.secure)) {
            let (cell, threats) = (self.cells.at(bit.first()), self.threats.at(bit.first()));
            let score =
                FollowUp::<S, _>::new(moves_last, mine | cell, filled | cell, threats).score();
            if score >= target {
                return Some(score);
            }
        }
        None
    }

    /// Returns the node after the move in `lane`, provided that there is no trap.
    #[inline(always)]
    pub fn node(&self, parent: &Node<S>, lane: usize) -> Node<S> {
        let (cell, [mine, theirs]) = (self.cells.at(lane), parent.occupied);
        Node {
            bitboard: parent.bitboard.after(cell),
            occupied: [theirs, mine.with(cell)],
            moves: self.replies.at(lane),
            threats: self.threats.at(lane),
        }
    }
}
