//! This process's shards.
//!
//! serenity's own runner is not used: it spins after some close codes and does not report them,
//! waits for ever on a silent gateway, and identifies without limit.

mod connection;
mod context;
mod identify;
mod locate;
mod session;
mod shard;
mod socket;

pub use identify::IDENTIFY_GAP;
pub use locate::{Gateway, fetch};

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::error::RunError;
use crate::discord::http::Rest;
use crate::runtime::Uptime;
use identify::IdentifyQueue;
use shard::{Common, Dispatch, Shard};

/// Time for a shard's next tick, and for Discord to answer its close.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(700);

pub struct ShardPool {
    common: Arc<Common>,
    running: JoinSet<Result<(), RunError>>,
}

impl ShardPool {
    pub fn new(gateway: Gateway, rest: Arc<Rest>, uptime: Arc<Uptime>, dispatch: Dispatch) -> Self {
        let identifies = IdentifyQueue::new(rest.clone(), gateway.limit, gateway.shards);
        let stop = CancellationToken::new();
        let common = Arc::new(Common { gateway, rest, uptime, dispatch, identifies, stop });
        Self { common, running: JoinSet::new() }
    }

    /// Returns only if Discord turns a shard away for good.
    pub async fn run(&mut self) -> Result<(), RunError> {
        let Common { gateway, rest, .. } = &*self.common;
        let context = context::make(&gateway.url, rest.for_serenity()).await?;
        for id in gateway.shards.ids() {
            self.running.spawn(Shard::new(id, self.common.clone(), context.clone()).run());
        }
        self.running.join_next().await.unwrap_or(Ok(Ok(()))).map_err(io::Error::from)?
    }

    /// Ends every session, which takes the bot offline at once.
    pub async fn close(mut self) {
        self.common.stop.cancel();
        let all_closed = async { while self.running.join_next().await.is_some() {} };
        // A shard that is still connecting has no session to end.
        let _ = timeout(CLOSE_TIMEOUT, all_closed).await;
    }
}
