//! Defining `/c4 tournament`, and reading the options of `create`.

use crate::discord::http::Suggestion;
use crate::discord::interaction::define::{
    Kind, board, choice, clock, number, opening, option, subcommand,
};
use crate::discord::interaction::{Command, RequestContext, Subcommands, Typing, Value};
use crate::discord::render::{RenderContext, calendar};
use crate::model::tournament::{
    ARENA_MINUTES, Format, MAX_NAME_LEN, MAX_ROUNDS, Repeat, Schedule, Series, StartTime, System,
    TimeReader, USUAL_ARENA_MINUTES,
};
use crate::model::{Refusal, TimeControl, Timestamp, TournamentId};
use crate::runtime::new_id;

const SYSTEMS: [System; 3] =
    [System::Swiss, System::Arena { minutes: USUAL_ARENA_MINUTES }, System::RoundRobin];

const REPEATS: [Repeat; 2] = [Repeat::Daily, Repeat::Weekly];

pub const STARTS: &str = "starts";

/// No time that can be read is longer.
const MAX_START_LEN: u16 = 60;

pub fn define() -> Subcommands {
    let create = [
        option(Kind::String, "name").max_length(MAX_NAME_LEN),
        choice("format", SYSTEMS.map(System::name)),
        option(Kind::String, STARTS).max_length(MAX_START_LEN).set_autocomplete(true),
        choice("repeat", REPEATS.map(Into::into)),
        number("minutes", (*ARENA_MINUTES.start()).into()..=(*ARENA_MINUTES.end()).into()),
        number("rounds", 1..=MAX_ROUNDS.into()),
        clock("clock"),
        board(),
        opening(),
    ];
    let all = [
        subcommand("create", create),
        subcommand("standings", []),
        subcommand("withdraw", []),
        subcommand("cancel", []),
    ];
    Subcommands {
        c4: vec![subcommand("tournament", all).kind(Kind::SubCommandGroup)],
        ..Subcommands::default()
    }
}

pub fn format(ctx: &RequestContext, command: &Command<'_>) -> Result<Format, Refusal> {
    let system = system(command)?;
    let rounds = command.optional("rounds", Value::as_i64);
    let usual_clock = match (system, ctx.settings.time_control) {
        (System::Arena { .. }, TimeControl::OneDay) => TimeControl::default(),
        (_, servers) => servers,
    };
    let format = Format {
        name: command.optional("name", Value::as_str).map(str::to_owned),
        system,
        rounds: rounds.map(|rounds| rounds.max(1).try_into().unwrap_or(u8::MAX)),
        time_control: command.time_control()?.unwrap_or(usual_clock),
        language: ctx.caller.language,
        board: command.variant()?,
        is_balanced: command.is_balanced()?,
    };
    format.check().map(|()| format)
}

/// Returns `None` for a tournament that waits for its host to start it.
pub fn schedule(
    ctx: &RequestContext,
    command: &Command<'_>,
    format: &Format,
    now: Timestamp,
) -> Result<Option<Schedule>, Refusal> {
    let repeat = command.choice("repeat", REPEATS.map(|it| (it.into(), it)))?;
    let Some(typed) = command.optional(STARTS, Value::as_str) else {
        return repeat.map_or(Ok(None), |_| Err(Refusal::RepeatNeedsStart));
    };
    let language = ctx.caller.own_language.unwrap_or_default();
    let StartTime { at, zone, follows_server } =
        TimeReader { language, zone: ctx.settings.zone(), now }.parse(typed)?;
    let (id, rounds) = (TournamentId(new_id()), format.rounds);
    let series =
        repeat.map(|repeat| Series { id, repeat, zone, first_at: at, rounds, empty_in_a_row: 0 });
    let assumes_utc = ctx.settings.zone.is_none() && follows_server;
    Ok(Some(Schedule { starts_at: at, series, assumes_utc, is_fixed: !follows_server }))
}

/// Shows how the text is read, so that nobody has to know what the bot can read.
pub fn suggest_starts(typing: &Typing<'_>) -> Vec<Suggestion> {
    let reader =
        TimeReader { language: typing.language, zone: typing.zone.clone(), now: typing.now };
    let suggestion = |start: &StartTime| Suggestion {
        name: calendar::moment(start.at, &start.zone, RenderContext::new(typing.language)),
        value: reader.write(start),
    };
    reader.suggest(typing.text).iter().map(suggestion).collect()
}

fn system(command: &Command<'_>) -> Result<System, Refusal> {
    let chosen = command.choice("format", SYSTEMS.map(|it| (it.name(), it)))?;
    match (chosen.unwrap_or(System::Swiss), command.optional("minutes", Value::as_i64)) {
        (system, None) => Ok(system),
        (System::Arena { .. }, Some(minutes)) => {
            let minutes = minutes.try_into().ok().filter(|it| ARENA_MINUTES.contains(it));
            Ok(System::Arena { minutes: minutes.ok_or(Refusal::UnknownCommand)? })
        }
        _ => Err(Refusal::MinutesNeedArena),
    }
}
