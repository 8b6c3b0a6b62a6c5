//! The records of the local Discord: people, roles, channels, interactions and requests.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde_json::{Value, json};

use super::rejection::{ApiResult, Rejection, require};

/// The bot's user. It differs from the application, as it does for older bots.
pub const BOT: u64 = 901;
/// The default server for a channel.
pub const GUILD: u64 = 800;

// Discord's permission bits.
pub const ADMINISTRATOR: u64 = 1 << 3;
pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const EMBED_LINKS: u64 = 1 << 14;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const READ_HISTORY: u64 = 1 << 16;
pub const MANAGE_ROLES: u64 = 1 << 28;
pub const USE_COMMANDS: u64 = 1 << 31;
pub const MANAGE_THREADS: u64 = 1 << 34;
pub const CREATE_THREADS: u64 = 1 << 35;
pub const SEND_IN_THREADS: u64 = 1 << 38;
pub const CREATE_EVENTS: u64 = 1 << 44;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
/// What an ordinary member may do.
pub const MEMBER: u64 = VIEW_CHANNEL | SEND_MESSAGES | READ_HISTORY | USE_COMMANDS;
/// What `@everyone` may do in a new server, the bot included.
pub const EVERYONE: u64 = MEMBER | EMBED_LINKS | ATTACH_FILES | CREATE_THREADS | SEND_IN_THREADS;

pub type Users = BTreeMap<u64, User>;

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

pub fn locale_of(users: &Users, user: u64) -> &'static str {
    users.get(&user).and_then(|user| user.locale).unwrap_or("en-US")
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    pub name: &'static str,
    pub position: u16,
    pub permissions: u64,
    /// Whether it is a bot's own, which nobody can give.
    pub managed: bool,
}

/// One of the application's. Its picture is the file with the same id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emoji {
    pub name: String,
    /// The bot, or a person in the Developer Portal.
    pub uploader: u64,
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

    /// Rejects an edit in a thread that is locked or archived.
    pub(super) fn check_editable(self) -> ApiResult<()> {
        require(!self.locked, Rejection::THREAD_LOCKED)?;
        require(!self.archived, Rejection::THREAD_ARCHIVED)
    }

    fn send_permission(self) -> u64 {
        if self.parent.is_some() { SEND_IN_THREADS } else { SEND_MESSAGES }
    }

    /// What every member may do here, besides what they may everywhere.
    pub(super) fn member_permissions(self) -> u64 {
        bits_if(!(self.user_install && self.muted), self.send_permission())
            | bits_if(!self.no_outside_apps, USE_EXTERNAL_APPS)
    }

    pub(super) fn app_permissions(self, by_roles: u64) -> u64 {
        let can_view = !self.hidden && !self.user_install && !self.no_bot;
        let as_member = VIEW_CHANNEL
            | by_roles
            | bits_if(!self.muted, self.send_permission() | SEND_IN_THREADS)
            | bits_if(!self.no_threads, CREATE_THREADS);
        EMBED_LINKS | bits_if(!self.no_files, ATTACH_FILES) | bits_if(can_view, as_member)
    }

    pub(super) fn payload(self, id: u64) -> Value {
        let Some(parent) = self.parent else {
            return json!({ "id": id.to_string(), "type": u8::from(self.is_dm) });
        };
        let state = json!({ "archived": self.archived, "locked": self.locked, "auto_archive_duration": 10080 });
        json!({ "id": id.to_string(), "type": 11, "parent_id": parent.to_string(), "thread_metadata": state })
    }

    /// Adds who may do what in it, which only a server's channel has.
    pub(super) fn payload_with_overwrites(self, id: u64) -> Value {
        let overwrite = |whose: u64, allow: u64, deny: u64| {
            let kind = u8::from(whose == BOT);
            let payload = json!({ "id": whose.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string() });
            (allow | deny != 0).then_some(payload)
        };
        let for_members = self.only_for_role.into_iter().flat_map(|role| {
            [overwrite(self.guild, 0, VIEW_CHANNEL), overwrite(role, VIEW_CHANNEL, 0)]
        });
        let may_view = bits_if(self.only_for_role.is_some() && !self.hidden, VIEW_CHANNEL);
        let for_bot = overwrite(BOT, may_view, self.denied_to_bot());
        let mut payload = self.payload(id);
        if self.parent.is_none() && !self.is_dm {
            payload["permission_overwrites"] = for_members.chain([for_bot]).flatten().collect();
        }
        payload
    }

    fn denied_to_bot(self) -> u64 {
        bits_if(self.hidden, VIEW_CHANNEL)
            | bits_if(self.muted, SEND_MESSAGES | SEND_IN_THREADS)
            | bits_if(self.no_files, ATTACH_FILES)
            | bits_if(self.no_threads, CREATE_THREADS)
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

pub fn bits_if(holds: bool, bits: u64) -> u64 {
    if holds { bits } else { 0 }
}
