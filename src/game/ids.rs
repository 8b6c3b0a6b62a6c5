//! Typed names for people, places, games and moments.

use std::num::NonZeroU64;
use std::ops::Add;
use std::time::Duration;

/// A person on Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub NonZeroU64);

/// A channel, a thread or a DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChannelId(pub NonZeroU64);

/// A server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuildId(pub NonZeroU64);

/// A message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub NonZeroU64);

/// A game. It is drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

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

/// A moment, as the time since the start of 1970 (UTC).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub Duration);

impl Add<Duration> for Timestamp {
    type Output = Self;

    /// Gives the moment that much later.
    fn add(self, wait: Duration) -> Self {
        Self(self.0.saturating_add(wait))
    }
}
