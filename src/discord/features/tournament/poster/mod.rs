//! Doing on Discord what the director says that a tournament needs, one task at a time.

mod announcer;
mod boards;
mod calendar;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use super::cards::Cards;
use super::error::{TaskError, TaskResult};
use super::views::notices;
use crate::discord::features::Shared;
use crate::discord::http::{POST_GAP, Rest};
use crate::model::{Timestamp, Tournament, TournamentId};
use crate::runtime::Time;
use crate::services::tournaments::{Director, TournamentTask, Tournaments};
use announcer::Announcer;
use boards::BoardPoster;
use calendar::Calendar;

/// The wait after Discord has refused a board, since too many refusals get a bot banned.
const AFTER_REFUSAL: Duration = Duration::from_mins(1);

/// The wait after a failure for which Discord names no time.
const AFTER_FAILURE: Duration = Duration::from_secs(10);

pub struct Poster {
    rest: Arc<Rest>,
    time: Arc<Time>,
    director: Arc<Director>,
    cards: Arc<Cards>,
    announcer: Announcer,
    boards: BoardPoster,
    calendar: Calendar,
    tasks: TaskTracker,
    /// The tournaments that have a task, and whether each has been woken since the task last looked.
    running: Mutex<HashMap<TournamentId, bool>>,
}

impl Poster {
    pub fn new(shared: &Shared, cards: Arc<Cards>) -> Self {
        let Shared { runtime, lobby, tournaments, .. } = shared;
        let director = Arc::new(Director::new(runtime, lobby.clone(), tournaments.clone()));
        Self {
            rest: shared.rest.clone(),
            time: runtime.time.clone(),
            announcer: Announcer::new(shared, cards.clone()),
            boards: BoardPoster::new(shared),
            calendar: Calendar::new(shared, director.clone(), cards.clone()),
            director,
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
                Err(TaskError::Discord(error)) => {
                    tracing::warn!("a tournament is held up: {error}");
                    error.retry_delay(AFTER_FAILURE).unwrap_or(AFTER_REFUSAL).max(POST_GAP)
                }
                // The fault has been logged, and maintenance wakes the tournament again.
                Err(TaskError::Store(_)) => {
                    self.running.lock().insert(id, false);
                    return;
                }
            };
            self.sleep_until(self.time.now() + wait, || false).await;
        }
    }

    /// Returns how long to wait before the next step, unless there is none.
    async fn step(&self, id: TournamentId) -> TaskResult<Option<Duration>> {
        let Some((it, task)) = self.director.next_task(id).await? else { return Ok(None) };
        Ok(Some(match task {
            TournamentTask::PostCard => self.calendar.post_card(&it).await?,
            TournamentTask::Remind => self.calendar.remind(&it).await?,
            TournamentTask::List => self.calendar.set_listed(&it, true).await?,
            TournamentTask::Unlist => self.calendar.set_listed(&it, false).await?,
            TournamentTask::MakeThread => self.make_thread(&it).await?,
            TournamentTask::Announce => self.announcer.announce(&it).await?,
            TournamentTask::PostBoards(games) => {
                tokio::join!(self.boards.post(&it, games), self.cards.redraw(&it)).0?
            }
            TournamentTask::Wait(until) => return self.idle_until(&it, until).await.map(|()| None),
        }))
    }

    async fn make_thread(&self, tournament: &Tournament) -> TaskResult<Duration> {
        if self.director.claim(tournament).await? {
            let name = notices::plain_name(tournament, self.cards.render_for(tournament));
            let made = self.rest.create_thread(tournament.channel, &name).await;
            // No game can begin until this is settled, so any failure leaves the boards in the channel.
            let made =
                made.inspect_err(|error| tracing::warn!("a thread could not be made: {error}"));
            self.director.set_thread(tournament, made.ok()).await?;
        }
        Ok(Duration::ZERO)
    }

    /// Updates the card. If more work is due soon, waits for that and wakes the tournament.
    async fn idle_until(&self, tournament: &Tournament, until: Option<Timestamp>) -> TaskResult {
        let until = until.into_iter().chain(self.cards.redraw(tournament).await).min();
        self.director.mark_idle(tournament, until).await?;
        if let Some(until) = until.filter(|&it| it <= self.time.now() + Tournaments::DUE_SOON) {
            self.sleep_until(until, || self.running.lock().get(&tournament.id) == Some(&true))
                .await;
            self.running.lock().insert(tournament.id, true);
        }
        Ok(())
    }

    /// Waits by the bot's clock, which can jump to catch up with Discord's. Stopping cuts it short.
    async fn sleep_until(&self, until: Timestamp, is_woken: impl Fn() -> bool) {
        while self.time.now() < until && !self.tasks.is_closed() && !is_woken() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}
