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

use crate::model::Shards;
use crate::runtime::Uptime;

const CHECK_EVERY: Duration = Duration::from_millis(200);

/// How long a shard may be down before its runner is ended.
const SHARD_RESTART_AFTER: Duration = Duration::from_secs(8);

/// Each restart doubles that, this many times at most: Discord allows a bot 1,000 a day.
const MAX_DOUBLINGS: u32 = 8;

/// After this long with no restart, the earlier ones are forgotten.
const FORGET_RESTARTS_AFTER: Duration = Duration::from_hours(1);

/// How long to wait for a restart that serenity had already begun, which takes it 5 s.
const SERENITY_RESTART: Duration = Duration::from_secs(6);

/// How many events each shard's session has had, which a heartbeat must say and serenity hides.
pub struct Sequences(Shards, Vec<AtomicU64>);

impl Sequences {
    pub fn new(shards: Shards) -> Self {
        Self(shards, shards.ids().map(|_| AtomicU64::new(0)).collect())
    }

    pub fn count(&self, shard: u32, is_new_session: bool) {
        self.of(shard).update(Relaxed, Relaxed, |last| if is_new_session { 1 } else { last + 1 });
    }

    fn of(&self, shard: u32) -> &AtomicU64 {
        &self.1[self.0.index(shard)]
    }
}

pub async fn shards(
    uptime: &Uptime,
    sequences: &Sequences,
    manager: &Arc<ShardManager>,
) -> Infallible {
    let watch = |shard| ShardWatch::new(uptime, shard, sequences.of(shard));
    let mut watches: Vec<ShardWatch> = sequences.0.ids().map(watch).collect();
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        let runners = manager.runners.lock().await;
        for watch in &mut watches {
            watch.check(runners.get(&ShardId(watch.shard)), manager);
        }
    }
}

struct ShardWatch<'a> {
    uptime: &'a Uptime,
    shard: u32,
    sequence: &'a AtomicU64,
    runner: Option<ShardMessenger>,
    stage: Option<ConnectionStage>,
    /// The latency and the count of events. A change in either is a sign of life.
    activity: (Option<Duration>, u64),
    /// When the shard was last up, or last reached a new stage.
    progressed: Instant,
    /// When its runner was ended, if nothing has happened since.
    ended: Option<Instant>,
    /// How many restarts there have been lately, and when the last was.
    restarts: (u32, Instant),
}

impl<'a> ShardWatch<'a> {
    fn new(uptime: &'a Uptime, shard: u32, sequence: &'a AtomicU64) -> Self {
        Self {
            uptime,
            shard,
            sequence,
            runner: None,
            stage: None,
            activity: (None, 0),
            progressed: Instant::now(),
            ended: None,
            restarts: (0, Instant::now()),
        }
    }

    /// The runner is missing while serenity waits to start one.
    fn check(&mut self, runner: Option<&ShardRunnerInfo>, manager: &Arc<ShardManager>) {
        self.note_stage(runner.map(|runner| runner.stage));
        self.runner = runner.map(|runner| runner.runner_tx.clone());
        let Some(runner) = runner else { return };
        self.note_activity(runner.latency);
        if self.uptime.begin_probe(self.shard) {
            self.probe();
        }
        self.restart_if_down(manager);
    }

    /// Ends the runner of a shard that has been down too long, and later has serenity start another.
    fn restart_if_down(&mut self, manager: &Arc<ShardManager>) {
        let shard = self.shard;
        let (count, last) = self.restarts;
        let recent = if last.elapsed() < FORGET_RESTARTS_AFTER { count } else { 0 };
        let allowed = SHARD_RESTART_AFTER * (1 << recent.min(MAX_DOUBLINGS));
        match self.ended {
            _ if self.uptime.is_up(shard) => self.note_progress(),
            None if self.progressed.elapsed() > allowed => {
                tracing::warn!("shard {shard} has stopped answering, and is being restarted");
                self.ended = Some(Instant::now());
                self.restarts = (recent + 1, Instant::now());
                self.end_runner();
            }
            Some(ended) if ended.elapsed() > SERENITY_RESTART => {
                self.note_progress();
                let manager = Arc::clone(manager);
                tokio::spawn(async move { manager.restart(ShardId(shard)).await });
            }
            _ => {}
        }
    }

    fn note_progress(&mut self) {
        self.progressed = Instant::now();
        self.ended = None;
    }

    fn note_stage(&mut self, stage: Option<ConnectionStage>) {
        if std::mem::replace(&mut self.stage, stage) == stage {
            return;
        }
        self.note_progress();
        match stage {
            // serenity can replace a runner and leave it running.
            None | Some(ConnectionStage::Disconnected) => self.end_runner(),
            Some(ConnectionStage::Connecting) => self.uptime.disconnected(self.shard),
            _ => {}
        }
    }

    /// Activity counts only within a session, since Discord acknowledges heartbeats without one too.
    fn note_activity(&mut self, latency: Option<Duration>) {
        let events = self.sequence.load(Relaxed);
        let is_new = std::mem::replace(&mut self.activity, (latency, events)) != (latency, events);
        if is_new && events > 0 && self.stage != Some(ConnectionStage::Connecting) {
            self.uptime.heard(self.shard);
        }
    }

    /// Sends a heartbeat. If the socket has closed, that silently ends serenity's runner.
    fn probe(&self) {
        let Some(runner) = &self.runner else { return };
        let sequence = Some(self.sequence.load(Relaxed)).filter(|&n| n > 0);
        runner.websocket_message(json!({ "op": 1, "d": sequence }).to_string().into());
    }

    /// Ends the runner that was seen last, and its session.
    fn end_runner(&self) {
        let Some(runner) = &self.runner else { return };
        // A runner that is told to close a socket that has already closed would spin for ever.
        self.probe();
        runner.send_to_shard(ShardRunnerMessage::Shutdown(ShardId(self.shard), 1000));
        self.sequence.store(0, Relaxed);
        self.uptime.disconnected(self.shard);
    }
}
