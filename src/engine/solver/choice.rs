//! How the perfect player chooses among the moves with the best score.

use super::bitboard::Bitboard;
use super::bits::{self, Bits, Shape};
use super::children::{Children, Node};
use super::order::{Order, Weights};
use super::{Cancel, SolveError, Solver};

/// The node budget for proving that a randomly picked move is as good as the best.
const VARIETY_NODES: u64 = 30_000;

impl Solver {
    /// Returns a column with the best score.
    pub(crate) fn best_column<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        self.column_with_score(bitboard, self.value(bitboard, cancel)?, seed, cancel)
    }

    /// Returns a column that achieves `score`. `seed` picks among those that are cheap to prove.
    pub(crate) fn column_with_score<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        score: i32,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        let mut columns: Vec<usize> = (0..S::WIDTH).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut columns);
        let Ok(node) = Node::new(bitboard) else {
            return Ok(last_move(bitboard, &columns));
        };
        let mut safe =
            columns.into_iter().filter(|&column| (node.moves & bitboard.landing(column)).any());
        let cheap = safe.find(|&column| {
            self.cheaply_proves(bitboard.after(bitboard.landing(column)), score, cancel)
        });
        cheap.map_or_else(|| self.first_column_with_score(&node, score, cancel), Ok)
    }

    /// Returns true if a short search proves that the move to `child` achieves `score`.
    fn cheaply_proves<S: Shape>(&self, child: Bitboard<S>, score: i32, cancel: &Cancel) -> bool {
        let bound = self.known(child).or_else(|node| {
            self.attempt(cancel, None, VARIETY_NODES, |search| search.test(&node, 1 - score))
                .ok_or(())
        });
        bound.is_ok_and(|bound| -bound >= score)
    }

    /// Returns the first column, in search order, that achieves the node's exact `score`.
    pub(super) fn first_column_with_score<S: Shape>(
        &self,
        node: &Node<S>,
        score: i32,
        cancel: &Cancel,
    ) -> Result<usize, SolveError> {
        let children = Children::of::<S::Bits>(node);
        let mut cell = S::Bits::NONE;
        for lane in Order::new(node, &children, Weights::embedded(S::VARIANT), score) {
            cell = children.cells.at(lane);
            if !self.reaches(node.bitboard.after(cell), 1 - score, cancel)? {
                break;
            }
        }
        Ok(bits::column_of(cell))
    }
}

/// Returns the first of `columns` that wins at once, or else blocks, in a game about to end.
fn last_move<S: Shape>(bitboard: Bitboard<S>, columns: &[usize]) -> usize {
    let among = |cells| columns.iter().copied().find(|&it| (bitboard.landing(it) & cells).any());
    let wanted = [bitboard.winning_moves(), bitboard.their_threats(), bitboard.playable()];
    wanted.into_iter().find_map(among).unwrap_or_default()
}
