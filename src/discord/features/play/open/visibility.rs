//! Whether a person can surely see another channel of their server.

use serenity::all::{
    ChannelType, PermissionOverwrite, PermissionOverwriteType as Whose, Permissions,
};

use crate::discord::http::{ChannelRules, GuildRoles, Rest, RestResult};
use crate::discord::interaction::RequestContext;
use crate::model::{ChannelId, GuildId, RoleId, UserId};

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
    Ok(permissions(&all, &overwrites, ctx.caller.user, &ctx.access.member.roles).contains(TO_READ))
}

fn overwrites_if_open(rules: ChannelRules) -> Option<Vec<PermissionOverwrite>> {
    let is_thread = matches!(rules.kind, ChannelType::PrivateThread | ChannelType::NewsThread);
    rules.permission_overwrites.filter(|_| !is_thread && !rules.nsfw)
}

/// <https://docs.discord.com/developers/topics/permissions#permission-overwrites>
fn permissions(
    guild: &GuildRoles,
    overwrites: &[PermissionOverwrite],
    user: UserId,
    held: &[RoleId],
) -> Permissions {
    let by_roles = guild.roles.iter().filter(|role| held.contains(&role.id));
    let base: Permissions = by_roles.map(|role| role.permissions).collect();
    if base.administrator() || user == guild.owner_id {
        return Permissions::all();
    }
    // Those for `@everyone` apply first, then those for the other roles, and last the person's own.
    let step_of = |whose: Whose| match whose {
        Whose::Role(role) if role.get() == guild.id.0.get() => Some(0),
        Whose::Role(role) if held.contains(&role.into()) => Some(1),
        Whose::Member(member) if UserId::from(member) == user => Some(2),
        _ => None,
    };
    (0..3).fold(base, |before, step| {
        let own = || overwrites.iter().filter(|rule| step_of(rule.kind) == Some(step));
        (before - own().map(|rule| rule.deny).collect()) | own().map(|rule| rule.allow).collect()
    })
}
