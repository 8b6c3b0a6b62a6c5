//! Showing what a request changed: its board, any other boards, pings, and the computer's move.

use std::sync::Arc;
use std::time::Duration;

use super::button::GameClick;
use super::pinger::Pinger;
use super::views::{board, notices, prompts};
use crate::discord::boards::{Boards, LastClicks, Redrawer, Target};
use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, Lobby, Ping};
use crate::model::{Game, GameKey, MessageId, Refusal};
use crate::runtime::Time;
use crate::services::profiles::Profiles;

/// An edit does not keep a thread from being archived, so a click on a board this old posts it anew.
const THREAD_REFRESH: Duration = Duration::from_hours(48);

pub struct Presenter {
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
    redrawer: Arc<Redrawer>,
    clicks: Arc<LastClicks>,
    pinger: Arc<Pinger>,
    profiles: Profiles,
    time: Arc<Time>,
}

impl Presenter {
    pub fn new(shared: &Shared, pinger: Arc<Pinger>) -> Self {
        Self {
            lobby: shared.lobby.clone(),
            boards: shared.boards.clone(),
            redrawer: shared.redrawer.clone(),
            clicks: shared.clicks.clone(),
            pinger,
            profiles: Profiles::new(&shared.runtime),
            time: shared.runtime.time.clone(),
        }
    }

    pub async fn present_click(
        &self,
        ctx: &RequestContext,
        change: Committed,
        click: &GameClick<'_>,
    ) -> Handled {
        if !click.is_on_board() {
            return self.close_question(ctx, change).await;
        }
        let message = click.click.message;
        let is_new = change.game != click.game || self.needs_new_message(ctx, message);
        self.present(ctx, change, if is_new { Target::New } else { Target::Clicked(message) }).await
    }

    /// Replaces a private question with what its answer did. The board stays where it is, since a
    /// new one would come under a second tap.
    async fn close_question(&self, ctx: &RequestContext, change: Committed) -> Handled {
        let key = change.game;
        let search = self.redrawer.prompt_computer(key).await;
        let closed = ctx.reply.update(&self.summary(ctx, key)?).await;
        let shown = self.present(ctx, change, Target::Current).await;
        self.redrawer.show_late_move(key, search).await;
        closed?;
        shown
    }

    /// Shows a change, and meanwhile notes the name of whoever took a seat.
    pub async fn present(
        &self,
        ctx: &RequestContext,
        change: Committed,
        target: Target,
    ) -> Handled {
        let note = self.note_name(ctx, change.took_seat);
        if change.game.channel != ctx.caller.place.channel {
            return tokio::join!(self.show_in_thread(ctx, change, target), note).0;
        }
        tokio::join!(self.show(ctx, change, target), note).0
    }

    pub async fn note_name(&self, ctx: &RequestContext, took_seat: bool) {
        if took_seat {
            self.profiles.note(ctx.caller, &ctx.name).await;
        }
    }

    /// For a request that came from a thread's parent: the board is redrawn where it is.
    async fn show_in_thread(
        &self,
        ctx: &RequestContext,
        change: Committed,
        target: Target,
    ) -> Handled {
        let Committed { game: key, others, ping, filled_open_seat, .. } = change;
        let search = self.redrawer.prompt_computer(key).await;
        others.into_iter().chain([key]).for_each(|key| self.redrawer.redraw_soon(key));
        let game = self.lobby.cached(key).ok_or(Refusal::GameOver)?;
        let sent = match target {
            Target::Current => Ok(()),
            _ if filled_open_seat => {
                ctx.send(notices::thread_made(&game, true, self.boards.render_for(&game))).await
            }
            _ => ctx.send(self.summary(ctx, key)?).await,
        };
        if let Some(ping) = ping {
            self.pinger.ping(key, ping, None).await;
        }
        self.redrawer.show_late_move(key, search).await;
        sent
    }

    fn summary(&self, ctx: &RequestContext, key: GameKey) -> Result<View, Refusal> {
        let game = self.lobby.cached(key).ok_or(Refusal::GameOver)?;
        Ok(board::summary(&game, ctx.private))
    }

    /// One failed send does not stop the others.
    async fn show(&self, ctx: &RequestContext, change: Committed, target: Target) -> Handled {
        let Committed { game, others, mut ping, is_in_tournament, .. } = change;
        if !matches!(target, Target::Clicked(_))
            && let Some(unmoved) = self.lobby.cached(game).filter(|it| would_be_hidden(ctx, it))
        {
            others.into_iter().chain([game]).for_each(|key| self.redrawer.redraw_soon(key));
            return ctx.send(prompts::board_stays(&unmoved, "answer-done", ctx.private)).await;
        }
        let search = self.redrawer.prompt_computer(game).await;
        // Filling a placeholder notifies nobody.
        let is_new = matches!(target, Target::New) && !ctx.reply.has_public_placeholder();
        let carried = ping.take_if(|ping| is_new && ping.fits_new_board());
        let shown = self.boards.show(&ctx.reply, game, target, carried.map(Ping::user)).await;
        if is_in_tournament && shown.is_ok() {
            self.clicks.note(ctx);
        }
        for other in others {
            self.redrawer.redraw_soon(other);
        }
        // Where every new message is private, a ping would reach only the caller.
        if let Some(ping) = ping.filter(|_| !ctx.access.is_forced_private) {
            self.pinger.ping(game, ping, Some(&ctx.reply)).await;
        }
        if shown.is_err() {
            self.redrawer.redraw_now(game).await;
        }
        self.redrawer.show_late_move(game, search).await;
        Ok(shown?)
    }

    fn needs_new_message(&self, ctx: &RequestContext, clicked: MessageId) -> bool {
        ctx.access.parent.is_some()
            && !ctx.access.is_forced_private
            && self.time.now().since(clicked.created_at()) > THREAD_REFRESH
    }
}

/// Whether a new board would be private, so that the opponent would not see it.
pub fn would_be_hidden(ctx: &RequestContext, game: &Game) -> bool {
    ctx.access.is_forced_private && game.seats.computer().is_none()
}
