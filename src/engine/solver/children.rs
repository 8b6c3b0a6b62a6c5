//! Everything about a position's seven moves that can be seen without searching them.

use super::bits::{self, Cells};
use super::board::Board;
use super::follow::FollowUp;
use super::lines::OccupiedLines;

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    /// The moves that do not lose at once.
    pub moves: u64,
    /// The opponent's threats.
    pub threats: u64,
    /// The lines that the mover has pieces in, then the opponent's.
    pub occupied: [OccupiedLines; 2],
}

impl Node {
    /// Returns the node for a board, or its score if the game ends within two moves.
    pub fn new(board: Board) -> Result<Self, i32> {
        let threats = bits::threats(board.theirs(), board.filled);
        let moves = bits::safe_moves(board.filled, threats);
        match (board.winning_moves(), moves) {
            (0, 0) => Err(-board.win_after(1)),
            (0, _) => Ok(Self {
                board,
                moves,
                threats,
                occupied: [board.mine, board.theirs()].map(OccupiedLines::of),
            }),
            _ => Err(board.win_after(0)),
        }
    }
}

/// The result of each safe move. Each move has one array index, its *lane*, from the left. The
/// remaining lanes hold garbage.
#[repr(align(32))]
pub struct Children {
    /// The cell that the move takes.
    pub cells: [u64; 8],
    /// The mover's threats.
    pub threats: [u64; 8],
    /// The opponent's safe moves.
    pub replies: [u64; 8],
    /// The fours that the opponent could still make against a follow-up (see `follow.rs`).
    pub dangers: [u64; 8],
    /// A bit for each safe move that leaves no safe reply.
    traps: u32,
    /// A bit for each safe move that leaves no dangers.
    secure: u32,
}

impl Children {
    #[inline(always)]
    pub fn of<C: Cells>(node: &Node) -> Self {
        if node.board.red_to_move() {
            Self::of_side::<C, true>(node)
        } else {
            Self::of_side::<C, false>(node)
        }
    }

    /// Evaluates one side's moves, as many at a time as `C` holds.
    #[inline(always)]
    fn of_side<C: Cells, const RED: bool>(node: &Node) -> Self {
        let mut all = Self {
            cells: [0; 8],
            threats: [0; 8],
            replies: [0; 8],
            dangers: [0; 8],
            traps: 0,
            secure: 0,
        };
        let mut left = node.moves;
        for batch in 0..7_usize.div_ceil(C::WIDTH) {
            let (lane, cell) = (batch * C::WIDTH, take::<C>(&mut left));
            let (mine, filled) = (cell | node.board.mine.into(), cell | node.board.filled.into());
            let threats = bits::threats(mine, filled);
            let replies = bits::safe_moves(filled, threats);
            let dangers = FollowUp::new(RED, mine, filled, threats).dangers();
            cell.store(&mut all.cells[lane..]);
            threats.store(&mut all.threats[lane..]);
            replies.store(&mut all.replies[lane..]);
            dangers.store(&mut all.dangers[lane..]);
            all.traps |= (replies | cell.if_empty()).empties() << lane;
            all.secure |= (dangers | cell.if_empty()).empties() << lane;
            if left == 0 {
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
    pub fn follow_up(&self, node: &Node, target: i32) -> Option<i32> {
        let (Board { mine, filled, .. }, red) = (node.board, node.board.red_to_move());
        for bit in bits::each(self.secure.into()) {
            let lane = bit.trailing_zeros() as usize & 7;
            let cell = self.cells[lane];
            let score = FollowUp::new(red, mine | cell, filled | cell, self.threats[lane]).score();
            if score >= target {
                return Some(score);
            }
        }
        None
    }

    /// Returns the node after the move in `lane`, provided that there is no trap.
    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        let (cell, [mine, theirs]) = (self.cells[lane & 7], parent.occupied);
        Node {
            board: parent.board.after(cell),
            occupied: [theirs, mine.with(cell)],
            moves: self.replies[lane & 7],
            threats: self.threats[lane & 7],
        }
    }
}

/// Removes the lowest `C::WIDTH` cells from `cells`, and returns one in each lane.
#[inline(always)]
fn take<C: Cells>(cells: &mut u64) -> C {
    let mut rest = C::from(*cells);
    // Lane `n` clears its lowest bit `n` times.
    for step in 1..C::WIDTH {
        rest = rest & (rest - C::load(&[0, 0, 0, 1, 1, 1][3 - step..]));
    }
    for _ in 0..C::WIDTH {
        *cells ^= cells.lowest();
    }
    rest.lowest()
}
