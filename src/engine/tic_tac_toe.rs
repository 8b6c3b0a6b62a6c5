//! The computer's play in tic-tac-toe, which has only the levels that have a word for a name.

use fastrand::Rng;

use super::{Cancel, Level, lookahead};
use crate::rules::{Move, Position};

/// Chooses a move where there is no win at once. A level with a number plays as the named one below it.
pub fn choose(level: Level, position: &Position, rng: &mut Rng, cancel: &Cancel) -> Option<Move> {
    let moves: Vec<Move> = position.legal_moves().collect();
    let block = lookahead::winning_move(position, position.turn().other());
    let (depth, noise) = match Level::NAMED.into_iter().rfind(|&named| named <= level)? {
        Level::Beginner => return block.filter(|_| rng.bool()).or_else(|| rng.choice(moves)),
        Level::Easy => return block.or_else(|| rng.choice(moves)),
        Level::Medium => (2, 12),
        Level::Hard => (4, 6),
        Level::Expert => (5, 3),
        _ => (9, 3),
    };
    block.or_else(|| lookahead::choose(position, moves, depth, noise, rng, cancel))
}
