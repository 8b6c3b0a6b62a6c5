//! Knowing whether each shard is up, and restarting one that serenity has lost.
//!
//! serenity tells nobody when a connection drops, takes over a minute to notice a silent one, and
//! can hang in a reconnect. So a quiet shard is sent a heartbeat of our own, and the
//! acknowledgement shows as a change in serenity's figure for the latency.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::{
    ConnectionStage, ShardId, ShardManager, ShardMessenger, ShardRunnerInfo, ShardRunnerMessage,
};

use crate::discord::Bot;
use crate::model::Shards;

/// How often each shard is looked at.
const TICK: Duration = Duration::from_millis(200);

/// How long a shard may be down before its runner is ended.
const SHARD_RESTART_AFTER: Duration = Duration::from_secs(8);

/// Each restart doubles that, this many times at most: Discord allows a bot 1,000 a day.
const MOST_DOUBLINGS: u32 = 8;

/// After this long with no restart, the earlier ones are forgotten.
const RECOVERED: Duration = Duration::from_hours(1);

/// How long to wait for a restart that serenity had already begun, which takes it 5 s.
const OWN_RESTART: Duration = Duration::from_secs(6);

/// How many events each shard's session has had, which a heartbeat must say and serenity hides.
pub(in crate::discord) struct Sequences(Shards, Vec<AtomicU64>);

impl Sequences {
    /// Gives the counts of shards that have no session.
    pub fn new(shards: Shards) -> Self {
        Self(shards, shards.ids().map(|_| AtomicU64::new(0)).collect())
    }

    /// Gives one shard's count.
    pub fn of(&self, shard: u32) -> &AtomicU64 {
        &self.1[self.0.index(shard)]
    }
}

/// What has been seen of one shard.
struct Watch<'a> {
    bot: &'a Bot,
    shard: u32,
    runner: Option<ShardMessenger>,
    stage: Option<ConnectionStage>,
    /// The latency and the count of events. A change in either is a sign of life.
    signs: (Option<Duration>, u64),
    /// When the shard was last up, or serenity last got anywhere with it.
    progressed: Instant,
    /// When its runner was ended, if nothing has happened since.
    ended: Option<Instant>,
    /// How many restarts there have been lately, and when the last was.
    restarts: (u32, Instant),
}

/// Watches every shard, for ever.
pub(in crate::discord) async fn shards(bot: &Bot, manager: &Arc<ShardManager>) -> Infallible {
    let mut watches: Vec<Watch> = bot.shards.ids().map(|shard| Watch::new(bot, shard)).collect();
    loop {
        tokio::time::sleep(TICK).await;
        let runners = manager.runners.lock().await;
        for watch in &mut watches {
            watch.look(runners.get(&ShardId(watch.shard)), manager);
        }
    }
}

impl<'a> Watch<'a> {
    /// Gives the watch on a shard that has yet to connect.
    fn new(bot: &'a Bot, shard: u32) -> Self {
        let (progressed, restarts) = (Instant::now(), (0, Instant::now()));
        Self {
            bot,
            shard,
            runner: None,
            stage: None,
            signs: (None, 0),
            progressed,
            ended: None,
            restarts,
        }
    }

    /// Looks at the shard's runner, which is missing while serenity waits to start one.
    fn look(&mut self, runner: Option<&ShardRunnerInfo>, manager: &Arc<ShardManager>) {
        self.note_stage(runner.map(|runner| runner.stage));
        self.runner = runner.map(|runner| runner.runner_tx.clone());
        let Some(runner) = runner else {
            return;
        };
        self.note_signs(runner.latency);
        if self.bot.uptime.begin_probe(self.shard) {
            self.probe();
        }
        self.revive(manager);
    }

    /// Ends the runner of a shard that has been down too long, and then has serenity start another.
    fn revive(&mut self, manager: &Arc<ShardManager>) {
        let recent = if self.restarts.1.elapsed() < RECOVERED { self.restarts.0 } else { 0 };
        match self.ended {
            _ if self.bot.uptime.is_up(self.shard) => {
                (self.progressed, self.ended) = (Instant::now(), None);
            }
            None if self.progressed.elapsed()
                > SHARD_RESTART_AFTER * (1 << recent.min(MOST_DOUBLINGS)) =>
            {
                tracing::warn!(
                    "shard {} has stopped answering, and is being restarted",
                    self.shard
                );
                (self.ended, self.restarts) = (Some(Instant::now()), (recent + 1, Instant::now()));
                self.end_runner();
            }
            Some(ended) if ended.elapsed() > OWN_RESTART => {
                (self.progressed, self.ended) = (Instant::now(), None);
                let (manager, shard) = (Arc::clone(manager), ShardId(self.shard));
                tokio::spawn(async move { manager.restart(shard).await });
            }
            _ => {}
        }
    }

    /// Notes how far serenity says that the connection has got.
    fn note_stage(&mut self, stage: Option<ConnectionStage>) {
        if std::mem::replace(&mut self.stage, stage) == stage {
            return;
        }
        (self.progressed, self.ended) = (Instant::now(), None);
        match stage {
            // serenity can replace a runner and leave it running.
            None | Some(ConnectionStage::Disconnected) => self.end_runner(),
            Some(ConnectionStage::Connecting) => self.bot.uptime.disconnected(self.shard),
            _ => {}
        }
    }

    /// Looks for signs of life. Discord acknowledges heartbeats even when it gives no session.
    fn note_signs(&mut self, latency: Option<Duration>) {
        let events = self.bot.sequences.of(self.shard).load(Relaxed);
        let is_new = std::mem::replace(&mut self.signs, (latency, events)) != (latency, events);
        if is_new && events > 0 && self.stage != Some(ConnectionStage::Connecting) {
            self.bot.uptime.heard(self.shard);
        }
    }

    /// Sends a heartbeat. If the socket has ended, so does serenity's runner, without a word.
    fn probe(&self) {
        let sequence = Some(self.bot.sequences.of(self.shard).load(Relaxed)).filter(|&n| n > 0);
        let heartbeat = json!({ "op": 1, "d": sequence }).to_string();
        self.runner.iter().for_each(|runner| runner.websocket_message(heartbeat.clone().into()));
    }

    /// Ends the runner that was seen last, and its session.
    fn end_runner(&mut self) {
        let Some(runner) = &self.runner else {
            return;
        };
        // A runner that is told to close a socket that has ended would spin for ever.
        self.probe();
        runner.send_to_shard(ShardRunnerMessage::Shutdown(ShardId(self.shard), 1000));
        self.bot.sequences.of(self.shard).store(0, Relaxed);
        self.bot.uptime.disconnected(self.shard);
    }
}
