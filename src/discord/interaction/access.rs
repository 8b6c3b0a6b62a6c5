//! Where an interaction comes from, and what the caller and the bot may do there.

use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwner as Owner, ChannelType, InteractionContext,
    PartialChannel, Permissions,
};
use serenity::model::id as wire;

use super::fields::CommonFields;
use crate::model::{ChannelId, Member, Refusal, RoleId};
use crate::services::guilds::Guilds;

/// What the bot needs in a channel to play in threads under it.
pub const FOR_THREADS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[allow(clippy::struct_excessive_bools, reason = "Discord sets each of these separately")]
pub struct Access {
    pub member: Member,
    /// The channel that this is a thread of, if it is one.
    pub parent: Option<ChannelId>,
    pub is_private_thread: bool,
    /// Whether only the commands are here: by a person's own install, or a server's that has no bot.
    pub is_without_bot: bool,
    /// The application to invite, if this is a server without the bot.
    pub to_invite: Option<ApplicationId>,
    pub has_commands: HasCommands,
    /// Whether Discord shows every new message to the caller alone.
    pub is_forced_private: bool,
    /// The most bytes in a file, if the bot may attach any.
    pub upload_limit: Option<usize>,
    /// Whether the bot may post with no interaction to answer, or else what it lacks.
    pub may_post: Result<(), Refusal>,
    /// Whether the bot may make a thread here and post in it, if this is a text channel.
    pub may_make_threads: Option<bool>,
    /// Whether the bot may add to the server's calendar.
    pub may_create_events: bool,
    pub may_manage_threads: bool,
}

/// Who here is known to have the commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HasCommands {
    Everyone,
    Caller,
    /// The caller is pressing the buttons of a friend's install.
    SomeoneElse,
}

impl Access {
    /// A stranger's move comes with no interaction, so the bot must be able to edit and post by itself.
    pub fn check_can_search(&self, is_dm: bool) -> Result<(), Refusal> {
        if self.is_without_bot {
            return Err(Refusal::SearchNeedsBot);
        }
        if self.may_post.is_err() && !is_dm {
            return Err(Refusal::SearchNeedsAccess);
        }
        Ok(())
    }

    pub fn of(fields: &CommonFields<'_>, guilds: &Guilds) -> Self {
        let is_user_install = is_user_install(fields);
        let bot = fields.app_permissions.unwrap_or(Permissions::all());
        let is_without_bot = is_user_install || is_not_member(fields, bot, guilds);
        let held = fields.member.and_then(|member| member.permissions);
        let thread = fields.channel.filter(|it| is_thread(it));
        let is_in_guild = fields.guild.is_some() && !is_without_bot;
        let is_text_channel = fields.channel.is_some_and(|it| it.kind == ChannelType::Text);
        let to_be_seen = Permissions::USE_EXTERNAL_APPS | sending(thread).0;
        Self {
            member: member(fields, held.unwrap_or_default()),
            parent: thread.and_then(|thread| thread.parent_id).map(Into::into),
            is_private_thread: thread.is_some_and(|it| it.kind == ChannelType::PrivateThread),
            is_without_bot,
            to_invite: fields.guild.filter(|_| is_without_bot).map(|_| fields.application),
            has_commands: has_commands(fields),
            is_forced_private: is_user_install
                && held.is_some_and(|held| !allows(held, to_be_seen)),
            upload_limit: allows(bot, Permissions::ATTACH_FILES)
                .then_some(fields.upload_limit as usize),
            may_post: if is_in_guild { may_post(bot, thread) } else { Err(Refusal::ServersOnly) },
            may_make_threads: is_text_channel.then(|| allows(bot, FOR_THREADS)),
            may_create_events: allows(bot, Permissions::CREATE_EVENTS),
            may_manage_threads: allows(bot, Permissions::MANAGE_THREADS),
        }
    }
}

/// Whether an interaction is from a chat between people, or a server that has not added the bot.
fn is_user_install(fields: &CommonFields<'_>) -> bool {
    let is_personal = |owner: &Owner| matches!(owner, Owner::UserInstall(_));
    let owners = &fields.owners.0;
    fields.context == Some(InteractionContext::PrivateChannel)
        || fields.guild.is_some() && !owners.is_empty() && owners.iter().all(is_personal)
}

/// A bot that can view the channel is a member, even if the gateway has yet to say so.
fn is_not_member(fields: &CommonFields<'_>, bot: Permissions, guilds: &Guilds) -> bool {
    !allows(bot, Permissions::VIEW_CHANNEL)
        && fields.guild.is_some_and(|guild| guilds.is_member(guild.into()) == Some(false))
}

fn has_commands(fields: &CommonFields<'_>) -> HasCommands {
    if !is_user_install(fields) {
        return HasCommands::Everyone;
    }
    let is_caller =
        |owner: &Owner| matches!(owner, Owner::UserInstall(id) if *id == fields.user.id);
    if fields.owners.0.iter().any(is_caller) {
        HasCommands::Caller
    } else {
        HasCommands::SomeoneElse
    }
}

/// Adds the role `@everyone`, whose id is the server's, and which Discord leaves out.
pub(super) fn all_roles(listed: &[wire::RoleId], guild: Option<wire::GuildId>) -> Vec<RoleId> {
    listed.iter().map(|&role| role.into()).chain(guild.map(|guild| RoleId(guild.into()))).collect()
}

fn member(fields: &CommonFields<'_>, held: Permissions) -> Member {
    Member {
        roles: all_roles(fields.member.map_or(&[], |member| &member.roles), fields.guild),
        is_moderator: allows(held, Permissions::MANAGE_MESSAGES),
        is_manager: allows(held, Permissions::MANAGE_GUILD),
    }
}

/// Refuses unless the bot may post in a channel, or in this thread, and names what it lacks.
fn may_post(bot: Permissions, thread: Option<&PartialChannel>) -> Result<(), Refusal> {
    let is_locked =
        thread.and_then(|thread| thread.thread_metadata).is_some_and(|thread| thread.locked);
    let needs = [(Permissions::VIEW_CHANNEL, "view"), sending(thread)].into_iter();
    let mut needs = needs.chain(is_locked.then_some((Permissions::MANAGE_THREADS, "locked")));
    needs
        .find(|&(needed, _)| !allows(bot, needed))
        .map_or(Ok(()), |(_, name)| Err(Refusal::CannotPost(name)))
}

/// The permission to send in a channel or in a thread, and its name in the locale file.
fn sending(thread: Option<&PartialChannel>) -> (Permissions, &'static str) {
    match thread {
        Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, "threads"),
        None => (Permissions::SEND_MESSAGES, "send"),
    }
}

fn is_thread(channel: &PartialChannel) -> bool {
    matches!(
        channel.kind,
        ChannelType::NewsThread | ChannelType::PrivateThread | ChannelType::PublicThread
    )
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.contains(wanted) || held.administrator()
}
