//! Between serenity's ids and the game's own, which knows nothing of serenity.

use std::time::Duration;

use serenity::model::id as wire;

use crate::game::{ChannelId, GuildId, MessageId, Timestamp, UserId};

/// The start of 2015, from which Discord's ids count, in milliseconds since 1970.
const DISCORD_EPOCH: u64 = 1_420_070_400_000;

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
convertible!(ChannelId, GuildId, MessageId, UserId);

/// Gives the moment at which Discord made an interaction. serenity's own rounds to seconds.
pub fn made_at(id: wire::InteractionId) -> Timestamp {
    Timestamp(Duration::from_millis((id.get() >> 22) + DISCORD_EPOCH))
}
