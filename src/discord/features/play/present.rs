//! Showing what a request changed: its board, any other boards, pings, and the computer's move.

use std::sync::Arc;
use std::time::Duration;

use super::button::GameClick;
use super::hints::Hints;
use super::pinger::Pinger;
use super::views::{board, notices, prompts};
use crate::discord::boards::Target;
use crate::discord::features::Shared;
use crate::discord::http::Posted;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, Effect, Ping};
use crate::model::{Game, GameKey, MessageId, Refusal};
use crate::services::profiles;

/// An edit does not keep a thread from being archived, so a click on a board this old posts it anew.
const THREAD_REFRESH: Duration = Duration::from_hours(48);

pub struct Presenter {
    shared: Shared,
    pinger: Arc<Pinger>,
    pub hints: Hints,
}

impl Presenter {
    pub fn new(shared: &Shared, pinger: Arc<Pinger>) -> Self {
        Self { shared: shared.clone(), pinger, hints: Hints::default() }
    }

    pub async fn present_click(
        &self,
        ctx: &RequestContext,
        change: Committed,
        click: &GameClick<'_>,
    ) -> Handled {
        if !click.is_on_board() {
            return self.close_question(ctx, change, click.click.message).await;
        }
        let message = click.click.message;
        let is_new = change.game != click.game || self.needs_new_message(ctx, message);
        self.present(ctx, change, if is_new { Target::New } else { Target::Clicked(message) }).await
    }

    /// Replaces a private question with what its answer did. The board stays where it is, since a
    /// new one would come under a second tap.
    async fn close_question(
        &self,
        ctx: &RequestContext,
        change: Committed,
        question: MessageId,
    ) -> Handled {
        let key = change.game;
        let search = self.shared.redrawer.prompt_computer(key).await;
        let game = self.game(key)?;
        let view =
            if self.hints.take(ctx, &game, question) { prompts::used_hint } else { board::summary };
        let closed = ctx.reply.update(&view(&game, ctx.private)).await;
        let shown = self.present(ctx, change, Target::Current).await;
        self.shared.redrawer.show_late_move(key, search).await;
        closed?;
        shown
    }

    /// Shows a change, and then does what follows from it. One failed send does not stop the others.
    pub async fn present(
        &self,
        ctx: &RequestContext,
        mut change: Committed,
        target: Target,
    ) -> Handled {
        let redrawer = &self.shared.redrawer;
        let search = redrawer.prompt_computer(change.game).await;
        let shown = if change.game.channel == ctx.caller.place.channel {
            self.show(ctx, &mut change, target).await
        } else {
            self.show_in_thread(ctx, &change, target).await
        };
        self.carry_out(ctx, &change).await;
        if shown.is_err() {
            redrawer.redraw_now(change.game).await;
        }
        redrawer.show_late_move(change.game, search).await;
        self.hints.close_old(ctx, &self.shared.rest, change.game).await;
        shown
    }

    pub async fn note_hint(&self, ctx: &RequestContext, game: &Game, posted: Posted) {
        self.hints.add(ctx, &self.shared.rest, game, posted).await;
    }

    pub async fn carry_out(&self, ctx: &RequestContext, change: &Committed) {
        let Shared { runtime, redrawer, clicks, .. } = &self.shared;
        let is_here = change.game.channel == ctx.caller.place.channel;
        for &effect in &change.effects {
            match effect {
                Effect::KeepClick => clicks.note(ctx),
                Effect::Redraw(game) => redrawer.redraw_soon(game),
                Effect::NoteName => profiles::note(runtime, ctx.caller, &ctx.name).await,
                // Where every new message is private, a ping would reach only the caller.
                Effect::Ping(_) if is_here && ctx.access.is_forced_private => {}
                Effect::Ping(ping) => {
                    self.pinger.ping(change, ping, is_here.then_some(&ctx.reply)).await;
                }
            }
        }
    }

    async fn show(&self, ctx: &RequestContext, change: &mut Committed, target: Target) -> Handled {
        let Shared { lobby, boards, redrawer, .. } = &self.shared;
        if !matches!(target, Target::Clicked(_))
            && let Some(game) = lobby.cached(change.game).filter(|game| would_be_hidden(ctx, game))
        {
            redrawer.redraw_soon(change.game);
            return ctx.send(prompts::board_stays(&game, "answer-done", ctx.private)).await;
        }
        // Filling a placeholder notifies nobody.
        let is_new = matches!(target, Target::New) && !ctx.reply.has_public_placeholder();
        let carried = change.take_ping(|ping| is_new && ping.fits_new_board());
        Ok(boards.show(&ctx.reply, change.game, target, carried.map(Ping::user)).await?)
    }

    /// For a request that came from a thread's parent: the board is redrawn where it is.
    async fn show_in_thread(
        &self,
        ctx: &RequestContext,
        change: &Committed,
        target: Target,
    ) -> Handled {
        self.shared.redrawer.redraw_soon(change.game);
        let game = self.game(change.game)?;
        let render = self.shared.boards.render_for(&game);
        match target {
            Target::Current => Ok(()),
            _ if change.has_joined => ctx.send(notices::thread_made(&game, true, render)).await,
            _ => ctx.send(board::summary(&game, ctx.private)).await,
        }
    }

    fn game(&self, key: GameKey) -> Result<Game, Refusal> {
        self.shared.lobby.cached(key).ok_or(Refusal::GameOver)
    }

    fn needs_new_message(&self, ctx: &RequestContext, clicked: MessageId) -> bool {
        ctx.access.parent.is_some()
            && !ctx.access.is_forced_private
            && self.shared.runtime.now().since(clicked.created_at()) > THREAD_REFRESH
    }
}

/// Whether a new board would be private, so that the opponent would not see it.
pub fn would_be_hidden(ctx: &RequestContext, game: &Game) -> bool {
    ctx.access.is_forced_private && game.seats.computer().is_none()
}
