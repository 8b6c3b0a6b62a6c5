//! Defining the commands for learning, and reading their options.

use crate::discord::interaction::define::{Kind, choice, option, required, subcommand};
use crate::discord::interaction::{Command, Subcommands, Value};
use crate::engine::puzzle::Difficulty;
use crate::model::Refusal;
use crate::rules::{Position, Variant, strip_formatting};
use crate::services::reviews::PastGameSelector;

/// This leaves room for spaces between the moves.
const MAX_MOVES_LEN: u16 = 200;

pub fn define() -> Subcommands {
    let game = || option(Kind::String, "game").max_length(MAX_MOVES_LEN);
    let c4 = vec![
        subcommand("analyze", [required(Kind::String, "moves").max_length(MAX_MOVES_LEN)]),
        subcommand("review", [game()]),
        subcommand("replay", [game()]),
        subcommand("puzzle", [choice("difficulty", Difficulty::ALL.map(Difficulty::name))]),
        subcommand("daily", []),
    ];
    Subcommands { c4, ..Subcommands::default() }
}

pub fn position(command: &Command<'_>) -> Result<Position, Refusal> {
    let moves = strip_formatting(command.required("moves", Value::as_str)?);
    let position = Position::from_moves(Variant::Classic, &moves).map_err(Refusal::BadMoves)?;
    if position.outcome().is_some() {
        return Err(Refusal::NothingToAnalyze);
    }
    Ok(position)
}

pub fn past_game(command: &Command<'_>) -> PastGameSelector {
    let typed = command.optional("game", Value::as_str);
    typed.map_or(PastGameSelector::Last, |typed| PastGameSelector::Typed(strip_formatting(typed)))
}

pub fn difficulty(command: &Command<'_>) -> Result<Difficulty, Refusal> {
    Ok(command.choice("difficulty", Difficulty::ALL.map(|it| (it.name(), it)))?.unwrap_or_default())
}
