//! Whether a person can surely see another channel of their server.

use serenity::all::{ChannelType, PermissionOverwrite, Permissions};

use crate::discord::http::{ChannelRules, Rest, RestResult};
use crate::discord::interaction::RequestContext;
use crate::model::{ChannelId, GuildId};

const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);

/// A public thread is as visible as its channel. A private thread, and a channel with an age limit,
/// never count.
pub async fn can_see(
    rest: &Rest,
    ctx: &RequestContext,
    guild: GuildId,
    channel: ChannelId,
) -> RestResult<bool> {
    let is_known = |id| id == ctx.caller.place.channel || Some(id) == ctx.access.parent;
    if is_known(channel) {
        return Ok(true);
    }
    let rules = rest.channel_rules(channel).await?;
    let rules = match rules.parent_id.filter(|_| rules.kind == ChannelType::PublicThread) {
        Some(parent) if is_known(parent) => return Ok(true),
        Some(parent) => rest.channel_rules(parent).await?,
        None => rules,
    };
    let Some(overwrites) = overwrites_if_open(rules) else { return Ok(false) };
    let all = rest.guild_roles(guild).await?;
    Ok(all.permissions(&overwrites, ctx.caller.user, &ctx.access.member.roles).contains(TO_READ))
}

fn overwrites_if_open(rules: ChannelRules) -> Option<Vec<PermissionOverwrite>> {
    let is_thread = matches!(rules.kind, ChannelType::PrivateThread | ChannelType::NewsThread);
    rules.permission_overwrites.filter(|_| !is_thread && !rules.nsfw)
}
