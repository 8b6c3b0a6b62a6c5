//! The people whom a command names, or who were picked in a menu.

use serenity::all::{CommandDataResolved, GuildId, User};

use super::access::all_roles;
use crate::model::{RoleId, UserId};

#[derive(Clone, Copy)]
pub struct Resolved<'a>(pub(super) &'a CommandDataResolved);

impl<'a> Resolved<'a> {
    pub fn is_bot(self, user: UserId) -> bool {
        self.0.users.get(&user.into()).is_some_and(|user| user.bot)
    }

    pub fn name_of(self, user: UserId) -> Option<&'a str> {
        let nick = self.0.members.get(&user.into()).and_then(|member| member.nick.as_deref());
        nick.or(self.0.users.get(&user.into()).map(User::display_name))
    }

    /// Someone who is not in the server has none.
    pub fn roles_of(self, user: UserId, guild: Option<impl Into<GuildId>>) -> Vec<RoleId> {
        let member = self.0.members.get(&user.into());
        member.map_or_else(Vec::new, |member| all_roles(&member.roles, guild.map(Into::into)))
    }
}
