//! Posting what a running tournament needs, one message at a time: announcements, boards, its card.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use super::cards::Cards;
use super::views;
use crate::discord::boards::{Boards, Redrawer};
use crate::discord::features::Shared;
use crate::discord::http::{POST_GAP, Rest, RestError, UNKNOWN_CHANNEL};
use crate::lobby::Lobby;
use crate::model::{GameKey, Tournament, TournamentId};
use crate::runtime::Time;
use crate::services::tournaments::{Director, TournamentTask, Tournaments};
use crate::store::StoreError;

/// The wait after Discord has refused a board, since too many refusals get a bot banned.
const AFTER_REFUSAL: Duration = Duration::from_mins(1);

/// The wait after a failure for which Discord names no time.
const AFTER_FAILURE: Duration = Duration::from_secs(10);

/// A tournament is cancelled if a round's boards are still being refused after this long.
const CANCEL_AFTER: Duration = Duration::from_hours(24);

#[derive(Debug, thiserror::Error)]
enum PostError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] RestError),
}

pub struct Poster {
    rest: Arc<Rest>,
    time: Arc<Time>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
    director: Director,
    boards: Arc<Boards>,
    redrawer: Arc<Redrawer>,
    cards: Arc<Cards>,
    tasks: TaskTracker,
    /// The tournaments that have a task, and whether each has been woken since the task last looked.
    running: Mutex<HashMap<TournamentId, bool>>,
}

impl Poster {
    pub fn new(shared: &Shared, cards: Arc<Cards>) -> Self {
        let Shared { runtime, lobby, tournaments, .. } = shared;
        Self {
            rest: shared.rest.clone(),
            time: runtime.time.clone(),
            lobby: lobby.clone(),
            tournaments: tournaments.clone(),
            director: Director::new(runtime, lobby.clone(), tournaments.clone()),
            boards: shared.boards.clone(),
            redrawer: shared.redrawer.clone(),
            cards,
            tasks: shared.tasks.clone(),
            running: Mutex::default(),
        }
    }

    /// Starts a task that does all that a tournament needs. If it has one, that looks again.
    pub fn wake(self: &Arc<Self>, id: TournamentId) {
        if self.running.lock().insert(id, true).is_none() {
            let this = Arc::clone(self);
            self.tasks.spawn(async move {
                while this.take_wake_up(id) {
                    this.run(id).await;
                }
            });
        }
    }

    /// Whether a tournament has been woken since this was last asked. If not, its task must end.
    fn take_wake_up(&self, id: TournamentId) -> bool {
        match self.running.lock().entry(id) {
            Entry::Occupied(woken) if !woken.get() => woken.remove(),
            entry => std::mem::take(entry.or_default()),
        }
    }

    /// Takes steps until none is left, the store fails or the bot is stopping.
    async fn run(&self, id: TournamentId) {
        while !self.tasks.is_closed() {
            let wait = match self.step(id).await {
                Ok(Some(wait)) => wait,
                Ok(None) => return,
                Err(PostError::Discord(error)) => {
                    tracing::warn!("a tournament is held up: {error}");
                    error.retry_delay(AFTER_FAILURE).unwrap_or(AFTER_REFUSAL).max(POST_GAP)
                }
                // The fault has been logged, and maintenance wakes the tournament again.
                Err(PostError::Store(_)) => {
                    self.running.lock().insert(id, false);
                    return;
                }
            };
            self.sleep(wait).await;
        }
    }

    /// Returns how long to wait before the next step, unless there is none.
    async fn step(&self, id: TournamentId) -> Result<Option<Duration>, PostError> {
        let Some((tournament, task)) = self.director.next_task(id).await? else { return Ok(None) };
        match task {
            TournamentTask::Announce => self.announce(&tournament).await.map(Some),
            TournamentTask::PostBoard(game) => match self.post_board(game).await {
                Err(PostError::Discord(error)) if error.is_refusal() => {
                    Ok(Some(self.wait_or_cancel(&tournament, &error).await?))
                }
                posted => posted.map(Some),
            },
            TournamentTask::UpdateCard => {
                self.cards.redraw(tournament.channel, id).await;
                self.director.mark_idle(&tournament).await?;
                Ok(None)
            }
        }
    }

    /// Announces a round or the podium. One that Discord refuses is left out.
    async fn announce(&self, tournament: &Tournament) -> Result<Duration, PostError> {
        let announced = tournament.announcements();
        let names = self.cards.names(tournament).await;
        let view = views::announcement(tournament, &names, self.cards.render_for(tournament));
        let nonce = format!("{}-{announced}", tournament.id);
        let wait = match self.rest.post(tournament.channel, &view, &nonce).await {
            Err(error) if error.is_refusal() => POST_GAP,
            posted => posted?.wait,
        };
        let mark = |it: &Tournament| Tournament { announced, ..it.next_version() };
        self.tournaments.update(tournament.id, mark).await?;
        Ok(wait)
    }

    /// Posts a game's board, pinging its players, and only then starts its clock.
    async fn post_board(&self, key: GameKey) -> Result<Duration, PostError> {
        let Some(mut board) = self.boards.lock_new(key).await else { return Ok(POST_GAP) };
        let game = &board.game;
        let started = game.with_board_posted(self.time.now());
        let view =
            self.boards.view(&started).pinging(game.seated().filter(|&it| game.may_ping(it)));
        let needs_post = game.message.is_none() && game.awaits_board();
        let post = if needs_post { Some(self.boards.post(game, &view).await?) } else { None };
        // After a restart, Discord returns the message posted before it, with an old deadline.
        let is_shown = post.as_ref().is_some_and(|post| view.is_shown_by(&post.message));
        if self.lobby.mark_board_posted(game.place, key.id).await? && is_shown {
            board.game = started;
            self.boards.mark_drawn(&mut board).await;
        } else {
            self.redrawer.redraw_soon(key);
        }
        Ok(post.map_or(POST_GAP, |post| post.wait))
    }

    /// Gives an admin time to mend a channel that refuses boards, and then cancels its tournament.
    async fn wait_or_cancel(
        &self,
        tournament: &Tournament,
        error: &RestError,
    ) -> Result<Duration, StoreError> {
        let channel = tournament.channel.0;
        tracing::warn!("a tournament's board was refused in channel {channel}: {error}");
        let now = self.time.now();
        let is_late = tournament.rounds.last().is_some_and(|it| it.paired_at + CANCEL_AFTER <= now);
        if is_late || error.has_code(&[UNKNOWN_CHANNEL]) {
            return self.tournaments.cancel(tournament.id).await.map(|()| Duration::ZERO);
        }
        Ok(AFTER_REFUSAL)
    }

    /// Waits by the bot's clock, which can jump to catch up with Discord's. Stopping cuts it short.
    async fn sleep(&self, wait: Duration) {
        let until = self.time.now() + wait;
        while self.time.now() < until && !self.tasks.is_closed() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}
