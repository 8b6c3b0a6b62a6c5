//! Messages, as plain functions of a game and a [`RenderContext`].
//!
//! People appear only as mentions, which Discord draws. The one text that someone chooses, a
//! tournament's name, goes through [`literal`], so it cannot ping or break a layout.

mod analysis;
mod board;
mod clock;
mod controls;
mod daily;
mod describe;
mod facts;
mod file;
mod grid;
mod help;
mod league;
mod pages;
mod pings;
mod practice;
mod privacy;
mod prompts;
mod puzzle;
mod refusals;
mod render;
mod replay;
mod review;
mod settings;
mod terms;
mod threads;
mod tournament;

pub use analysis::forecast;
pub use board::{board, superseded};
pub use daily::{confirm_giving_up, daily, shared_result};
pub use describe::describe;
pub use file::{Attachment, File, Unattached};
pub use help::help;
pub use league::{history, leaderboard, stats};
pub use pings::{ping, ping_challenged, pings_toggled};
pub use practice::practice;
pub use privacy::{RecordCounts, confirm_erasure, privacy};
pub use prompts::{board_stays, confirm_resignation, more, which_challenge};
pub use puzzle::{dealt, ruling};
pub use refusals::{FaultScope, fault, refusal};
pub use render::RenderContext;
pub use replay::replay;
pub use review::{review, step};
pub use settings::{confirm_season, prefs, settings};
pub use threads::{thread_made, thread_name};
pub use tournament::{announcement, card, standings, step_taken};

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;
use serde_json::Value;
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateButton};

use crate::model::{Game, Timestamp, UserId};
use crate::rules::Variant;
use crate::words::say;

/// The flag of a message that only the asker sees.
pub const EPHEMERAL: u64 = 1 << 6;

/// A message. Its mentions are silent unless it names someone to ping.
#[derive(Default)]
pub struct View {
    text: String,
    rows: Vec<CreateActionRow>,
    pings: Vec<UserId>,
    file: Option<Box<File>>,
    pub private: bool,
}

/// A message as Discord takes it.
#[derive(Serialize)]
pub struct Body<'a> {
    content: &'a str,
    components: &'a [CreateActionRow],
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[&'a File; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
}

impl View {
    /// Gives a message that only the asker sees.
    pub fn private(text: String) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    /// Makes a new message notify people whom it mentions.
    pub fn pinging(self, people: impl IntoIterator<Item = UserId>) -> Self {
        Self { pings: people.into_iter().collect(), ..self }
    }

    /// Gives the JSON that makes this message.
    pub fn create(&self) -> Body<'_> {
        Body { flags: self.private.then_some(EPHEMERAL), ..self.body(&self.pings) }
    }

    /// Gives the JSON that makes this message, unless one with this nonce has just been made.
    pub fn create_once<'a>(&'a self, nonce: &'a str) -> Body<'a> {
        Body { nonce: Some(nonce), enforce_nonce: true, ..self.create() }
    }

    /// Tells whether a message that Discord sent back has this text.
    pub fn is_shown_by(&self, message: &Value) -> bool {
        message["content"] == self.text
    }

    /// Gives a number that changes with the text, and holds nobody's id.
    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.text)
    }

    /// Gives the JSON that turns another message into this one.
    pub fn edit(&self) -> Body<'_> {
        self.body(&[])
    }

    /// Gives the file to upload with the JSON.
    pub fn file(&self) -> Option<&File> {
        self.file.as_deref()
    }

    /// Gives a message that everyone sees.
    fn public(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Puts rows of buttons under the message.
    fn with(self, rows: Vec<CreateActionRow>) -> Self {
        Self { rows, ..self }
    }

    /// Puts one row of buttons under the message, unless there are none.
    fn with_row(self, buttons: Vec<CreateButton>) -> Self {
        self.with(
            (!buttons.is_empty())
                .then_some(CreateActionRow::Buttons(buttons))
                .into_iter()
                .collect(),
        )
    }

    /// Attaches a file, if there is one.
    fn attaching(self, file: Option<File>) -> Self {
        Self { file: file.map(Box::new), ..self }
    }

    /// Gives the JSON. Mentions are always limited, since each edit falls back to allowing them.
    fn body(&self, pings: &[UserId]) -> Body<'_> {
        let allowed_mentions = CreateAllowedMentions::new().users(pings.iter().copied());
        let attachments = self.file().map(|file| [file]);
        Body {
            content: &self.text,
            components: &self.rows,
            allowed_mentions,
            flags: None,
            attachments,
            nonce: None,
            enforce_nonce: false,
        }
    }
}

/// Gives the markup that Discord draws as a person's name.
fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

/// Gives typed text as one line that Discord draws as it is: no markup, mention, link or change of direction.
fn escape(text: &str) -> String {
    let is_direction = |c: &char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let kept = line.chars().filter(|c| !c.is_control() && !is_direction(c));
    kept.flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

/// Gives the address of the message that shows a game, or else of its channel.
fn link(game: &Game) -> String {
    let guild = game.place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
    let message = game.message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", game.place.channel.0)
}

/// Gives what players call a board.
fn board_title(variant: Variant, render: RenderContext) -> String {
    say!(render, &format!("board-{}", variant.name()))
}

/// Gives a line in Discord's small grey print.
fn small(line: &str) -> String {
    format!("-# {line}")
}

/// Gives the markup that each reader's device draws as "in 5 minutes", with no edits from us.
fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.0 / 1000)
}
