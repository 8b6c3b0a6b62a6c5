//! The routes that use an interaction's token: its response, edits and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};

use super::check;
use super::flags::{EPHEMERAL, flags};
use super::rejection::{ApiResult, Rejection, require};
use super::{Interaction, Message, World};

const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
const USER_INSTALL_FOLLOW_UPS: usize = 5;

/// The mention types that an interaction's message allows when it has no `allowed_mentions`.
const DEFAULT_MENTIONS: &[&str] = &["users"];

impl World {
    /// Handles an interaction's first response. A second is rejected.
    pub(super) fn callback(
        &mut self,
        id: u64,
        token: &str,
        body: &Value,
        with_response: bool,
    ) -> ApiResult {
        let known = self.interactions.get(&id).filter(|known| known.token == token);
        let mut interaction = known.ok_or_else(|| Rejection::code(10062))?.clone();
        let kind = body["type"].as_u64().unwrap_or(0);
        let took = self.now().saturating_sub(interaction.made_at);
        require(interaction.response.is_none(), 40060)?;
        require(took <= RESPONSE_DEADLINE, 10062)?;
        check::callback(body)?;
        interaction.response = Some((kind, took));
        if interaction.suggestions.is_some() {
            return self.take_suggestions(interaction, body);
        }
        let message = self.respond(&interaction, kind, &body["data"])?;
        interaction.original = Some(message.id);
        interaction.deferred = kind == 6;
        let answer = json!({
            "interaction": { "id": id.to_string(), "response_message_id": message.id.to_string() },
            "resource": { "type": kind, "message": self.store_message(message) },
        });
        self.interactions.insert(id, interaction);
        Ok(if with_response { answer } else { Value::Null })
    }

    /// Posts a follow-up message. Straight after a deferral it fills the placeholder instead.
    pub(super) fn follow_up(&mut self, token: &str, body: &Value) -> ApiResult {
        let mut interaction = self.active_interaction(token)?.clone();
        if self.message_of(token, "@original").is_ok_and(|original| original.loading) {
            return self.edit_by_token(token, "@original", body);
        }
        let limited =
            self.channels.get(&interaction.channel).is_some_and(|channel| channel.user_install);
        require(!limited || interaction.follow_ups.len() < USER_INSTALL_FOLLOW_UPS, 40094)?;
        self.take_follow_up(interaction.channel)?;
        let message = self.empty_message(&interaction, body)?.created(body, DEFAULT_MENTIONS)?;
        interaction.follow_ups.push(message.id);
        interaction.deferred = false;
        self.interactions.insert(interaction.id, interaction);
        Ok(self.store_message(message))
    }

    /// Edits one of an interaction's messages. Whether it is ephemeral cannot change.
    pub(super) fn edit_by_token(&mut self, token: &str, which: &str, body: &Value) -> ApiResult {
        let message = self.message_of(token, which)?.clone();
        self.check_thread_open(message.channel)?;
        let edited = message.edited(body, DEFAULT_MENTIONS)?;
        let id = self.active_interaction(token)?.id;
        self.interactions.entry(id).and_modify(|interaction| interaction.deferred = false);
        Ok(self.store_message(edited))
    }

    pub(super) fn delete_by_token(&mut self, token: &str, which: &str) -> ApiResult {
        let id = self.message_of(token, which)?.id;
        Ok(self.delete_message(id))
    }

    pub(super) fn delete_message(&mut self, id: u64) -> Value {
        self.deleted.extend(self.messages.remove_entry(&id));
        Value::Null
    }

    /// Returns `@original`, or a follow-up by its id.
    pub(super) fn message_of(&self, token: &str, which: &str) -> ApiResult<&Message> {
        let interaction = self.active_interaction(token)?;
        let mut own = interaction.original.iter().chain(&interaction.follow_ups);
        let id = own.find(|id| which == "@original" || which == id.to_string());
        id.and_then(|id| self.messages.get(id)).ok_or_else(|| Rejection::code(10008))
    }

    pub(super) fn store_message(&mut self, mut message: Message) -> Value {
        let is_silent =
            |ping: &String| self.unmentionable.iter().any(|id| *ping == format!("<@&{id}>"));
        message.pings.retain(|ping| !is_silent(ping));
        let payload = self.message_payload(&message);
        self.messages.insert(message.id, message);
        payload
    }

    fn take_suggestions(&mut self, mut interaction: Interaction, body: &Value) -> ApiResult {
        check::rule(body["type"] == 8, "an autocomplete is answered with choices")?;
        check::suggestions(&body["data"])?;
        interaction.suggestions = Some(check::items(&body["data"]["choices"]).to_vec());
        self.interactions.insert(interaction.id, interaction);
        Ok(Value::Null)
    }

    fn respond(
        &mut self,
        interaction: &Interaction,
        kind: u64,
        data: &Value,
    ) -> ApiResult<Message> {
        let clicked =
            |id: u64| self.messages.get(&id).cloned().ok_or_else(|| Rejection::code(10008));
        match (kind, interaction.clicked.map(clicked)) {
            (4, _) => self.empty_message(interaction, data)?.created(data, DEFAULT_MENTIONS),
            (5, _) => Ok(Message { loading: true, ..self.empty_message(interaction, data)? }),
            (6, Some(message)) => message,
            (7, Some(message)) => {
                self.check_thread_open(interaction.channel)?;
                message?.edited(data, DEFAULT_MENTIONS)
            }
            _ => Err(Rejection::invalid("this interaction does not take that type of callback")),
        }
    }

    /// Returns an empty message in answer to an interaction, which reopens an archived thread.
    ///
    /// It is ephemeral if the request says so, or a user's install may not post here.
    fn empty_message(&mut self, interaction: &Interaction, body: &Value) -> ApiResult<Message> {
        let place =
            self.channels.get_mut(&interaction.channel).ok_or_else(|| Rejection::code(10003))?;
        let is_private = flags(body) & EPHEMERAL != 0 || place.forces_ephemeral();
        require(is_private || !place.locked, 160_005)?;
        place.archived &= is_private;
        let channel = interaction.channel;
        let only_for = is_private.then_some(interaction.user);
        let command = interaction.command.clone().filter(|_| interaction.original.is_none());
        let used = command.map(|command| (interaction.user, command));
        let installer = Some(interaction.installer);
        Ok(Message { id: self.next_id(), channel, only_for, used, installer, ..Message::default() })
    }

    /// Returns a token's interaction, if it has been responded to and has not expired.
    fn active_interaction(&self, token: &str) -> ApiResult<&Interaction> {
        let id = token.split('-').nth(2).and_then(|id| u64::from_str_radix(id, 16).ok());
        let known = id.and_then(|id| self.interactions.get(&id));
        let interaction = known.filter(|known| known.token == token && known.response.is_some());
        let interaction = interaction.ok_or_else(|| Rejection::code(10015))?;
        let is_removed = self.channels.get(&interaction.channel).is_some_and(|place| place.removed);
        require(self.now() < interaction.made_at + TOKEN_LIFETIME && !is_removed, 50027)?;
        Ok(interaction)
    }
}
