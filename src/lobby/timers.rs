//! What happens with nobody asking: deadlines, the record of uptime, and other processes' games.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep, timeout};

use super::change::Errand;
use super::room::Room;
use super::{Lobby, News};
use crate::game::{ChannelId, Game, GameKey, Place, Timestamp};
use crate::store::{Span, StoreError};

/// How often deadlines are looked at.
const TICK: Duration = Duration::from_millis(200);

/// How many channels' timers run at once, which leaves the store free for players.
const AT_ONCE: usize = 4;

/// How long a channel's timer waits after it has failed.
const RETRY: Duration = Duration::from_secs(3);

/// How long the store gets for housekeeping. It is enough to connect to a distant server.
const PATIENCE: Duration = Duration::from_secs(5);

/// How long uptime is remembered. What is forgotten counts as downtime.
const UPTIME_KEPT: Duration = Duration::from_hours(30 * 24);

/// How long an interaction's id is remembered: longer than Discord keeps its token.
const INTERACTIONS_KEPT: Duration = Duration::from_mins(16);

/// How long after its stored uptime ends another process may still have changed a game.
const PEER_LAG: Duration = Duration::from_secs(8);

impl Lobby {
    /// Runs every timer, for ever.
    pub async fn keep_time(&self) -> Infallible {
        let (.., never) = tokio::join!(self.stir(), self.pulse(), self.sweep(), self.keep_house());
        never
    }

    /// Tells whether to ask a shard's gateway for a sign of life now.
    pub fn should_probe(&self, shard: u32) -> bool {
        self.uptime.ask(shard, self.first_deadline(shard), self.time.now())
    }

    /// Stores the uptime so far, and closes the store.
    pub async fn close(&self) {
        // If this fails, the players get a few seconds more.
        let _ = self.store.save_spans(&self.spans_to_save(true)).await;
        self.store.close().await;
    }

    /// Takes in the live games of this process's shards, and the uptime that bears on them.
    pub(super) async fn load(&self) -> Result<(), StoreError> {
        let (now, forget) = (self.time.now(), self.time.now().less(UPTIME_KEPT));
        self.uptime.learn(self.store.spans_after(forget).await?, forget);
        self.store.live_games(self.shards, |game| self.adopt(game, now)).await?;
        *self.loaded_at.lock() = now;
        Ok(())
    }

    /// Takes in a stored game. If the computer is to move in it, a timer sees to that.
    fn adopt(&self, game: Game, now: Timestamp) {
        self.with_room(game.place, |room| {
            if game.computer_to_move().is_some() {
                room.revisit_by(now);
            }
            room.absorb(game, now);
        });
    }

    /// Shows that the process is running, for ever.
    async fn stir(&self) -> Infallible {
        loop {
            self.uptime.stir();
            sleep(TICK).await;
        }
    }

    /// Stores uptime as it passes, for ever. A write that works is how an outage ends.
    async fn pulse(&self) -> Infallible {
        loop {
            let was_down = !self.uptime.health().database;
            sleep(if was_down { Duration::from_millis(500) } else { TICK }).await;
            let spans = self.spans_to_save(was_down);
            if was_down || !spans.is_empty() {
                self.save(&spans, was_down).await;
            }
        }
    }

    /// Stores spans, and notes whether the database works. An outage is logged once.
    async fn save(&self, spans: &[Span], was_down: bool) {
        match timeout(PATIENCE, self.store.save_spans(spans))
            .await
            .map_err(StoreError::from)
            .flatten()
        {
            Ok(()) if was_down => tracing::info!("the database is back"),
            Ok(()) => {}
            Err(_) if was_down => return self.uptime.database_failed(),
            Err(error) => return self.note_fault(&error),
        }
        self.uptime.saved(spans);
    }

    /// Gives the spans that are due to be stored, or with `all` every one.
    fn spans_to_save(&self, all: bool) -> Vec<Span> {
        let tick =
            |shard| self.uptime.tick(shard, self.first_deadline(shard), all, self.time.now());
        self.shards.ids().filter_map(tick).collect()
    }

    /// Gives a shard's next deadline.
    fn first_deadline(&self, shard: u32) -> Option<Timestamp> {
        self.deadlines[self.shards.index(shard)].lock().first().map(|&(at, _)| at)
    }

    /// Does whatever falls due, for ever.
    async fn sweep(&self) -> Infallible {
        loop {
            sleep(TICK).await;
            let due = (0..self.deadlines.len())
                .flat_map(|index| std::iter::from_fn(move || self.take_due(index)));
            stream::iter(due)
                .for_each_concurrent(AT_ONCE, |(channel, moment)| self.tend(channel, moment))
                .await;
        }
    }

    /// Takes a channel off a shard's list, if the shard is known to have been up at its deadline.
    ///
    /// Gives the channel and the last such moment. A move sent before then would have arrived.
    fn take_due(&self, index: usize) -> Option<(ChannelId, Timestamp)> {
        let moment = self.uptime.confirmed(index)?;
        let mut deadlines = self.deadlines[index].lock();
        deadlines.first().filter(|(at, _)| *at <= moment)?;
        deadlines.pop_first().map(|(_, channel)| (channel, moment))
    }

    /// Does what was due in a channel by `moment`.
    pub(super) async fn tend(&self, channel: ChannelId, moment: Timestamp) {
        let place = Place { guild: self.peek(channel, |room| room.guild), channel };
        let (forgotten, needs_store) =
            self.with_room(place, |room| self.begin_tending(room, moment));
        self.announce(forgotten.into_iter().map(News::Forgotten));
        if !needs_store {
            return tokio::task::consume_budget().await;
        }
        let refreshed = self.refresh(&Errand::own(place, None), moment).await;
        self.with_room(place, |room| match refreshed {
            Ok(_) => {
                room.rest_until = Timestamp::default();
                self.announce(room.awaiting_computer().map(News::Changed));
            }
            Err(_) => room.revisit_by(moment),
        });
    }

    /// Tidies a room. Gives the games that it forgot, and whether the store has a part to play.
    fn begin_tending(&self, room: &mut Room, moment: Timestamp) -> (Vec<GameKey>, bool) {
        let revisit = room.revisit.take_if(|at| *at <= moment);
        let needs_store = revisit.is_some() || !room.is_settled(moment);
        if needs_store {
            room.rest_until = self.time.now() + RETRY;
        }
        (room.tidy(moment), needs_store)
    }

    /// Prunes the store and keeps up with other processes, for ever. This also tests the database.
    async fn keep_house(&self) -> Infallible {
        loop {
            sleep(PATIENCE).await;
            if self.uptime.health().database {
                // A failure has been noted, and the next round makes up for it.
                let _ = self.tidy_store().await;
            }
        }
    }

    /// Prunes the store. If another process has served these shards lately, takes in its games.
    async fn tidy_store(&self) -> Result<(), StoreError> {
        let (now, deadline) = (self.time.now(), Instant::now() + PATIENCE);
        let (forget, lately) = (now.less(UPTIME_KEPT), self.loaded_at.lock().less(PEER_LAG));
        self.ask(deadline, self.store.prune(forget, now.less(INTERACTIONS_KEPT))).await?;
        let spans = self.ask(deadline, self.store.spans_after(lately)).await?;
        if self.uptime.learn(spans, forget).is_some() {
            self.ask(deadline + Duration::from_mins(1), self.load()).await?;
        }
        Ok(())
    }
}
