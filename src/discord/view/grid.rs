//! A position in emoji.

use crate::rules::{Cell, Move, Position, Side, Variant};

/// Gives the emoji of a side's pieces.
pub fn piece(variant: Variant, side: Side) -> &'static str {
    match (variant.pieces_fall(), side) {
        (true, Side::Red) => "🔴",
        (true, Side::Yellow) => "🟡",
        (false, Side::Red) => "❌",
        (false, Side::Yellow) => "⭕",
    }
}

/// Gives a move's number as an emoji, which is as wide as a piece where a plain digit is not.
pub fn keycap(choice: Move) -> String {
    format!("{}\u{fe0f}\u{20e3}", choice.number())
}

/// Gives the column numbers, the rows, and a base that points at the last move.
///
/// Tic-tac-toe has no lines here, because its buttons are its board.
pub fn lines(position: &Position) -> Vec<String> {
    let variant = position.variant();
    if !variant.pieces_fall() {
        return Vec::new();
    }
    let header = variant.moves().map(keycap).collect();
    let rows = variant.rows().map(|row| row.map(|cell| emoji(position, cell)).collect());
    let mark = |choice: Move| {
        if position.moves().last() == Some(&choice) { "🔼" } else { "➖" }
    };
    let base = variant.moves().map(mark).collect();
    std::iter::once(header).chain(rows).chain([base]).collect()
}

/// Gives the emoji of one cell.
fn emoji(position: &Position, cell: Cell) -> &'static str {
    match (position.piece_at(cell), position.is_winning(cell)) {
        (None, _) => "⚪",
        (Some(Side::Red), true) => "🟥",
        (Some(Side::Yellow), true) => "🟨",
        (Some(side), false) => piece(position.variant(), side),
    }
}
