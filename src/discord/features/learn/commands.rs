//! Defining the commands for learning, and reading their options.

use crate::discord::interaction::define::{Kind, option, required, subcommand};
use crate::discord::interaction::{Command, Subcommands, Value};
use crate::model::Refusal;
use crate::rules::Position;
use crate::services::reviews::PastGameSelector;

/// This is room for the longest game, in squares with move numbers.
const MAX_MOVES_LEN: u16 = 400;

pub fn define() -> Subcommands {
    let game = || option(Kind::String, "game").max_length(MAX_MOVES_LEN);
    let c4 = vec![
        subcommand("analyze", [required(Kind::String, "moves").max_length(MAX_MOVES_LEN)]),
        subcommand("review", [game()]),
        subcommand("replay", [game()]),
    ];
    Subcommands { c4, ..Subcommands::default() }
}

pub fn position(command: &Command<'_>) -> Result<Position, Refusal> {
    let moves = command.required("moves", Value::as_str)?;
    let position = Position::from_pasted(moves).map_err(Refusal::BadMoves)?;
    if !position.variant().pieces_fall() {
        return Err(Refusal::NotConnectFour);
    }
    Ok(position)
}

pub fn past_game(command: &Command<'_>) -> PastGameSelector {
    let typed = command.optional("game", Value::as_str);
    typed.map_or(PastGameSelector::Last, |typed| PastGameSelector::Typed(typed.to_owned()))
}
