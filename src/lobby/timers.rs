//! What happens with nobody asking: deadlines, and the record of uptime.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::change::WriteContext;
use super::room::ChannelGames;
use super::{Lobby, LobbyEvent};
use crate::model::{ChannelId, GameKey, Place, Timestamp};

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
            self.uptime.mark_alive(),
            self.db.record_uptime(),
            self.sweep(),
            self.db.run_checkpoints(),
            self.keep_roll(),
            self.keep_tidy()
        );
        never
    }

    pub async fn close(&self) {
        self.db.close().await;
    }

    /// Does whatever falls due, for ever.
    async fn sweep(&self) -> Infallible {
        loop {
            sleep(TICK).await;
            let due = self
                .shards
                .ids()
                .flat_map(|shard| std::iter::from_fn(move || self.take_due(shard)));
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
    fn take_due(&self, shard: u32) -> Option<(ChannelId, Timestamp)> {
        let moment = self.uptime.confirmed_until(shard)?;
        Some((self.deadlines.pop_due(shard, moment)?, moment))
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
