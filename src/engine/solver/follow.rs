//! Bounds that need no search: what the side that has just moved gets by following up.
//!
//! The follower *claims* some empty cells, never plays just under one, and takes it as soon as the
//! opponent does. That is possible while some other move is left, which parity guarantees:
//!
//! - Yellow claims the even rows (Allis's claim-even). When only cells under claims are playable,
//!   every column has an even number of empty cells, so it is Red's turn.
//! - Red does the same, given a threat in an odd row to *anchor* one column. Red claims the odd rows
//!   there, and that column never fills, so it is Yellow who runs out of other moves.
//!
//! The opponent is assumed to get every other cell, except those above a claimed threat, where the
//! game ends first. If these *conceded* cells hold no four, the follower cannot lose.

use super::bits::{self, BOARD, BOTTOM, Cells, EVEN_ROWS, ODD_ROWS, fours};

/// How the board ends up when the side that has just moved follows up.
#[derive(Clone, Copy)]
pub struct FollowUp<C> {
    /// The follower's pieces and claims.
    claimed: C,
    /// The claims that win at once.
    stops: C,
    /// Every cell that the opponent has or might get.
    conceded: C,
}

impl<C: Cells> FollowUp<C> {
    /// Divides the empty cells between the opponent and a follower with these `pieces` and
    /// `threats`.
    #[inline(always)]
    pub fn new(red: bool, pieces: C, filled: C, threats: C) -> Self {
        let covered = (!(filled | bits::playable(filled))).within(BOARD);
        let mut claims = covered.within(EVEN_ROWS);
        if red {
            let odd = (threats & covered).within(ODD_ROWS);
            let anchor = odd.within(BOTTOM << 2).or_else(odd).lowest();
            let given_up = anchor >> 1 | anchor >> 3 | anchor.if_empty();
            claims = claims & !given_up | anchor | anchor >> 2 & covered;
        }
        let stops = claims & threats;
        let reachable = bits::below(stops);
        let claimed = pieces | claims & reachable;
        Self { claimed, stops, conceded: reachable & !claimed }
    }

    /// Returns the first cells of the fours that the opponent might still make.
    #[inline(always)]
    pub fn dangers(self) -> C {
        fours(self.conceded, 1) | self.in_time(7) | self.in_time(8) | self.in_time(9)
    }

    /// Returns the dangers in one direction. One right on top of a claimed four comes too late.
    #[inline(always)]
    fn in_time(self, step: u32) -> C {
        fours(self.conceded, step) & !(fours(self.claimed, step) << 1)
    }
}

impl FollowUp<u64> {
    /// Returns the least that the follower scores, provided that there are no dangers.
    #[inline(always)]
    pub fn score(self) -> i32 {
        // Each two cells that stay empty bring the win one move nearer.
        let unplayed = 42 - bits::below(self.stops >> 1).count_ones().cast_signed();
        let four_within = |rows: u64| i32::from(bits::has_four(self.claimed & (BOTTOM * rows)));
        (unplayed / 2).max(four_within(0b11_1111) + four_within(0b1111) + four_within(0b11))
    }
}
