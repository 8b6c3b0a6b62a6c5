//! The limits on command definitions.

use serde_json::{Map, Value, json};

use super::{ApiResult, Checked, items, keys, length, list, rule, unique};

/// The locales that Discord knows. There is no bare `en`.
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;

// The types of command: typed, in a person's context menu, and starting an application's Activity.
pub const SLASH_COMMAND: u64 = 1;
pub const USER_COMMAND: u64 = 2;
pub const ENTRY_POINT: u64 = 4;

pub fn commands(body: &Value, global: bool, user_install: bool) -> Checked {
    rule(body.is_array() && items(body).len() <= 100, "a list has 100 commands at most")?;
    unique(items(body), "name")?;
    items(body).iter().try_for_each(|each| command(each, global, user_install))
}

fn command(command: &Value, global: bool, user_install: bool) -> Checked {
    keys(
        command,
        "id type handler name name_localizations description description_localizations options default_member_permissions dm_permission contexts integration_types nsfw",
    )?;
    let contexts = items(&command["contexts"]);
    let installs = items(&command["integration_types"]);
    let has_contexts = !contexts.is_empty() || !installs.is_empty();
    rule(global || !has_contexts, "only global commands have contexts")?;
    let needs_user_install = contexts.contains(&json!(2)) || installs.contains(&json!(1));
    rule(user_install || !needs_user_install, "user install is turned on first")?;
    rule(size(command) <= 8000, "a command has 8000 characters in all")?;
    if command["type"] == USER_COMMAND {
        return user_command(command);
    }
    name_and_description(command)?;
    options(command, &[SUBCOMMAND, GROUP])
}

/// Its name may have capitals and spaces.
fn user_command(command: &Value) -> Checked {
    in_every_language(command, "name", |name| (1..=32).contains(&length(name)))?;
    in_every_language(command, "description", |description| length(description) == 0)?;
    list(command, "options", 0..=0)
}

/// `may_nest` lists which of group and subcommand are allowed among the parent's options.
fn options(parent: &Value, may_nest: &[u64]) -> Checked {
    list(parent, "options", 0..=25)?;
    let options = items(&parent["options"]);
    let nests = |option: &Value| option["type"] == SUBCOMMAND || option["type"] == GROUP;
    unique(options, "name")?;
    let is_one_kind = options.iter().all(nests) || !options.iter().any(nests);
    rule(is_one_kind, "subcommands have no plain options beside them")?;
    let is_in_order = options.is_sorted_by_key(|option| option["required"] != true);
    rule(is_in_order, "required options come first")?;
    options.iter().try_for_each(|each| option(each, may_nest))
}

fn option(option: &Value, may_nest: &[u64]) -> Checked {
    keys(
        option,
        "type name name_localizations description description_localizations required choices options channel_types min_value max_value min_length max_length autocomplete",
    )?;
    name_and_description(option)?;
    match option["type"].as_u64() {
        Some(GROUP) if may_nest.contains(&GROUP) => options(option, &[SUBCOMMAND]),
        Some(SUBCOMMAND) if may_nest.contains(&SUBCOMMAND) => options(option, &[]),
        Some(3..=11) if may_nest != [SUBCOMMAND] => {
            list(option, "options", 0..=0).and(choices(option))
        }
        _ => rule(false, "nesting goes command, group, subcommand, option"),
    }
}

fn choices(option: &Value) -> Checked {
    list(option, "choices", 0..=if option["autocomplete"] == true { 0 } else { 25 })?;
    items(&option["choices"]).iter().try_for_each(|choice| {
        in_every_language(choice, "name", |name| (1..=100).contains(&length(name)))?;
        rule(length(&choice["value"]) <= 100, "a choice's value has 100 characters at most")
    })
}

/// Checks the answer to an autocomplete, and returns its choices.
pub fn suggestions(body: &Value) -> ApiResult<&[Value]> {
    rule(body["type"] == 8, "an autocomplete is answered with choices")?;
    keys(&body["data"], "choices")?;
    choices(&body["data"]).map(|()| items(&body["data"]["choices"]))
}

fn name_and_description(object: &Value) -> Checked {
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    let is_name = |name: &Value| {
        (1..=32).contains(&length(name))
            && name.as_str().is_some_and(|name| name.chars().all(allowed))
    };
    in_every_language(object, "name", is_name)?;
    in_every_language(object, "description", |description| (1..=100).contains(&length(description)))
}

fn in_every_language(object: &Value, field: &str, is_valid: impl Fn(&Value) -> bool) -> Checked {
    let translations = &object[format!("{field}_localizations")];
    if !translations.is_null() {
        keys(translations, LOCALES)?;
    }
    let all_valid = with_translations(object, field).all(is_valid);
    rule(all_valid, &format!("{field} {} is valid", object[field]))
}

fn with_translations<'a>(object: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
    let translations = object[format!("{field}_localizations")].as_object();
    std::iter::once(&object[field]).chain(translations.into_iter().flat_map(Map::values))
}

/// Counts the characters of all names, descriptions and values, each in its longest translation.
fn size(object: &Value) -> usize {
    let longest = |field: &str| with_translations(object, field).map(length).max().unwrap_or(0);
    let inner = items(&object["options"]).iter().chain(items(&object["choices"]));
    longest("name") + longest("description") + longest("value") + inner.map(size).sum::<usize>()
}
