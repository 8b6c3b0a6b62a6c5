//! Helping a new open challenge to find someone in its server.

use super::views::{notices, prompts};
use crate::discord::features::visibility;
use crate::discord::http::{Rest, RestResult};
use crate::discord::interaction::{Handled, RequestContext};
use crate::model::{Game, GuildId};
use crate::services::open_challenges;

/// Follows up a challenge that has been posted. A fault is only logged, since that stands.
pub async fn advertise(rest: &Rest, ctx: &RequestContext, game: &Game) -> Handled {
    let Some(guild) = ctx.caller.installed_guild() else { return Ok(()) };
    if let Err(error) = ping_role(ctx, guild, game).await {
        tracing::warn!("the looking role was not pinged: {error}");
    }
    match visible_match(rest, ctx, guild, game).await {
        Some(other) => ctx.send(prompts::same_challenge(&other, ctx.private)).await,
        None => Ok(()),
    }
}

/// In a private thread, a ping would add everyone who has the role to it.
async fn ping_role(ctx: &RequestContext, guild: GuildId, game: &Game) -> RestResult {
    if !ctx.access.is_private_thread
        && let Ok(Some(role)) = open_challenges::claim_looking_ping(ctx.runtime(), guild).await
    {
        ctx.reply.send(&notices::looking(game, role, ctx.public)).await?;
    }
    Ok(())
}

/// Two searches may yet be paired as strangers, and so are not told of each other.
async fn visible_match(
    rest: &Rest,
    ctx: &RequestContext,
    guild: GuildId,
    own: &Game,
) -> Option<Game> {
    let mut others = open_challenges::matching(ctx.runtime(), guild, own).await.ok()?;
    others
        .retain(|other| other.place != own.place && !(other.is_searching() && own.is_searching()));
    visibility::visible(rest, ctx, others).await.into_iter().next()
}
