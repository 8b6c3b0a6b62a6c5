//! `/c4-admin champion-role`.

use super::handover::hand_over;
use super::rights;
use crate::discord::features::Shared;
use crate::discord::features::tournament::views::notices::{self, RoleTrouble};
use crate::discord::http::Rest;
use crate::discord::interaction::{Command, Handled, RequestContext, Value};
use crate::model::{GuildId, Refusal, RoleId, Setting, UserId};
use crate::services::settings;

/// A role that the bot may not give is saved all the same, so that granting the permission is
/// all that is left to do.
pub async fn set_role(shared: &Shared, ctx: &RequestContext, command: &Command<'_>) -> Handled {
    let guild = ctx.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    let role = command.optional("role", Value::as_role_id).map(RoleId::from);
    ctx.reply.defer(true).await?;
    let mut trouble = match role {
        Some(role) => check(&shared.rest, ctx, guild, role, command.bot).await?,
        None => None,
    };
    settings::change(&shared.runtime, ctx.caller, Setting::ChampionRole(role)).await?;
    if trouble.is_none() {
        // If this fails, the next tournament's end does it.
        trouble = hand_over(shared, guild).await.unwrap_or_default();
    }
    ctx.send(notices::role_saved(role, trouble, ctx.private)).await
}

async fn check(
    rest: &Rest,
    ctx: &RequestContext,
    guild: GuildId,
    id: RoleId,
    bot: Option<UserId>,
) -> Result<Option<RoleTrouble>, Refusal> {
    let bot = bot.ok_or(Refusal::RolesUnknown)?;
    let read = tokio::try_join!(rest.guild_roles(guild), rest.roles_of(guild, bot));
    let read = read.inspect_err(|error| tracing::warn!("a server's roles were not read: {error}"));
    let (roles, bots_roles) = read.or(Err(Refusal::RolesUnknown))?;
    let role = rights::prize(&roles, id)?;
    if !rights::may_give(&roles, ctx.caller.user, &ctx.access.member.roles, role) {
        return Err(Refusal::RoleNotYoursToGive);
    }
    Ok((!rights::may_give(&roles, bot, &bots_roles, role)).then_some(RoleTrouble::BotMayNot(id)))
}
