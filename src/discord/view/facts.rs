//! Single facts about a game, for every kind of message that shows one.

use super::{grid, mention};
use crate::commentary;
use crate::engine::Level;
use crate::game::{Ending, Game, Player};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::{Words, say};

/// Gives the last move in words, if there is one.
pub fn last_move(position: &Position, words: &Words) -> Option<String> {
    let (variant, number) = (position.variant(), position.moves().last()?.number());
    let piece = grid::piece(variant, position.turn().other());
    Some(say!(words, "last-move", game = kind(variant), piece = piece, number = number))
}

/// Gives how some moves ended: as their game did if that is known, and otherwise as on the board.
pub fn result(position: &Position, game: Option<&Game>, words: &Words) -> String {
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
                words,
                key,
                side = commentary::side_name(position.variant(), winner, words),
                count = count
            )
        }
        Some(Outcome::Draw) => say!(words, "result-drawn", count = count),
        None => say!(words, "result-none", count = count),
    }
}

/// Gives what it takes to share a game: its id if it has one, and its move string.
pub fn reference(position: &Position, game: Option<&Game>, words: &Words) -> String {
    match game {
        Some(game) => {
            say!(words, "reference", id = String::from(game.id), moves = position.to_shared())
        }
        None => say!(words, "reference-moves", moves = position.to_shared()),
    }
}

/// Gives the name of whoever plays a side.
pub fn name(game: &Game, side: Side, words: &Words) -> String {
    match game.seats[side] {
        Some(Player::Person(user)) => mention(user),
        Some(Player::Computer(level)) => computer(level, words),
        Some(Player::Departed) => say!(words, "player-departed"),
        None => say!(words, "player-anyone"),
    }
}

/// Gives the computer's name at a level.
pub fn computer(level: Level, words: &Words) -> String {
    say!(words, "player-computer", level = say!(words, &format!("level-{}", level.name())))
}

/// Gives the word by which the locale file tells the two games apart.
pub fn kind(variant: Variant) -> &'static str {
    if variant.pieces_fall() { "c4" } else { "ttt" }
}
