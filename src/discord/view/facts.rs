//! Single facts about a game, for every kind of message that shows one.

use super::{Voice, mention};
use crate::commentary;
use crate::engine::Level;
use crate::game::{Ending, Game, Player};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::say;

/// Gives the last move in words, if there is one.
pub fn last_move(position: &Position, voice: Voice) -> Option<String> {
    let (variant, number) = (position.variant(), position.moves().last()?.number());
    let mover = position.turn().other();
    let (piece, side) =
        (voice.piece(variant, mover), commentary::side_name(variant, mover, &voice));
    Some(say!(
        voice,
        "last-move",
        game = kind(variant),
        piece = piece,
        side = side,
        number = number
    ))
}

/// Gives how some moves ended: as their game did if that is known, and otherwise as on the board.
pub fn result(position: &Position, game: Option<&Game>, voice: Voice) -> String {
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
                voice,
                key,
                side = commentary::side_name(position.variant(), winner, &voice),
                count = count
            )
        }
        Some(Outcome::Draw) => say!(voice, "result-drawn", count = count),
        None => say!(voice, "result-none", count = count),
    }
}

/// Gives what it takes to share a game: its id if it has one, and its move string.
pub fn reference(position: &Position, game: Option<&Game>, voice: Voice) -> String {
    match game {
        Some(game) => {
            say!(voice, "reference", id = game.id.to_string(), moves = position.to_shared())
        }
        None => say!(voice, "reference-moves", moves = position.to_shared()),
    }
}

/// Gives the name of whoever plays a side.
pub fn name(game: &Game, side: Side, voice: Voice) -> String {
    match game.seats[side] {
        Some(Player::Person(user)) => mention(user),
        Some(Player::Computer(level)) => computer(level, voice),
        Some(Player::Deleted) => say!(voice, "player-departed"),
        None => say!(voice, "player-anyone"),
    }
}

/// Gives the computer's name at a level.
pub fn computer(level: Level, voice: Voice) -> String {
    say!(voice, "player-computer", level = say!(voice, &format!("level-{}", level.name())))
}

/// Gives the word by which the locale file tells the two games apart.
pub fn kind(variant: Variant) -> &'static str {
    if variant.pieces_fall() { "c4" } else { "ttt" }
}
