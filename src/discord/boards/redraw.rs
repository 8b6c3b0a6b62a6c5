//! Drawing with no request to answer: timeouts, the computer's slower moves, and boards that failed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;

use super::messages::Boards;
use crate::lobby::{Computer, Lobby, OwedBoards};
use crate::model::GameKey;
use crate::runtime::{Runtime, Time, Uptime};

/// How long a board waits for the computer's move, so that both moves show in one update.
const COMPUTER_WAIT: Duration = Duration::from_millis(400);

const TICK: Duration = Duration::from_millis(250);

/// The wait before another try at a board, where Discord names none.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The same, once the board has failed for so long that its clock runs again.
const SLOW_RETRY_AFTER: Duration = Duration::from_mins(1);

/// A ban may be lifted sooner than it says. A route's own limit is still kept, by its headers.
const MAX_NAMED_WAIT: Duration = Duration::from_secs(10);

/// How many boards are redrawn at once in the background. More would only delay players' edits.
const MAX_BACKGROUND_REDRAWS: usize = 64;

/// How far back to check boards against the store. Another process is noticed within 10 s.
const CHECK_BACK: Duration = Duration::from_secs(20);

pub struct Redrawer {
    boards: Arc<Boards>,
    lobby: Arc<Lobby>,
    owed: Arc<OwedBoards>,
    computer: Arc<Computer>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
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
        Self {
            boards,
            owed: lobby.owed_boards(),
            computer: Arc::new(Computer::new(runtime, lobby.clone())),
            lobby,
            time: runtime.time.clone(),
            uptime: runtime.uptime.clone(),
            tasks,
            permits: Semaphore::new(MAX_BACKGROUND_REDRAWS),
        }
    }

    /// Tries each owed board until it is drawn or refused for good. While Discord is down or a route
    /// is blocked, their clocks stand however long that takes.
    pub async fn run(self: &Arc<Self>) -> Infallible {
        loop {
            tokio::time::sleep(TICK).await;
            let health = self.uptime.health();
            if !health.rest || !health.blocked.is_empty() {
                self.owed.extend_pauses(self.time.now());
            }
            self.try_due_boards();
        }
    }

    /// Redraws a game in a task of its own, with the computer's move if that is due.
    pub fn redraw_soon(self: &Arc<Self>, game: GameKey) {
        self.lobby.owe_board(game);
        self.owed.try_again_in(game, SLOW_RETRY_AFTER);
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

    /// Redraws a game ahead of those in the background. If Discord is in trouble, it stays owed.
    pub async fn redraw_now(&self, game: GameKey) {
        self.lobby.owe_board(game);
        let is_paused = self.owed.is_paused(game, self.time.now());
        let usual = if is_paused { RETRY_AFTER } else { SLOW_RETRY_AFTER };
        // If the game has changed meanwhile, its board is still owed after a success.
        let wait = self.boards.redraw(game, usual).await.unwrap_or(RETRY_AFTER);
        self.owed.try_again_in(game, wait.min(usual.max(MAX_NAMED_WAIT)));
    }

    /// Mends the boards on which this process's edit may have landed after another's newer one.
    pub fn check_recent_boards(self: &Arc<Self>) {
        let this = Arc::clone(self);
        tokio::spawn(async move {
            for game in this.boards.drawn_since(this.time.now().minus(CHECK_BACK)) {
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

    /// The games in play go first.
    fn try_due_boards(self: &Arc<Self>) {
        let mut due = self.owed.take_due();
        due.sort_by_cached_key(|&key| self.lobby.cached(key).is_none_or(|game| !game.is_live()));
        for game in due {
            let this = Arc::clone(self);
            self.tasks.spawn(async move { this.redraw_in_background(game).await });
        }
    }

    /// Another task may have drawn the board while this one waited.
    async fn redraw_in_background(&self, game: GameKey) {
        let _permit = self.permits.acquire().await;
        if self.owed.pause(game).is_some() {
            self.redraw_now(game).await;
        }
    }
}
