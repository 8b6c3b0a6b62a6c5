//! One run of serenity's shard runner, and watching it for signs of life.
//!
//! serenity tells nobody when a connection drops, and takes over a minute to notice a silent one.
//! So a quiet shard is sent a heartbeat of our own, and the acknowledgement shows as a change in
//! serenity's figure for the latency.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    ConnectionStage, GatewayIntents, Http, RawEventHandler, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerOptions,
};
use tokio::task::JoinHandle;
use tokio::time::error::Elapsed;
use tokio::time::{Instant, timeout};
use tracing::subscriber::{NoSubscriber, with_default};

use super::session::Session;
use crate::runtime::Uptime;

const CHECK_EVERY: Duration = Duration::from_millis(200);

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How long a new connection may take to get READY or RESUMED. At 15 s with no Hello, serenity
/// would stop by itself, which looks like a refused session.
const SESSION_TIMEOUT: Duration = Duration::from_secs(14);

/// How long a connection that was up may be down before it is replaced.
const REPLACE_AFTER: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(super) enum ConnectError {
    #[error("the gateway did not answer")]
    TimedOut(#[from] Elapsed),
    #[error(transparent)]
    Gateway(#[from] Box<serenity::Error>),
    #[error(transparent)]
    System(#[from] io::Error),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ended {
    ByDiscord,
    BySilence,
}

pub(super) struct Connection {
    shard: ShardId,
    runner: JoinHandle<Result<(), Box<serenity::Error>>>,
    messenger: ShardMessenger,
    /// The runner reports its latency here.
    manager: Arc<ShardManager>,
    /// The latency and the count of events. A change in either is a sign of life.
    activity: (Option<Duration>, u64),
    /// When to replace it, unless it is up by then.
    deadline: Instant,
}

impl Connection {
    /// Connects, and starts a runner that resumes the session, or identifies if there is none.
    pub async fn open(
        info: ShardInfo,
        first_url: &str,
        session: &Session,
        http: Arc<Http>,
        handler: Arc<dyn RawEventHandler>,
    ) -> Result<Self, ConnectError> {
        *session.url.lock().await = session.next_url(first_url);
        let connect =
            Shard::new(session.url.clone(), http.token(), info, GatewayIntents::GUILDS, None);
        let mut shard = timeout(CONNECT_TIMEOUT, connect).await?.map_err(Box::new)?;
        if let Some(ready) = session.as_ready() {
            // serenity would warn that the sequence number has jumped.
            with_default(NoSubscriber::new(), || shard.handle_event(&Ok(ready)).map_err(Box::new))?;
        }
        let manager = idle_manager(&http)?;
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![handler],
            manager: manager.clone(),
            shard,
            http,
        });
        Ok(Self::start(info.id, runner, manager, session.events()).await)
    }

    pub fn messenger(&self) -> ShardMessenger {
        self.messenger.clone()
    }

    /// Reports signs of life until the connection ends. An error means that no other would work.
    ///
    /// serenity does not say why a runner stopped. So a session is forgotten only once an attempt
    /// to resume it has been turned down.
    pub async fn watch(mut self, uptime: &Uptime, session: &Session) -> serenity::Result<Ended> {
        while Instant::now() < self.deadline {
            if let Ok(stopped) = timeout(CHECK_EVERY, &mut self.runner).await {
                stopped.unwrap_or(Ok(())).map_err(|error| *error)?;
                if !session.is_established() {
                    session.forget();
                }
                return Ok(Ended::ByDiscord);
            }
            self.check(uptime, session).await;
        }
        tracing::warn!("shard {} has stopped answering, and is connecting again", self.shard);
        // A runner that spins on a closed socket cannot be aborted, but a failed send ends it.
        self.probe(session);
        self.runner.abort();
        Ok(Ended::BySilence)
    }

    async fn start(
        shard: ShardId,
        mut runner: ShardRunner,
        manager: Arc<ShardManager>,
        events: u64,
    ) -> Self {
        let messenger = ShardMessenger::new(&runner);
        let stage = ConnectionStage::Handshake;
        let info = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage };
        manager.runners.lock().await.insert(shard, info);
        // Without this, a runner that asks to be restarted would first wait 5 s for its own end.
        manager.shutdown_finished(shard);
        let runner = tokio::spawn(async move { Box::pin(runner.run()).await.map_err(Box::new) });
        let deadline = Instant::now() + SESSION_TIMEOUT;
        Self { shard, runner, messenger, manager, activity: (None, events), deadline }
    }

    /// Activity counts only within a session, since Discord acknowledges heartbeats without one too.
    async fn check(&mut self, uptime: &Uptime, session: &Session) {
        let latency = self.manager.runners.lock().await.get(&self.shard).and_then(|it| it.latency);
        let activity = (latency, session.events());
        if std::mem::replace(&mut self.activity, activity) != activity && session.is_established() {
            uptime.heard(self.shard.0);
        }
        if uptime.begin_probe(self.shard.0) {
            self.probe(session);
        }
        if uptime.is_up(self.shard.0) {
            self.deadline = Instant::now() + REPLACE_AFTER;
        }
    }

    fn probe(&self, session: &Session) {
        let sequence = Some(session.events()).filter(|&count| count > 0);
        self.messenger.websocket_message(json!({ "op": 1, "d": sequence }).to_string().into());
    }
}

/// A runner needs a manager. This one starts no shard, since its task is in a runtime that never runs.
fn idle_manager(http: &Arc<Http>) -> io::Result<Arc<ShardManager>> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = runtime.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: GatewayIntents::GUILDS,
        presence: None,
    });
    drop(entered);
    runtime.shutdown_background();
    Ok(manager)
}
