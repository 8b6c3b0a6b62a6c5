//! Defining `/c4 tournament`, and reading its options.

use crate::discord::http::Suggestion;
use crate::discord::interaction::define::{
    Kind, board, choice, clock, number, opening, option, subcommand,
};
use crate::discord::interaction::{Command, RequestContext, Subcommands, Typing, Value};
use crate::discord::render::{RenderContext, calendar};
use crate::model::tournament::{
    ARENA_MINUTES, Format, MAX_LEAGUE_WEEKS, MAX_NAME_LEN, MAX_ROUNDS, Repeat, Schedule, Series,
    StartTime, System, TimeReader,
};
use crate::model::{Refusal, TournamentId, Zone};
use crate::runtime::new_id;

const REPEATS: [Repeat; 2] = [Repeat::Daily, Repeat::Weekly];

pub const STARTS: &str = "starts";

/// No time that can be read is longer.
const MAX_START_LEN: u16 = 60;

pub fn define() -> Subcommands {
    let name = || option(Kind::String, "name").max_length(MAX_NAME_LEN);
    let starts = || option(Kind::String, STARTS).max_length(MAX_START_LEN).set_autocomplete(true);
    let games = option(Kind::Integer, "meetings").name("games");
    let create = [
        name(),
        choice("format", System::ALL.map(System::name)),
        starts(),
        choice("repeat", REPEATS.map(Into::into)),
        number("minutes", (*ARENA_MINUTES.start()).into()..=(*ARENA_MINUTES.end()).into()),
        number("rounds", 1..=MAX_ROUNDS.into()),
        clock("clock"),
        board(),
        opening(),
        games.add_int_choice("1", 1).add_int_choice("2", 2),
        number("weeks", 1..=MAX_LEAGUE_WEEKS.into()),
    ];
    let all = [
        subcommand("create", create),
        subcommand("edit", [name(), starts(), number("which", 1..=9).name("number")]),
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
    let weeks = command.optional("weeks", Value::as_i64);
    let usual_clock = system.own_clock().unwrap_or(ctx.settings.time_control);
    let format = Format {
        name: command.optional("name", Value::as_str).map(str::to_owned),
        system,
        rounds: rounds.map(|rounds| rounds.max(1).try_into().unwrap_or(u8::MAX)),
        time_control: command.time_control()?.unwrap_or(usual_clock),
        language: ctx.caller.language,
        board: command.variant()?,
        is_balanced: command.is_balanced()?,
        meets_twice: command.optional("games", Value::as_i64) == Some(2),
        weeks: weeks.map(|weeks| weeks.max(1).try_into().unwrap_or(u8::MAX).min(MAX_LEAGUE_WEEKS)),
    };
    format.check().map(|()| format)
}

/// Returns `None` for a tournament that waits for its host to start it.
pub fn schedule(
    ctx: &RequestContext,
    command: &Command<'_>,
    format: &Format,
) -> Result<Option<Schedule>, Refusal> {
    let repeat = command.choice("repeat", REPEATS.map(|it| (it.into(), it)))?;
    let Some((schedule, zone)) = start(ctx, command)? else {
        return repeat.map_or(Ok(None), |_| Err(Refusal::RepeatNeedsStart));
    };
    let (id, first_at, rounds) = (TournamentId(new_id()), schedule.starts_at, format.rounds);
    let series =
        repeat.map(|repeat| Series { id, repeat, zone, first_at, rounds, empty_in_a_row: 0 });
    Ok(Some(Schedule { series, ..schedule }))
}

/// One start, and the zone whose clocks a series would follow from there.
pub fn start(
    ctx: &RequestContext,
    command: &Command<'_>,
) -> Result<Option<(Schedule, Zone)>, Refusal> {
    let Some(typed) = command.optional(STARTS, Value::as_str) else { return Ok(None) };
    let (language, now) = (ctx.caller.own_language.unwrap_or_default(), ctx.runtime().now());
    let StartTime { at, zone, follows_server } =
        TimeReader { language, zone: ctx.settings.zone(), now }.parse(typed)?;
    let assumes_utc = ctx.settings.zone.is_none() && follows_server;
    Ok(Some((
        Schedule { starts_at: at, series: None, assumes_utc, is_fixed: !follows_server },
        zone,
    )))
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
    let chosen = command.choice("format", System::ALL.map(|it| (it.name(), it)))?;
    match (chosen.unwrap_or(System::Swiss), command.optional("minutes", Value::as_i64)) {
        (system, None) => Ok(system),
        (System::Arena { .. }, Some(minutes)) => {
            let minutes = minutes.try_into().ok().filter(|it| ARENA_MINUTES.contains(it));
            Ok(System::Arena { minutes: minutes.ok_or(Refusal::UnknownCommand)? })
        }
        _ => Err(Refusal::MinutesNeedArena),
    }
}
