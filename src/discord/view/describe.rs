//! A game in words alone, for screen readers.

use super::{RenderContext, View, board_title, facts};
use crate::commentary::side_name;
use crate::model::Game;
use crate::rules::{Cell, Move, Position, Side};
use crate::words::say;

/// Gives privately who plays what, the last move, whose turn it is, and every piece.
pub fn describe(game: &Game, render: RenderContext) -> View {
    let (position, variant) = (&game.position, game.variant());
    let [red, yellow] = Side::BOTH.map(|side| facts::name(game, side, render));
    let [first, second] = Side::BOTH.map(|side| side_name(variant, side, &render));
    let mut lines = vec![say!(
        render,
        "describe-board",
        board = board_title(variant, render),
        red = red,
        first = first,
        yellow = yellow,
        second = second
    )];
    lines.extend(standing(game, render));
    if variant.pieces_fall() {
        lines.extend(variant.moves().map(|choice| column(position, choice, render)));
    } else {
        lines.extend(
            (1..).zip(variant.rows()).map(|(number, cells)| row(position, number, cells, render)),
        );
    }
    View::private(lines.join("\n"))
}

/// Gives the last move if there is one, and then whose turn it is or how the game ended.
fn standing(game: &Game, render: RenderContext) -> impl Iterator<Item = String> {
    let (position, variant) = (&game.position, game.variant());
    let [mover, waiting] =
        [position.turn(), position.turn().other()].map(|side| side_name(variant, side, &render));
    let last = position.moves().last().map(|last| {
        say!(
            render,
            "describe-last",
            side = waiting,
            game = facts::kind(variant),
            number = last.number()
        )
    });
    let next = if game.is_live() {
        say!(render, "describe-turn", side = mover)
    } else {
        facts::result(position, Some(game), render)
    };
    last.into_iter().chain([next])
}

/// Gives a column's pieces from the bottom.
fn column(position: &Position, choice: Move, render: RenderContext) -> String {
    let (variant, cell) = (position.variant(), |row: u8| Cell::at(choice.index(), row));
    let sides = (0..variant.height()).filter_map(|row| position.piece_at(cell(row)));
    let pieces: Vec<String> = sides.map(|side| side_name(variant, side, &render)).collect();
    let key = match pieces.len() {
        0 => "describe-empty",
        count if count == usize::from(variant.height()) => "describe-full",
        _ => "describe-column",
    };
    say!(render, key, number = choice.number(), pieces = pieces.join(", "))
}

/// Gives a row of tic-tac-toe from the left.
fn row(
    position: &Position,
    number: u8,
    cells: impl Iterator<Item = Cell>,
    render: RenderContext,
) -> String {
    let square = |cell: Cell| match position.piece_at(cell) {
        Some(side) => side_name(position.variant(), side, &render),
        None => say!(
            render,
            "describe-free",
            number = position.variant().move_to(cell).map(Move::number)
        ),
    };
    say!(
        render,
        "describe-row",
        number = number,
        pieces = cells.map(square).collect::<Vec<_>>().join(", ")
    )
}
