//! One tab's connection: what the player does comes in, and what they see goes out.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::Page;
use super::view::{LANGUAGES, Viewer, is_archived};
use crate::sandbox::check::{SLASH_COMMAND, USER_COMMAND};
use crate::sandbox::typing::{TypingError, TypingResult};
use crate::sandbox::{Message, World};

const MAX_REQUEST_BYTES: usize = 1 << 14;

/// After this long with no response, Discord's client says that the interaction failed.
const RESPONSE_TIMEOUT: Duration = Duration::from_millis(3100);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Look {
        player: String,
        channel: String,
    },
    /// Changes the player's language.
    Speak(String),
    Type(String),
    /// Asks the bot what to suggest for the last option of a line.
    Complete(String),
    Press {
        message: String,
        control: String,
        values: Vec<String>,
    },
    /// Chooses a command in a person's context menu.
    Use {
        command: String,
        target: String,
    },
    /// Removes a private message.
    Dismiss(String),
}

struct Tab {
    page: Arc<Page>,
    /// `None` until the tab has sent `Look`.
    viewer: Option<Viewer>,
    /// The last interaction, and when it times out.
    awaited: Option<(u64, Instant)>,
}

pub(super) async fn upgrade(State(page): State<Arc<Page>>, socket: WebSocketUpgrade) -> Response {
    let tab = Tab { page, viewer: None, awaited: None };
    socket.max_message_size(MAX_REQUEST_BYTES).on_upgrade(|socket| tab.run(socket).map(drop))
}

impl Tab {
    /// Sends a new view after every change, until the tab closes.
    async fn run(mut self, mut socket: WebSocket) -> Option<()> {
        let mut changes = self.page.shared.changed.subscribe();
        loop {
            let due = self.awaited.map(|(_, due)| due);
            let own = tokio::select! {
                frame = socket.recv() => self.receive(frame?.ok()?.to_text().ok()?),
                _ = changes.changed() => None,
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => self.time_out(),
            };
            for event in own.into_iter().chain(self.view()) {
                socket.send(Frame::text(event.to_string())).await.ok()?;
            }
        }
    }

    fn view(&self) -> Option<Value> {
        let world = self.page.shared.world.lock();
        Some(json!({ "view": self.viewer?.view(&world, &self.page.welcome) }))
    }

    /// Returns a notice if the request failed, or a confirmation if a typed line was sent.
    fn receive(&mut self, text: &str) -> Option<Value> {
        let request = serde_json::from_str(text).ok()?;
        if let Request::Look { player, channel } = &request {
            self.viewer = Some(Viewer::new(&self.page.shared.world.lock(), player, channel));
        }
        let viewer = self.viewer?;
        match self.page.shared.change(|world| apply(world, viewer, &request)) {
            Ok(sent) => self.awaited = Some((sent?, Instant::now() + RESPONSE_TIMEOUT)),
            Err(why) => return Some(json!({ "notice": format!("Not sent: {why}.") })),
        }
        if let Request::Type(line) = request { Some(json!({ "taken": line })) } else { None }
    }

    /// Stops waiting for the last interaction, and returns a notice if the bot never responded.
    fn time_out(&mut self) -> Option<Value> {
        let (id, _) = self.awaited.take()?;
        let has_failed = self.page.shared.world.lock().interactions.get(&id)?.response.is_none();
        has_failed.then(|| json!({ "notice": "The bot did not answer within 3 seconds." }))
    }
}

/// Applies a request, and returns the id of the interaction if it creates one.
fn apply(world: &mut World, viewer: Viewer, request: &Request) -> TypingResult<Option<u64>> {
    match request {
        Request::Type(line) => return type_line(world, viewer, line).map(Some),
        Request::Complete(line) => {
            // A half-typed line need not be valid yet.
            let _ = world.autocomplete(viewer.player, viewer.channel, line);
        }
        Request::Use { command, target } => {
            return use_on_person(world, viewer, command, target).map(Some);
        }
        Request::Press { message, control, values } => {
            let message = message.parse().ok().and_then(|id| world.messages.get(&id)).cloned();
            let message = message.ok_or(TypingError::NoSuchButton)?;
            return world.use_control(viewer.player, &message, control, values).map(Some);
        }
        Request::Speak(language) => {
            let locale = LANGUAGES.into_iter().find(|known| known == language);
            world.users.entry(viewer.player).and_modify(|user| user.locale = locale);
        }
        Request::Dismiss(id) => {
            let is_own = |message: &Message| message.only_for == Some(viewer.player);
            world.messages.retain(|key, message| !is_own(message) || key.to_string() != *id);
        }
        Request::Look { .. } => {}
    }
    Ok(None)
}

/// Types a line in which people, roles and channels are named as `@name` and `#name`.
fn type_line(world: &mut World, viewer: Viewer, line: &str) -> TypingResult {
    if is_archived(world, viewer.channel) {
        return Err(TypingError::Archived);
    }
    let words = line.trim_start().strip_prefix('/').ok_or(TypingError::NotACommand)?;
    let name = words.split(char::is_whitespace).next().unwrap_or_default();
    viewer.check_command(world, SLASH_COMMAND, name)?;
    let line = with_mentions(world, line.trim_start());
    world.type_command(viewer.player, viewer.channel, &line)
}

fn use_on_person(world: &mut World, viewer: Viewer, command: &str, target: &str) -> TypingResult {
    viewer.check_command(world, USER_COMMAND, command)?;
    let target = target.parse().ok().filter(|id| world.users.contains_key(id));
    let target = target.ok_or(TypingError::NoSuchPerson)?;
    world.use_user_command(viewer.player, viewer.channel, command, target)
}

/// Replaces each name of a person, a role or a channel in a line with its mention, in any case.
fn with_mentions(world: &World, line: &str) -> String {
    let people =
        world.users.iter().map(|(id, user)| (format!("@{}", user.name), format!("<@{id}>")));
    let roles = world.guilds.roles.iter();
    let roles = roles.map(|(id, role)| (format!("@{}", role.name), format!("<@&{id}>")));
    // Of two threads with the same name, the newer is meant.
    let channels =
        world.channel_names.iter().rev().map(|(id, name)| (format!("#{name}"), format!("<#{id}>")));
    let mut known: Vec<(String, String)> = people.chain(roles).chain(channels).collect();
    // A thread's name can have spaces, and so can begin with another whole name.
    known.sort_by_key(|(name, _)| Reverse(name.len()));
    known.iter().fold(line.to_owned(), |line, (name, markup)| replace_name(line, name, markup))
}

/// Replaces a name wherever it ends a word.
fn replace_name(mut line: String, name: &str, markup: &str) -> String {
    for (start, found) in line.to_ascii_lowercase().rmatch_indices(&name.to_ascii_lowercase()) {
        let end = start + found.len();
        if line[end..].chars().next().is_none_or(char::is_whitespace) {
            line.replace_range(start..end, markup);
        }
    }
    line
}
