//! Getting a game's board onto Discord, in order, and keeping one copy of it current.
//!
//! Every send draws the game as it is once the screen's lock is held, not as it was when the
//! action was applied. So an older board can never overwrite a newer one.

use std::pin::pin;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::sync::OwnedMutexGuard;

use crate::discord::Bot;
use crate::discord::boards::locks::MessageState;
use crate::discord::http::error::{DEAD_TOKEN, RestError, UNEDITABLE};
use crate::discord::http::reply::{EditToken, Posted, Reply};
use crate::discord::http::rest::Call;
use crate::discord::interaction::input::Click;
use crate::discord::view::{self, Body, RenderContext, View};
use crate::model::{Game, GameKey, MessageId, UserId};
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
struct LockedBoard {
    game: Game,
    render: RenderContext,
    state: OwnedMutexGuard<MessageState>,
}

impl LockedBoard {
    /// Gives the game's board.
    fn board(&self) -> View {
        view::board(&self.game, self.render)
    }

    /// Tells whether the current message is known to show the game as it is.
    fn is_drawn(&self) -> bool {
        self.state.drawn.as_ref().is_some_and(|(version, _)| *version == self.game.version)
    }

    /// Notes that the current message shows the game as it is.
    fn mark_drawn(&mut self) {
        self.state.mark_drawn(&self.game);
    }

    /// Gives the token for the current message, unless another process has posted that.
    fn handle(&self) -> Option<&EditToken> {
        let posted = self.state.posted.as_ref()?;
        (posted.id.is_none() || posted.id == self.game.message).then_some(&posted.handle)
    }

    /// Gives the position that the current message shows, if that is known.
    fn shown(&self) -> Option<Position> {
        Position::from_moves(self.game.variant(), &self.state.drawn.as_ref()?.1).ok()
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
    pub fn render_of(&self, game: &Game) -> RenderContext {
        RenderContext::new(
            self.cache.get(game.place.guild).language.unwrap_or(game.appearance.language),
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
        let Some(mut locked) = self.lock_or_defer(reply, key, target).await? else {
            return Ok(());
        };
        let posted = match target {
            Target::Clicked(message) => locked.answer_click(reply, message).await?,
            Target::Current if self.draw(&mut locked).await.is_ok() => return Ok(()),
            Target::Current | Target::New => reply.say(&locked.board().pinging(ping)).await?,
        };
        self.move_to(&mut locked, posted).await;
        Ok(())
    }

    /// Brings a game's current message up to date. If that may work later, gives how soon.
    pub async fn redraw(&self, key: GameKey) -> Option<Duration> {
        let mut locked = self.locked(key).await?;
        self.draw(&mut locked).await.err()?.retry_delay(Duration::ZERO)
    }

    /// Uses a refused click to mend its message: a board left behind by a failed edit, or an old
    /// copy that could not be stripped of its buttons.
    pub async fn repair(&self, reply: &Reply, click: Click) -> Result<(), RestError> {
        let target = Target::Clicked(click.message);
        let Some(mut locked) = self.lock_or_defer(reply, click.game, target).await? else {
            return Ok(());
        };
        let is_current = locked.game.message.is_none_or(|current| current == click.message);
        if is_current && !locked.is_drawn() {
            let posted = locked.answer_click(reply, click.message).await?;
            self.move_to(&mut locked, posted).await;
        } else if !is_current && click.has_buttons {
            reply.update(&view::superseded(&locked.game, None, locked.render)).await?;
        }
        Ok(())
    }

    /// Waits for the right to draw a game, and gives it if the game is still known.
    async fn locked(&self, key: GameKey) -> Option<LockedBoard> {
        let state = self.message_states.lock(key).await;
        let game = self.lobby.game_to_draw(key).await?;
        Some(LockedBoard { render: self.render_of(&game), game, state })
    }

    /// Waits likewise, but acknowledges the interaction first if an earlier send is slow.
    async fn lock_or_defer(
        &self,
        reply: &Reply,
        key: GameKey,
        target: Target,
    ) -> Result<Option<LockedBoard>, RestError> {
        let mut locked = pin!(self.locked(key));
        if let Ok(locked) = tokio::time::timeout_at(reply.patience(), &mut locked).await {
            return Ok(locked);
        }
        match target {
            Target::Clicked(_) => reply.defer_update().await?,
            Target::New | Target::Current => reply.defer(false).await?,
        }
        Ok(locked.await)
    }

    /// Edits the current message if it is behind.
    async fn draw(&self, locked: &mut LockedBoard) -> Result<(), RestError> {
        if !locked.is_drawn() {
            self.edit_current(locked, &locked.board().edit()).await?;
            locked.mark_drawn();
        }
        Ok(())
    }

    /// Makes a message the game's current one, and retires the one before.
    async fn move_to(&self, locked: &mut LockedBoard, posted: Posted) {
        if locked.game.message != posted.id {
            Box::pin(self.retire(locked, posted.id)).await;
        }
        locked.state.posted = Some(posted);
        locked.mark_drawn();
    }

    /// Stores which message is now current, and takes the buttons off the one that was.
    async fn retire(&self, locked: &LockedBoard, successor: Option<MessageId>) {
        if let Some(message) = successor {
            self.lobby.set_message(&locked.game, message).await;
        }
        let moved = Game { message: successor, ..locked.game.clone() };
        let old = view::superseded(&moved, locked.shown().as_ref(), locked.render);
        // If this fails, the next click on the old copy does it.
        let _ = self.edit_current(locked, &old.edit()).await;
    }

    /// Edits the game's current message.
    ///
    /// It is allowed to fail: the message may be gone, or its token may have expired in a channel
    /// that the bot cannot see. The next click then mends the board.
    async fn edit_current(&self, locked: &LockedBoard, body: &Body<'_>) -> Result<(), RestError> {
        let message = locked.game.message.ok_or(RestError::Unbuildable)?;
        let (channel_id, message_id) = (locked.game.place.channel.into(), message.into());
        let by_channel = Route::ChannelMessage { channel_id, message_id };
        let patch = |route| Box::pin(self.rest.call(Call::send(LightMethod::Patch, route, body)));
        let fresh = locked.handle().filter(|handle| handle.is_fresh(self.time.now()));
        // Where the bot has not been added, the channel's route would only be refused.
        let by_channel = Some(by_channel).filter(|_| !locked.game.terms.is_user_install);
        let edited =
            patch(fresh.map(EditToken::route).or(by_channel).ok_or(RestError::Closed)?).await;
        let edited = match (edited, by_channel) {
            (Err(error), Some(route)) if error.has_code(&DEAD_TOKEN) => patch(route).await,
            (edited, _) => edited,
        };
        edited.inspect_err(|error| tracing::info!("a board could not be edited: {error}")).map(drop)
    }
}
