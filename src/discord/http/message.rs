//! A message, and its JSON. That goes straight to bytes, since building a `Value` first is a large part of a move.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;
use serde_json::Value;
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateButton};

use super::mentions::with_mentions;
use crate::model::{MessageId, RoleId, UserId};

/// <https://docs.discord.com/developers/resources/message#create-message>
const MAX_MESSAGE_LEN: usize = 2000;

/// The flag of a message that only the caller sees.
pub const EPHEMERAL: u64 = 1 << 6;

/// <https://docs.discord.com/developers/resources/message#attachment-object>
const MAX_ALT_TEXT_LEN: usize = 1024;

/// <https://docs.discord.com/developers/resources/message#allowed-mentions-object>
const MAX_ALLOWED_MENTIONS: usize = 100;

/// A message to send. Its mentions notify nobody but those whom it is told to ping.
///
/// Discord sends a person's name only with a mention that is allowed. So an edit and a private
/// message, which notify nobody, allow everyone whom they name.
#[derive(Default)]
pub struct View {
    text: String,
    rows: Vec<CreateActionRow>,
    pings: Vec<UserId>,
    pinged_role: Option<RoleId>,
    file: Option<Box<File>>,
    pub(super) is_private: bool,
}

/// A message's one file, which serialises as its entry in `attachments`.
#[derive(Serialize)]
pub struct File {
    /// The `n` of the part `files[n]`. Discord's schema wants it as text.
    id: &'static str,
    pub(super) filename: &'static str,
    description: String,
    #[serde(skip)]
    pub(super) bytes: Vec<u8>,
}

#[derive(Serialize)]
pub(super) struct Body<'a> {
    content: &'a str,
    components: &'a [CreateActionRow],
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[&'a File; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonce: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub enforce_nonce: bool,
}

impl File {
    pub fn new(filename: &'static str, alt_text: &str, bytes: Vec<u8>) -> Self {
        let description = alt_text.chars().take(MAX_ALT_TEXT_LEN).collect();
        Self { id: "0", filename, description, bytes }
    }
}

impl View {
    /// Any command that the text names as code becomes a mention, if there is room.
    pub fn new(text: String, is_private: bool) -> Self {
        let text = with_mentions(&text).filter(|text| fits_in_message(text)).unwrap_or(text);
        Self { text, is_private, ..Self::default() }
    }

    pub fn public(text: String) -> Self {
        Self::new(text, false)
    }

    /// A message that only the caller sees.
    pub fn private(text: String) -> Self {
        Self::new(text, true)
    }

    pub fn with_rows(mut self, rows: impl IntoIterator<Item = CreateActionRow>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds a row of buttons, unless there are none.
    pub fn with_row(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons = Vec::from_iter(buttons);
        if !buttons.is_empty() {
            self.rows.push(CreateActionRow::Buttons(buttons));
        }
        self
    }

    pub fn attaching(self, file: Option<File>) -> Self {
        Self { file: file.map(Box::new), ..self }
    }

    /// Makes a new message notify these people, if it mentions them. An edit never notifies.
    pub fn pinging(self, people: impl IntoIterator<Item = UserId>) -> Self {
        Self { pings: people.into_iter().collect(), ..self }
    }

    /// Makes a new message notify this role, if it mentions it. No other role is ever allowed.
    pub fn pinging_role(self, role: RoleId) -> Self {
        Self { pinged_role: Some(role), ..self }
    }

    /// Whether a message that Discord sent back has this text.
    pub fn is_shown_by(&self, message: &Value) -> bool {
        message["content"] == self.text
    }

    /// A hash of the text, which can be kept without keeping anybody's id.
    pub fn text_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.text)
    }

    pub(super) fn file(&self) -> Option<&File> {
        self.file.as_deref()
    }

    pub(super) fn create_body(&self) -> Body<'_> {
        if self.is_private {
            return Body { flags: Some(EPHEMERAL), ..self.edit_body() };
        }
        self.body(self.pings.iter().copied())
    }

    /// An edit must list its mentions again, or Discord falls back to allowing all kinds.
    pub(super) fn edit_body(&self) -> Body<'_> {
        let after_signs = self.text.split("<@").skip(1);
        self.body(after_signs.filter_map(|rest| rest.split_once('>')?.0.parse().ok().map(UserId)))
    }

    fn body(&self, allowed: impl Iterator<Item = UserId>) -> Body<'_> {
        let allowed = allowed.collect::<BTreeSet<_>>().into_iter().take(MAX_ALLOWED_MENTIONS);
        Body {
            content: &self.text,
            components: &self.rows,
            allowed_mentions: CreateAllowedMentions::new().users(allowed).roles(self.pinged_role),
            flags: None,
            attachments: self.file().map(|file| [file]),
            nonce: None,
            enforce_nonce: false,
        }
    }
}

pub fn fits_in_message(text: &str) -> bool {
    text.len() <= MAX_MESSAGE_LEN || text.encode_utf16().count() <= MAX_MESSAGE_LEN
}

/// The id of a message that Discord sent back.
pub fn id_of(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok().map(MessageId)
}
