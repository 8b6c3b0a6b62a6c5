//! Reviews and pictures in words, for Discord and the terminal alike.

mod alt_text;
mod coach;
#[cfg(test)]
mod tests;

pub use alt_text::{chart_text, replay_text};
pub use coach::Coach;

use crate::rules::{Cell, Side, Variant};
use crate::words::{Words, say};

pub fn side_name(variant: Variant, side: Side, words: &Words) -> String {
    let key = match (variant.pieces_fall(), side) {
        (true, Side::Red) => "side-red",
        (true, Side::Yellow) => "side-yellow",
        (false, Side::Red) => "side-x",
        (false, Side::Yellow) => "side-o",
    };
    say!(words, key)
}

/// Says whether a cell's row is odd or even, counting from 1 at the bottom.
pub fn parity(cell: Cell) -> &'static str {
    if cell.row.is_multiple_of(2) { "odd" } else { "even" }
}
