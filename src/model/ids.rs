//! Typed names for people, places, games and moments.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Defines ids of Discord's. In JSON they are text, since many readers round a large number.
macro_rules! discord_ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub NonZeroU64);

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.0.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse().map(Self)
            }
        }
    )*};
}

discord_ids! {
    /// A person on Discord.
    UserId,
    /// A channel, a thread or a DM.
    ChannelId,
    /// A server.
    GuildId,
    /// A role in a server.
    RoleId,
    /// A message.
    MessageId,
    /// One command or click.
    InteractionId,
}

/// Defines the bot's own ids, which are random and written in hexadecimal.
macro_rules! random_ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:x}", self.0)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                u64::from_str_radix(text, 16).map(Self)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    )*};
}

random_ids!(GameId, TournamentId);

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a DM.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// A game and its channel: a button can reach only the games of the channel that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey {
    pub channel: ChannelId,
    pub id: GameId,
}

impl MessageId {
    /// Gives the moment at which the message was posted.
    pub fn created_at(self) -> Timestamp {
        InteractionId(self.0).created_at()
    }
}

impl InteractionId {
    /// The start of 2015, from which Discord's ids count.
    const EPOCH: Timestamp = Timestamp(1_420_070_400_000);

    /// Gives the moment at which Discord made the interaction.
    pub fn created_at(self) -> Timestamp {
        Timestamp(Self::EPOCH.0 + (self.0.get() >> 22))
    }

    /// Gives the lowest id that Discord could make at a moment.
    pub fn first_at(moment: Timestamp) -> Self {
        let id = moment.0.saturating_sub(Self::EPOCH.0) << 22;
        Self(NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN))
    }
}
