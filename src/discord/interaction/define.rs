//! The slash commands that the bot registers. Names and values here outlive releases.
//!
//! Names are the same in every language. Each description is the message that bears its name.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
    InstallationContext as Install, InteractionContext as Context, Permissions,
};
use strum::VariantArray;

use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::model::tournament::{MAX_NAME_LEN, PLAYERS};
use crate::model::{MAX_CHANNEL_GAMES, MAX_COOLDOWN, PingLevel, Theme, TimeControl};
use crate::rules::Variant;
use crate::words::{Language, Words, say};

/// The longest move string that a command takes, with room for spaces between the moves.
const LONGEST_MOVES: u16 = 200;

/// Discord's locales that share another's file.
const BORROWERS: [&str; 1] = ["es-419"];

/// Gives the boards that the `board` option offers.
pub fn boards() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|variant| variant.pieces_fall())
}

/// Gives every command: for servers and the bot's DMs, and with `user_install` for anywhere.
pub fn global(user_install: bool) -> Vec<CreateCommand> {
    let [connect_four, tic_tac_toe, admin] = for_one_server();
    let offered = |command: CreateCommand| {
        let contexts = [Context::Guild, Context::BotDm]
            .into_iter()
            .chain(user_install.then_some(Context::PrivateChannel));
        let installs = [Install::Guild].into_iter().chain(user_install.then_some(Install::User));
        command.contexts(contexts.collect()).integration_types(installs.collect())
    };
    let admin = admin.contexts(vec![Context::Guild]).integration_types(vec![Install::Guild]);
    vec![offered(connect_four), offered(tic_tac_toe), admin]
}

/// Gives every command without its contexts, which only global commands have.
pub fn for_one_server() -> [CreateCommand; 3] {
    let admin = command("c4-admin", admin()).default_member_permissions(Permissions::MANAGE_GUILD);
    [
        command("c4", [connect_four(), in_game(), learning(), league()].concat()),
        command("ttt", [tic_tac_toe(), in_game()].concat()),
        admin,
    ]
}

/// Gives the subcommands of `/c4` that start, play and explain a game.
fn connect_four() -> Vec<CreateCommandOption> {
    let board = || choice("board", boards().map(Variant::name));
    let rated = || option(Kind::Boolean, "rated");
    vec![
        subcommand("start", [required(Kind::User, "opponent"), board(), clock(), rated()]),
        subcommand("drop", [number("column", 1..=9).required(true)]),
        subcommand("open", [board(), clock(), rated()]),
        subcommand("computer", [level(), first(), board()]),
        subcommand("analyze", [required(Kind::String, "moves").max_length(LONGEST_MOVES)]),
        subcommand("stop", [required(Kind::User, "player")]),
        subcommand("help", []),
    ]
}

/// Gives the subcommands that only `/ttt` has.
fn tic_tac_toe() -> Vec<CreateCommandOption> {
    vec![
        subcommand("start", [required(Kind::User, "opponent"), clock()]),
        subcommand("open", [clock()]),
        subcommand("computer", [level(), first()]),
    ]
}

/// Gives the subcommands that act on one's game, whichever kind it is.
fn in_game() -> Vec<CreateCommandOption> {
    let plain = ["resign", "draw", "undo", "hint"].map(|name| subcommand(name, []));
    plain.into_iter().chain([subcommand("board", [option(Kind::Boolean, "describe")])]).collect()
}

/// Gives the subcommands that look back on a game, and the puzzles.
fn learning() -> Vec<CreateCommandOption> {
    let game = || option(Kind::String, "game").max_length(LONGEST_MOVES);
    vec![
        subcommand("review", [game()]),
        subcommand("replay", [game()]),
        subcommand("puzzle", [choice("difficulty", Difficulty::ALL.map(Difficulty::name))]),
        subcommand("daily", []),
    ]
}

/// Gives the subcommands about ratings, tournaments, and a person's own preferences and data.
fn league() -> Vec<CreateCommandOption> {
    let whose = || option(Kind::User, "whose").name("player");
    let (themes, pings) = (
        choice("theme", Theme::OFFERED.map(Into::into)),
        choice("pings", PingLevel::VARIANTS.iter().map(Into::into)),
    );
    vec![
        subcommand("stats", [whose()]),
        subcommand("history", [whose()]),
        subcommand("leaderboard", [number("season", 1..=u16::MAX.into())]),
        tournament(),
        subcommand(
            "prefs",
            [option(Kind::Boolean, "shapes"), themes, pings, option(Kind::Boolean, "challenges")],
        ),
        subcommand("privacy", []),
    ]
}

