//! Everything that the local Discord holds.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use serde_json::Value;

use super::bans::{BanShape, Bans};
use super::message::{Message, mentioned_in};
use super::rejection::Rejection;
use super::sessions::{GatewayState, Session};

/// The only bot token that is accepted.
pub const TOKEN: &str = "MTAwMA.local.only-the-local-discord-takes-this-token";
pub const APPLICATION: u64 = 900;
/// The bot's user. It differs from the application, as it does for older bots.
pub const BOT: u64 = 901;
/// The default server for a channel.
pub const GUILD: u64 = 800;

pub(super) const VIEW_CHANNEL: u64 = 1 << 10;
pub(super) const READ_HISTORY: u64 = 1 << 16;
pub(super) const MANAGE_ROLES: u64 = 1 << 28;
pub(super) const CREATE_EVENTS: u64 = 1 << 44;

/// The start of 2015, from which ids count.
const EPOCH: Duration = Duration::from_hours(394_464);

#[derive(Clone, Debug, Default)]
pub struct User {
    pub name: String,
    pub is_bot: bool,
    /// Their permissions in every channel of the server.
    pub permissions: u64,
    /// Their language, unless it is English.
    pub locale: Option<&'static str>,
    pub roles: Vec<u64>,
    /// Whether they have installed the application for themselves.
    pub has_app: bool,
    /// The people whom they have picked for a command, and whose data their device therefore has.
    pub picked: BTreeSet<u64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    pub name: &'static str,
    pub position: u16,
    pub permissions: u64,
    /// Whether it is a bot's own, which nobody can give.
    pub managed: bool,
}

/// A channel, a thread or a DM. A DM is with the bot, or between people if `user_install` is set.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "Discord sets each of these separately")]
pub struct Channel {
    pub is_dm: bool,
    pub parent: Option<u64>,
    pub guild: u64,
    /// The bot has been removed from the server, so its interaction tokens there are invalid.
    pub removed: bool,
    /// The bot lacks View Channel, so it can reach this channel only through interactions.
    pub hidden: bool,
    /// The bot lacks Send Messages, or under a user's install that user does.
    pub muted: bool,
    pub no_files: bool,
    pub no_threads: bool,
    /// Members lack Use External Apps.
    pub no_outside_apps: bool,
    pub archived: bool,
    pub locked: bool,
    /// The application is here only because a user installed it.
    pub user_install: bool,
    /// The server has installed the commands, with no bot.
    pub no_bot: bool,
    /// Of the members, only those with this role can see it.
    pub only_for_role: Option<u64>,
}

impl Default for Channel {
    fn default() -> Self {
        Self {
            is_dm: false,
            parent: None,
            no_threads: false,
            no_outside_apps: false,
            guild: GUILD,
            removed: false,
            hidden: false,
            muted: false,
            no_files: false,
            archived: false,
            locked: false,
            user_install: false,
            no_bot: false,
            only_for_role: None,
        }
    }
}

impl Channel {
    pub(super) fn has_bot(self) -> bool {
        !self.user_install && !self.no_bot && !self.removed
    }

    /// Returns true if Discord makes all of an application's new messages here ephemeral.
    pub(super) fn forces_ephemeral(self) -> bool {
        self.user_install && !self.is_dm && (self.muted || self.no_outside_apps)
    }

    /// Discord's interaction context type: 0 a server, 1 the bot's DM, 2 another private chat.
    pub(super) fn context(self) -> u8 {
        u8::from(self.is_dm) << u8::from(self.user_install)
    }

    pub(super) fn send_permission(self) -> u64 {
        1 << if self.parent.is_some() { 38 } else { 11 }
    }
}

/// A command, a click or an autocomplete, and what the bot has done about it.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    pub id: u64,
    pub token: String,
    pub user: u64,
    pub channel: u64,
    /// The message that was clicked, unless this is a command.
    pub clicked: Option<u64>,
    /// The command and its subcommands, such as `c4 start`, unless this is a click.
    pub command: Option<String>,
    pub made_at: Duration,
    /// Whose install it came through. For a click, that is the one behind the clicked message.
    pub installer: u64,
    /// The type of the first response, and how long it took.
    pub response: Option<(u64, Duration)>,
    /// The message that `@original` names.
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    /// Whether it has been acknowledged with a deferred update, and nothing has been sent since.
    pub deferred: bool,
    /// If this is an autocomplete, the choices that the bot has answered with.
    pub suggestions: Option<Vec<Value>>,
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub method: String,
    /// The path after `/api/v10`.
    pub path: String,
    pub body: Value,
    pub at: Duration,
    /// Why it was rejected, unless it was accepted or met an injected fault.
    pub rejected: Option<Rejection>,
}

/// What happens to a REST request instead of the usual.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// It is answered with this status, and has no effect.
    Status(u16),
    /// It is answered with 429 and this `retry_after`.
    RateLimit(Duration),
    /// As `RateLimit`, and so is every request with the bot's token until that time has passed.
    GlobalRateLimit(Duration),
    /// It meets a ban of this shape, and so does every request until this time has passed.
    Ban(BanShape, Duration),
    /// It takes effect, and is answered with "Unknown interaction" all the same.
    ShownButUnknown,
    /// It takes effect only after this long, if the bot is still waiting.
    Delay(Duration),
    /// It takes effect, and the answer comes only after this long.
    LateAnswer(Duration),
    /// Its connection drops before it takes effect.
    Drop,
    /// It takes effect, and its connection drops before the answer.
    LostAnswer,
}

/// The use of a bucket in its present window, which began with the first request.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub used: u32,
    pub ends: Duration,
}

