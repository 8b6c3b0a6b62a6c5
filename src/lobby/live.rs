//! The live games in memory: a `DashMap` by channel, which is a cache of the store.

use std::time::Duration;

use dashmap::DashMap;

use super::channel::ChannelGames;
use super::events::{Events, LobbyEvent};
use super::owed::{OwedBoards, USUAL_DRAW_TIME};
use crate::model::{ChannelId, Game, Place, Timestamp};
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;

pub(super) struct LiveGames {
    pub by_channel: DashMap<ChannelId, ChannelGames>,
    pub owed: OwedBoards,
    runtime: Runtime,
    pub events: Events,
}

impl LiveGames {
    pub fn new(runtime: &Runtime, events: Events) -> Self {
        Self {
            runtime: runtime.clone(),
            by_channel: DashMap::new(),
            owed: OwedBoards::default(),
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
        self.runtime.deadlines.reschedule(
            scheduled,
            old_deadline,
            channel.next_deadline(),
            !channel.can_wait(),
        );
        drop(channel);
        self.by_channel.remove_if(&place.channel, |_, channel| channel.next_deadline().is_none());
        result
    }

    /// Takes a game that was committed at `since`. Its board is owed if the turn has changed.
    pub fn accept(&self, game: Game, since: Timestamp) {
        let now = self.runtime.now();
        self.update(game.place, |channel| {
            let old = channel.game(game.id);
            if old.is_some_and(|old| old.version > game.version) {
                return;
            }
            if old.is_none_or(|old| !old.is_same_turn(&game)) {
                self.owed.add(game.key(), game.place.guild, game.version, since, now);
            }
            channel.unstall(game.id);
            channel.upsert(game, now);
        });
    }

    /// Puts a game's deadline back by any downtime, which only its own process knows. A wait
    /// shorter than [`USUAL_DRAW_TIME`] is left out, since the player does not get that back.
    pub fn with_present_deadline(&self, mut game: Game) -> Game {
        if self.runtime.shards.carries(game.place.guild) {
            let now = self.runtime.now();
            let downtime = self.read(game.place.channel, |it| self.downtime(it, &game, now));
            if downtime >= USUAL_DRAW_TIME {
                game.clock.add_downtime(downtime, now);
            }
        }
        game
    }

    /// Drops a channel's ended games, and has its live ones read again.
    pub fn invalidate(&self, place: Place) {
        if self.by_channel.contains_key(&place.channel) {
            let evicted = self.update(place, |channel| {
                channel.reload_by(self.runtime.now());
                channel.evict(Timestamp(u64::MAX))
            });
            self.events.send_all(evicted.into_iter().map(LobbyEvent::GameEvicted));
        }
    }

    /// The games whose turn began at this moment or later.
    pub fn changed_since(&self, since: Timestamp) -> Vec<Game> {
        let mut games = Vec::new();
        for channel in &self.by_channel {
            games.extend(channel.live.iter().filter(|it| it.clock.adjusted_at >= since).cloned());
        }
        games
    }

    /// The games whose deadline has come, apart from those whose clock stands.
    pub fn overdue<'a>(
        &'a self,
        channel: &'a ChannelGames,
        now: Timestamp,
    ) -> impl Iterator<Item = &'a Game> {
        channel.overdue(now).filter(move |game| !self.owed.is_paused(game.key(), now))
    }

    /// How long a game's players could not move, between its clock's last adjustment and `now`.
    /// That is the bot's downtime, any time since a commit of this game failed, and any time in
    /// which its board was owed.
    ///
    /// A search gets none, since its player would be long gone. A stranger's is for their own game to add.
    pub fn downtime(&self, channel: &ChannelGames, game: &Game, now: Timestamp) -> Duration {
        if game.is_searching() || game.is_strangers_turn() {
            return Duration::ZERO;
        }
        let from = game.clock.adjusted_at.min(now);
        let stall = channel.stalled_since(game.id).map(|since| since..now);
        let pauses = stall.into_iter().chain(self.owed.pause(game.key()));
        let pause =
            pauses.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(now..now);
        let start = pause.start.clamp(from, now);
        let end = pause.end.clamp(start, now);
        let bots = |from, to| self.runtime.uptime.downtime(game.place.guild, from, to);
        bots(from, start) + end.since(start) + bots(end, now)
    }
}
