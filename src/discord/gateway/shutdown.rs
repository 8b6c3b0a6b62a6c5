//! Stopping without cutting anyone off. The waits here add up to under 10 s.

use std::io;
use std::time::Duration;

use serenity::all::{ShardManager, ShardRunnerMessage};
use tokio::time::{sleep, timeout};

use crate::discord::Bot;

/// serenity looks for orders to a shard every half second.
const CLOSING: Duration = Duration::from_millis(700);

/// How long what is in flight gets to finish.
const FINISHING: Duration = Duration::from_secs(5);

/// How long each of the last two steps gets: apologising for what is left, and closing the store.
const LAST_STEP: Duration = Duration::from_millis(1500);

/// Leaves the gateway, finishes what is in flight, and closes the store.
pub(in crate::discord) async fn gracefully(bot: &Bot, manager: &ShardManager) {
    tracing::info!("stopping");
    for (&shard, runner) in manager.runners.lock().await.iter() {
        runner.runner_tx.send_to_shard(ShardRunnerMessage::Shutdown(shard, 1000));
    }
    sleep(CLOSING).await;
    bot.tasks.close();
    if timeout(FINISHING, bot.tasks.wait()).await.is_err() {
        bot.giving_up.cancel();
    }
    // All that was shown has been committed, so running out of time here loses nothing.
    let _ = timeout(LAST_STEP, bot.tasks.wait()).await;
    let _ = timeout(LAST_STEP, bot.db.close()).await;
}

/// Waits for Ctrl-C, or for a service manager's request to stop.
#[cfg(unix)]
pub(in crate::discord) async fn signal() -> io::Result<()> {
    use tokio::signal::unix::{self, SignalKind};
    let mut terminate = unix::signal(SignalKind::terminate())?;
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = terminate.recv() => Ok(()),
    }
}

/// Waits for Ctrl-C.
#[cfg(not(unix))]
pub(in crate::discord) async fn signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
