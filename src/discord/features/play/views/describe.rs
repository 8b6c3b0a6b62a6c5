//! A game in words alone, for screen readers.

use super::matches;
use crate::commentary::side_name;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, facts};
use crate::model::Game;
use crate::rules::{Cell, Move, Position, Side};
use crate::words::say;

pub fn describe(game: &Game, render: RenderContext) -> View {
    let position = &game.position;
    let variant = game.variant();
    let board = facts::variant_title(variant, render);
    let [red, yellow] = Side::BOTH.map(|side| facts::name(game, side, render));
    let [first, second] = Side::BOTH.map(|side| side_name(variant, side, &render));
    let mut lines = vec![say!(render, "describe-board", board, red, first, yellow, second)];
    lines.extend(matches::label(game, render).into_iter().chain(matches::score(game, render)));
    lines.extend(last_move(position, render));
    lines.push(if game.awaits_opening() {
        say!(render, "opening-to-come")
    } else if game.is_live() {
        say!(render, "describe-turn", side = side_name(variant, position.turn(), &render))
    } else {
        facts::result(position, Some(game), render)
    });
    if variant.pieces_fall() {
        lines.extend(variant.moves().map(|choice| column(position, choice, render)));
    } else {
        lines.extend((1..).zip(variant.rows()).map(|(n, cells)| row(position, n, cells, render)));
    }
    View::private(lines.join("\n"))
}

fn last_move(position: &Position, render: RenderContext) -> Option<String> {
    let number = position.moves().last()?.number();
    let side = side_name(position.variant(), position.turn().other(), &render);
    Some(say!(render, "describe-last", side, game = facts::kind(position.variant()), number))
}

/// A column's pieces from the bottom.
fn column(position: &Position, choice: Move, render: RenderContext) -> String {
    let variant = position.variant();
    let cells = (0..variant.height()).map(|row| Cell::at(choice.index(), row));
    let sides = cells.filter_map(|cell| position.piece_at(cell));
    let pieces: Vec<String> = sides.map(|side| side_name(variant, side, &render)).collect();
    let key = match pieces.len() {
        0 => "describe-empty",
        count if count == usize::from(variant.height()) => "describe-full",
        _ => "describe-column",
    };
    say!(render, key, number = choice.number(), pieces = pieces.join(", "))
}

/// A row of tic-tac-toe from the left.
fn row(
    position: &Position,
    number: u8,
    cells: impl Iterator<Item = Cell>,
    render: RenderContext,
) -> String {
    let variant = position.variant();
    let squares = cells.map(|cell| match position.piece_at(cell) {
        Some(side) => side_name(variant, side, &render),
        None => say!(render, "describe-free", number = variant.move_to(cell).map(Move::number)),
    });
    say!(render, "describe-row", number, pieces = squares.collect::<Vec<_>>().join(", "))
}
