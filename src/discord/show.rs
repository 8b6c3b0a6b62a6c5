//! Getting a game's board onto Discord, in order, and keeping one copy of it current.
//!
//! Every send draws the game as it is once the screen's lock is held, not as it was when the
//! action was applied. So an older board can never overwrite a newer one.

use std::pin::pin;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::sync::OwnedMutexGuard;

use super::Bot;
use super::reply::{Handle, Posted, Reply};
use super::request::Click;
use super::rest::Call;
use super::rest_error::{DEAD_TOKEN, RestError, UNEDITABLE};
use super::screen::Screen;
use super::view::{self, Body, View, Voice};
use crate::game::{Game, GameKey, MessageId, UserId};
use crate::rules::Position;

/// Where the board goes in answer to a request.
#[derive(Clone, Copy)]
pub enum Target {
    /// In a new message.
    New,
    /// In the copy of the board that was clicked.
    Clicked(MessageId),
    /// Where it already is, or failing that in a new message.
    Current,
}

/// A game, with the sole right to draw it.
struct Canvas {
    game: Game,
    voice: Voice,
    screen: OwnedMutexGuard<Screen>,
}

impl Canvas {
    /// Gives the game's board.
    fn board(&self) -> View {
        view::board(&self.game, self.voice)
    }

    /// Tells whether the current message is known to show the game as it is.
    fn is_drawn(&self) -> bool {
        self.screen.drawn.as_ref().is_some_and(|(version, _)| *version == self.game.version)
    }

    /// Notes that the current message shows the game as it is.
    fn mark_drawn(&mut self) {
        self.screen.mark_drawn(&self.game);
    }

    /// Gives the token for the current message, unless another process has posted that.
    fn handle(&self) -> Option<&Handle> {
        let posted = self.screen.posted.as_ref()?;
        (posted.id.is_none() || posted.id == self.game.message).then_some(&posted.handle)
    }

    /// Gives the position that the current message shows, if that is known.
    fn shown(&self) -> Option<Position> {
        Position::from_moves(self.game.variant(), &self.screen.drawn.as_ref()?.1).ok()
    }

    /// Puts the board in the message that was clicked, or in a new one if that cannot be edited.
    async fn answer_click(&self, reply: &Reply, message: MessageId) -> Result<Posted, RestError> {
        match reply.update(&self.board()).await {
            Err(error) if error.has_code(&UNEDITABLE) => Box::pin(reply.say(&self.board())).await,
            updated => updated.map(|()| Posted { id: Some(message), handle: reply.handle() }),
        }
    }
}

impl Bot {
    /// Gives the voice of a game's public messages: its server's language, and its players' pieces.
    pub fn voice_of(&self, game: &Game) -> Voice {
        Voice::new(
            self.lobby.settings(game.place.guild).language.unwrap_or(game.appearance.language),
            game.theme(),
        )
    }

    /// Shows a game in answer to a request. A new message notifies `ping`.
    pub async fn show(
        &self,
        reply: &Reply,
        key: GameKey,
        target: Target,
        ping: Option<UserId>,
    ) -> Result<(), RestError> {
        let Some(mut canvas) = self.canvas_in_time(reply, key, target).await? else {
            return Ok(());
        };
        let posted = match target {
            Target::Clicked(message) => canvas.answer_click(reply, message).await?,
            Target::Current if self.draw(&mut canvas).await.is_ok() => return Ok(()),
            Target::Current | Target::New => reply.say(&canvas.board().pinging(ping)).await?,
        };
        self.move_to(&mut canvas, posted).await;
        Ok(())
    }

    /// Brings a game's current message up to date. If that may work later, gives how soon.
    pub async fn redraw(&self, key: GameKey) -> Option<Duration> {
        let mut canvas = self.canvas(key).await?;
        self.draw(&mut canvas).await.err()?.passes_in(Duration::ZERO)
    }

