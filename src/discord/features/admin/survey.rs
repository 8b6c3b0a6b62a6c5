//! What the bot may do in a server, as Discord says at this moment.

use std::time::Duration;

use serenity::all::{ChannelType, Permissions};

use crate::discord::features::tournament::champion;
use crate::discord::http::{ChannelRules, GuildRoles, Rest, RestResult, Role};
use crate::model::{ChannelId, GuildId, RoleId, UserId};

/// After this the panel is drawn unchecked.
const TIMEOUT: Duration = Duration::from_secs(2);

pub struct Survey {
    pub guild: GuildRoles,
    bot: UserId,
    held: Vec<RoleId>,
    channels: Vec<ChannelRules>,
}

impl Survey {
    /// Reads the roles and channels, and any threads among `wanted`.
    pub async fn take(
        rest: &Rest,
        guild: GuildId,
        bot: UserId,
        wanted: &[ChannelId],
    ) -> Option<Self> {
        let read =
            tokio::time::timeout(TIMEOUT, Self::read(rest, guild, bot, wanted)).await.ok()?;
        read.inspect_err(|error| tracing::warn!("a server's permissions were not read: {error}"))
            .ok()
    }

    async fn read(
        rest: &Rest,
        guild: GuildId,
        bot: UserId,
        wanted: &[ChannelId],
    ) -> RestResult<Self> {
        let (guild, held, channels) = tokio::try_join!(
            rest.guild_roles(guild),
            rest.roles_of(guild, bot),
            rest.guild_channels(guild, wanted)
        )?;
        Ok(Self { guild, bot, held, channels })
    }

    /// Only a text channel can have threads made in it.
    pub fn is_text(&self, channel: ChannelId) -> bool {
        self.is_one_of(channel, &[ChannelType::Text])
    }

    pub fn is_one_of(&self, channel: ChannelId, kinds: &[ChannelType]) -> bool {
        self.channel(channel).is_some_and(|it| kinds.contains(&it.kind))
    }

    /// The channel that this is a thread of, if it is one.
    pub fn parent(&self, channel: ChannelId) -> Option<ChannelId> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        let thread = self.channel(channel);
        thread.filter(|it| matches!(it.kind, NewsThread | PrivateThread | PublicThread))?.parent_id
    }

    /// Those of the permissions that the bot lacks in a channel, or `None` if there is no such channel.
    pub fn lacking(&self, channel: ChannelId, mut needs: Permissions) -> Option<Permissions> {
        let rules = self.channel(self.parent(channel).unwrap_or(channel))?;
        let is_in_threads = rules.id != channel || rules.kind == ChannelType::Forum;
        if is_in_threads && needs.send_messages() {
            needs = (needs - Permissions::SEND_MESSAGES) | Permissions::SEND_MESSAGES_IN_THREADS;
        }
        let overwrites = rules.permission_overwrites.as_deref().unwrap_or_default();
        Some(needs - self.guild.permissions(overwrites, self.bot, &self.held))
    }

    pub fn allows(&self, channel: ChannelId, needs: Permissions) -> bool {
        self.lacking(channel, needs).is_some_and(|lacking| lacking.is_empty())
    }

    pub fn may_give(&self, role: &Role) -> bool {
        champion::may_give(&self.guild, self.bot, &self.held, role)
    }

    pub fn may_ping(&self, role: &Role) -> bool {
        role.mentionable || self.guild.permissions(&[], self.bot, &self.held).mention_everyone()
    }

    fn channel(&self, id: ChannelId) -> Option<&ChannelRules> {
        self.channels.iter().find(|channel| channel.id == id)
    }
}
