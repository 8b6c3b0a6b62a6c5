//! Typed ids for people, places, games and tournaments.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Defines Discord's ids. In JSON they are strings, since many parsers round large numbers.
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
                text.parse()
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

discord_ids! {
    ApplicationId,
    UserId,
    /// A channel, a thread or a DM.
    ChannelId,
    GuildId,
    RoleId,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a DM.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// Identifies a game. It includes the channel, so a button can reach only its own channel's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameKey {
    pub channel: ChannelId,
    pub id: GameId,
}

impl MessageId {
    pub fn created_at(self) -> Timestamp {
        InteractionId(self.0).created_at()
    }
}

impl InteractionId {
    /// The start of 2015, from which Discord's ids count.
    const EPOCH: Timestamp = Timestamp(1_420_070_400_000);

    pub fn created_at(self) -> Timestamp {
        Timestamp(Self::EPOCH.0 + (self.0.get() >> 22))
    }

    /// The lowest id that Discord could generate at `moment`.
    pub fn first_at(moment: Timestamp) -> Self {
        let id = moment.0.saturating_sub(Self::EPOCH.0) << 22;
        Self(NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN))
    }
}
