//! Choosing the champion's role.

use super::handover::hand_over;
use super::rights;
use crate::discord::features::Shared;
use crate::discord::interaction::RequestContext;
use crate::model::{Refusal, RoleId, Setting};
use crate::runtime::RequestError;
use crate::services::settings;

/// A role that the bot may not give is saved all the same, so that granting the permission is
/// all that is left to do.
pub async fn set_role(
    shared: &Shared,
    ctx: &RequestContext,
    role: Option<RoleId>,
) -> Result<(), RequestError> {
    let guild = ctx.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    if let Some(role) = role {
        let read = shared.rest.guild_roles(guild).await;
        let read =
            read.inspect_err(|error| tracing::warn!("a server's roles were not read: {error}"));
        let roles = read.or(Err(Refusal::RolesUnknown))?;
        let prize = rights::prize(&roles, role)?;
        if !rights::may_give(&roles, ctx.caller.user, &ctx.access.member.roles, prize) {
            return Err(Refusal::RoleNotYoursToGive.into());
        }
    }
    settings::change(&shared.runtime, ctx.caller, Setting::ChampionRole(role)).await?;
    // If this fails, the next tournament's end does it.
    let _ = hand_over(shared, guild).await;
    Ok(())
}
