//! Stopping without cutting anyone off. The waits here add up to under 10 s.

use std::io;
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::runtime::Database;

const FINISH_TIMEOUT: Duration = Duration::from_secs(5);

/// For each of the last two steps: apologising for what is left, and closing the store.
const LAST_STEP_TIMEOUT: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct Shutdown {
    /// All that is in flight.
    pub tasks: TaskTracker,
    /// Cancelled when that has taken too long.
    pub give_up: CancellationToken,
}

impl Shutdown {
    /// Finishes what is in flight, and closes the store.
    pub async fn run(&self, db: &Database) {
        self.tasks.close();
        if timeout(FINISH_TIMEOUT, self.tasks.wait()).await.is_err() {
            self.give_up.cancel();
        }
        // All that was shown has been committed, so running out of time here loses nothing.
        let _ = timeout(LAST_STEP_TIMEOUT, self.tasks.wait()).await;
        let _ = timeout(LAST_STEP_TIMEOUT, db.close()).await;
    }
}

/// Waits for Ctrl-C, or for a service manager's request to stop.
#[cfg(unix)]
pub async fn signal() -> io::Result<()> {
    use tokio::signal::unix::{self, SignalKind};
    let mut terminate = unix::signal(SignalKind::terminate())?;
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = terminate.recv() => Ok(()),
    }
}

/// Waits for Ctrl-C or Ctrl-Break, for the window to be closed, or for Windows to shut down.
#[cfg(windows)]
pub async fn signal() -> io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_close, ctrl_shutdown};
    let (mut broken, mut closed, mut shut_down) = (ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = broken.recv() => Ok(()),
        _ = closed.recv() => Ok(()),
        _ = shut_down.recv() => Ok(()),
    }
}
