//! Showing what a request changed: its board, any other boards, pings, and the computer's move.

use std::sync::Arc;
use std::time::Duration;

use super::button::{GameButton, GameClick};
use super::pinger::Pinger;
use super::views;
use crate::discord::boards::{Boards, LastClicks, Redrawer, Target};
use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, Lobby, Ping};
use crate::model::{Game, GameKey, MessageId, Refusal};
use crate::runtime::Time;
use crate::services::profiles::Profiles;
use crate::words::say;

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

    /// A click on a private question closes the question, and shows the board in public.
    pub async fn present_click(
        &self,
        ctx: &RequestContext,
        change: Committed,
        click: &GameClick<'_>,
    ) -> Handled {
        let message = click.click.message;
        let answer = |key| Some(View::private(say!(ctx.private, key)));
        let done = |game| views::prompts::done_in_game(&game, ctx.private);
        let (closing, target) = match click.button {
            _ if change.game != click.game => (None, Target::New),
            _ if click.is_on_board() && self.needs_new_message(ctx, message) => (None, Target::New),
            _ if click.is_on_board() => (None, Target::Clicked(message)),
            _ if click.is_choice => (self.lobby.cached(change.game).map(done), Target::Current),
            GameButton::ResignNow => (answer("answer-resigned"), Target::Current),
            _ => (answer("answer-picked"), Target::New),
        };
        let closed = match closing {
            Some(view) => ctx.reply.update(&view).await,
            None => Ok(()),
        };
        self.present(ctx, change, target).await?;
        Ok(closed?)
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
            return tokio::join!(self.show_in_thread(ctx, change), note).0;
        }
        tokio::join!(self.show(ctx, change, target), note).0
    }

    pub async fn note_name(&self, ctx: &RequestContext, took_seat: bool) {
        if took_seat {
            self.profiles.note(ctx.caller, &ctx.name).await;
        }
    }

    /// For a command that was typed in a thread's parent: the board is redrawn where it is.
    async fn show_in_thread(&self, ctx: &RequestContext, change: Committed) -> Handled {
        let Committed { game: key, others, ping, filled_open_seat, .. } = change;
        others.into_iter().chain([key]).for_each(|key| self.redrawer.redraw_soon(key));
        let game = self.lobby.cached(key).ok_or(Refusal::GameOver)?;
        let answer = if filled_open_seat {
            views::notices::thread_made(&game, true, self.boards.render_for(&game))
        } else {
            views::prompts::done_in_thread(&game, ctx.private)
        };
        let sent = ctx.send(answer).await;
        if let Some(ping) = ping {
            self.pinger.ping(key, ping, None).await;
        }
        sent
    }

    /// One failed send does not stop the others.
    async fn show(&self, ctx: &RequestContext, change: Committed, target: Target) -> Handled {
        let Committed { game, others, mut ping, is_in_tournament, .. } = change;
        if !matches!(target, Target::Clicked(_))
            && let Some(unmoved) = self.unmovable(ctx, game)
        {
            others.into_iter().chain([game]).for_each(|key| self.redrawer.redraw_soon(key));
            return ctx
                .send(views::prompts::board_stays(&unmoved, "answer-done", ctx.private))
                .await;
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

    /// The answer to a typed command whose new board the opponent would not see.
    pub fn use_buttons_instead(&self, ctx: &RequestContext) -> Option<View> {
        let game = self.unmovable(ctx, self.lobby.cached_for(ctx.caller)?)?;
        Some(views::prompts::board_stays(&game, "answer-use-buttons", ctx.private))
    }

    /// Returns the game if its board must stay where it is, since a new one would be private.
    fn unmovable(&self, ctx: &RequestContext, key: GameKey) -> Option<Game> {
        if !ctx.access.is_forced_private {
            return None;
        }
        self.lobby.cached(key).filter(|game| game.computer().is_none())
    }

    fn needs_new_message(&self, ctx: &RequestContext, clicked: MessageId) -> bool {
        ctx.access.parent.is_some()
            && !ctx.access.is_forced_private
            && self.time.now().since(clicked.created_at()) > THREAD_REFRESH
    }
}
