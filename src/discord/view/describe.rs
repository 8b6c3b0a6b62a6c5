//! A game in words alone, for screen readers.

use super::{View, Voice, board_title, facts};
use crate::commentary::side_name;
use crate::game::Game;
use crate::rules::{Cell, Move, Position, Side};
use crate::words::say;

/// Gives privately who plays what, the last move, whose turn it is, and every piece.
pub fn describe(game: &Game, voice: Voice) -> View {
    let (position, variant) = (&game.position, game.variant());
    let [red, yellow] = Side::BOTH.map(|side| facts::name(game, side, voice));
    let [first, second] = Side::BOTH.map(|side| side_name(variant, side, &voice));
    let mut lines = vec![say!(
        voice,
        "describe-board",
        board = board_title(variant, voice),
        red = red,
        first = first,
        yellow = yellow,
        second = second
    )];
    lines.extend(standing(game, voice));
    if variant.pieces_fall() {
        lines.extend(variant.moves().map(|choice| column(position, choice, voice)));
    } else {
        lines.extend(
            (1..).zip(variant.rows()).map(|(number, cells)| row(position, number, cells, voice)),
        );
    }
    View::private(lines.join("\n"))
}

/// Gives the last move if there is one, and then whose turn it is or how the game ended.
fn standing(game: &Game, voice: Voice) -> impl Iterator<Item = String> {
    let (position, variant) = (&game.position, game.variant());
    let [mover, waiting] =
        [position.turn(), position.turn().other()].map(|side| side_name(variant, side, &voice));
    let last = position.moves().last().map(|last| {
        say!(
            voice,
            "describe-last",
            side = waiting,
            game = facts::kind(variant),
            number = last.number()
        )
    });
    let next = if game.is_live() {
        say!(voice, "describe-turn", side = mover)
    } else {
        facts::result(position, Some(game), voice)
    };
    last.into_iter().chain([next])
}

/// Gives a column's pieces from the bottom.
fn column(position: &Position, choice: Move, voice: Voice) -> String {
    let (variant, cell) = (position.variant(), |row: u8| Cell::at(choice.index(), row));
    let sides = (0..variant.height()).filter_map(|row| position.piece_at(cell(row)));
    let pieces: Vec<String> = sides.map(|side| side_name(variant, side, &voice)).collect();
    let key = match pieces.len() {
        0 => "describe-empty",
        count if count == usize::from(variant.height()) => "describe-full",
        _ => "describe-column",
    };
    say!(voice, key, number = choice.number(), pieces = pieces.join(", "))
}

/// Gives a row of tic-tac-toe from the left.
fn row(position: &Position, number: u8, cells: impl Iterator<Item = Cell>, voice: Voice) -> String {
    let square = |cell: Cell| match position.piece_at(cell) {
        Some(side) => side_name(position.variant(), side, &voice),
        None => say!(
            voice,
            "describe-free",
            number = position.variant().move_to(cell).map(Move::number)
        ),
    };
    say!(
        voice,
        "describe-row",
        number = number,
        pieces = cells.map(square).collect::<Vec<_>>().join(", ")
    )
}
