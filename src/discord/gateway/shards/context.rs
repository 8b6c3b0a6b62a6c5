//! Making the `Context` that serenity's `EventHandler` is called with.
//!
//! A `Context` needs a runner, and a runner needs an open connection. So the bot opens one at start
//! and drops it unused, which also shows whether the gateway can be reached.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::time::{sleep, timeout};

use super::connection::CONNECT_TIMEOUT;
use crate::discord::gateway::error::RunError;

const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Its `shard` leads nowhere, so a handler cannot send to the gateway.
pub async fn make(url: &str, http: Http) -> Result<Context, RunError> {
    let shard = timeout(GIVE_UP_AFTER, connect(url)).await.or(Err(RunError::GatewaySilent))?;
    let http = Arc::new(http);
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        manager: idle_manager(http.clone()),
        shard,
        http: http.clone(),
    });
    let shard = ShardMessenger::new(&runner);
    Ok(Context { data: Arc::default(), shard, shard_id: ShardId(0), http })
}

async fn connect(url: &str) -> Shard {
    let url = Arc::new(tokio::sync::Mutex::new(url.to_owned()));
    let info = ShardInfo { id: ShardId(0), total: 1 };
    loop {
        let shard = Shard::new(url.clone(), "", info, GatewayIntents::empty(), None);
        match timeout(CONNECT_TIMEOUT, Box::pin(shard)).await {
            Ok(Ok(shard)) => return shard,
            Ok(Err(error)) => tracing::warn!("could not connect to the gateway: {error}"),
            Err(_) => tracing::warn!("the gateway did not answer"),
        }
        sleep(RETRY_AFTER).await;
    }
}

/// A runner needs a manager too. This one is never asked to start a shard.
fn idle_manager(http: Arc<Http>) -> Arc<ShardManager> {
    let options = ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    };
    ShardManager::new(options).0
}
