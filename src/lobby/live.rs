//! The live games in memory: a `DashMap` by channel, which is a cache of the store.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::channel::ChannelGames;
use super::events::{Events, LobbyEvent};
use crate::model::{ChannelId, Game, Place, Timestamp};
use crate::runtime::metrics::METRICS;
use crate::runtime::{Deadlines, Runtime, Time, Uptime};

pub(super) struct LiveGames {
    pub by_channel: DashMap<ChannelId, ChannelGames>,
    deadlines: Arc<Deadlines>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    events: Events,
}

impl LiveGames {
    pub fn new(runtime: &Runtime, events: Events) -> Self {
        Self {
            by_channel: DashMap::new(),
            deadlines: runtime.deadlines.clone(),
            time: runtime.time.clone(),
            uptime: runtime.uptime.clone(),
            events,
        }
    }

    pub fn read<T>(&self, channel: ChannelId, read: impl FnOnce(&ChannelGames) -> T) -> T {
        read(self.by_channel.get(&channel).as_deref().unwrap_or(&ChannelGames::default()))
    }

    /// Changes a channel's entry and reschedules its timer. An empty entry is removed.
    pub fn update<T>(&self, place: Place, change: impl FnOnce(&mut ChannelGames) -> T) -> T {
        let entry = self.by_channel.entry(place.channel);
        let mut channel = entry.or_insert_with(|| ChannelGames::new(place.guild));
        let old_deadline = channel.next_deadline();
        let old_count = channel.live.len();
        let result = change(&mut channel);
        METRICS
            .live_games
            .inc_by((channel.live.len().cast_signed() - old_count.cast_signed()) as i64);
        let scheduled = Place { guild: channel.guild, ..place };
        self.deadlines.reschedule(scheduled, old_deadline, channel.next_deadline());
        drop(channel);
        self.by_channel.remove_if(&place.channel, |_, channel| channel.next_deadline().is_none());
        result
    }

    /// Drops a channel's ended games, and has its live ones read again.
    pub fn invalidate(&self, place: Place) {
        if self.by_channel.contains_key(&place.channel) {
            let evicted = self.update(place, |channel| {
                channel.reload_by(self.time.now());
                channel.evict(Timestamp(u64::MAX))
            });
            self.events.send_all(evicted.into_iter().map(LobbyEvent::GameEvicted));
        }
    }

    /// Has the boards redrawn whose turn began at this moment or later.
    pub fn redraw_changed_since(&self, since: Timestamp) {
        for channel in &self.by_channel {
            let changed = channel.live.iter().filter(|game| game.clock.adjusted_at >= since);
            self.events.send_all(changed.map(|game| LobbyEvent::GameChanged(game.key())));
        }
    }

    /// How long a game's players could not move, between its clock's last adjustment and `now`.
    /// That is the bot's downtime, and any time since a commit of this game failed.
    pub fn downtime(&self, channel: &ChannelGames, game: &Game, now: Timestamp) -> Duration {
        let stalled_since = channel.stalled_since(game.id);
        let worked_until = stalled_since.map_or(now, |since| since.max(game.clock.adjusted_at));
        self.uptime.downtime(game, worked_until.min(now)) + now.since(worked_until)
    }
}
