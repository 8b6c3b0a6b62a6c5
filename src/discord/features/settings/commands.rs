//! Defining and reading `/c4-admin` and `/c4 prefs`.

use serenity::all::{ChannelType, CreateCommandOption};
use strum::VariantArray;

use crate::discord::interaction::define::{
    Kind, choice, clock, number, option, required, subcommand,
};
use crate::discord::interaction::{Command, Failure, Handled, Subcommands, Value};
use crate::model::{
    Edit, Hosts, MAX_CHANNEL_GAMES, MAX_COOLDOWN, PingLevel, Prefs, Refusal, RoleId, Setting,
    Theme, Zone,
};
use crate::words::{Language, say};

/// The option that takes a time zone.
pub const ZONE: &str = "zone";

pub fn define() -> Subcommands {
    let prefs = [
        option(Kind::Boolean, "shapes"),
        choice("theme", Theme::OFFERED.map(Into::into)),
        choice("pings", PingLevel::VARIANTS.iter().map(Into::into)),
        option(Kind::Boolean, "challenges"),
    ];
    Subcommands { c4: vec![subcommand("prefs", prefs)], admin: admin(), ..Subcommands::default() }
}

fn admin() -> Vec<CreateCommandOption> {
    let action = || choice("action", ["add", "remove", "clear"]).required(true);
    let switch = |name: &str| subcommand(name, [required(Kind::Boolean, "enabled")]);
    let places = vec![ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
    let count = number("count", 1..=MAX_CHANNEL_GAMES.into());
    let who = choice("who", ["everyone", "moderators", "managers", "role"]).required(true);
    vec![
        subcommand("show", []),
        subcommand("channels", [action(), option(Kind::Channel, "channel").channel_types(places)]),
        subcommand("roles", [action(), option(Kind::Role, "role")]),
        subcommand("games-per-channel", [count.required(true)]),
        switch("threads"),
        subcommand("default-clock", [clock("pace").required(true)]),
        switch("ratings"),
        subcommand("cooldown", [number("seconds", 0..=MAX_COOLDOWN.into()).required(true)]),
        subcommand("language", [languages()]),
        subcommand("tournament-hosts", [who, option(Kind::Role, "host-role").name("role")]),
        subcommand("timezone", [required(Kind::String, ZONE).set_autocomplete(true)]),
        subcommand("looking-role", [option(Kind::Role, "looking").name("role")]),
        switch("cross-server"),
        subcommand("new-season", []),
    ]
}

/// Each language is named in itself.
fn languages() -> CreateCommandOption {
    Language::all().fold(choice("language", ["auto"]).required(true), |option, language| {
        option.add_string_choice(say!(language.words(), "language-name"), language.code())
    })
}

/// Reads a subcommand of `/c4-admin` that changes a setting.
pub fn setting(name: &str, command: &Command<'_>) -> Handled<Setting> {
    let channel = command.optional("channel", Value::as_channel_id).map(Into::into);
    let role = command.optional("role", Value::as_role_id).map(Into::into);
    Ok(match name {
        "channels" => Setting::Channels(edit(command, channel)?),
        "roles" => Setting::Roles(edit(command, role)?),
        "games-per-channel" => Setting::MaxGames(command.number("count")?),
        "threads" => Setting::Threads(command.required("enabled", Value::as_bool)?),
        "default-clock" => Setting::TimeControl(command.time_control()?.unwrap_or_default()),
        "ratings" => Setting::Ratings(command.required("enabled", Value::as_bool)?),
        "cross-server" => Setting::CrossServer(command.required("enabled", Value::as_bool)?),
        "cooldown" => Setting::Cooldown(command.number("seconds")?),
        "language" => match command.required("language", Value::as_str)? {
            "auto" => Setting::Language(None),
            code => Setting::Language(Some(Language::of(code))),
        },
        "tournament-hosts" => Setting::Hosts(hosts(command, role)?),
        "timezone" => {
            let zone = Zone::find(command.required(ZONE, Value::as_str)?);
            Setting::Zone(zone.ok_or(Refusal::NoSuchZone)?)
        }
        _ => return Err(Failure::NoHandler),
    })
}

fn edit<T>(command: &Command<'_>, item: Option<T>) -> Result<Edit<T>, Refusal> {
    match command.required("action", Value::as_str)? {
        "add" => item.map(Edit::Add).ok_or(Refusal::NameOne),
        "remove" => item.map(Edit::Remove).ok_or(Refusal::NameOne),
        "clear" => Ok(Edit::Clear),
        _ => Err(Refusal::UnknownCommand),
    }
}

fn hosts(command: &Command<'_>, role: Option<RoleId>) -> Result<Hosts, Refusal> {
    let plain =
        [Hosts::Everyone, Hosts::Moderators, Hosts::Managers].map(|who| (who.into(), Some(who)));
    let meanings = plain.into_iter().chain([("role", role.map(Hosts::Role))]);
    command.choice("who", meanings)?.flatten().ok_or(Refusal::NameOne)
}

/// Reads `/c4 prefs` as a change. The preferences that it does not name stay as they are.
pub fn prefs_change(command: &Command<'_>) -> Result<impl Fn(Prefs) -> Prefs, Refusal> {
    let shapes = command.optional("shapes", Value::as_bool);
    let theme = command.choice("theme", Theme::OFFERED.map(|theme| (theme.into(), theme)))?;
    let levels = PingLevel::VARIANTS.iter().map(|&level| (level.into(), level));
    let pings = command.choice("pings", levels)?;
    let challenges = command.optional("challenges", Value::as_bool);
    Ok(move |old: Prefs| Prefs {
        shapes: shapes.unwrap_or(old.shapes),
        theme: theme.unwrap_or(old.theme),
        pings: pings.unwrap_or(old.pings),
        refuses_challenges: challenges.map_or(old.refuses_challenges, |on| !on),
    })
}
