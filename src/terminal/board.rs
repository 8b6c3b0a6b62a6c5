//! A board at the console: its name, and a position on it in a frame.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::style;

use crate::rules::{Cell, Position, Side, Variant};

/// Reads the name of a board of Connect Four.
pub fn parser() -> impl TypedValueParser<Value = Variant> {
    let names = PossibleValuesParser::new(Variant::connect_four().map(Variant::name));
    names.map(|name| Variant::named(&name).unwrap_or_default())
}

/// It is in colour if it goes to a terminal. Columns, or tic-tac-toe's free squares, are numbered from `first`.
pub fn framed(position: &Position, first: u8) -> String {
    let variant = position.variant();
    let numbers = (0..variant.width()).map(|index| format!("  {} ", first + index));
    let header = variant.pieces_fall().then(|| numbers.collect::<String>().trim_end().to_owned());
    let bar = style('|').blue().to_string();
    let rows = variant.rows().map(|row| {
        let cells: Vec<String> = row.map(|cell| letter(position, cell, first)).collect();
        format!("{bar} {} {bar}", cells.join(&format!(" {bar} ")))
    });
    let base = style(format!("+{}", "---+".repeat(variant.width().into()))).blue().to_string();
    header.into_iter().chain(rows).chain([base]).collect::<Vec<_>>().join("\n")
}

fn letter(position: &Position, cell: Cell, first: u8) -> String {
    let variant = position.variant();
    let Some(side) = position.piece_at(cell) else {
        let square = variant.move_to(cell).filter(|_| !variant.pieces_fall());
        return square.map_or(" ".to_owned(), |it| (first + it.index()).to_string());
    };
    let letter = style(if variant.pieces_fall() { ['R', 'Y'] } else { ['X', 'O'] }[side as usize]);
    let piece = if side == Side::Red { letter.red() } else { letter.yellow() }.bold();
    if position.is_winning(cell) { piece.reverse() } else { piece }.to_string()
}
