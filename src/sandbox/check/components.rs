//! The limits on buttons and menus.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Checked, items, keys, list, rule, text, unique};

pub fn rows(body: &Value) -> Checked {
    list(body, "components", 0..=5)?;
    let rows = items(&body["components"]);
    rows.iter().try_for_each(row)?;
    unique(rows.iter().flat_map(|row| items(&row["components"])), "custom_id")
}

fn row(row: &Value) -> Checked {
    keys(row, "type id components")?;
    rule(row["type"] == 1, "a message holds rows")?;
    list(row, "components", 1..=5)?;
    match items(&row["components"]) {
        [only] if only["type"] == 3 => menu(only),
        [only] if matches!(only["type"].as_u64(), Some(5..=8)) => entity_menu(only),
        buttons => buttons.iter().try_for_each(button),
    }
}

fn button(button: &Value) -> Checked {
    keys(button, "type id style label emoji custom_id url disabled")?;
    rule(button["type"] == 2, "a row holds buttons, or one menu")?;
    text(button, "label", usize::from(button["emoji"].is_null())..=80)?;
    emoji(&button["emoji"])?;
    match button["style"].as_u64() {
        Some(1..=4) => text(button, "custom_id", 1..=100).and(text(button, "url", 0..=0)),
        Some(5) => text(button, "url", 1..=512).and(text(button, "custom_id", 0..=0)),
        _ => rule(false, "a button has a style from 1 to 5"),
    }
}

fn menu(menu: &Value) -> Checked {
    keys(menu, "type id custom_id options placeholder min_values max_values disabled")?;
    text(menu, "custom_id", 1..=100)?;
    text(menu, "placeholder", 0..=150)?;
    list(menu, "options", 1..=25)?;
    unique(items(&menu["options"]), "value")?;
    let chosen = items(&menu["options"]).iter().filter(|option| option["default"] == true);
    rule(chosen.count() <= *picks(menu).end(), "so many can be picked")?;
    items(&menu["options"]).iter().try_for_each(|option| {
        text(option, "label", 1..=100)?;
        text(option, "value", 1..=100)?;
        text(option, "description", 0..=100)?;
        emoji(&option["emoji"])
    })
}

/// A menu of people, roles or channels, which the client fills.
fn entity_menu(menu: &Value) -> Checked {
    keys(
        menu,
        "type id custom_id placeholder min_values max_values disabled default_values channel_types",
    )?;
    rule(menu["channel_types"].is_null() || menu["type"] == 8, "only channels have types")?;
    text(menu, "custom_id", 1..=100)?;
    text(menu, "placeholder", 0..=150)?;
    let chosen = menu["default_values"].as_array().map(Vec::len);
    let fits = chosen.is_none_or(|count| picks(menu).contains(&count));
    rule(fits && *picks(menu).end() <= 25, "so many can be picked")
}

/// How many of a menu's items can be picked at once.
pub fn picks(menu: &Value) -> RangeInclusive<usize> {
    let bound = |name: &str| menu[name].as_u64().and_then(|it| it.try_into().ok()).unwrap_or(1);
    bound("min_values")..=bound("max_values")
}

/// Checks an emoji. Discord's set is unpublished, so this accepts only what is certainly in it: a
/// custom emoji, or one character that Unicode draws as an emoji.
fn emoji(emoji: &Value) -> Checked {
    let name: Vec<char> = emoji["name"].as_str().unwrap_or_default().chars().collect();
    let is_sure = matches!(
        name[..],
        [
            '\u{1f330}'..='\u{1f393}'
            | '\u{1f400}'..='\u{1f4fc}'
            | '\u{1f500}'..='\u{1f53d}'
            | '\u{1f600}'..='\u{1f64f}'
            | '\u{1f7e0}'..='\u{1f7eb}'
            | '\u{1f980}'..='\u{1f9ff}'
            | '❌'
            | '⭐',
        ]
    );
    rule(emoji.is_null() || emoji["id"].is_string() || is_sure, "an emoji is a real one")
}
