//! Between serenity's ids and the game's own, which knows nothing of serenity.

use serenity::model::id as wire;

use crate::model::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};

/// Makes each named id convertible to and from serenity's id of the same name.
macro_rules! convertible {
    ($($name:ident),*) => {$(
        impl From<wire::$name> for $name {
            fn from(id: wire::$name) -> Self {
                Self(id.into())
            }
        }

        impl From<$name> for wire::$name {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }
    )*};
}
convertible!(ApplicationId, ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId);
