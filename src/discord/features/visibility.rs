//! Which games of a server are in channels that a person can surely see.

use std::collections::HashMap;

use serenity::all::{ChannelType, PermissionOverwrite, Permissions};

use crate::discord::http::{ChannelRules, Rest};
use crate::discord::interaction::RequestContext;
use crate::model::{ChannelId, Game};

const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);

/// Keeps the games that the caller can see. Whatever cannot be found out counts as hidden.
pub async fn visible(rest: &Rest, ctx: &RequestContext, mut games: Vec<Game>) -> Vec<Game> {
    // The bot's own threads are public, so each is as visible as its channel.
    let mut homes = HashMap::new();
    for channel in games.iter().map(|game| game.place.channel) {
        let parent = ctx.runtime().store().parent_of(channel).await.ok().flatten();
        homes.insert(channel, parent.unwrap_or(channel));
    }
    let is_here = |id: ChannelId| id == ctx.caller.place.channel || Some(id) == ctx.access.parent;
    let others: Vec<_> = homes.values().copied().filter(|&id| !is_here(id)).collect();
    let seen = readable(rest, ctx, others).await.unwrap_or_default();
    games.retain(|game| {
        homes.get(&game.place.channel).is_some_and(|it| is_here(*it) || seen.contains(it))
    });
    games
}

async fn readable(
    rest: &Rest,
    ctx: &RequestContext,
    mut channels: Vec<ChannelId>,
) -> Option<Vec<ChannelId>> {
    let guild = ctx.caller.installed_guild().filter(|_| !channels.is_empty())?;
    let (roles, all) =
        tokio::try_join!(rest.guild_roles(guild), rest.guild_channels(guild, &channels)).ok()?;
    let allowed = |rules| roles.permissions(rules, ctx.caller.user, &ctx.access.member.roles);
    channels.retain(|&id| overwrites(&all, id).is_some_and(|it| allowed(it).contains(TO_READ)));
    Some(channels)
}

/// A public thread has its channel's. A private thread, and a channel with an age limit, never count.
fn overwrites(all: &[ChannelRules], id: ChannelId) -> Option<&[PermissionOverwrite]> {
    let rules = all.iter().find(|rules| rules.id == id).filter(|rules| !rules.nsfw)?;
    match rules.kind {
        ChannelType::PublicThread => overwrites(all, rules.parent_id.filter(|&it| it != id)?),
        ChannelType::PrivateThread | ChannelType::NewsThread => None,
        _ => rules.permission_overwrites.as_deref(),
    }
}
