//! What one player sees in one channel. `web/types.d.ts` describes the JSON.

use serde_json::{Value, json};

use super::{DMS, PLAYERS, Welcome};
use crate::sandbox::check::{SLASH_COMMAND, USER_COMMAND};
use crate::sandbox::model::{ADMINISTRATOR, locale_of};
use crate::sandbox::typing::{TypingError, TypingResult, is_named};
use crate::sandbox::{BOT, Message, Role, World};

/// Only a channel's newest messages are shown.
const MAX_MESSAGES: usize = 100;

/// The languages on offer, by Discord's codes.
pub(super) const LANGUAGES: [&str; 7] = ["en-US", "de", "fr", "es-ES", "pt-BR", "ru", "ja"];

#[derive(Clone, Copy)]
pub(super) struct Viewer {
    pub player: u64,
    pub channel: u64,
}

impl Viewer {
    /// Parses the two ids. An unknown one falls back to the first player or channel, and another's
    /// DM to the player's own.
    pub fn new(world: &World, player: &str, channel: &str) -> Self {
        let pick = |ids: &[u64], wanted: &str| {
            let found = ids.iter().find(|id| id.to_string() == wanted);
            found.or(ids.first()).copied().unwrap_or(0)
        };
        let player = pick(&PLAYERS.map(|(id, ..)| id), player);
        let channel = pick(&world.channel_names.keys().copied().collect::<Vec<_>>(), channel);
        Self { player, channel: if is_dm_with_bot(channel) { DMS + player } else { channel } }
    }

    /// Returns everything that the tab shows, which excludes other players' ephemeral messages.
    pub fn view(self, world: &World, welcome: &Welcome) -> Value {
        let named = |id: u64, name: &str| json!({ "id": id.to_string(), "name": name });
        let newest = world.seen_by(self.player, self.channel).rev().take(MAX_MESSAGES);
        let mut messages: Vec<Value> = newest.map(|message| self.message(world, message)).collect();
        messages.reverse();
        let known = world.known_to(self.player, self.channel);
        json!({
            "you": self.player.to_string(), "channel": self.channel.to_string(),
            "language": locale_of(&world.users, self.player), "languages": LANGUAGES,
            "bot": named(BOT, world.users.get(&BOT).map_or("", |bot| &bot.name)),
            "players": PLAYERS.map(|(id, name, _)| named(id, name)),
            "channels": self.channels(world),
            "emoji": world.application.emoji.keys().map(u64::to_string).collect::<Value>(),
            "known": known.iter().map(u64::to_string).collect::<Value>(),
            "roles": world.guilds.roles.iter().map(|(&id, role)| role_with_holders(world, id, role)).collect::<Value>(),
            "events": world.channels.get(&self.channel).into_iter().flat_map(|place| world.guilds.events_in(place.guild, world.now())).collect::<Vec<_>>(),
            "suggested": self.last_suggestions(world),
            "commands": self.commands(world, SLASH_COMMAND).collect::<Vec<_>>(),
            "userCommands": self.commands(world, USER_COMMAND).collect::<Vec<_>>(),
            "welcome": welcome, "messages": messages,
        })
    }

    /// Checks that this player may use a command here. Its name may be in any case.
    pub fn check_command(self, world: &World, kind: u64, name: &str) -> TypingResult<()> {
        let command = self.commands(world, kind).find(|command| is_named(command, name));
        command.map(drop).ok_or(TypingError::NoSuchCommand)
    }

    /// A menu of channels offers those that are `here`: in the same server as this one.
    fn channels(self, world: &World) -> Value {
        let server = |id: u64| world.channels.get(&id).filter(|it| !it.is_dm).map(|it| it.guild);
        let is_listed = |id: u64| !is_dm_with_bot(id) || id == DMS + self.player;
        let listed = world.channel_names.iter().filter(|(id, _)| is_listed(**id));
        let channel = |(&id, name): (&u64, &String)| {
            let here = server(id).is_some() && server(id) == server(self.channel);
            let is_thread = world.channels.get(&id).is_some_and(|it| it.parent.is_some());
            json!({
                "id": id.to_string(), "name": name, "archived": is_archived(world, id), "here": here,
                "type": if is_thread { 11 } else { 0 },
            })
        };
        listed.map(channel).collect()
    }

    /// The bot's latest answer to this player's autocomplete.
    fn last_suggestions(self, world: &World) -> &[Value] {
        let mut own = world.interactions.values().filter(|asked| asked.user == self.player);
        let answered = own.rfind(|asked| asked.suggestions.is_some() && asked.response.is_some());
        answered.and_then(|asked| asked.suggestions.as_deref()).unwrap_or_default()
    }

    fn commands(self, world: &World, kind: u64) -> impl Iterator<Item = &Value> {
        let held = world.users.get(&self.player).map_or(0, |user| user.permissions);
        let has_commands = world.check_installed(self.player, self.channel).is_ok();
        let offered = world.offered_in(self.channel).filter(move |command| command["type"] == kind);
        offered.filter(move |command| has_commands && may_use(command, held))
    }

    fn message(self, world: &World, message: &Message) -> Value {
        let used = message.used.as_ref();
        let used =
            used.map(|(by, name)| json!({ "by": by.to_string(), "command": label(world, name) }));
        json!({
            "id": message.id.to_string(), "content": message.content, "embeds": message.embeds,
            "attachments": message.attachments, "components": message.components, "used": used,
            "private": message.only_for.is_some(), "loading": message.loading, "edited": message.edited,
            "pinged": message.mentions.contains(&format!("<@{}>", self.player)),
        })
    }
}

fn is_dm_with_bot(channel: u64) -> bool {
    PLAYERS.iter().any(|(player, ..)| DMS + player == channel)
}

fn role_with_holders(world: &World, id: u64, role: &Role) -> Value {
    let holders = world.users.values().filter(|user| !user.is_bot && user.roles.contains(&id));
    let holders: Vec<&str> = holders.map(|user| user.name.as_str()).collect();
    json!({ "id": id.to_string(), "name": role.name, "holders": holders })
}

pub fn is_archived(world: &World, channel: u64) -> bool {
    world.channels.get(&channel).is_some_and(|place| place.archived)
}

/// Returns a command's name as Discord shows it: after a slash, unless it is a user command.
fn label(world: &World, name: &str) -> String {
    let mut all = world.application.commands.values().flatten();
    let is_in_menu = all.any(|command| command["type"] == USER_COMMAND && command["name"] == name);
    if is_in_menu { name.to_owned() } else { format!("/{name}") }
}

/// Checks a command's default permissions. `"0"` means administrators only.
fn may_use(command: &Value, held: u64) -> bool {
    let needed = command["default_member_permissions"].as_str().and_then(|bits| bits.parse().ok());
    held & ADMINISTRATOR != 0 || needed.is_none_or(|bits: u64| bits != 0 && held & bits == bits)
}
