//! Bounds that need no search: what the side that has just moved gets by following up.
//!
//! The follower *claims* some empty cells, never plays just under one, and takes it as soon as the
//! opponent does. That is possible while some other move is left, which parity guarantees:
//!
//! - The side that would fill the board claims the top row and every second one below it. On the
//!   classic board this is Allis's claim-even, for Yellow. When only cells under claims are
//!   playable, every column has an even number of empty cells, so it is the opponent's turn.
//! - The other side does the same, given a threat in one of the other rows to *anchor* a column. It
//!   claims those rows there, and that column never fills, so again the opponent runs out of moves.
//!
//! The opponent is assumed to get every other cell, except those above a claimed threat, where the
//! game ends first. If these *conceded* cells hold no line, the follower cannot lose.
//!
//! This saves about half the nodes. Adding Allis's base-inverse and after-even rules in full saves
//! only 4% more, and makes each node much slower.

use std::marker::PhantomData;

use super::bits::{self, Bits, Cells, Shape, lines};

/// How the board ends up when the side that has just moved follows up.
#[derive(Clone, Copy)]
pub struct FollowUp<S, C> {
    /// The follower's pieces and claims.
    claimed: C,
    /// The claims that win at once.
    stops: C,
    /// Every cell that the opponent has or might get.
    conceded: C,
    shape: PhantomData<S>,
}

impl<S: Shape, C: Cells> FollowUp<S, C> {
    /// Divides the empty cells between the opponent and a follower with these `pieces` and
    /// `threats`.
    #[inline(always)]
    pub fn new(moves_last: bool, pieces: C, filled: C, threats: C) -> Self {
        let covered = (!(filled | bits::playable::<S, C>(filled))).within(S::BOARD);
        let mut claims = covered.within(S::TOP_ROWS);
        if !moves_last {
            let anchors = (threats & covered).within(S::OTHER_ROWS);
            let anchor = anchors.within(bits::rows::<S>(3)).or_else(anchors).lowest();
            let (given_up, taken) = Self::under(anchor);
            claims = claims & !(given_up | anchor.if_empty()) | anchor | taken & covered;
        }
        let stops = claims & threats;
        let reachable = bits::below::<S, C>(stops);
        let claimed = pieces | claims & reachable;
        Self { claimed, stops, conceded: reachable & !claimed, shape: PhantomData }
    }

    /// Returns the cells an odd number of rows under a cell, and then those an even number under.
    /// The bottom row, which nobody can claim, may be missing.
    #[inline(always)]
    fn under(cell: C) -> (C, C) {
        if S::HEIGHT < 7 {
            return (cell >> 1 | cell >> 3, cell >> 2);
        }
        // With one spare row, a longer shift can reach the top of the next column.
        let low = bits::rows::<S>(4);
        (cell >> 1 | (cell >> 3).within(low), (cell >> 2 | cell >> 4).within(low))
    }

    /// Returns the first cells of the lines that the opponent might still make.
    #[inline(always)]
    pub fn dangers(self) -> C {
        lines::<S, C>(self.conceded, 1) | self.in_time(7) | self.in_time(8) | self.in_time(9)
    }

    /// Returns the dangers in one direction. One right on top of a claimed line comes too late.
    #[inline(always)]
    fn in_time(self, step: u32) -> C {
        lines::<S, C>(self.conceded, step) & !(lines::<S, C>(self.claimed, step) << 1)
    }
}

impl<S: Shape> FollowUp<S, S::Bits> {
    /// Returns the least that the follower scores, provided that there are no dangers.
    #[inline(always)]
    pub fn score(self) -> i32 {
        // Each two cells that stay empty bring the win one move nearer.
        let unplayed = S::AREA - bits::below::<S, _>(self.stops >> 1).count().cast_signed();
        let line_under = |rows: u32| {
            i32::from(bits::has_line::<S>(self.claimed.within(bits::rows::<S>(S::HEIGHT - rows))))
        };
        (unplayed / 2).max(line_under(0) + line_under(2) + line_under(4))
    }
}
