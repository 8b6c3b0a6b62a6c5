//! The JSON that the bot receives, and sending it interactions.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::flags::{EPHEMERAL, LOADING};
use super::message::mentioned_in;
use super::sessions::Session;
use super::uploads::MAX_FILE_BYTES;
use super::{APPLICATION, BOT, Channel, Interaction, Message, Role, World};

/// For date fields that are required, but that the bot never reads.
const DUMMY_TIMESTAMP: &str = "2025-01-01T00:00:00.000000+00:00";

/// About how long Discord's interaction tokens are.
const TOKEN_LENGTH: usize = 210;

impl World {
    /// Creates an interaction, and returns its id and the payload to dispatch. It is a click if
    /// `clicked` is given, else a command.
    pub fn prepare(
        &mut self,
        user: u64,
        channel: u64,
        clicked: Option<&Message>,
        data: Value,
    ) -> (u64, Value) {
        let id = self.next_id();
        let token = format!("{:x<TOKEN_LENGTH$}", format!("interaction-token-{id:x}-"));
        let made_at = self.now();
        let interaction = Interaction {
            id,
            token,
            user,
            channel,
            made_at,
            installer: clicked.and_then(|message| message.installer).unwrap_or(user),
            command: command_name(&data),
            clicked: clicked.map(|message| message.id),
            ..Interaction::default()
        };
        let mut payload = self.interaction_payload(&interaction);
        payload["data"] = data;
        if let Some(message) = clicked {
            payload["type"] = json!(3);
            payload["message"] =
                self.message_payload(self.messages.get(&message.id).unwrap_or(message));
        }
        self.interactions.insert(id, interaction);
        (id, payload)
    }

    /// Sends an interaction without validating its data, and returns its id.
    pub fn interact(
        &mut self,
        user: u64,
        channel: u64,
        clicked: Option<&Message>,
        data: Value,
    ) -> u64 {
        let (id, payload) = self.prepare(user, channel, clicked, data);
        self.dispatch("INTERACTION_CREATE", &payload);
        id
    }

    pub(super) fn ready_payload(&self, session: &Session) -> Value {
        let has_bot = |place: &&Channel| !place.is_dm && place.has_bot();
        let mut guilds: BTreeSet<u64> =
            self.channels.values().filter(has_bot).map(|place| place.guild).collect();
        guilds.retain(|&guild| session.handles_guild(Some(guild)));
        let guild = |id: u64| json!({ "id": id.to_string(), "unavailable": true });
        json!({
            "v": 10,
            "user": self.user_payload(BOT),
            "guilds": guilds.into_iter().map(guild).collect::<Value>(),
            "session_id": session.id,
            "resume_gateway_url": self.resume_url(),
            "shard": session.shard,
            "application": { "id": APPLICATION.to_string(), "flags": 0 },
        })
    }

