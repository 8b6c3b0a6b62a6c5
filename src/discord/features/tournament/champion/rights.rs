//! Which roles may be a prize, and who may give one.
//!
//! <https://docs.discord.com/developers/topics/permissions#permission-hierarchy>

use std::cmp::Reverse;

use serenity::all::Permissions;

use crate::discord::http::{GuildRoles, Role};
use crate::model::{Refusal, RoleId, UserId};

/// Anyone can win a tournament, so its prize may carry none of these.
const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS);

/// Returns the role, if it is fit to be a prize.
pub fn prize(guild: &GuildRoles, id: RoleId) -> Result<&Role, Refusal> {
    let can_be_given = |role: &&Role| !role.managed && !guild.is_everyone(role.id);
    let role = guild.role(id).filter(can_be_given);
    let role = role.ok_or(Refusal::RoleCannotBeGiven)?;
    if role.permissions.intersects(MODERATING) {
        return Err(Refusal::RoleModerates);
    }
    Ok(role)
}

/// The owner may give any role. Anyone else needs Manage Roles, and a role of their own above it.
pub fn may_give(guild: &GuildRoles, member: UserId, held: &[RoleId], role: &Role) -> bool {
    let own = || guild.roles.iter().filter(|it| held.contains(&it.id) || guild.is_everyone(it.id));
    let manages = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
    // Of two roles at one position, the older is the higher.
    let rank = |role: &Role| (role.position, Reverse(role.id));
    let is_above = own().any(|it| rank(it) > rank(role));
    member == guild.owner_id || is_above && own().any(|it| it.permissions.intersects(manages))
}
