//! A message, and whom it notifies.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::check::{self, SUPPRESS_NOTIFICATIONS, flags, items};
use super::rejection::{ApiResult, Rejection, require};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub components: Vec<Value>,
    pub embeds: Vec<Value>,
    pub attachments: Vec<Value>,
    /// Who used which command, if it is the answer to one.
    pub used: Option<(u64, String)>,
    pub edited: bool,
    /// The one person who sees it, if it is ephemeral.
    pub only_for: Option<u64>,
    /// Whether it is still the placeholder of a deferred response.
    pub loading: bool,
    /// The allowed mentions in its current content, such as `<@5>` or `@everyone`.
    pub mentions: Vec<String>,
    /// The mentions that notified someone. Only a new public message can.
    pub pings: Vec<String>,
    pub nonce: Option<Value>,
    /// Whose install of the application it came through, if it came through a person's.
    pub installer: Option<u64>,
}

impl Message {
    pub fn is_visible_to(&self, user: u64) -> bool {
        self.only_for.is_none_or(|owner| owner == user)
    }

    /// Returns every button and menu, row by row.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components.iter().flat_map(|row| items(&row["components"]))
    }

    /// Returns the `data` for pressing a button or picking `values` in a menu, if this person can.
    pub(super) fn click_data(&self, user: u64, id: &str, values: &[String]) -> Option<Value> {
        let is_usable =
            |control: &&Value| control["custom_id"] == id && control["disabled"] != true;
        let control = self.controls().find(is_usable).filter(|_| self.is_visible_to(user))?;
        let mut data = json!({ "component_type": control["type"], "custom_id": id });
        if control["type"] != 2 {
            data["values"] = json!(can_pick(control, values).then_some(values)?);
        }
        Some(data)
    }

    /// Returns the people whose data comes with it: allowed mentions, and whoever used its command.
    pub(super) fn people(&self) -> impl Iterator<Item = u64> {
        let mentioned = self.mentions.iter().flat_map(|mention| mentioned_in(mention));
        mentioned.chain(self.used.as_ref().map(|(user, _)| *user))
    }

    /// Fills this empty message from a request. `default_mentions` is the mention types allowed when the
    /// request has no `allowed_mentions`.
    pub(super) fn created(self, body: &Value, default_mentions: &[&str]) -> ApiResult<Self> {
        let mut message = Self { edited: false, ..self.edited(body, default_mentions)? };
        if flags(body) & SUPPRESS_NOTIFICATIONS == 0 && message.only_for.is_none() {
            message.pings.clone_from(&message.mentions);
        }
        Ok(message)
    }

    /// Applies an edit. Fields that the request leaves out are unchanged.
    pub(super) fn edited(mut self, body: &Value, default_mentions: &[&str]) -> ApiResult<Self> {
        check::message(body)?;
        if let Some(content) = body.get("content") {
            content.as_str().unwrap_or_default().trim().clone_into(&mut self.content);
        }
        self.components =
            body.get("components").map_or(self.components, |rows| items(rows).to_vec());
        self.embeds = body.get("embeds").map_or(self.embeds, |embeds| items(embeds).to_vec());
        let files =
            body.get("attachments").map(|entries| listed_attachments(entries, &self.attachments));
        self.attachments = files.transpose()?.unwrap_or(self.attachments);
        let parts = [&self.components, &self.embeds, &self.attachments];
        let is_empty = self.content.is_empty() && parts.iter().all(|part| part.is_empty());
        require(!is_empty, Rejection::EMPTY_MESSAGE)?;
        self.mentions = mentions(&self.content, &body["allowed_mentions"], default_mentions);
        self.edited = !self.loading;
        self.loading = false;
        Ok(self)
    }
}

/// A client sends only what a menu offers, and as many as it takes.
fn can_pick(menu: &Value, values: &[String]) -> bool {
    let is_offered =
        |value: &String| items(&menu["options"]).iter().any(|it| it["value"] == **value);
    check::picks(menu).contains(&values.len())
        && (menu["type"] != 3 || values.iter().all(is_offered))
}

/// Returns the people whom a text mentions, whether or not that is allowed.
pub(super) fn mentioned_in(text: &str) -> impl Iterator<Item = u64> {
    mention_targets(text).filter_map(|id| id.parse().ok())
}

/// Returns what is between each `<@` and `>`: a person's id, or `&` and a role's.
fn mention_targets(text: &str) -> impl Iterator<Item = &str> {
    text.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0))
}

/// Returns the mentions in `content` that `allowed_mentions` permits.
fn mentions(content: &str, allowed: &Value, default_mentions: &[&str]) -> Vec<String> {
    let parses = |kind: &str| match allowed {
        Value::Null => default_mentions.contains(&kind),
        _ => items(&allowed["parse"]).iter().any(|listed| listed == kind),
    };
    let counts = |kind: &str, id: &str| {
        parses(kind) || items(&allowed[kind]).iter().any(|listed| listed == id)
    };
    let named = mention_targets(content).filter(|id| match id.strip_prefix('&') {
        Some(role) => counts("roles", role),
        None => counts("users", id.trim_start_matches('!')),
    });
    let mass_mentions = ["@everyone", "@here"]
        .into_iter()
        .filter(|mention| parses("everyone") && content.contains(mention));
    let found = named.map(|id| format!("<@{id}>")).chain(mass_mentions.map(String::from));
    found.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Returns the attachments that an edit lists: new ones, and old ones that it keeps.
fn listed_attachments(entries: &Value, old: &[Value]) -> ApiResult<Vec<Value>> {
    let find = |entry: &Value| {
        let kept = old.iter().find(|kept| id_text(kept) == id_text(entry));
        kept.or(entry.get("proxy_url").and(Some(entry))).cloned()
    };
    let found: Option<Vec<Value>> = items(entries).iter().map(find).collect();
    found.ok_or_else(|| Rejection::invalid("each attachment has an uploaded file"))
}

/// Returns an entry's id, whether it is written as a number or as text.
pub(super) fn id_text(entry: &Value) -> String {
    entry["id"].as_str().map_or_else(|| entry["id"].to_string(), str::to_owned)
}
