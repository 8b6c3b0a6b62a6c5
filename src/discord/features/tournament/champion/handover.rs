//! Moving the champion's role from those who had it to the latest winners.

use reqwest::StatusCode;

use super::rights;
use crate::discord::features::Shared;
use crate::discord::features::tournament::views::notices::RoleTrouble;
use crate::discord::http::RestResult;
use crate::discord::jobs::{JobResult, unless_refused};
use crate::model::tournament::Champion;
use crate::model::{GuildId, Refusal};
use crate::services::tournaments::honours;

/// It can be run again at any point. Returns what an admin must mend, if anything.
pub async fn hand_over(shared: &Shared, guild: GuildId) -> JobResult<Option<RoleTrouble>> {
    let rightful = honours::rightful_champions(&shared.runtime, guild).await?;
    let mut former = shared.runtime.background_store().champions(guild).await?;
    former.retain(|champion| !rightful.contains(champion));
    let not_taken = take(shared, former).await?;
    Ok(give(shared, &rightful).await?.or(not_taken))
}

/// One whom the bot may not take it from stays on record, for the next time.
async fn take(shared: &Shared, former: Vec<Champion>) -> JobResult<Option<RoleTrouble>> {
    let mut trouble = None;
    for champion in former {
        if is_forbidden(shared.rest.take_role(champion).await)? {
            trouble = Some(RoleTrouble::BotMayNot(champion.role));
        } else {
            shared.runtime.background_store().remove_champion(champion).await?;
        }
    }
    Ok(trouble)
}

/// The role is checked again, since it may have gained permissions after it was chosen.
async fn give(shared: &Shared, winners: &[Champion]) -> JobResult<Option<RoleTrouble>> {
    let Some(&Champion { guild, role, .. }) = winners.first() else { return Ok(None) };
    let roles = unless_refused(shared.rest.guild_roles(guild).await, "a list of roles")?;
    match roles.map(|roles| rights::prize(&roles, role).map(drop)) {
        Some(Ok(())) => {}
        Some(Err(Refusal::RoleModerates)) => return Ok(Some(RoleTrouble::Moderates(role))),
        _ => return Ok(None),
    }
    for &champion in winners {
        if !give_to(shared, champion).await? {
            return Ok(Some(RoleTrouble::BotMayNot(role)));
        }
    }
    Ok(None)
}

/// Returns false if the bot may not. Only someone who gets the role from the bot is put on
/// record, so that it never takes away what an admin gave.
async fn give_to(shared: &Shared, champion: Champion) -> JobResult<bool> {
    let held =
        unless_refused(shared.rest.roles_of(champion.guild, champion.player).await, "a member")?;
    if held.is_none_or(|held| held.contains(&champion.role)) {
        return Ok(true);
    }
    // The record comes first, so that a crash leaves nobody with the role unknown.
    shared.runtime.background_store().add_champion(champion).await?;
    let is_refused = is_forbidden(shared.rest.give_role(champion).await)?;
    if is_refused {
        shared.runtime.background_store().remove_champion(champion).await?;
    }
    Ok(!is_refused)
}

/// Any other refusal means that the person or the role is gone, which leaves nothing to do.
fn is_forbidden(result: RestResult) -> RestResult<bool> {
    match result {
        Err(error) if error.is_refusal() => Ok(error.has_status(StatusCode::FORBIDDEN)),
        other => other.map(|()| false),
    }
}
