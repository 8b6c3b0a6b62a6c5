//! The REST routes that need the bot's token: channel messages, threads, commands and the application.

use serde_json::{Value, json};

use super::check::{self, items};
use super::flags::{EPHEMERAL, flags};
use super::payloads::channel_payload;
use super::rejection::{ApiResult, Rejection, require};
use super::world::VIEW_CHANNEL;
use super::{APPLICATION, Channel, Message, World};

/// The mention types that a channel message allows when it has no `allowed_mentions`.
const DEFAULT_MENTIONS: &[&str] = &["users", "roles", "everyone"];

impl World {
    pub(super) fn get_channel(&self, id: u64) -> ApiResult {
        let place = self.visible(id)?;
        let overwrite = |role: u64, allow: u64, deny: u64| json!({ "id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string() });
        let closed = place.only_for_role.into_iter().flat_map(|role| {
            [overwrite(place.guild, 0, VIEW_CHANNEL), overwrite(role, VIEW_CHANNEL, 0)]
        });
        let mut payload = channel_payload(id, place);
        if place.parent.is_none() && !place.is_dm {
            payload["permission_overwrites"] = closed.collect();
        }
        Ok(payload)
    }

    /// Posts a message, which reopens an archived thread.
    pub(super) fn post(&mut self, channel: u64, body: &Value) -> ApiResult {
        let place = self.visible(channel)?;
        require(!place.locked, 160_005)?;
        require(!place.muted, 50013)?;
        let is_public = flags(body) & EPHEMERAL == 0;
        check::rule(is_public, "only an interaction's message can be ephemeral")?;
        let nonce = body.get("nonce").cloned();
        let repeats =
            |old: &&Message| body["enforce_nonce"] == true && nonce.is_some() && old.nonce == nonce;
        if let Some(first) = self.messages.values().find(repeats) {
            return Ok(self.message_payload(first));
        }
        let message = Message { id: self.next_id(), channel, nonce, ..Message::default() }
            .created(body, DEFAULT_MENTIONS)?;
        self.channels.insert(channel, Channel { archived: false, ..place });
        Ok(self.store_message(message))
    }

    pub(super) fn make_thread(&mut self, channel: u64, body: &Value) -> ApiResult {
        let place = self.visible(channel)?;
        let id = self.next_id();
        require(!place.no_threads, 50013)?;
        let is_allowed = place.parent.is_none() && !place.is_dm && body["type"] == 11;
        check::rule(is_allowed, "a public thread is made in a server's channel")?;
        self.name_thread(id, body)?;
        self.channels.insert(id, Channel { parent: Some(channel), ..place });
        let parent = channel.to_string();
        Ok(json!({ "id": id.to_string(), "type": 11, "parent_id": parent, "name": body["name"] }))
    }

    /// Renames or archives a thread. Without Manage Threads, a bot may edit only its own.
    pub(super) fn edit_thread(&mut self, id: u64, body: &Value) -> ApiResult {
        let place = self.visible(id)?;
        require(place.parent.is_some() && self.names.contains_key(&id), 50013)?;
        require(!place.locked, 160_005)?;
        require(!place.archived || body["archived"] == false, 50083)?;
        if body.get("name").is_some() {
            self.name_thread(id, body)?;
        }
        self.channels.insert(id, Channel { archived: body["archived"] == true, ..place });
        Ok(json!({ "id": id.to_string(), "type": 11 }))
    }

    pub(super) fn delete_in_channel(&mut self, channel: u64, id: u64) -> ApiResult {
        self.public_message(channel, id)?;
        Ok(self.delete_message(id))
    }

    pub(super) fn edit_in_channel(&mut self, channel: u64, id: u64, body: &Value) -> ApiResult {
        let message = self.public_message(channel, id)?.clone();
        self.check_thread_open(channel)?;
        Ok(self.store_message(message.edited(body, DEFAULT_MENTIONS)?))
    }

    pub(super) fn put_commands(&mut self, guild: Option<u64>, body: &Value) -> ApiResult {
        if let Some(guild) = guild {
            self.check_member(guild)?;
        }
        check::commands(body, guild.is_none(), self.user_install)?;
        let is_entry_point = |command: &Value| command["type"] == check::ENTRY_POINT;
        let had_one = self.commands.get(&guild).is_some_and(|old| old.iter().any(is_entry_point));
        require(!had_one || items(body).iter().any(is_entry_point), 50240)?;
        let registered: Vec<Value> =
            items(body).iter().map(|command| self.register(command, guild)).collect();
        self.commands.insert(guild, registered.clone());
        Ok(registered.into())
    }

    pub(super) fn get_commands(&self, guild: Option<u64>) -> Value {
        self.commands.get(&guild).cloned().unwrap_or_default().into()
    }

    /// The new install settings replace the old, so a type that is left out is turned off.
    pub(super) fn edit_application(&mut self, body: &Value) -> ApiResult {
        let installs = &body["integration_types_config"];
        let params = &installs["0"]["oauth2_install_params"];
        let is_whole = params["scopes"].is_array() && params["permissions"].is_string();
        check::rule(is_whole, "install params have scopes and permissions")?;
        self.install_params = Some(params.clone());
        self.user_install = installs.get("1").is_some();
        Ok(self.application_payload())
    }

    pub(super) fn check_member(&self, guild: u64) -> ApiResult<()> {
        require(self.channels.values().any(|place| place.guild == guild && !place.removed), 50001)
    }

    pub(super) fn check_thread_open(&self, channel: u64) -> ApiResult<()> {
        let place = self.channels.get(&channel).ok_or_else(|| Rejection::code(10003))?;
        require(!place.locked, 160_005)?;
        require(!place.archived, 50083)
    }

    fn name_thread(&mut self, id: u64, body: &Value) -> ApiResult<()> {
        let name = body["name"].as_str().unwrap_or_default();
        check::rule((1..=100).contains(&name.chars().count()), "a name has 1 to 100 characters")?;
        self.names.insert(id, name.to_owned());
        Ok(())
    }

    fn public_message(&self, channel: u64, id: u64) -> ApiResult<&Message> {
        self.visible(channel)?;
        let is_here = |message: &&Message| message.channel == channel && message.only_for.is_none();
        self.messages.get(&id).filter(is_here).ok_or_else(|| Rejection::code(10008))
    }

    fn register(&mut self, command: &Value, guild: Option<u64>) -> Value {
        let id = json!(self.next_id().to_string());
        let mut command = command.clone();
        command["id"] = id.clone();
        command["version"] = id;
        command["type"] = json!(command["type"].as_u64().unwrap_or(1));
        command["application_id"] = json!(APPLICATION.to_string());
        command["guild_id"] = json!(guild.map(|guild| guild.to_string()));
        command
    }

    /// Returns the channel, or a rejection if the bot cannot see it.
    fn visible(&self, channel: u64) -> ApiResult<Channel> {
        let place = self.channels.get(&channel).ok_or_else(|| Rejection::code(10003))?;
        require(!place.hidden && place.has_bot(), 50001)?;
        Ok(*place)
    }
}
