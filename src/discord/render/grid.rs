//! A position in emoji.

use super::context::RenderContext;
use super::facts;
use super::markup::small;
use crate::rules::{Cell, Move, Position};

/// A taller board has no base, so that its message is no longer than a classic one.
const MAX_HEIGHT_WITH_BASE: u8 = 6;

/// A move's number as an emoji, which is as wide as a piece where a plain digit is not.
pub fn keycap(choice: Move) -> String {
    format!("{}\u{fe0f}\u{20e3}", choice.number())
}

/// The board, and under it the last move in words.
pub fn lines(position: &Position, render: RenderContext) -> Vec<String> {
    let mut lines = rows(position, render);
    lines.extend(facts::last_move(position, render).map(|line| small(&line)));
    lines
}

/// The column numbers, the rows, and a base that points at the last move.
///
/// Tic-tac-toe has none, because its buttons are its board.
pub fn rows(position: &Position, render: RenderContext) -> Vec<String> {
    let variant = position.variant();
    if !variant.pieces_fall() {
        return Vec::new();
    }
    let header = variant.moves().map(keycap).collect();
    let emoji = |cell: Cell| render.cell(position.piece_at(cell), position.is_winning(cell));
    let rows = variant.rows().map(|row| row.map(emoji).collect());
    let mark = |choice: Move| if position.moves().last() == Some(&choice) { "🔼" } else { "➖" };
    let base = variant.moves().map(mark).collect();
    let has_base = variant.height() <= MAX_HEIGHT_WITH_BASE;
    std::iter::once(header).chain(rows).chain(has_base.then_some(base)).collect()
}