    /// Uses a refused click to mend its message: a board left behind by a failed edit, or an old
    /// copy that could not be stripped of its buttons.
    pub async fn repair(&self, reply: &Reply, click: Click) -> Result<(), RestError> {
        let target = Target::Clicked(click.message);
        let Some(mut canvas) = self.canvas_in_time(reply, click.game, target).await? else {
            return Ok(());
        };
        let is_current = canvas.game.message.is_none_or(|current| current == click.message);
        if is_current && !canvas.is_drawn() {
            let posted = canvas.answer_click(reply, click.message).await?;
            self.move_to(&mut canvas, posted).await;
        } else if !is_current && click.has_buttons {
            reply.update(&view::superseded(&canvas.game, None, canvas.voice)).await?;
        }
        Ok(())
    }

    /// Waits for the right to draw a game, and gives it if the game is still known.
    async fn canvas(&self, key: GameKey) -> Option<Canvas> {
        let screen = self.screens.lock(key).await;
        let game = self.lobby.game(key).await?;
        Some(Canvas { voice: self.voice_of(&game), game, screen })
    }

    /// Waits likewise, but acknowledges the interaction first if an earlier send is slow.
    async fn canvas_in_time(
        &self,
        reply: &Reply,
        key: GameKey,
        target: Target,
    ) -> Result<Option<Canvas>, RestError> {
        let mut canvas = pin!(self.canvas(key));
        if let Ok(canvas) = tokio::time::timeout_at(reply.patience(), &mut canvas).await {
            return Ok(canvas);
        }
        match target {
            Target::Clicked(_) => reply.update_later().await?,
            Target::New | Target::Current => reply.think(false).await?,
        }
        Ok(canvas.await)
    }

    /// Edits the current message if it is behind.
    async fn draw(&self, canvas: &mut Canvas) -> Result<(), RestError> {
        if !canvas.is_drawn() {
            self.edit_current(canvas, &canvas.board().edit()).await?;
            canvas.mark_drawn();
        }
        Ok(())
    }

    /// Makes a message the game's current one, and retires the one before.
    async fn move_to(&self, canvas: &mut Canvas, posted: Posted) {
        if canvas.game.message != posted.id {
            Box::pin(self.retire(canvas, posted.id)).await;
        }
        canvas.screen.posted = Some(posted);
        canvas.mark_drawn();
    }

    /// Stores which message is now current, and takes the buttons off the one that was.
    async fn retire(&self, canvas: &Canvas, successor: Option<MessageId>) {
        if let Some(message) = successor {
            self.lobby.shown_in(&canvas.game, message).await;
        }
        let moved = Game { message: successor, ..canvas.game.clone() };
        let old = view::superseded(&moved, canvas.shown().as_ref(), canvas.voice);
        // If this fails, the next click on the old copy does it.
        let _ = self.edit_current(canvas, &old.edit()).await;
    }

    /// Edits the game's current message.
    ///
    /// It is allowed to fail: the message may be gone, or its token may have expired in a channel
    /// that the bot cannot see. The next click then mends the board.
    async fn edit_current(&self, canvas: &Canvas, body: &Body<'_>) -> Result<(), RestError> {
        let message = canvas.game.message.ok_or(RestError::Unbuildable)?;
        let (channel_id, message_id) = (canvas.game.place.channel.into(), message.into());
        let by_channel = Route::ChannelMessage { channel_id, message_id };
        let patch = |route| Box::pin(self.rest.call(Call::send(LightMethod::Patch, route, body)));
        let fresh = canvas.handle().filter(|handle| handle.is_fresh(self.lobby.time.now()));
        // Where the bot has not been added, the channel's route would only be refused.
        let by_channel = Some(by_channel).filter(|_| !canvas.game.terms.is_user_install);
        let edited = patch(fresh.map(Handle::route).or(by_channel).ok_or(RestError::Closed)?).await;
        let edited = match (edited, by_channel) {
            (Err(error), Some(route)) if error.has_code(&DEAD_TOKEN) => patch(route).await,
            (edited, _) => edited,
        };
        edited.inspect_err(|error| tracing::info!("a board could not be edited: {error}")).map(drop)
    }
}
