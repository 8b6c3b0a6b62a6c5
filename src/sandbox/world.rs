//! Everything that the local Discord holds.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use serde_json::Value;

use super::sessions::Session;
use super::{Exchange, Fault, Interaction, Message};

/// The only bot token that is accepted.
pub const TOKEN: &str = "MTAwMA.local.only-the-local-discord-takes-this-token";
pub const APPLICATION: u64 = 900;
/// The bot's user. It differs from the application, as it does for older bots.
pub const BOT: u64 = 901;
/// The server that a channel is in unless it says otherwise.
pub const GUILD: u64 = 800;

/// The start of 2015, from which ids count.
const EPOCH: Duration = Duration::from_hours(394_464);

/// A person, or a bot.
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
}

/// A channel, a thread or a DM: with the bot, or under a user's install between people.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "Discord sets each of these separately")]
pub struct Channel {
    pub is_dm: bool,
    /// The channel that this is a thread of.
    pub parent: Option<u64>,
    pub guild: u64,
    /// The bot has been removed from the server, and its tokens there are void.
    pub removed: bool,
    /// The bot lacks View Channel, so it can reach this channel only through interactions.
    pub hidden: bool,
    /// The bot lacks Send Messages, or under a user's install that user does.
    pub muted: bool,
    /// The bot lacks Attach Files.
    pub no_files: bool,
    /// The bot lacks Create Public Threads.
    pub no_threads: bool,
    /// Members lack Use External Apps.
    pub no_outside_apps: bool,
    pub archived: bool,
    pub locked: bool,
    /// The application is here only because a user installed it.
    pub user_install: bool,
}

impl Default for Channel {
    /// Gives an ordinary channel of the usual server.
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
        }
    }
}

impl Channel {
    /// Tells whether Discord shows an application's new messages here to the asker alone.
    pub(super) fn forces_private(self) -> bool {
        self.user_install && !self.is_dm && (self.muted || self.no_outside_apps)
    }

    /// Gives Discord's number for the kind of place: 0 a server, 1 the bot's DM, 2 another chat.
    pub(super) fn context(self) -> u8 {
        u8::from(self.is_dm) << u8::from(self.user_install)
    }

    /// Gives the bit of the permission to send messages here.
    pub(super) fn sending(self) -> u64 {
        1 << if self.parent.is_some() { 38 } else { 11 }
    }
}

/// The state of the local Discord.
pub struct World {
    pub address: SocketAddr,
    pub users: BTreeMap<u64, User>,
    pub channels: BTreeMap<u64, Channel>,
    /// Every message, oldest first.
    pub messages: BTreeMap<u64, Message>,
    pub interactions: BTreeMap<u64, Interaction>,
    /// The registered commands: under `None` the global ones, else a server's.
    pub commands: BTreeMap<Option<u64>, Vec<Value>>,
    /// Every REST request so far, with its outcome.
    pub exchanges: Vec<Exchange>,
    /// Each waits for the next request whose "METHOD path" holds its text, and is then used up.
    pub faults: Vec<(String, Fault)>,
    /// The payload of every Identify that began a session.
    pub identifies: Vec<Value>,
    /// Whether the gateway turns every new connection away.
    pub gateway_down: bool,
    /// How many times a session has been resumed.
    pub resumes: usize,
    /// How many shards `/gateway/bot` advises.
    pub advised_shards: u64,
    /// Where interactions go in place of the gateway.
    pub endpoint_url: Option<String>,
    /// Whether the application has user install turned on.
    pub user_install: bool,
    /// The language of every server.
    pub guild_locale: &'static str,
    /// What channels are called, where that matters.
    pub names: BTreeMap<u64, String>,
    /// The bytes of each attachment.
    pub files: BTreeMap<u64, Bytes>,
    pub(super) sessions: Vec<Session>,
    pub(super) identified_at: Option<Duration>,
    /// The end of a global rate limit.
    pub(super) limited_until: Duration,
    skipped: Duration,
    last_id: u64,
}

impl World {
    /// Gives a world that holds only the bot.
    pub(super) fn new(address: SocketAddr) -> Self {
        let bot = User { name: "c4".to_owned(), is_bot: true, ..User::default() };
        Self {
            address,
            users: BTreeMap::from([(BOT, bot)]),
            channels: BTreeMap::new(),
            messages: BTreeMap::new(),
            interactions: BTreeMap::new(),
            commands: BTreeMap::new(),
            exchanges: Vec::new(),
            faults: Vec::new(),
            identifies: Vec::new(),
            gateway_down: false,
            resumes: 0,
            advised_shards: 1,
            endpoint_url: None,
            user_install: false,
            guild_locale: "en-US",
            names: BTreeMap::new(),
            files: BTreeMap::new(),
            sessions: Vec::new(),
            identified_at: None,
            limited_until: Duration::ZERO,
            skipped: Duration::ZERO,
            last_id: 0,
        }
    }

    /// Gives the time since 1970 by this Discord's clock.
    pub fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.skipped
    }

    /// Moves this Discord's clock forward. A bot can tell from its next interaction or answer.
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
    }

    /// Gives the messages that a person sees in a channel, oldest first.
    pub fn seen_by(&self, user: u64, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        let visible =
            move |message: &&Message| message.channel == channel && message.is_visible_to(user);
        self.messages.values().filter(visible)
    }

    /// Gives a person's language.
    pub(super) fn locale_of(&self, user: u64) -> &'static str {
        self.users.get(&user).and_then(|user| user.locale).unwrap_or("en-US")
    }

    /// Gives a new id, which holds the present time as Discord's do.
    pub(super) fn next_id(&mut self) -> u64 {
        let millis = u64::try_from(self.now().saturating_sub(EPOCH).as_millis()).unwrap_or(0);
        self.last_id = (millis << 22).max(self.last_id + 1);
        self.last_id
    }
}
