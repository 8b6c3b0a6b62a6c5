//! Everything that the local Discord holds, and what a person can see and do in it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::application::Application;
use super::check::{SLASH_COMMAND, USER_COMMAND, items};
use super::clock::Clock;
use super::faults::{BanShape, Bans, Fault, Network, Routes};
use super::gateway::Gateway;
use super::guilds::Guilds;
use super::limits::RateLimits;
use super::message::{Message, mentioned_in};
use super::model::{BOT, Channel, Exchange, Interaction, User, Users};
use super::payloads;
use super::rejection::{ApiResult, Rejection};
use super::typing::{self, TypingError, TypingResult};

/// About how long Discord's interaction tokens are.
const TOKEN_LENGTH: usize = 210;

#[derive(Default)]
pub struct World {
    /// The server's `host:port`.
    pub address: String,
    pub application: Application,
    pub guilds: Guilds,
    pub gateway: Gateway,
    pub network: Network,
    pub users: Users,
    pub channels: BTreeMap<u64, Channel>,
    /// The names of the threads that the bot has made, and of the page's channels.
    pub channel_names: BTreeMap<u64, String>,
    /// Every message, oldest first.
    pub messages: BTreeMap<u64, Message>,
    /// The messages that the bot has deleted.
    pub deleted: BTreeMap<u64, Message>,
    pub interactions: BTreeMap<u64, Interaction>,
    pub files: BTreeMap<u64, Bytes>,
    pub exchanges: Vec<Exchange>,
    /// Each fault applies once, to the next request whose "METHOD path" contains its string.
    pub faults: Vec<(String, Fault)>,
    /// Whether every REST request is answered with 503.
    pub rest_down: bool,
    pub bans: Bans,
    pub(super) limits: RateLimits,
    pub(super) clock: Clock,
}

