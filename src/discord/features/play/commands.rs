//! Defining the commands for playing, and reading what kind of game someone asks for.

use serenity::all::CreateCommandOption;

use super::together;
use crate::discord::interaction::define::{
    Kind, board, choice, clock, number, opening, option, required, subcommand, user_command,
};
use crate::discord::interaction::{Command, RequestContext, Resolved, Subcommands, Value};
use crate::engine::Level;
use crate::lobby::{GameRequest, Opponent};
use crate::model::{MATCH_LENGTHS, Refusal, UserId};
use crate::rules::Side;

/// The English name of the item in a person's context menu, by which Discord identifies it.
pub const CHALLENGE: &str = "Challenge to Connect Four";

const WHERE: [(&str, Opponent); 2] =
    [("here", Opponent::Anyone), ("everywhere", Opponent::Everywhere)];

pub fn define() -> Subcommands {
    let opponent = || required(Kind::User, "opponent");
    let games = || {
        let add = |option: CreateCommandOption, count: u8| {
            option.add_int_choice(count.to_string(), count.into())
        };
        MATCH_LENGTHS.into_iter().fold(option(Kind::Integer, "games"), add)
    };
    let rated = || option(Kind::Boolean, "rated");
    let level = |levels: &[Level]| choice("level", levels.iter().map(|level| level.name()));
    let first = || choice("first", ["me", "computer", "random"]);
    let first_person = || choice("first", ["me", "opponent", "random"]);
    let place = || choice("where", WHERE.map(|(name, _)| name));
    let mut c4 = vec![
        subcommand(
            "start",
            [opponent(), board(), clock("clock"), rated(), first_person(), opening(), games()],
        ),
        subcommand("drop", [number("column", 1..=9).required(true)]),
        subcommand("open", [board(), clock("clock"), rated(), place(), opening()]),
        subcommand("computer", [level(&Level::ALL), first(), board(), opening()]),
        together::define(),
        subcommand("stop", [required(Kind::User, "player")]),
    ];
    let mut ttt = vec![
        subcommand("start", [opponent(), clock("clock"), first_person(), games()]),
        subcommand("open", [clock("clock"), place()]),
        subcommand("computer", [level(&Level::NAMED), first()]),
    ];
    for list in [&mut c4, &mut ttt] {
        list.extend(["resign", "draw", "undo", "hint"].map(|name| subcommand(name, [])));
        list.push(subcommand("board", [option(Kind::Boolean, "describe")]));
    }
    Subcommands { c4, ttt, admin: Vec::new(), user_menu: vec![user_command("challenge")] }
}

/// Reads `start`, `open`, `computer` or `together`.
pub fn game_request(
    ctx: &RequestContext,
    name: &str,
    command: &Command<'_>,
) -> Result<GameRequest, Refusal> {
    let opponent = match name {
        "together" => return together::request(command),
        "start" => named_opponent(ctx, command)?,
        "open" => command.choice("where", WHERE)?.unwrap_or(Opponent::Anyone),
        _ => computer(command)?,
    };
    Ok(GameRequest {
        opponent,
        variant: command.variant()?,
        time_control: command.time_control()?,
        rated: command.optional("rated", Value::as_bool),
        is_balanced: command.is_balanced()?,
        games: match_length(command)?,
        is_from_button: false,
    })
}

fn named_opponent(ctx: &RequestContext, command: &Command<'_>) -> Result<Opponent, Refusal> {
    let typed = || command.required("opponent", Value::as_user_id).map(Into::into);
    opponent_for(
        ctx,
        command.people,
        command.target().map_or_else(typed, Ok)?,
        opponents_side(command)?,
    )
}

/// Challenging this bot starts a game against the computer.
pub fn opponent_for(
    ctx: &RequestContext,
    people: Resolved<'_>,
    user: UserId,
    side: Side,
) -> Result<Opponent, Refusal> {
    match user {
        _ if ctx.bot == Some(user) => Ok(Opponent::Computer { level: None, side }),
        _ if people.is_bot(user) => Err(Refusal::BotOpponent),
        _ => Ok(Opponent::Person { user, side }),
    }
}

fn computer(command: &Command<'_>) -> Result<Opponent, Refusal> {
    let level = command.choice("level", Level::ALL.map(|level| (level.name(), level)))?;
    Ok(Opponent::Computer { level, side: opponents_side(command)? })
}

/// Reads the option `first`.
fn opponents_side(command: &Command<'_>) -> Result<Side, Refusal> {
    let random = Side::BOTH[fastrand::usize(..2)];
    let sides = [
        ("me", Side::Yellow),
        ("opponent", Side::Red),
        ("computer", Side::Red),
        ("random", random),
    ];
    Ok(command.choice("first", sides)?.unwrap_or(Side::Yellow))
}

/// Reads the option `games`.
fn match_length(command: &Command<'_>) -> Result<Option<u8>, Refusal> {
    let known = |count: i64| MATCH_LENGTHS.into_iter().find(|&games| i64::from(games) == count);
    let count = command.optional("games", Value::as_i64);
    count.map(|count| known(count).ok_or(Refusal::UnknownCommand)).transpose()
}
