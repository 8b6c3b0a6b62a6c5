//! Drawing with no request to answer: timeouts, the computer's slower moves, and boards that failed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;

use super::messages::Boards;
use crate::discord::http::RestError;
use crate::discord::jobs::{JobError, JobResult};
use crate::lobby::{Computer, Lobby};
use crate::model::GameKey;
use crate::runtime::Runtime;

/// How long a board waits for the computer's move, so that both moves show in one update.
const COMPUTER_WAIT: Duration = Duration::from_millis(400);

/// How soon to look again at a board that was drawn, and is owed all the same.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// How many boards are redrawn at once in the background. More would only delay players' edits.
const MAX_BACKGROUND_REDRAWS: usize = 64;

/// How far back to check boards against the store. Another process is noticed within 10 s.
const CHECK_BACK: Duration = Duration::from_secs(20);

pub struct Redrawer {
    boards: Arc<Boards>,
    lobby: Arc<Lobby>,
    computer: Arc<Computer>,
    runtime: Runtime,
    tasks: TaskTracker,
    permits: Semaphore,
}

impl Redrawer {
    pub fn new(
        runtime: &Runtime,
        boards: Arc<Boards>,
        lobby: Arc<Lobby>,
        tasks: TaskTracker,
    ) -> Self {
        let computer = Arc::new(Computer::new(lobby.clone()));
        let permits = Semaphore::new(MAX_BACKGROUND_REDRAWS);
        Self { boards, lobby, computer, runtime: runtime.clone(), tasks, permits }
    }

    /// The job of a late board, which lasts until that is drawn or refused for good.
    pub async fn draw_late(&self, game: GameKey) -> JobResult {
        self.lobby.reload(game).await?;
        self.boards.redraw(game).await?;
        let still_owed = self.lobby.owed_boards().pause(game);
        Ok(still_owed.map(|_| self.runtime.now() + LOOK_AGAIN_AFTER).into())
    }

    /// Redraws a game in a task of its own, with the computer's move if that is due.
    pub fn redraw_soon(self: &Arc<Self>, game: GameKey) {
        self.lobby.owe_board(game);
        let this = Arc::clone(self);
        self.tasks.spawn(async move {
            let search = this.prompt_computer(game).await;
            this.redraw_in_background(game).await;
            this.show_late_move(game, search).await;
        });
    }

    /// Like [`Redrawer::redraw_soon`], but even if this process has drawn the game as it is.
    pub fn redraw_anyway(self: &Arc<Self>, game: GameKey) {
        let this = Arc::clone(self);
        self.tasks.spawn(async move {
            this.boards.mark_undrawn(game).await;
            this.redraw_soon(game);
        });
    }

    /// Redraws a game ahead of those in the background.
    pub async fn redraw_now(&self, game: GameKey) {
        self.lobby.owe_board(game);
        // A board that fails stays owed, and so becomes a job.
        match self.boards.redraw(game).await {
            Ok(()) | Err(JobError::Discord(RestError::HeldBack(_))) => {}
            Err(error) => tracing::info!("a board could not be edited: {error}"),
        }
    }

    /// Mends the boards on which this process's edit may have landed after another's newer one.
    pub fn check_recent_boards(self: &Arc<Self>) {
        let this = Arc::clone(self);
        tokio::spawn(async move {
            for game in this.boards.drawn_since(this.runtime.now().minus(CHECK_BACK)) {
                this.lobby.reload(game).await.ok()?;
                this.redraw_soon(game);
            }
            Some(())
        });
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

    /// Another task may have drawn the board while this one waited.
    async fn redraw_in_background(&self, game: GameKey) {
        let _permit = self.permits.acquire().await;
        if self.lobby.owed_boards().pause(game).is_some() {
            self.redraw_now(game).await;
        }
    }
}
