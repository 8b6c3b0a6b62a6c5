//! Discord's limits on what a request may hold, including those that its schema leaves out.

mod commands;
mod components;
mod messages;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

pub use commands::{ENTRY_POINT, SLASH_COMMAND, USER_COMMAND, commands, suggestions};
pub use components::picks;
pub use messages::{EPHEMERAL, LOADING, SUPPRESS_NOTIFICATIONS, callback, flags, message};

use super::rejection::{ApiResult, Rejection};

pub const MAX_FILE_BYTES: usize = 10 << 20;

type Checked = ApiResult<()>;

/// Checks an edit of the application.
pub fn application(body: &Value) -> Checked {
    keys(body, "icon description integration_types_config")?;
    text(body, "description", 0..=400)?;
    let is_image = |icon: &str| icon.starts_with("data:image/png;base64,");
    rule(body["icon"].as_str().is_none_or(is_image), "an icon is a data URI")
}

pub fn rule(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(Rejection::invalid(rule)) }
}

/// An event that is not in a voice channel.
pub fn event(body: &Value) -> Checked {
    keys(
        body,
        "name description entity_type entity_metadata privacy_level scheduled_start_time scheduled_end_time",
    )?;
    let is_external = body["entity_type"] == 3;
    rule(is_external && body["privacy_level"] == 2, "it is external, and for members")?;
    text(body, "name", 1..=100)?;
    text(body, "description", 0..=1000)?;
    text(&body["entity_metadata"], "location", 1..=100)
}

/// Returns the items of an array, or none for anything else.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string's length in UTF-16 units, the stricter way to count it. 0 for any other value.
fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn text(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked {
    let is_text = object[field].is_string() || object[field].is_null();
    let fits = allowed.contains(&length(&object[field]));
    rule(is_text && fits, &format!("{field} has {allowed:?} characters"))
}

fn list(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked {
    let is_list = object[field].is_array() || object[field].is_null();
    let fits = allowed.contains(&items(&object[field]).len());
    rule(is_list && fits, &format!("{field} has {allowed:?} items"))
}

/// Rejects a key that is not among the space-separated `known`. Discord would silently ignore it.
fn keys(object: &Value, known: &str) -> Checked {
    let mut present =
        object.as_object().ok_or_else(|| Rejection::invalid("an object is expected"))?.keys();
    let unknown = present.find(|key| !known.split_whitespace().any(|known| known == *key));
    unknown.map_or(Ok(()), |key| Err(Rejection::invalid(&format!("{key} is not a known key"))))
}

/// Rejects the objects if two have the same value in this field.
fn unique<'a>(objects: impl IntoIterator<Item = &'a Value>, field: &str) -> Checked {
    let mut seen = HashSet::new();
    let mut values = objects.into_iter().filter_map(|object| object[field].as_str());
    rule(values.all(|value| seen.insert(value)), &format!("each {field} is unique"))
}
