//! Single facts about a game or a tournament, in words.

use super::context::RenderContext;
use super::markup::{dotted, escape, mention};
use crate::commentary::side_name;
use crate::engine::Level;
use crate::model::{Ending, Game, Player, RatingChange, TimeControl};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::say;

/// Who plays which colour, and the board if it is not the usual one.
pub fn heading(game: &Game, render: RenderContext) -> String {
    let [red, yellow] = Side::BOTH.map(|side| {
        let link = game.link().filter(|_| game.seats.stranger() == Some(side));
        let shown = link.map(|link| link.rating);
        let notes = [
            shown.map(|it| it.points.to_string()),
            provisional_note(shown.is_some_and(|it| it.provisional), render),
        ];
        with_notes(piece_and_name(game, side, render), notes)
    });
    dotted([Some(say!(render, "heading", red, yellow)), unusual_board(game.variant(), render)])
}

pub fn unusual_board(variant: Variant, render: RenderContext) -> Option<String> {
    let is_usual = matches!(variant, Variant::Classic | Variant::TicTacToe);
    (!is_usual).then(|| variant_title(variant, render))
}

pub fn last_move(position: &Position, render: RenderContext) -> Option<String> {
    let number = position.moves().last()?.number();
    let variant = position.variant();
    let mover = position.turn().other();
    let piece = render.piece(variant, mover);
    let side = side_name(variant, mover, &render);
    Some(say!(render, "last-move", game = kind(variant), piece, side, number))
}

/// How the game ended, or with no game, how the position stands.
pub fn result(position: &Position, game: Option<&Game>, render: RenderContext) -> String {
    let ending = game.map_or(position.outcome().map(Ending::ByMove), |game| game.phase.ending());
    let key = match ending {
        Some(Ending::Resigned { .. }) => "result-resigned",
        Some(Ending::OutOfTime { .. }) => "result-on-time",
        _ => "result-won",
    };
    let count = position.moves().len();
    match ending.and_then(Ending::result) {
        Some(Outcome::Win(winner)) => {
            say!(render, key, side = side_name(position.variant(), winner, &render), count)
        }
        Some(Outcome::Draw) => say!(render, "result-drawn", count),
        None => say!(render, "result-none", count),
    }
}

/// What it takes to share a game: its id if it has one, and its moves.
pub fn reference(position: &Position, game: Option<&Game>, render: RenderContext) -> String {
    let moves = position.to_shared();
    match game {
        Some(game) => say!(render, "reference", id = game.id.to_string(), moves),
        None => say!(render, "reference-moves", moves),
    }
}

pub fn name(game: &Game, side: Side, render: RenderContext) -> String {
    match game.seats[side] {
        Some(Player::Person(user)) => mention(user),
        Some(Player::Computer(level)) => computer(level, render),
        Some(Player::Team) if game.seats[side.other()] == Some(Player::Team) => {
            say!(render, "player-team", side = side_name(game.variant(), side, &render))
        }
        Some(Player::Team) => say!(render, "player-channel"),
        Some(Player::Stranger) => say!(render, "player-stranger"),
        Some(Player::Deleted) => say!(render, "player-departed"),
        None => say!(render, "player-anyone"),
    }
}

pub fn piece_and_name(game: &Game, side: Side, render: RenderContext) -> String {
    format!("{} {}", render.piece(game.variant(), side), name(game, side, render))
}

pub fn piece_and_colour(variant: Variant, side: Side, render: RenderContext) -> String {
    format!("{} {}", render.piece(variant, side), side_name(variant, side, &render))
}

pub fn computer(level: Level, render: RenderContext) -> String {
    say!(render, "player-computer", level = say!(render, &format!("level-{}", level.name())))
}

/// The word by which the locale files tell the two games apart.
pub fn kind(variant: Variant) -> &'static str {
    if variant.pieces_fall() { "c4" } else { "ttt" }
}

pub fn variant_title(variant: Variant, render: RenderContext) -> String {
    say!(render, &format!("board-{}", variant.name()))
}

/// Such as "5 minutes a move".
pub fn time_control(time_control: TimeControl, render: RenderContext) -> String {
    say!(render, &format!("clock-{}", time_control.name().replace('+', "-")))
}

/// Such as `1662`, or while it is provisional `1662 (new)`.
pub fn rating(points: i32, provisional: bool, render: RenderContext) -> String {
    with_notes(points.to_string(), [provisional_note(provisional, render)])
}

/// Writes half points as a score such as `2½`.
pub fn points(halves: impl Into<u64>) -> String {
    let halves = halves.into();
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Such as `1662 (+162, new)`.
pub fn rating_change(change: RatingChange, render: RenderContext) -> String {
    let gain = format!("{:+}", change.to.saturating_sub(change.from));
    with_notes(change.to.to_string(), [Some(gain), provisional_note(change.provisional, render)])
}

fn provisional_note(provisional: bool, render: RenderContext) -> Option<String> {
    provisional.then(|| say!(render, "rating-new"))
}

/// Adds any notes in brackets.
fn with_notes(text: String, notes: impl IntoIterator<Item = Option<String>>) -> String {
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    if notes.is_empty() { text } else { format!("{text} ({})", notes.join(", ")) }
}

/// A tournament's name as literal text.
pub fn tournament_name(typed: Option<&str>, render: RenderContext) -> String {
    let name = typed.map(escape).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| say!(render, "tournament-unnamed"))
}
