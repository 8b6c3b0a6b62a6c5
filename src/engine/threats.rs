//! Threats that a person can see on the board, found by the rules alone.

use crate::rules::{Cell, Move, Position, Side};

/// Returns the moves with which `side` would win at once, were it to move.
pub fn wins(position: &Position, side: Side) -> Vec<Move> {
    position.legal_moves().filter(|&choice| position.would_win(side, choice)).collect()
}

/// Returns true if a move threatens to win with the next.
pub fn threatens(position: &Position, choice: Move) -> bool {
    position.after(choice).is_some_and(|next| !wins(&next, position.turn()).is_empty())
}

/// Returns two cells that would win for the side that has just moved, if only one can be blocked.
/// They are in two columns, or one on top of the other.
pub fn double_threat(position: &Position) -> Option<[Cell; 2]> {
    let attacker = position.turn().other();
    if !wins(position, position.turn()).is_empty() {
        return None;
    }
    let first = *wins(position, attacker).first()?;
    let blocked = position.after(first)?;
    let second = wins(&blocked, attacker).pop()?;
    Some([position.landing(first).ok()?, blocked.landing(second).ok()?])
}

/// Returns a move that makes a double threat, and the threat's cells.
pub fn find_double_threat(position: &Position) -> Option<(Move, [Cell; 2])> {
    position
        .legal_moves()
        .find_map(|choice| Some((choice, double_threat(&position.after(choice)?)?)))
}
