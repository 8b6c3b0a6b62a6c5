//! Which of Discord's shards a process serves.

use std::fmt;
use std::ops::RangeInclusive;

use super::GuildId;

/// Far more shards than any bot has.
const MAX_SHARDS: u32 = 1 << 16;

/// The shards `first` to `last`, both included, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    /// Gives a range, if it is one.
    pub fn new(first: u32, last: u32, total: u32) -> Option<Self> {
        let is_valid = first <= last && last < total && total <= MAX_SHARDS;
        is_valid.then_some(Self { first, last, total })
    }

    /// Gives every shard out of about `total`.
    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, MAX_SHARDS);
        Self { first: 0, last: total - 1, total }
    }

    /// Reads `0-3/8`, or `2/8` for one shard.
    pub fn parse(text: &str) -> Option<Self> {
        let (range, total) = text.split_once('/')?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse().ok();
        Self::new(number(first)?, number(last)?, number(total)?)
    }

    /// Gives the ids of these shards.
    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    /// Gives how many these are.
    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// Gives how many shards there are in all processes together.
    pub fn total(self) -> u32 {
        self.total
    }

    /// Gives the place among these shards of the one that carries a server.
    ///
    /// Should Discord send an event down another shard than its server's, that is the first.
    pub fn index_of(self, guild: Option<GuildId>) -> usize {
        self.index(shard_of(guild, self.total))
    }

    /// Tells whether one of these shards carries a server, or with `None` the DMs.
    pub fn carries(self, guild: Option<GuildId>) -> bool {
        self.ids().contains(&shard_of(guild, self.total))
    }

    /// Gives the place of a shard among these, or the first for any other.
    pub fn index(self, shard: u32) -> usize {
        if self.ids().contains(&shard) { (shard - self.first) as usize } else { 0 }
    }

    /// Tells whether one shard out of `total` may carry a server that these do.
    pub fn overlap(self, shard: u32, total: u32) -> bool {
        total != self.total || self.ids().contains(&shard)
    }
}

impl fmt::Display for Shards {
    /// Writes what [`Shards::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

/// Gives the shard, out of `total`, that carries a server. DMs go to shard 0.
pub fn shard_of(guild: Option<GuildId>, total: u32) -> u32 {
    let shard = guild.and_then(|guild| (guild.0.get() >> 22).checked_rem(total.into()));
    shard.and_then(|shard| shard.try_into().ok()).unwrap_or(0)
}
