//! What happens with nobody asking: deadlines, and the record of uptime.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::change::WriteContext;
use super::room::ChannelGames;
use super::{Lobby, LobbyEvent};
use crate::model::{ChannelId, GameKey, Place, Timestamp};
use crate::store::{StoreError, UptimeSpan};

/// How often deadlines are looked at.
const TICK: Duration = Duration::from_millis(200);

/// How many channels' timers run at once, which leaves the store free for players.
const AT_ONCE: usize = 4;

/// How long a channel's timer waits after it has failed.
const RETRY: Duration = Duration::from_secs(3);

/// How long the store gets for housekeeping. It is enough to connect to a distant server.
pub(super) const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(5);

impl Lobby {
    /// Runs every timer, for ever.
    pub async fn keep_time(&self) -> Infallible {
        let (.., never) = tokio::join!(
            self.mark_alive(),
            self.pulse(),
            self.sweep(),
            self.keep_safe(),
            self.keep_roll(),
            self.keep_tidy()
        );
        never
    }

    /// Tells whether to ask a shard's gateway for a sign of life now.
    pub fn should_probe(&self, shard: u32) -> bool {
        self.uptime.should_probe(shard, self.first_deadline(shard), self.time.now())
    }

    /// Stores the uptime so far, and closes the store.
    pub async fn close(&self) {
        // If this fails, the players get a few seconds more.
        let _ = self.store.save_spans(&self.spans_to_save(true)).await;
        self.store.close().await;
    }

    /// Shows that the process is running, for ever.
    async fn mark_alive(&self) -> Infallible {
        loop {
            self.uptime.mark_alive();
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
    async fn save(&self, spans: &[UptimeSpan], was_down: bool) {
        match timeout(BACKGROUND_TIMEOUT, self.store.save_spans(spans))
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
    fn spans_to_save(&self, all: bool) -> Vec<UptimeSpan> {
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
                .for_each_concurrent(AT_ONCE, |(channel, moment)| {
                    self.run_due_timers(channel, moment)
                })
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
    pub(super) async fn run_due_timers(&self, channel: ChannelId, moment: Timestamp) {
        let place = Place { guild: self.read_channel(channel, |room| room.guild), channel };
        let (forgotten, needs_store) =
            self.update_channel(place, |room| self.begin_tending(room, moment));
        self.announce(forgotten.into_iter().map(LobbyEvent::Forgotten));
        if !needs_store {
            return tokio::task::consume_budget().await;
        }
        let refreshed = async {
            self.refresh(&WriteContext::own(place, None), moment).await?;
            self.retry_writes(place).await
        }
        .await;
        self.update_channel(place, |room| match refreshed {
            Ok(()) => {
                room.rest_until = Timestamp::default();
                self.announce(room.awaiting_computer().map(LobbyEvent::Changed));
            }
            Err(_) => room.revisit_by(moment),
        });
    }

    /// Tidies a room. Gives the games that it forgot, and whether the store has a part to play.
    fn begin_tending(&self, room: &mut ChannelGames, moment: Timestamp) -> (Vec<GameKey>, bool) {
        let revisit = room.revisit.take_if(|at| *at <= moment);
        let needs_store =
            revisit.is_some() || !room.pending_writes.is_empty() || !room.is_settled(moment);
        if needs_store {
            room.rest_until = self.time.now() + RETRY;
        }
        (room.tidy(moment), needs_store)
    }
}