/// Gives the group `/c4 tournament`.
fn tournament() -> CreateCommandOption {
    let (name, rounds) = (
        option(Kind::String, "name").max_length(MAX_NAME_LEN),
        number("rounds", 1..=*PLAYERS.end() as u64 - 1),
    );
    let others = ["standings", "withdraw", "cancel"].map(|name| subcommand(name, []));
    let all = [subcommand("create", [name, rounds, clock()])].into_iter().chain(others);
    subcommand("tournament", all).kind(Kind::SubCommandGroup)
}

/// Gives the subcommands of `/c4-admin`.
fn admin() -> Vec<CreateCommandOption> {
    let action = || choice("action", ["add", "remove", "clear"]).required(true);
    let switch = |name: &str| subcommand(name, [required(Kind::Boolean, "enabled")]);
    let places = vec![ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
    let time_control = with_choices(
        required(Kind::String, "pace").name("clock"),
        "clock",
        TimeControl::ALL.map(TimeControl::name),
    );
    let who = choice("who", ["everyone", "moderators", "managers", "role"]).required(true);
    vec![
        subcommand("show", []),
        subcommand("channels", [action(), option(Kind::Channel, "channel").channel_types(places)]),
        subcommand("roles", [action(), option(Kind::Role, "role")]),
        subcommand(
            "games-per-channel",
            [number("count", 1..=MAX_CHANNEL_GAMES.into()).required(true)],
        ),
        switch("threads"),
        subcommand("default-clock", [time_control]),
        switch("ratings"),
        subcommand("cooldown", [number("seconds", 0..=MAX_COOLDOWN.into()).required(true)]),
        subcommand("language", [languages()]),
        subcommand("tournament-hosts", [who, option(Kind::Role, "host-role").name("role")]),
        subcommand("new-season", []),
    ]
}

/// Gives the `language` option. Each language is named in itself.
fn languages() -> CreateCommandOption {
    let add = |option: CreateCommandOption, it: Language| {
        option.add_string_choice(say!(it.words(), "language-name"), it.code())
    };
    Language::all().fold(choice("language", ["auto"]).required(true), add)
}

/// Gives the `level` option.
fn level() -> CreateCommandOption {
    choice("level", Level::ALL.map(Level::name))
}

/// Gives the `clock` option.
fn clock() -> CreateCommandOption {
    choice("clock", TimeControl::ALL.map(TimeControl::name))
}

/// Gives the `first` option.
fn first() -> CreateCommandOption {
    choice("first", ["me", "computer", "random"])
}

/// Gives a top-level command.
fn command(name: &str, subcommands: Vec<CreateCommandOption>) -> CreateCommand {
    let (english, others) = texts("command", name);
    let command = CreateCommand::new(name).description(english).set_options(subcommands);
    others
        .into_iter()
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

/// Gives a subcommand.
fn subcommand(
    name: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    described(Kind::SubCommand, "command", name).set_sub_options(options)
}

/// Gives an option that may be left out.
fn option(kind: Kind, name: &str) -> CreateCommandOption {
    described(kind, "option", name)
}

/// Gives an option that must be filled in.
fn required(kind: Kind, name: &str) -> CreateCommandOption {
    option(kind, name).required(true)
}

/// Gives an optional whole number.
fn number(name: &str, range: RangeInclusive<u64>) -> CreateCommandOption {
    option(Kind::Integer, name).min_int_value(*range.start()).max_int_value(*range.end())
}

/// Gives an optional choice between fixed values.
fn choice(name: &str, values: impl IntoIterator<Item = &'static str>) -> CreateCommandOption {
    with_choices(option(Kind::String, name), name, values)
}

/// Adds fixed values to an option, each named by the message `group-value`.
fn with_choices(
    option: CreateCommandOption,
    group: &str,
    values: impl IntoIterator<Item = &'static str>,
) -> CreateCommandOption {
    values.into_iter().fold(option, |option, value| {
        let (english, others) = texts(group, value);
        option.add_string_choice_localized(english, value, others)
    })
}

/// Gives an option or a subcommand, described in every language by the message `group-name`.
fn described(kind: Kind, group: &str, name: &str) -> CreateCommandOption {
    let (english, others) = texts(group, name);
    let add =
        |option: CreateCommandOption, (locale, text)| option.description_localized(locale, text);
    others.into_iter().fold(CreateCommandOption::new(kind, name, english), add)
}

/// Gives the message `group-name` in English, and for each other locale. A key cannot hold a `+`.
fn texts(group: &str, name: &str) -> (String, HashMap<&'static str, String>) {
    let key = format!("{group}-{name}").replace('+', "-");
    let locales = Language::all().skip(1).map(Language::code).chain(BORROWERS);
    (
        say!(Words::english(), &key),
        locales.map(|locale| (locale, say!(Language::of(locale).words(), &key))).collect(),
    )
}