impl World {
    pub(super) fn new(address: String) -> Self {
        let bot = User { name: "c4".to_owned(), is_bot: true, ..User::default() };
        let users = Users::from([(BOT, bot)]);
        let guilds = Guilds { owner: 1, locale: "en-US", ..Guilds::default() };
        Self { address, users, guilds, gateway: Gateway::new(), ..Self::default() }
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    /// The time since 1970 by this Discord's clock.
    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    /// Moves the clock forward. The bot sees this in its next interaction id or `Date` header.
    pub fn skip(&mut self, time: Duration) {
        self.clock.skipped += time;
    }

    /// While ids are held, whatever people do seems to the bot to happen in one moment.
    pub fn hold_ids(&mut self, holds: bool) {
        self.clock.holds_ids = holds;
    }

    pub fn seen_by(&self, user: u64, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        let visible =
            move |message: &&Message| message.channel == channel && message.is_visible_to(user);
        self.messages.values().filter(visible)
    }

    /// Returns the people whose names a person's device can draw in a channel.
    ///
    /// A mention that is not allowed carries no data, so anyone else is drawn as `@unknown-user`.
    pub(super) fn known_to(&self, user: u64, channel: u64) -> BTreeSet<u64> {
        let picked = self.users.get(&user).into_iter().flat_map(|user| &user.picked).copied();
        let in_messages = self.seen_by(user, channel).flat_map(Message::people);
        in_messages.chain(picked).chain([user, BOT]).collect()
    }

    /// Returns the people whom a message mentions, but whom this person sees as unknown.
    pub fn unknown_to(&self, user: u64, message: &Message) -> Vec<u64> {
        let known = self.known_to(user, message.channel);
        mentioned_in(&message.content).filter(|id| !known.contains(id)).collect()
    }

    /// Returns the commands that the client lists in a channel.
    pub fn offered_in(&self, channel: u64) -> impl Iterator<Item = &Value> {
        let place = self.channels.get(&channel);
        place.into_iter().flat_map(|&place| self.application.offered_in(place))
    }

    /// Checks that the server's install or the user's own offers commands in this channel.
    pub(super) fn check_installed(&self, user: u64, channel: u64) -> TypingResult<()> {
        let by_server = self.channels.get(&channel).is_some_and(|place| !place.user_install);
        let by_user = self.users.get(&user).is_some_and(|user| user.has_app);
        if by_server || by_user { Ok(()) } else { Err(TypingError::NoSuchCommand) }
    }

    /// Types a line such as `/c4 start <@5> board:5x4`.
    pub fn type_command(&mut self, user: u64, channel: u64, line: &str) -> TypingResult {
        self.check_installed(user, channel)?;
        let data = self.command_data(channel, line)?;
        self.users.entry(user).and_modify(|user| user.picked.extend(mentioned_in(line)));
        Ok(self.interact(user, channel, None, data))
    }

    /// Asks for suggestions for the last option of a half-typed line.
    pub fn autocomplete(&mut self, user: u64, channel: u64, line: &str) -> TypingResult {
        let mut data = self.command_data(channel, line)?;
        typing::focus_last(&mut data);
        let (id, mut payload) = self.prepare(user, channel, None, data);
        payload["type"] = json!(4);
        self.interactions.entry(id).and_modify(|asked| asked.suggestions = Some(Vec::new()));
        self.gateway.dispatch("INTERACTION_CREATE", &payload);
        Ok(id)
    }

    /// Chooses a command in the context menu of `target`.
    pub fn use_user_command(
        &mut self,
        user: u64,
        channel: u64,
        name: &str,
        target: u64,
    ) -> TypingResult {
        self.check_installed(user, channel)?;
        let mut data = typing::data_for(self.find_command(channel, USER_COMMAND, name)?);
        data["target_id"] = json!(target.to_string());
        data["resolved"] = payloads::resolved(&self.users, &[target], self.channels.get(&channel));
        self.users.entry(user).and_modify(|user| user.picked.extend([target]));
        Ok(self.interact(user, channel, None, data))
    }

    /// Presses a button by its label.
    ///
    /// `message` is as the person's device shows it, which may be out of date.
    pub fn press(&mut self, user: u64, message: &Message, label: &str) -> TypingResult {
        let is_wanted = |button: &&Value| button["label"] == label && button["disabled"] != true;
        let id = message.controls().find(is_wanted).and_then(|button| button["custom_id"].as_str());
        self.use_control(user, message, id.ok_or(TypingError::NoSuchButton)?, &[])
    }

    /// Presses a button by its id, or picks `values` in a menu.
    pub fn use_control(
        &mut self,
        user: u64,
        message: &Message,
        id: &str,
        values: &[String],
    ) -> TypingResult {
        let mut data = message.click_data(user, id, values).ok_or(TypingError::NoSuchButton)?;
        if data["component_type"].as_u64() > Some(3) {
            let mentions = values.iter().map(|id| format!("<@{id}> <@&{id}> <#{id}>"));
            let picked = values.iter().filter_map(|id| id.parse::<u64>().ok());
            self.users.entry(user).and_modify(|user| user.picked.extend(picked));
            data["resolved"] =
                self.resolve_mentions(message.channel, &mentions.collect::<Vec<_>>().concat());
        }
        Ok(self.interact(user, message.channel, Some(message), data))
    }

    /// Returns the `data` of the interaction that a typed line makes.
    pub fn command_data(&self, channel: u64, line: &str) -> TypingResult<Value> {
        let words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
        let (name, rest) = words.split_first().ok_or(TypingError::NoSuchCommand)?;
        let command = self.find_command(channel, SLASH_COMMAND, name)?;
        let mut data = typing::data_for(command);
        data["options"] = typing::parse_options(items(&command["options"]), rest)?.into();
        data["resolved"] = self.resolve_mentions(channel, line);
        Ok(data)
    }

    fn find_command(&self, channel: u64, kind: u64, name: &str) -> TypingResult<&Value> {
        let mut of_kind = self.offered_in(channel).filter(|command| command["type"] == kind);
        of_kind.find(|command| typing::is_named(command, name)).ok_or(TypingError::NoSuchCommand)
    }

    /// Returns the data of the people, channels and roles that a line mentions.
    fn resolve_mentions(&self, channel: u64, line: &str) -> Value {
        let people: Vec<u64> = mentioned_in(line).collect();
        let mut resolved = payloads::resolved(&self.users, &people, self.channels.get(&channel));
        let is_in_line = |id: &&u64| line.contains("<#") && line.contains(&format!("<#{id}>"));
        let named = self.channels.keys().filter(is_in_line);
        resolved["channels"] =
            named.map(|id| (id.to_string(), json!({ "id": id.to_string(), "type": 0 }))).collect();
        let roles = self.guilds.roles.iter().filter(|(id, _)| line.contains(&format!("<@&{id}>")));
        resolved["roles"] =
            roles.map(|(&id, role)| (id.to_string(), self.guilds.role_payload(id, role))).collect();
        resolved
    }

    /// Creates an interaction, and returns its id and the payload to dispatch. It is a click if
    /// `clicked` is given, else a command.
    pub fn prepare(
        &mut self,
        user: u64,
        channel: u64,
        clicked: Option<&Message>,
        data: Value,
    ) -> (u64, Value) {
        let id = self.clock.next_id();
        let interaction = Interaction {
            id,
            token: format!("{:x<TOKEN_LENGTH$}", format!("interaction-token-{id:x}-")),
            user,
            channel,
            made_at: self.now(),
            installer: clicked.and_then(|message| message.installer).unwrap_or(user),
            command: typing::command_name(&data),
            clicked: clicked.map(|message| message.id),
            ..Interaction::default()
        };
        let place = self.channels.get(&channel).copied().unwrap_or_default();
        let mut payload = payloads::interaction(&self.users, &self.guilds, &interaction, place);
        payload["data"] = data;
        if let Some(message) = clicked {
            payload["type"] = json!(3);
            let latest = self.messages.get(&message.id).unwrap_or(message);
            payload["message"] = payloads::message(&self.users, latest);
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
        self.gateway.dispatch("INTERACTION_CREATE", &payload);
        id
    }

    pub(super) fn interaction_of(&self, token: &str) -> Option<&Interaction> {
        let id = u64::from_str_radix(token.split('-').nth(2)?, 16).ok()?;
        self.interactions.get(&id).filter(|interaction| interaction.token == token)
    }

    pub(super) fn channel(&self, id: u64) -> ApiResult<Channel> {
        self.channels.get(&id).copied().ok_or(Rejection::UNKNOWN_CHANNEL)
    }

    /// Adds or replaces a message, and returns its JSON.
    pub(super) fn store_message(&mut self, mut message: Message) -> Value {
        for role in &self.guilds.unmentionable {
            message.pings.retain(|ping| *ping != format!("<@&{role}>"));
        }
        let payload = payloads::message(&self.users, &message);
        self.messages.insert(message.id, message);
        payload
    }

    pub(super) fn delete_message(&mut self, id: u64) -> Value {
        self.deleted.extend(self.messages.remove_entry(&id));
        Value::Null
    }

    /// Deletes a channel or a thread. A channel's threads go with it, with no event of their own.
    pub fn delete_channel(&mut self, channel: u64) {
        let Some(place) = self.channels.remove(&channel) else { return };
        self.channels.retain(|_, other| other.parent != Some(channel));
        self.messages.retain(|_, message| self.channels.contains_key(&message.channel));
        let (event, mut payload) = match place.parent {
            Some(id) => ("THREAD_DELETE", json!({ "type": 11, "parent_id": id.to_string() })),
            None => ("CHANNEL_DELETE", json!({ "type": 0, "name": "gone" })),
        };
        payload["id"] = json!(channel.to_string());
        payload["guild_id"] = json!(place.guild.to_string());
        self.gateway.dispatch(event, &payload);
    }

    pub fn set_removed(&mut self, guild: u64, removed: bool) {
        let places =
            self.channels.values_mut().filter(|place| !place.is_dm && place.guild == guild);
        places.for_each(|place| place.removed = removed);
        if removed {
            self.gateway.dispatch("GUILD_DELETE", &json!({ "id": guild.to_string() }));
        } else {
            self.guilds.joined_at.insert(guild, self.now());
            self.gateway.dispatch("GUILD_CREATE", &self.guild_payload(guild));
        }
    }

    pub(super) fn guild_payload(&self, id: u64) -> Value {
        payloads::guild(&self.users, &self.guilds, payloads::channels(&self.channels, id), id)
    }

    /// Changes a channel's permissions, as an admin would.
    pub fn update_channel(&mut self, id: u64, place: Channel) {
        self.channels.insert(id, place);
        let mut payload = place.payload_with_overwrites(id);
        payload["guild_id"] = json!(place.guild.to_string());
        self.gateway.dispatch("CHANNEL_UPDATE", &payload);
    }

    pub fn ban(&mut self, shape: BanShape, routes: Routes, time: Duration) {
        self.bans.begin(shape, routes, self.now() + time);
    }

    /// How many requests of the last 10 minutes count towards a ban.
    pub fn invalid_requests(&self) -> usize {
        self.bans.invalid_requests(self.now())
    }
}
