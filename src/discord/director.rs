//! Posting what a tournament needs, one message at a time: announcements, boards and its card.

use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::http::{LightMethod, Route};

use crate::discord::Bot;
use crate::discord::http::channel::GAP;
use crate::discord::http::error::{RestError, UNKNOWN_CHANNEL};
use crate::discord::http::rest::Call;
use crate::discord::view::{self, RenderContext, View};
use crate::model::{GameKey, Theme, Tournament, TournamentId};
use crate::services::tournaments::TournamentTask;
use crate::store::StoreError;

/// The wait after Discord has turned a board down, since too many refusals get a bot banned.
const AFTER_REFUSAL: Duration = Duration::from_mins(1);

/// The wait after a failure for which Discord names no time.
const AFTER_FAILURE: Duration = Duration::from_secs(10);

/// A round whose boards are still being refused after this long ends its tournament.
const GIVE_UP: Duration = Duration::from_hours(24);

/// Why a duty was not done.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] RestError),
}

impl Bot {
    /// Does all that a tournament needs, in a task of its own. If one is at it, that looks again.
    pub fn direct(self: &Arc<Self>, id: TournamentId) {
        if self.directing.lock().insert(id, true).is_none() {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move {
                while bot.is_called_again(id) {
                    Box::pin(bot.do_tasks(id)).await;
                }
            });
        }
    }

    /// Tells whether a tournament has been called for since this was last asked. If not, its task is over.
    fn is_called_again(&self, id: TournamentId) -> bool {
        match self.directing.lock().entry(id) {
            Entry::Occupied(called) if !called.get() => called.remove(),
            entry => std::mem::take(entry.or_default()),
        }
    }

    /// Does one duty after another, until none is left, the store fails or the bot is stopping.
    async fn do_tasks(self: &Arc<Self>, id: TournamentId) {
        while !self.tasks.is_closed() {
            match self.do_task(id).await {
                Ok(Some(wait)) => self.pause(wait).await,
                Ok(None) => return,
                Err(Trouble::Discord(error)) => {
                    tracing::warn!("a tournament is held up: {error}");
                    self.pause(error.retry_delay(AFTER_FAILURE).unwrap_or(AFTER_REFUSAL).max(GAP))
                        .await;
                }
                // The failure has been noted, and the next look at the store calls again.
                Err(Trouble::Store(_)) => {
                    self.directing.lock().insert(id, false);
                    return;
                }
            }
        }
    }

    /// Does the next duty. Gives how long to wait before another, unless there is none.
    async fn do_task(self: &Arc<Self>, id: TournamentId) -> Result<Option<Duration>, Trouble> {
        Ok(match self.director.next_task(id).await? {
            Some((event, TournamentTask::Announce)) => Some(self.announce(&event).await?),
            Some((event, TournamentTask::PostBoard(game))) => {
                Some(match self.post_board(game).await {
                    Err(Trouble::Discord(error)) if error.is_refusal() => {
                        self.give_way(&event, &error).await?
                    }
                    posted => posted?,
                })
            }
            Some((event, TournamentTask::UpdateCard)) => {
                self.draw_card(&event).await;
                self.director.mark_idle(&event).await.map(|()| None)?
            }
            None => None,
        })
    }

    /// Announces a round or the podium. One that Discord turns down is left out, and holds up nothing.
    async fn announce(&self, event: &Tournament) -> Result<Duration, Trouble> {
        let (announced, message) =
            (event.announcements(), view::announcement(event, self.render_for(event)));
        let wait =
            match self.post(event.channel, &message, &format!("{}-{announced}", event.id)).await {
                Err(error) if error.is_refusal() => GAP,
                posted => posted?.1,
            };
        self.tournaments
            .update(event.id, |event| Tournament { announced, ..event.next_version() })
            .await?;
        Ok(wait)
    }

    /// Posts a game's board, pinging its players, and only then starts its clock.
    async fn post_board(self: &Arc<Self>, key: GameKey) -> Result<Duration, Trouble> {
        let mut state = self.message_states.lock(key).await;
        let Some(game) = self.lobby.cached(key) else { return Ok(GAP) };
        let shown = game.with_board_posted(self.time.now());
        let board = view::board(&shown, self.render_of(&game))
            .pinging(game.seated().filter(|&user| game.may_ping(user)));
        let (mut message, mut wait) = (Value::Null, GAP);
        if game.message.is_none() && game.awaits_board() {
            (message, wait) = self.post_for(&game, &board).await?;
        }
        // After a restart, Discord gives the message that was posted before it, with an old deadline.
        if self.lobby.mark_board_posted(game.place, key.id).await? && board.is_shown_by(&message) {
            state.mark_drawn(&shown);
        } else {
            self.redraw_soon(key);
        }
        Ok(wait)
    }

    /// Waits for a channel that refuses boards to be mended, or else cancels its tournament.
    async fn give_way(
        &self,
        event: &Tournament,
        error: &RestError,
    ) -> Result<Duration, StoreError> {
        tracing::warn!("a tournament's board was refused in channel {}: {error}", event.channel.0);
        let is_late =
            event.rounds.last().is_some_and(|round| round.paired_at + GIVE_UP <= self.time.now());
        if is_late || error.has_code(&[UNKNOWN_CHANNEL]) {
            return self.director.cancel(event.id).await.map(|()| Duration::ZERO);
        }
        Ok(AFTER_REFUSAL)
    }

    /// Brings a tournament's card up to date. If that fails, the next click on it does.
    async fn draw_card(&self, event: &Tournament) {
        let mut state = self.cards.lock(event.id).await;
        // A click may have changed the tournament, and its card, while this waited.
        let Ok(event) = self.tournaments.get(event.channel, Some(event.id)).await else { return };
        let card = self.card(&event);
        if let Some(message) = event.card.filter(|_| *state != Some(card.fingerprint())) {
            let route = Route::ChannelMessage {
                channel_id: event.channel.into(),
                message_id: message.into(),
            };
            let edited = self.rest.call(Call::send(LightMethod::Patch, route, &card.edit())).await;
            *state = edited
                .inspect_err(|error| tracing::info!("a card could not be edited: {error}"))
                .ok()
                .map(|_| card.fingerprint());
        }
    }

    /// Gives a tournament's card.
    pub fn card(&self, event: &Tournament) -> View {
        view::card(event, self.render_for(event))
    }

    /// Gives the voice of a tournament's public messages.
    fn render_for(&self, event: &Tournament) -> RenderContext {
        RenderContext::new(
            self.cache.get(Some(event.guild)).language.unwrap_or(event.format.language),
            Theme::default(),
        )
    }

    /// Waits this long by Discord's clock, or until the bot is stopping.
    async fn pause(&self, wait: Duration) {
        let until = self.time.now() + wait;
        while self.time.now() < until && !self.tasks.is_closed() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}
