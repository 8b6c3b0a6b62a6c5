//! What commands and clicks have in common, which serenity keeps in two types.

use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwners, ChannelId, GuildId, Interaction,
    InteractionContext, InteractionId, Member, PartialChannel, Permissions, User,
};

pub struct CommonFields<'a> {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub user: &'a User,
    pub member: Option<&'a Member>,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub context: Option<InteractionContext>,
    pub owners: &'a AuthorizingIntegrationOwners,
    pub app_permissions: Option<Permissions>,
    pub upload_limit: u32,
    pub locale: &'a str,
    pub guild_locale: Option<&'a str>,
}

macro_rules! fields {
    ($it:ident, $member:expr) => {
        Self {
            id: $it.id,
            application: $it.application_id,
            user: &$it.user,
            member: $member,
            guild: $it.guild_id,
            channel_id: $it.channel_id,
            channel: $it.channel.as_ref(),
            context: $it.context,
            owners: &$it.authorizing_integration_owners,
            app_permissions: $it.app_permissions,
            upload_limit: $it.attachment_size_limit,
            locale: &$it.locale,
            guild_locale: $it.guild_locale.as_deref(),
        }
    };
}

impl<'a> CommonFields<'a> {
    /// `None` for any other kind of interaction, such as an autocomplete.
    pub fn of(interaction: &'a Interaction) -> Option<Self> {
        match interaction {
            Interaction::Command(command) => Some(fields!(command, command.member.as_deref())),
            Interaction::Component(click) => Some(fields!(click, click.member.as_ref())),
            _ => None,
        }
    }

    /// The caller's name as people see it here.
    pub fn display_name(&self) -> &'a str {
        self.member.and_then(|member| member.nick.as_deref()).unwrap_or(self.user.display_name())
    }
}
