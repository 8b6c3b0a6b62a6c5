//! When each channel next needs a timer, so that no channel is visited with nothing due.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use crate::model::{ChannelId, Place, Shards, Timestamp};

/// Each shard has its own list, since timers wait while their shard is down.
pub struct Deadlines {
    shards: Shards,
    by_shard: Vec<Mutex<List>>,
}

/// Each deadline, and whether it is urgent enough to send a heartbeat for.
type List = BTreeMap<(Timestamp, ChannelId), bool>;

impl Deadlines {
    pub(super) fn new(shards: Shards) -> Self {
        Self { shards, by_shard: shards.ids().map(|_| Mutex::default()).collect() }
    }

    pub fn reschedule(
        &self,
        place: Place,
        old: Option<Timestamp>,
        new: Option<Timestamp>,
        is_urgent: bool,
    ) {
        let mut list = self.by_shard[self.shards.index_of(place.guild)].lock();
        if let Some(at) = old {
            list.remove(&(at, place.channel));
        }
        list.extend(new.map(|at| ((at, place.channel), is_urgent)));
    }

    pub fn earliest_urgent(&self, shard: u32) -> Option<Timestamp> {
        let list = self.by_shard[self.shards.index(shard)].lock();
        list.iter().find_map(|(&(at, _), &is_urgent)| is_urgent.then_some(at))
    }

    /// Removes and returns one of a shard's channels that was due by `moment`.
    pub fn pop_due(&self, shard: u32, moment: Timestamp) -> Option<ChannelId> {
        let mut list = self.by_shard[self.shards.index(shard)].lock();
        list.first_key_value().filter(|((at, _), _)| *at <= moment)?;
        list.pop_first().map(|((_, channel), _)| channel)
    }
}
