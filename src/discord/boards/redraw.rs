//! Drawing what happens with no request to answer: timeouts, and the computer's slower moves.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;

use super::messages::Boards;
use crate::lobby::Computer;
use crate::model::GameKey;

/// How long a board waits for the computer's move, so that both moves show in one update.
const COMPUTER_WAIT: Duration = Duration::from_millis(400);

/// The waits before each retry of a board that Discord could not take.
const RETRIES: [Duration; 3] =
    [Duration::from_secs(5), Duration::from_secs(20), Duration::from_mins(1)];

/// How many boards are redrawn at once in the background. More would only delay players' edits.
const MAX_BACKGROUND_REDRAWS: usize = 16;

pub struct Redrawer {
    boards: Arc<Boards>,
    computer: Arc<Computer>,
    tasks: TaskTracker,
    permits: Semaphore,
}

impl Redrawer {
    pub fn new(boards: Arc<Boards>, computer: Computer, tasks: TaskTracker) -> Self {
        let permits = Semaphore::new(MAX_BACKGROUND_REDRAWS);
        Self { boards, computer: Arc::new(computer), tasks, permits }
    }

    /// Redraws a game in a task of its own, with the computer's move if that is due.
    pub fn redraw_soon(self: &Arc<Self>, game: GameKey) {
        let this = Arc::clone(self);
        self.tasks.spawn(async move {
            let search = this.prompt_computer(game).await;
            this.retry_after(game, this.redraw_in_background(game).await);
            this.show_late_move(game, search).await;
        });
    }

    /// Redraws a game ahead of those in the background, and again later if Discord is in trouble.
    pub async fn redraw_now(self: &Arc<Self>, game: GameKey) {
        self.retry_after(game, self.boards.redraw(game).await);
    }

    /// Waits a moment for the computer, if it is to move. Returns its task if that needs longer.
    pub async fn prompt_computer(&self, game: GameKey) -> Option<JoinHandle<()>> {
        let mut task = self.computer.prompt(game)?;
        tokio::time::timeout(COMPUTER_WAIT, &mut task).await.is_err().then_some(task)
    }

    /// Draws the computer's move once it comes. A cancelled search leaves nothing new to draw.
    pub async fn show_late_move(self: &Arc<Self>, game: GameKey, search: Option<JoinHandle<()>>) {
        if let Some(search) = search
            && search.await.is_ok()
        {
            self.redraw_now(game).await;
        }
    }

    fn retry_after(self: &Arc<Self>, game: GameKey, wait: Option<Duration>) {
        let Some(mut wait) = wait else { return };
        let this = Arc::clone(self);
        tokio::spawn(async move {
            for usual in RETRIES {
                tokio::time::sleep(wait.max(usual)).await;
                wait = this.redraw_in_background(game).await?;
            }
            Some(())
        });
    }

    async fn redraw_in_background(&self, game: GameKey) -> Option<Duration> {
        let _permit = self.permits.acquire().await;
        self.boards.redraw(game).await
    }
}
