//! Keeping each shard connected.
//!
//! serenity's runner reads the socket and calls the handler. Its manager is not used: it waits for
//! ever on a silent gateway, ends a session that could be resumed, and identifies without limit.

mod connection;
mod identify;
mod locate;
mod session;

pub use locate::{Gateway, fetch};
pub use session::Sessions;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_all;
use parking_lot::Mutex;
use serenity::all::{RawEventHandler, ShardId, ShardInfo, ShardMessenger, ShardRunnerMessage};
use tokio::time::sleep;

use super::error::RunError;
use crate::discord::http::Rest;
use crate::model::Shards;
use crate::runtime::{Runtime, Uptime};
use connection::{Connection, Ended};
use identify::{Backoff, IdentifyQueue, Turn};
use session::Session;

/// The wait between one connection and the next.
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

pub struct ShardPool {
    shards: Shards,
    url: String,
    rest: Arc<Rest>,
    uptime: Arc<Uptime>,
    sessions: Arc<Sessions>,
    handler: Arc<dyn RawEventHandler>,
    identifies: IdentifyQueue,
    /// Each shard's newest runner.
    runners: Mutex<Vec<Option<ShardMessenger>>>,
}

impl ShardPool {
    pub fn new(
        runtime: &Runtime,
        rest: Arc<Rest>,
        gateway: Gateway,
        sessions: Arc<Sessions>,
        handler: Arc<dyn RawEventHandler>,
    ) -> Self {
        Self {
            shards: runtime.shards,
            url: gateway.url,
            identifies: IdentifyQueue::new(rest.clone(), gateway.limit),
            rest,
            uptime: runtime.uptime.clone(),
            sessions,
            handler,
            runners: Mutex::new(runtime.shards.ids().map(|_| None).collect()),
        }
    }

    /// Returns only if Discord turns the bot away for good.
    pub async fn run(&self) -> Result<Infallible, RunError> {
        select_all(self.shards.ids().map(|shard| Box::pin(self.keep_connected(shard)))).await.0
    }

    /// Ends every session, which takes the bot offline at once.
    pub fn close(&self) {
        for (shard, runner) in self.shards.ids().zip(&*self.runners.lock()) {
            if let Some(runner) = runner {
                runner.send_to_shard(ShardRunnerMessage::Shutdown(ShardId(shard), 1000));
            }
        }
    }

    async fn keep_connected(&self, shard: u32) -> Result<Infallible, RunError> {
        let session = self.sessions.of(shard);
        let mut backoff = Backoff::default();
        loop {
            let turn = if session.can_resume() {
                None
            } else {
                Some(self.identifies.wait_for_turn(backoff.next_identify()).await)
            };
            if let Some(connection) = self.open(shard, session, turn).await
                && connection.watch(&self.uptime, session).await? == Ended::ByDiscord
                && !session.can_resume()
            {
                backoff.session_refused();
            }
            self.uptime.disconnected(shard);
            sleep(RECONNECT_AFTER).await;
        }
    }

    async fn open(
        &self,
        shard: u32,
        session: &Session,
        turn: Option<Turn<'_>>,
    ) -> Option<Connection> {
        let info = ShardInfo { id: ShardId(shard), total: self.shards.total() };
        let http = Arc::new(self.rest.for_serenity());
        let opened = Connection::open(info, &self.url, session, http, self.handler.clone()).await;
        let connection = opened
            .inspect_err(|why| tracing::warn!("shard {shard} could not connect: {why}"))
            .ok()?;
        if let Some(turn) = turn {
            turn.spend();
        }
        self.runners.lock()[self.shards.index(shard)] = Some(connection.messenger());
        Some(connection)
    }
}