#[derive(Default)]
pub struct World {
    /// The server's `host:port`.
    pub address: String,
    /// Takes the place of [`TOKEN`], which is then rejected.
    pub reset_token: Option<&'static str>,
    pub users: BTreeMap<u64, User>,
    pub channels: BTreeMap<u64, Channel>,
    /// The roles and the owner of every server.
    pub roles: BTreeMap<u64, Role>,
    pub owner: u64,
    /// The roles that the bot cannot ping, as it lacks Mention Everyone.
    pub unmentionable: BTreeSet<u64>,
    /// The entries of the servers' calendars.
    pub events: BTreeMap<u64, Value>,
    /// Every message, oldest first.
    pub messages: BTreeMap<u64, Message>,
    /// The messages that the bot has deleted.
    pub deleted: BTreeMap<u64, Message>,
    pub interactions: BTreeMap<u64, Interaction>,
    /// The registered commands: under `None` the global ones, else a server's.
    pub commands: BTreeMap<Option<u64>, Vec<Value>>,
    pub exchanges: Vec<Exchange>,
    /// Each fault applies once, to the next request whose "METHOD path" contains its string.
    pub faults: Vec<(String, Fault)>,
    /// The payload of every Identify that began a session.
    pub identifies: Vec<Value>,
    /// How many of the day's Identifies have been used, whether or not they began a session.
    pub identifies_used: u64,
    /// How long every REST request takes to arrive.
    pub latency: Duration,
    /// The most that a request takes on top of that, at random, there and back.
    pub jitter: Duration,
    /// Whether every REST request is answered with 503.
    pub rest_down: bool,
    pub gateway: GatewayState,
    /// For each Resume that worked, whether it came to the address that READY gave.
    pub resumes: Vec<bool>,
    pub heartbeats: usize,
    /// The shard count that `/gateway/bot` recommends.
    pub advised_shards: u64,
    /// An Identify with fewer shards than this is closed with 4011.
    pub required_shards: u64,
    /// How many shards may identify at once. A shard count that is no multiple of it gets 4010.
    pub max_concurrency: u64,
    /// How long READY takes to follow an Identify. Heartbeats are answered meanwhile.
    pub ready_delay: Duration,
    /// The URL to which Discord would send interactions instead of the gateway.
    pub endpoint_url: Option<String>,
    /// Whether the application has user install turned on.
    pub user_install: bool,
    /// The scopes and permissions of the application's Add App button for servers, if it has one.
    pub install_params: Option<Value>,
    pub guild_locale: &'static str,
    pub names: BTreeMap<u64, String>,
    pub files: BTreeMap<u64, Bytes>,
    pub(super) sessions: Vec<Session>,
    /// When each bucket of shards last identified.
    pub(super) identified_at: BTreeMap<u64, Duration>,
    /// The end of a global rate limit.
    pub(super) limited_until: Duration,
    pub(super) bans: Bans,
    pub(super) buckets: BTreeMap<String, Window>,
    skipped: Duration,
    last_id: u64,
}

impl World {
    pub(super) fn token(&self) -> &'static str {
        self.reset_token.unwrap_or(TOKEN)
    }

    pub(super) fn new(address: String) -> Self {
        let bot = User { name: "c4".to_owned(), is_bot: true, ..User::default() };
        Self {
            address,
            users: BTreeMap::from([(BOT, bot)]),
            owner: 1,
            advised_shards: 1,
            max_concurrency: 1,
            guild_locale: "en-US",
            ..Self::default()
        }
    }

    /// The time since 1970 by this Discord's clock.
    pub fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.skipped
    }

    /// Moves the clock forward. The bot sees this in its next interaction id or `Date` header.
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
    }

    /// Makes every REST request take 100 to 400 ms, as on Discord.
    pub fn use_real_latency(&mut self) {
        self.latency = Duration::from_millis(100);
        self.jitter = Duration::from_millis(300);
    }

    pub fn seen_by(&self, user: u64, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        let visible =
            move |message: &&Message| message.channel == channel && message.is_visible_to(user);
        self.messages.values().filter(visible)
    }

    /// Returns the people whose names a person's device can draw in a channel.
    ///
    /// A mention that is not allowed carries no data, so anyone else is drawn as `@unknown-user`.
    pub fn known_to(&self, user: u64, channel: u64) -> BTreeSet<u64> {
        let picked = self.users.get(&user).into_iter().flat_map(|user| &user.picked).copied();
        let in_messages = self.seen_by(user, channel).flat_map(Message::people);
        in_messages.chain(picked).chain([user, BOT]).collect()
    }

    /// Returns the people whom a message mentions, but whom this person sees as unknown.
    pub fn unknown_to(&self, user: u64, message: &Message) -> Vec<u64> {
        let known = self.known_to(user, message.channel);
        mentioned_in(&message.content).filter(|id| !known.contains(id)).collect()
    }

    /// What the bot's roles allow it, besides what each channel does.
    pub(super) fn bot_permissions(&self) -> u64 {
        let held = self.users.get(&BOT).into_iter().flat_map(|bot| &bot.roles);
        held.filter_map(|id| self.roles.get(id)).fold(0, |all, role| all | role.permissions)
    }

    pub(super) fn locale_of(&self, user: u64) -> &'static str {
        self.users.get(&user).and_then(|user| user.locale).unwrap_or("en-US")
    }

    /// Returns a new snowflake id, which encodes the current time.
    pub(super) fn next_id(&mut self) -> u64 {
        let millis = u64::try_from(self.now().saturating_sub(EPOCH).as_millis()).unwrap_or(0);
        self.last_id = (millis << 22).max(self.last_id + 1);
        self.last_id
    }
}
