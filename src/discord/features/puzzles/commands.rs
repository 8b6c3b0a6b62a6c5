//! Defining the commands for puzzles, and reading their options.

use serenity::all::ChannelType;
use strum::VariantArray;

use crate::discord::interaction::define::{Kind, choice, number, option, subcommand};
use crate::discord::interaction::{Command, RequestContext, Subcommands, Value};
use crate::engine::puzzle::{Difficulty, PuzzleTheme};
use crate::model::Refusal;
use crate::model::puzzles::{DailyPost, Selection};

const MODES: [(&str, Selection); 3] =
    [("rated", Selection::Rated(None)), ("streak", Selection::Streak), ("mine", Selection::Mine)];

const DEFAULT_HOUR: u8 = 9;

pub fn define() -> Subcommands {
    let puzzle = [
        choice("difficulty", Difficulty::ALL.map(Difficulty::name)),
        choice("puzzle-theme", PuzzleTheme::VARIANTS.iter().map(|it| it.name())).name("theme"),
        choice("mode", MODES.map(|(name, _)| name)),
    ];
    let channel = option(Kind::Channel, "daily-channel").name("channel");
    let post = [
        channel.channel_types(vec![ChannelType::Text, ChannelType::News]),
        number("hour", 0..=DailyPost::LAST_HOUR.into()),
    ];
    Subcommands {
        c4: vec![subcommand("puzzle", puzzle), subcommand("daily", [])],
        admin: vec![subcommand("admin-daily", post).name("daily")],
        ..Subcommands::default()
    }
}

pub fn selection(command: &Command<'_>) -> Result<Selection, Refusal> {
    let difficulty = command.choice("difficulty", Difficulty::ALL.map(|it| (it.name(), it)))?;
    let theme = command.choice("theme", PuzzleTheme::VARIANTS.iter().map(|&it| (it.name(), it)))?;
    match (command.choice("mode", MODES)?, difficulty, theme) {
        (None, Some(difficulty), _) => Ok(Selection::Difficulty(difficulty, theme)),
        (None | Some(Selection::Rated(_)), None, _) => Ok(Selection::Rated(theme)),
        (Some(mode), None, None) => Ok(mode),
        _ => Err(Refusal::ModeAlone),
    }
}

/// With neither option, posting stops. With one, the other stays as it is, or else has its default.
pub fn daily_post(command: &Command<'_>, ctx: &RequestContext) -> Option<DailyPost> {
    let channel = command.optional("channel", Value::as_channel_id).map(Into::into);
    let hour = command.optional("hour", |value| value.as_i64()?.try_into().ok());
    let present = ctx.settings.daily;
    (channel.is_some() || hour.is_some()).then(|| DailyPost {
        channel: channel.or(present.map(|post| post.channel)).unwrap_or(ctx.caller.place.channel),
        hour: hour.or(present.map(|post| post.hour)).unwrap_or(DEFAULT_HOUR),
        language: ctx.caller.language,
    })
}
