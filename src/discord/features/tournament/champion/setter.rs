//! `/c4-admin champion-role`.

use std::sync::Arc;

use super::handover::Handover;
use super::rights;
use crate::discord::features::Shared;
use crate::discord::features::tournament::views::notices::{self, RoleTrouble};
use crate::discord::http::Rest;
use crate::discord::interaction::{Command, Handled, RequestContext, Value};
use crate::model::{GuildId, Refusal, RoleId, Setting, UserId};
use crate::services::settings::SettingsService;

pub struct RoleSetter {
    rest: Arc<Rest>,
    settings: SettingsService,
    handover: Handover,
}

impl RoleSetter {
    pub fn new(shared: &Shared) -> Self {
        let Shared { runtime, rest, lobby, .. } = shared;
        let settings = SettingsService::new(runtime, lobby.clone());
        Self { rest: rest.clone(), settings, handover: Handover::new(shared) }
    }

    /// A role that the bot may not give is saved all the same, so that granting the permission is
    /// all that is left to do.
    pub async fn set(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let guild = ctx.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        let role = command.optional("role", Value::as_role_id).map(RoleId::from);
        ctx.reply.defer(true).await?;
        let mut trouble = match role {
            Some(role) => self.check(ctx, guild, role, command.bot).await?,
            None => None,
        };
        self.settings.change(ctx.caller, Setting::ChampionRole(role)).await?;
        if trouble.is_none() {
            // If this fails, the next tournament's end does it.
            trouble = self.handover.run(guild).await.unwrap_or_default();
        }
        ctx.send(notices::role_saved(role, trouble, ctx.private)).await
    }

    async fn check(
        &self,
        ctx: &RequestContext,
        guild: GuildId,
        id: RoleId,
        bot: Option<UserId>,
    ) -> Result<Option<RoleTrouble>, Refusal> {
        let bot = bot.ok_or(Refusal::RolesUnknown)?;
        let read = tokio::try_join!(self.rest.guild_roles(guild), self.rest.roles_of(guild, bot));
        let read =
            read.inspect_err(|error| tracing::warn!("a server's roles were not read: {error}"));
        let (roles, bots_roles) = read.or(Err(Refusal::RolesUnknown))?;
        let role = rights::prize(&roles, id)?;
        if !rights::may_give(&roles, ctx.caller.user, &ctx.access.member.roles, role) {
            return Err(Refusal::RoleNotYoursToGive);
        }
        Ok((!rights::may_give(&roles, bot, &bots_roles, role))
            .then_some(RoleTrouble::BotMayNot(id)))
    }
}