    pub(super) fn application_payload(&self) -> Value {
        let mut installs = json!({ "0": {} });
        if let Some(params) = &self.install_params {
            installs["0"]["oauth2_install_params"] = params.clone();
        }
        if self.user_install {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(), "name": "c4", "interactions_endpoint_url": self.endpoint_url,
            "integration_types_config": installs,
        })
    }

    pub(super) fn user_payload(&self, id: u64) -> Value {
        let user = self.users.get(&id).cloned().unwrap_or_default();
        json!({
            "id": id.to_string(), "username": format!("user{id}"), "global_name": user.name,
            "discriminator": "0", "avatar": null, "bot": user.is_bot,
        })
    }

    pub(super) fn role_payload(&self, id: u64, role: &Role) -> Value {
        json!({
            "id": id.to_string(), "name": role.name, "position": role.position, "hoist": false,
            "permissions": role.permissions.to_string(), "managed": role.managed,
            "mentionable": !self.unmentionable.contains(&id), "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        })
    }

    pub(super) fn message_payload(&self, message: &Message) -> Value {
        let flags =
            message.only_for.map_or(0, |_| EPHEMERAL) | if message.loading { LOADING } else { 0 };
        let mentioned = message.mentions.iter().flat_map(|mention| mentioned_in(mention));
        let mentions: Value = mentioned.map(|id| self.user_payload(id)).collect();
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(),
            "author": self.user_payload(BOT), "type": 20, "flags": flags,
            "content": message.content, "components": message.components, "embeds": message.embeds,
            "timestamp": DUMMY_TIMESTAMP, "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": mentions, "mention_roles": [], "attachments": message.attachments,
        })
    }

    /// Returns `resolved` for a command that names these people. Only a server has members.
    pub(super) fn resolved_payload(&self, people: &[u64], channel: u64) -> Value {
        let people = || people.iter().copied().filter(|id| self.users.contains_key(id));
        let users: Value = people().map(|id| (id.to_string(), self.user_payload(id))).collect();
        let Some(&place) = self.channels.get(&channel).filter(|place| !place.is_dm) else {
            return json!({ "users": users });
        };
        let member = |id: u64| {
            let member = self.member_payload(id, place);
            (id.to_string(), json!({ "nick": member["nick"], "roles": member["roles"] }))
        };
        json!({ "users": users, "members": people().map(member).collect::<Value>() })
    }

    /// Returns the fields that commands and clicks share. `type` is set as for a command.
    fn interaction_payload(&self, interaction: &Interaction) -> Value {
        let mut payload = json!({
            "type": 2, "version": 1, "id": interaction.id.to_string(), "token": interaction.token,
            "application_id": APPLICATION.to_string(), "channel_id": interaction.channel.to_string(),
            "locale": self.locale_of(interaction.user), "entitlements": [], "attachment_size_limit": MAX_FILE_BYTES,
        });
        let place = self.channels.get(&interaction.channel).copied().unwrap_or_default();
        payload["channel"] = channel_payload(interaction.channel, place);
        payload["app_permissions"] =
            json!(app_permissions(place, self.bot_permissions()).to_string());
        payload["authorizing_integration_owners"] = owners(place, interaction.installer);
        payload["context"] = json!(place.context());
        if place.is_dm {
            payload["user"] = self.user_payload(interaction.user);
        } else {
            payload["member"] = self.member_payload(interaction.user, place);
            payload["guild_id"] = json!(place.guild.to_string());
            payload["guild_locale"] = json!(self.guild_locale);
        }
        payload
    }

    fn member_payload(&self, id: u64, place: Channel) -> Value {
        let from_channel = (u64::from(!(place.user_install && place.muted))
            * place.send_permission())
            | u64::from(!place.no_outside_apps) << 50;
        let user = self.users.get(&id).cloned().unwrap_or_default();
        json!({
            "user": self.user_payload(id), "nick": user.name, "permissions": (user.permissions | from_channel).to_string(),
            "roles": user.roles.iter().map(u64::to_string).collect::<Value>(), "joined_at": DUMMY_TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
        })
    }
}

/// Returns the `GUILD_CREATE` payload of an empty server.
pub(super) fn guild_payload(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "server", "owner_id": "1", "joined_at": DUMMY_TIMESTAMP, "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
        "large": false, "member_count": 1, "roles": [], "emojis": [], "features": [], "stickers": [], "members": [],
        "voice_states": [], "channels": [], "threads": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}

/// Returns the name of the command in an interaction's data, with its subcommands.
fn command_name(data: &Value) -> Option<String> {
    let below = |level: &&Value| level["type"] == 1 || level["type"] == 2;
    let levels = std::iter::successors(Some(data), |level| level["options"].get(0).filter(below));
    let names: Option<Vec<&str>> = levels.map(|level| level["name"].as_str()).collect();
    Some(names?.join(" "))
}

pub(super) fn channel_payload(id: u64, place: Channel) -> Value {
    let Some(parent) = place.parent else {
        return json!({ "id": id.to_string(), "type": u8::from(place.is_dm) });
    };
    let state = json!({ "archived": place.archived, "locked": place.locked, "auto_archive_duration": 10080 });
    json!({ "id": id.to_string(), "type": 11, "parent_id": parent.to_string(), "thread_metadata": state })
}

/// The application's permissions: embed links, and perhaps attach, view, send, make threads
/// and whatever its roles allow.
fn app_permissions(place: Channel, by_roles: u64) -> u64 {
    let can_view = !place.hidden && !place.user_install && !place.no_bot;
    let bits = |has: bool, bits: u64| u64::from(has) * bits;
    let as_member = 1 << 10
        | by_roles
        | bits(!place.muted, place.send_permission() | 1 << 38)
        | bits(!place.no_threads, 1 << 35);
    1 << 14 | bits(!place.no_files, 1 << 15) | bits(can_view, as_member)
}

fn owners(place: Channel, installer: u64) -> Value {
    match (place.user_install, place.is_dm) {
        (true, _) => json!({ "1": installer.to_string() }),
        (false, true) => json!({ "0": "0" }),
        (false, false) => json!({ "0": place.guild.to_string() }),
    }
}
