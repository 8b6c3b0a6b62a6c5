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
    /// Returns `None` unless the range is valid.
    pub fn new(first: u32, last: u32, total: u32) -> Option<Self> {
        let is_valid = first <= last && last < total && total <= MAX_SHARDS;
        is_valid.then_some(Self { first, last, total })
    }

    /// Every shard, with `total` clamped to a valid count.
    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, MAX_SHARDS);
        Self { first: 0, last: total - 1, total }
    }

    /// Parses `0-3/8`, or `2/8` for one shard.
    pub fn parse(text: &str) -> Option<Self> {
        let (range, total) = text.split_once('/')?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse().ok();
        Self::new(number(first)?, number(last)?, number(total)?)
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// The number of shards across all processes.
    pub fn total(self) -> u32 {
        self.total
    }

    /// The index in this range of the shard that carries a server.
    ///
    /// Falls back to 0, in case Discord sends an event on a shard other than its server's.
    pub fn index_of(self, guild: Option<GuildId>) -> usize {
        self.index(shard_of(guild, self.total))
    }

    /// True if one of these shards carries the server. `None` stands for DMs.
    pub fn carries(self, guild: Option<GuildId>) -> bool {
        self.ids().contains(&shard_of(guild, self.total))
    }

    /// The index of a shard in this range, or 0 if it is outside.
    pub fn index(self, shard: u32) -> usize {
        if self.ids().contains(&shard) { (shard - self.first) as usize } else { 0 }
    }

    /// True if shard `shard` of `total` may carry a server that this range also carries.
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

/// The shard, out of `total`, that carries a server. DMs go to shard 0.
pub fn shard_of(guild: Option<GuildId>, total: u32) -> u32 {
    let shard = guild.and_then(|guild| (guild.0.get() >> 22).checked_rem(total.into()));
    shard.and_then(|shard| shard.try_into().ok()).unwrap_or(0)
}
