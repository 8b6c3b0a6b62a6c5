//! Single facts about a game, for every kind of message that shows one.

use super::{RenderContext, mention};
use crate::commentary;
use crate::engine::Level;
use crate::model::{Ending, Game, Player};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::say;

/// Gives the last move in words, if there is one.
pub fn last_move(position: &Position, render: RenderContext) -> Option<String> {
    let (variant, number) = (position.variant(), position.moves().last()?.number());
    let mover = position.turn().other();
    let (piece, side) =
        (render.piece(variant, mover), commentary::side_name(variant, mover, &render));
    Some(say!(
        render,
        "last-move",
        game = kind(variant),
        piece = piece,
        side = side,
        number = number
    ))
}

/// Gives how some moves ended: as their game did if that is known, and otherwise as on the board.
pub fn result(position: &Position, game: Option<&Game>, render: RenderContext) -> String {
    let ending = game.map_or(position.outcome().map(Ending::Board), Game::ending);
    let key = match ending {
        Some(Ending::Resigned { .. }) => "result-resigned",
        Some(Ending::OutOfTime { .. }) => "result-on-time",
        _ => "result-won",
    };
    let count = position.moves().len();
    match ending.and_then(Ending::result) {
        Some(Outcome::Win(winner)) => {
            say!(
                render,
                key,
                side = commentary::side_name(position.variant(), winner, &render),
                count = count
            )
        }
        Some(Outcome::Draw) => say!(render, "result-drawn", count = count),
        None => say!(render, "result-none", count = count),
    }
}

/// Gives what it takes to share a game: its id if it has one, and its move string.
pub fn reference(position: &Position, game: Option<&Game>, render: RenderContext) -> String {
    match game {
        Some(game) => {
            say!(render, "reference", id = game.id.to_string(), moves = position.to_shared())
        }
        None => say!(render, "reference-moves", moves = position.to_shared()),
    }
}

/// Gives the name of whoever plays a side.
pub fn name(game: &Game, side: Side, render: RenderContext) -> String {
    match game.seats[side] {
        Some(Player::Person(user)) => mention(user),
        Some(Player::Computer(level)) => computer(level, render),
        Some(Player::Deleted) => say!(render, "player-departed"),
        None => say!(render, "player-anyone"),
    }
}

/// Gives the computer's name at a level.
pub fn computer(level: Level, render: RenderContext) -> String {
    say!(render, "player-computer", level = say!(render, &format!("level-{}", level.name())))
}

/// Gives the word by which the locale file tells the two games apart.
pub fn kind(variant: Variant) -> &'static str {
    if variant.pieces_fall() { "c4" } else { "ttt" }
}
