//! The limits on a message.

use serde_json::Value;

use super::{Checked, components, items, keys, length, list, rule, text};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
pub const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

/// The flags that a request may set: suppress embeds, ephemeral, and suppress notifications.
const SETTABLE: u64 = 1 << 2 | EPHEMERAL | SUPPRESS_NOTIFICATIONS;

pub fn flags(body: &Value) -> u64 {
    body["flags"].as_u64().unwrap_or(0)
}

/// Checks the envelope of a first response. Its message is checked when it is created.
pub fn callback(body: &Value) -> Checked {
    keys(body, "type data")?;
    let other_flags = flags(&body["data"]) & !EPHEMERAL;
    rule(body["type"] != 5 || other_flags == 0, "a deferral takes only the ephemeral flag")
}

pub fn message(body: &Value) -> Checked {
    keys(
        body,
        "content embeds components allowed_mentions flags attachments tts nonce enforce_nonce",
    )?;
    text(body, "content", 0..=2000)?;
    text(body, "nonce", 0..=25)?;
    rule(flags(body) & !SETTABLE == 0, "only some flags can be set")?;
    list(body, "attachments", 0..=10)?;
    items(&body["attachments"]).iter().try_for_each(|file| text(file, "description", 0..=1024))?;
    list(body, "embeds", 0..=10)?;
    items(&body["embeds"]).iter().try_for_each(embed)?;
    let total: usize = items(&body["embeds"]).iter().map(embed_length).sum();
    rule(total <= 6000, "embeds have 6000 characters in all")?;
    components::rows(body)?;
    body.get("allowed_mentions").map_or(Ok(()), allowed_mentions)
}

fn embed(embed: &Value) -> Checked {
    keys(embed, "type title description url timestamp color footer image thumbnail author fields")?;
    text(embed, "title", 0..=256)?;
    text(embed, "description", 0..=4096)?;
    text(&embed["footer"], "text", 0..=2048)?;
    text(&embed["author"], "name", 0..=256)?;
    list(embed, "fields", 0..=25)?;
    let field = |field: &Value| text(field, "name", 0..=256).and(text(field, "value", 0..=1024));
    items(&embed["fields"]).iter().try_for_each(field)
}

fn embed_length(embed: &Value) -> usize {
    let own = [
        &embed["title"],
        &embed["description"],
        &embed["footer"]["text"],
        &embed["author"]["name"],
    ];
    let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    own.into_iter().chain(fields).map(length).sum()
}

/// Checks that no mention type is both in `parse` and listed by id.
fn allowed_mentions(allowed: &Value) -> Checked {
    keys(allowed, "parse users roles replied_user")?;
    ["users", "roles"].into_iter().try_for_each(|kind| {
        list(allowed, kind, 0..=100)?;
        let is_parsed = items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
        let is_listed = !items(&allowed[kind]).is_empty();
        rule(!(is_parsed && is_listed), "parse excludes a list of the same kind")
    })
}
