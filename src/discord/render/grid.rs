//! A position in emoji.

use super::context::RenderContext;
use super::facts;
use super::markup::small;
use crate::engine::Reason;
use crate::rules::{Cell, Move, Position};

/// Stands for an empty cell that would complete a line.
pub const MARK: &str = "❗";

/// A taller board has no base, so that its message is no longer than a classic one.
const MAX_HEIGHT_WITH_BASE: u8 = 6;

/// A move's number as an emoji, which is as wide as a piece where a plain digit is not.
pub fn keycap(choice: Move) -> String {
    format!("{}\u{fe0f}\u{20e3}", choice.number())
}

/// The board, and under it the last move in words.
pub fn lines(position: &Position, render: RenderContext) -> Vec<String> {
    let mut lines = rows(position, render);
    lines.extend(last_move(position, render));
    lines
}

pub fn last_move(position: &Position, render: RenderContext) -> Option<String> {
    facts::last_move(position, render).map(|line| small(&line))
}

/// The column numbers, the rows, and a base that points at the last move.
///
/// Tic-tac-toe has none, because its buttons are its board.
pub fn rows(position: &Position, render: RenderContext) -> Vec<String> {
    if !position.variant().pieces_fall() {
        return Vec::new();
    }
    let mut rows = marked(position, None, render);
    rows.extend(base(position));
    rows
}

/// The column numbers and the rows, with the cells of any reason marked and its pieces set off.
pub fn marked(position: &Position, reason: Option<&Reason>, render: RenderContext) -> Vec<String> {
    let variant = position.variant();
    let emoji = |cell: Cell| match reason {
        Some(reason) if reason.cells.contains(&cell) => MARK,
        Some(reason) => render.cell(position.piece_at(cell), reason.line.contains(&cell)),
        None => render.cell(position.piece_at(cell), position.is_winning(cell)),
    };
    let rows = variant.rows().map(|row| row.map(emoji).collect());
    std::iter::once(variant.moves().map(keycap).collect()).chain(rows).collect()
}

/// The line under a board, which points at the last move.
pub fn base(position: &Position) -> Option<String> {
    let variant = position.variant();
    let mark = |choice: Move| if position.moves().last() == Some(&choice) { "🔼" } else { "➖" };
    (variant.height() <= MAX_HEIGHT_WITH_BASE).then(|| variant.moves().map(mark).collect())
}
