//! Defining slash commands. Names are the same in every language, and the text comes from the
//! locale files: `command-NAME`, `option-NAME`, and for a choice, `NAME-VALUE`.

pub use serenity::all::CommandOptionType as Kind;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serenity::all::{CommandType, CreateCommand, CreateCommandOption};

use crate::model::TimeControl;
use crate::rules::Variant;
use crate::words::{Language, Words, say};

/// Discord's locales that share another's file.
const LOCALE_ALIASES: [&str; 1] = ["es-419"];

/// The values of the option `opening`, and whether each is balanced.
pub(super) const OPENINGS: [(&str, bool); 2] = [("empty", false), ("balanced", true)];

/// What one feature adds to `/c4`, `/ttt`, `/c4-admin` and a person's context menu.
#[derive(Default)]
pub struct Subcommands {
    pub c4: Vec<CreateCommandOption>,
    pub ttt: Vec<CreateCommandOption>,
    pub admin: Vec<CreateCommandOption>,
    pub user_menu: Vec<CreateCommand>,
}

pub fn command(name: &str, subcommands: Vec<CreateCommandOption>) -> CreateCommand {
    let (english, others) = texts("command", name);
    let command = CreateCommand::new(name).description(english).set_options(subcommands);
    others.into_iter().fold(command, |it, (locale, text)| it.description_localized(locale, text))
}

/// An item of a person's context menu. Its name is its label, so `menu-NAME` translates it.
pub fn user_command(name: &str) -> CreateCommand {
    let (english, others) = texts("menu", name);
    let command = CreateCommand::new(english).kind(CommandType::User);
    others.into_iter().fold(command, |it, (locale, text)| it.name_localized(locale, text))
}

pub fn subcommand(
    name: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    described(Kind::SubCommand, "command", name).set_sub_options(options)
}

/// To describe it by another message, pass that one's NAME, and then set its own with `.name(..)`.
pub fn option(kind: Kind, name: &str) -> CreateCommandOption {
    described(kind, "option", name)
}

pub fn required(kind: Kind, name: &str) -> CreateCommandOption {
    option(kind, name).required(true)
}

pub fn number(name: &str, range: RangeInclusive<u64>) -> CreateCommandOption {
    option(Kind::Integer, name).min_int_value(*range.start()).max_int_value(*range.end())
}

pub fn choice(name: &str, values: impl IntoIterator<Item = &'static str>) -> CreateCommandOption {
    with_choices(option(Kind::String, name), name, values)
}

/// The option `clock`, described by the message `option-{description}`.
pub fn clock(description: &str) -> CreateCommandOption {
    let option = option(Kind::String, description).name("clock");
    with_choices(option, "clock", TimeControl::ALL.map(TimeControl::name))
}

pub fn board() -> CreateCommandOption {
    choice("board", Variant::connect_four().map(Variant::name))
}

pub fn opening() -> CreateCommandOption {
    choice("opening", OPENINGS.map(|(name, _)| name))
}

/// Each value is named by the message `PREFIX-VALUE`.
pub fn with_choices(
    option: CreateCommandOption,
    prefix: &str,
    values: impl IntoIterator<Item = &'static str>,
) -> CreateCommandOption {
    values.into_iter().fold(option, |option, value| {
        let (english, others) = texts(prefix, value);
        option.add_string_choice_localized(english, value, others)
    })
}

fn described(kind: Kind, prefix: &str, name: &str) -> CreateCommandOption {
    let (english, others) = texts(prefix, name);
    let option = CreateCommandOption::new(kind, name, english);
    others.into_iter().fold(option, |it, (locale, text)| it.description_localized(locale, text))
}

/// The message `prefix-name` in English, and in each other locale. A key cannot hold a `+`.
fn texts(prefix: &str, name: &str) -> (String, HashMap<&'static str, String>) {
    let key = format!("{prefix}-{name}").replace('+', "-");
    let locales = Language::all().skip(1).map(Language::code).chain(LOCALE_ALIASES);
    let others = locales.map(|locale| (locale, say!(Language::of(locale).words(), &key)));
    (say!(Words::english(), &key), others.collect())
}
