//! A server's roles, and what they let someone do.

use serde::Deserialize;
use serenity::all::{PermissionOverwrite, PermissionOverwriteType as Whose, Permissions};

use crate::model::{GuildId, RoleId, UserId};

pub const TO_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);

#[derive(Deserialize)]
pub struct GuildRoles {
    pub id: GuildId,
    pub owner_id: UserId,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub position: i32,
    pub permissions: Permissions,
    /// Whether it belongs to a bot or another integration.
    pub managed: bool,
    pub mentionable: bool,
}

impl GuildRoles {
    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// The role `@everyone` has the server's id.
    pub fn is_everyone(&self, role: RoleId) -> bool {
        role.0 == self.id.0
    }

    /// What a member with these roles may do in a channel that has these overwrites.
    ///
    /// <https://docs.discord.com/developers/topics/permissions#permission-overwrites>
    pub fn permissions(
        &self,
        overwrites: &[PermissionOverwrite],
        user: UserId,
        held: &[RoleId],
    ) -> Permissions {
        let by_roles =
            self.roles.iter().filter(|it| held.contains(&it.id) || self.is_everyone(it.id));
        let base: Permissions = by_roles.map(|role| role.permissions).collect();
        if base.administrator() || user == self.owner_id {
            return Permissions::all();
        }
        // Those for `@everyone` apply first, then those for the other roles, and last the person's own.
        let step_of = |whose: Whose| match whose {
            Whose::Role(role) if self.is_everyone(role.into()) => Some(0),
            Whose::Role(role) if held.contains(&role.into()) => Some(1),
            Whose::Member(member) if UserId::from(member) == user => Some(2),
            _ => None,
        };
        (0..3).fold(base, |before, step| {
            let own = || overwrites.iter().filter(|rule| step_of(rule.kind) == Some(step));
            (before - own().map(|rule| rule.deny).collect())
                | own().map(|rule| rule.allow).collect()
        })
    }
}
