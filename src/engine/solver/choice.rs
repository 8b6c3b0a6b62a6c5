//! The perfect player's choice among the moves that keep the score.

use super::bits;
use super::board::Board;
use super::children::{Children, Node};
use super::order::Order;
use super::{Cancel, SolveError, Solver};

/// How many positions may be spent on showing that a move picked at random is as good as any.
const VARIETY_NODES: u64 = 30_000;

impl Solver {
    /// Gives a column with the best score: the book's reply, if it has one.
    pub(crate) fn best_column(
        &self,
        board: Board,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        match self.booked(board).and_then(|entry| entry.reply) {
            Some(column) => Ok(column.into()),
            None => self.column_keeping(board, self.value(board, cancel)?, seed, cancel),
        }
    }

    /// Gives a column that keeps the board's exact `score`, picked by `seed` where that is cheap.
    pub(crate) fn column_keeping(
        &self,
        board: Board,
        score: i32,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        let mut columns = [0, 1, 2, 3, 4, 5, 6];
        fastrand::Rng::with_seed(seed).shuffle(&mut columns);
        let Ok(node) = Node::new(board) else {
            return Ok(last_move(board, columns));
        };
        let mut safe = columns.into_iter().filter(|&column| node.moves & bits::column(column) != 0);
        let cheap = safe
            .find(|&column| self.plainly_keeps(board.after(board.landing(column)), score, cancel));
        cheap.map_or_else(|| self.first_keeping(&node, score, cancel), Ok)
    }

    /// Tells whether the move to `child` can be shown cheaply to keep `score`.
    fn plainly_keeps(&self, child: Board, score: i32, cancel: &Cancel) -> bool {
        let bound = self.known(child).or_else(|node| {
            self.attempt(cancel, None, VARIETY_NODES, |search| search.test(&node, 1 - score))
                .ok_or(())
        });
        bound.is_ok_and(|bound| -bound >= score)
    }

    /// Gives the first column, in the search's own order, that keeps the node's exact `score`.
    pub(super) fn first_keeping(
        &self,
        node: &Node,
        score: i32,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        let (children, mut cell) = (Children::of::<u64>(node), 0);
        for lane in Order::new(node, &children, score) {
            cell = children.cells[lane];
            if !self.reaches(node.board.after(cell), 1 - score, cancel)? {
                break;
            }
        }
        Ok(bits::column_of(cell))
    }
}

/// Gives the first of `columns` that wins at once, or else blocks, in a game about to end.
fn last_move(board: Board, columns: [usize; 7]) -> usize {
    let playable = bits::playable(board.filled);
    let blocks = playable & bits::threats(board.theirs(), board.filled);
    let among = |cells: u64| columns.into_iter().find(|&column| cells & bits::column(column) != 0);
    [board.winning_moves(), blocks, playable].into_iter().find_map(among).unwrap_or_default()
}
