//! Everything about a position's seven moves that can be seen without searching them.

use super::bits::{self, Cells, column};
use super::board::Board;
use super::follow::FollowUp;
use super::lines::Presence;

/// The cells of each lane. The eighth lane only rounds the seven up to whole vectors.
const LANES: [u64; 8] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    /// The pieces.
    pub board: Board,
    /// The moves that do not lose at once.
    pub moves: u64,
    /// The opponent's threats.
    pub threats: u64,
    /// The lines that the mover has pieces in, then the opponent's.
    pub presence: [Presence; 2],
}

impl Node {
    /// Gives the node for a board, or its score if the game ends within two moves.
    pub fn new(board: Board) -> Result<Self, i32> {
        let threats = bits::threats(board.theirs(), board.filled);
        let moves = bits::safe_moves(board.filled, threats);
        match (board.winning_moves(), moves) {
            (0, 0) => Err(-board.win_after(1)),
            (0, _) => Ok(Self {
                board,
                moves,
                threats,
                presence: [board.mine, board.theirs()].map(Presence::of),
            }),
            _ => Err(board.win_after(0)),
        }
    }

    /// Gives the cell of the safe move in a column, or 0 if there is none.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> u64 {
        self.moves & LANES[column & 7]
    }
}

/// What follows each move, by column. Where there is no safe move, a lane means nothing.
#[repr(align(32))]
pub struct Children {
    /// The mover's threats.
    pub threats: [u64; 8],
    /// The opponent's safe moves.
    pub replies: [u64; 8],
    /// What stops the mover from just following up.
    pub dangers: [u64; 8],
    /// A bit for each safe move that leaves no safe reply.
    traps: u32,
    /// A bit for each safe move that leaves no dangers.
    secure: u32,
}

impl Children {
    /// Looks at all of a node's moves.
    #[inline(always)]
    pub fn of<C: Cells>(node: &Node) -> Self {
        if node.board.red_to_move() {
            Self::of_side::<C, true>(node)
        } else {
            Self::of_side::<C, false>(node)
        }
    }

    /// Looks at one side's moves, as many at a time as `C` holds.
    #[inline(always)]
    fn of_side<C: Cells, const RED: bool>(node: &Node) -> Self {
        let mut all =
            Self { threats: [0; 8], replies: [0; 8], dangers: [0; 8], traps: 0, secure: 0 };
        for batch in 0..7_usize.div_ceil(C::WIDTH) {
            let lane = batch * C::WIDTH;
            let cell = C::load(&LANES[lane..]).within(node.moves);
            let (mine, filled) = (cell | node.board.mine.into(), cell | node.board.filled.into());
            let threats = bits::threats(mine, filled);
            let replies = bits::safe_moves(filled, threats);
            let dangers = FollowUp::new(RED, mine, filled, threats).dangers();
            threats.store(&mut all.threats[lane..]);
            replies.store(&mut all.replies[lane..]);
            dangers.store(&mut all.dangers[lane..]);
            all.traps |= (replies | cell.if_empty()).empties() << lane;
            all.secure |= (dangers | cell.if_empty()).empties() << lane;
        }
        all
    }

    /// Tells whether some move leaves the opponent no safe reply.
    #[inline(always)]
    pub fn has_trap(&self) -> bool {
        self.traps != 0
    }

    /// Gives a score of at least `target` that following up after some move secures.
    #[inline(always)]
    pub fn follow_up(&self, node: &Node, target: i32) -> Option<i32> {
        let (Board { mine, filled, .. }, red) = (node.board, node.board.red_to_move());
        for bit in bits::each(self.secure.into()) {
            let column = bit.trailing_zeros() as usize & 7;
            let cell = node.cell(column);
            let score =
                FollowUp::new(red, mine | cell, filled | cell, self.threats[column]).score();
            if score >= target {
                return Some(score);
            }
        }
        None
    }

    /// Gives the node after the safe move in `column`, provided that there is no trap.
    #[inline(always)]
    pub fn node(&self, parent: &Node, column: usize) -> Node {
        let (cell, [mine, theirs]) = (parent.cell(column), parent.presence);
        Node {
            board: parent.board.after(cell),
            presence: [theirs, mine.with(cell)],
            moves: self.replies[column & 7],
            threats: self.threats[column & 7],
        }
    }
}
