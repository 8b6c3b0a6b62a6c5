//! Showing what a request changed.

use std::time::Duration;

use crate::discord::boards::messages::Target;
use crate::discord::button::Button;
use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::interaction::input::{Click, Intent};
use crate::discord::view::{self, View};
use crate::lobby::{Committed, Ping};
use crate::model::{Game, GameKey};
use crate::words::say;

/// An edit does not keep a thread from being archived, so a board this old is posted anew at a click.
const THREAD_REFRESH: Duration = Duration::from_hours(48);

impl RequestContext<'_> {
    /// Shows what a click changed. A private question is closed, and the board shown in public.
    pub async fn present_click(&self, change: Committed, click: Click) -> Result<(), Failure> {
        let (closing, target) = match click.button {
            _ if change.game != click.game => (None, Target::New),
            _ if click.on_board && self.keeps_thread_alive(click) => (None, Target::New),
            _ if click.on_board => (None, Target::Clicked(click.message)),
            Button::ResignNow => (Some("answer-resigned"), Target::Current),
            _ => (Some("answer-picked"), Target::New),
        };
        let closed = match closing {
            Some(key) => self.reply.update(&View::private(say!(self.render, key))).await,
            None => Ok(()),
        };
        self.present(change, target).await?;
        Ok(closed?)
    }

    /// Shows everything that a request changed. One failed send does not stop the others.
    pub async fn present(&self, change: Committed, target: Target) -> Result<(), Failure> {
        let (bot, game) = (self.bot, change.game);
        if let Some(pinned) = self.pinned(game, target) {
            change.others.into_iter().chain([game]).for_each(|key| bot.redraw_soon(key));
            return self.send(view::board_stays(&pinned, true, self.render)).await;
        }
        let thinking = bot.prompt_computer(game).await;
        let shown =
            bot.show(self.reply, game, target, change.ping.and_then(Ping::challenged)).await;
        change.others.into_iter().for_each(|other| bot.redraw_soon(other));
        // Where every new message is private, a ping would reach only the asker.
        if let Some(ping) = change.ping.filter(|_| !self.access.is_forced_private) {
            Box::pin(self.notify(game, ping)).await;
        }
        if shown.is_err() {
            bot.redraw_now(game).await;
        }
        bot.show_late_reply(game, thinking).await;
        Ok(shown?)
    }

    /// Pings someone who may have looked away, in a message of its own.
    async fn notify(&self, game: GameKey, ping: Ping) {
        let game = self.bot.lobby.cached(game);
        if let Some(message) =
            game.and_then(|game| view::ping(&game, ping, self.bot.render_of(&game)))
            && let Err(error) = self.reply.say(&message).await
        {
            tracing::warn!("a ping was not delivered: {error}");
        }
    }

    /// Gives the answer to a typed command whose board could not be shown to the opponent.
    pub fn redirect(&self, intent: &Intent) -> Option<View> {
        let is_typed = matches!(intent, Intent::Drop(_) | Intent::Act(_) | Intent::Board);
        let key = is_typed.then(|| self.bot.lobby.cached_for(self.caller))??;
        self.pinned(key, Target::New).map(|game| view::board_stays(&game, false, self.render))
    }

    /// Gives a game whose new board its opponent could not see, so that its old one must stay.
    fn pinned(&self, key: GameKey, target: Target) -> Option<Game> {
        let would_be_hidden =
            self.access.is_forced_private && !matches!(target, Target::Clicked(_));
        would_be_hidden
            .then(|| self.bot.lobby.cached(key))
            .flatten()
            .filter(|game| game.computer().is_none())
    }

    /// Tells whether a click is in a thread that is in need of a new message.
    fn keeps_thread_alive(&self, click: Click) -> bool {
        self.access.parent.is_some()
            && !self.access.is_forced_private
            && self.bot.time.now().since(click.message.created_at()) > THREAD_REFRESH
    }
}
