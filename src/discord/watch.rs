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
use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardMessenger, ShardRunnerInfo};

use super::Bot;
use crate::shards::Shards;

/// How often each shard is looked at.
const TICK: Duration = Duration::from_millis(200);

/// How long a shard may be down before it is restarted. serenity's own restart begins within 5 s.
const PATIENCE: Duration = Duration::from_secs(8);

/// Each restart in a row doubles that, this many times at most: Discord allows 1,000 a day.
const MOST_DOUBLINGS: u32 = 5;

/// How many events each shard's session has had, which a heartbeat must say and serenity hides.
pub(super) struct Sequences(Shards, Vec<AtomicU64>);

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
    stage: Option<ConnectionStage>,
    latency: Option<Duration>,
    /// When the shard was last up, or serenity last got anywhere with it.
    progressed: Instant,
    restarts: u32,
}

/// Watches every shard, for ever.
pub(super) async fn shards(bot: &Bot, manager: &Arc<ShardManager>) -> Infallible {
    let mut watches: Vec<Watch> =
        bot.lobby.shards.ids().map(|shard| Watch::new(bot, shard)).collect();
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
        Self { bot, shard, stage: None, latency: None, progressed: Instant::now(), restarts: 0 }
    }

    /// Looks at the shard's runner, which is missing while serenity waits to start one.
    fn look(&mut self, runner: Option<&ShardRunnerInfo>, manager: &Arc<ShardManager>) {
        self.note_stage(runner.map(|runner| runner.stage));
        let Some(runner) = runner else {
            return;
        };
        self.note_latency(runner.latency);
        if self.bot.lobby.should_probe(self.shard) {
            self.probe(&runner.runner_tx);
        }
        if self.bot.lobby.uptime.is_up(self.shard) {
            (self.progressed, self.restarts) = (Instant::now(), 0);
        } else if self.progressed.elapsed() > PATIENCE * (1 << self.restarts.min(MOST_DOUBLINGS)) {
            self.restart(&runner.runner_tx, manager);
        }
    }

    /// Notes how far serenity says that the connection has got.
    fn note_stage(&mut self, stage: Option<ConnectionStage>) {
        if std::mem::replace(&mut self.stage, stage) == stage {
            return;
        }
        self.progressed = Instant::now();
        if let None | Some(ConnectionStage::Connecting) = stage {
            self.bot.lobby.uptime.dropped(self.shard);
        }
        if stage.is_none() {
            self.bot.sequences.of(self.shard).store(0, Relaxed);
        }
    }

    /// Takes a new latency as a sign of life. Discord acknowledges heartbeats with no session too.
    fn note_latency(&mut self, latency: Option<Duration>) {
        let is_new = std::mem::replace(&mut self.latency, latency) != latency && latency.is_some();
        let is_connected = self.stage != Some(ConnectionStage::Connecting);
        if is_new && is_connected && self.bot.sequences.of(self.shard).load(Relaxed) > 0 {
            self.bot.lobby.uptime.heard(self.shard, self.bot.lobby.time.now());
        }
    }

    /// Sends a heartbeat. If the socket has ended, so does serenity's runner, without a word.
    fn probe(&self, runner: &ShardMessenger) {
        let sequence = Some(self.bot.sequences.of(self.shard).load(Relaxed)).filter(|&n| n > 0);
        runner.websocket_message(json!({ "op": 1, "d": sequence }).to_string().into());
    }

    /// Has serenity start the shard afresh.
    fn restart(&mut self, runner: &ShardMessenger, manager: &Arc<ShardManager>) {
        tracing::warn!("shard {} has stopped answering, and is being restarted", self.shard);
        (self.progressed, self.restarts) = (Instant::now(), self.restarts + 1);
        // A runner that is told to close a socket that has ended would spin for ever.
        self.probe(runner);
        let (manager, shard) = (Arc::clone(manager), ShardId(self.shard));
        tokio::spawn(async move { manager.restart(shard).await });
    }
}
