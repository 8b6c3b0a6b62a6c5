//! Sending a game's board, and keeping one copy of it current.
//!
//! Each game's message has a lock. A send draws the game as it is once the lock is held, not as it
//! was when the action was applied, so an older board can never overwrite a newer one.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::locks::LockMap;
use crate::discord::http::{
    DEAD_TOKEN, EditToken, Post, Posted, Reply, Rest, RestError, RestResult, UNEDITABLE,
    UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, View,
};
use crate::discord::interaction::Click;
use crate::discord::jobs::{JobResult, unless_refused};
use crate::discord::render::RenderContext;
use crate::lobby::Lobby;
use crate::model::{Ending, Game, GameKey, MessageId, Timestamp, UserId};
use crate::runtime::Runtime;
use crate::store::StoreError;

/// Where the board goes in answer to a request.
#[derive(Clone, Copy)]
pub enum Target {
    New,
    Clicked(MessageId),
    /// Where it already is, or failing that in a new message.
    Current,
}

/// How a game looks, which is up to `features/play`.
pub struct BoardViews {
    pub board: fn(&Game, RenderContext) -> View,
    /// An old copy of the board.
    pub superseded: fn(&Game, RenderContext) -> View,
}

pub struct Boards {
    rest: Arc<Rest>,
    lobby: Arc<Lobby>,
    runtime: Runtime,
    views: BoardViews,
    messages: LockMap<GameKey, MessageState>,
}

/// What this process knows of a game's current message. None of it is stored.
#[derive(Default)]
struct MessageState {
    posted: Option<Posted>,
    /// The version of the game that it shows.
    drawn: Option<u32>,
    drawn_at: Timestamp,
}

/// A game, with the lock on its message.
struct LockedBoard {
    game: Game,
    state: OwnedMutexGuard<MessageState>,
}

impl LockedBoard {
    fn is_drawn(&self) -> bool {
        self.state.drawn == Some(self.game.version)
    }

    /// Whether the game's first board failed, and the bot can post one. A tournament posts its own.
    fn needs_post(&self) -> bool {
        let Self { game, state } = self;
        let is_posted = game.message.is_some() || state.posted.is_some();
        !is_posted && game.is_live() && !game.awaits_board() && !game.terms.is_without_bot
    }

    /// A stranger's move or a team's comes with no click, which could mend the board.
    fn moves_with_no_click(&self) -> bool {
        self.game.is_live() && (self.game.link().is_some() || self.game.has_team())
    }

    /// The token for the current message, unless another process has posted that.
    fn edit_token(&self) -> Option<&EditToken> {
        let posted = self.state.posted.as_ref()?;
        (posted.id.is_none() || posted.id == self.game.message).then_some(&posted.token)
    }
}

impl Boards {
    pub fn new(runtime: &Runtime, rest: Arc<Rest>, lobby: Arc<Lobby>, views: BoardViews) -> Self {
        Self { rest, lobby, runtime: runtime.clone(), views, messages: LockMap::new() }
    }

    /// A game's public messages are in its own language unless an admin chose one, with its players' pieces.
    pub fn render_for(&self, game: &Game) -> RenderContext {
        let language = self.runtime.settings.get(game.place.guild).language;
        RenderContext::new(language.unwrap_or(game.appearance.language)).themed(game.theme())
    }

    pub fn view(&self, game: &Game) -> View {
        (self.views.board)(game, self.render_for(game))
    }

    /// Shows a game in answer to a request. A new message notifies `ping`.
    pub async fn show(
        &self,
        reply: &Reply,
        key: GameKey,
        target: Target,
        ping: Option<UserId>,
    ) -> RestResult {
        let Ok(Some(mut board)) = self.lock(key).await else { return Ok(()) };
        let posted = match target {
            Target::Clicked(message) => self.answer_click(reply, &board.game, message).await?,
            Target::Current if self.draw(&mut board).await.is_ok() => return Ok(()),
            _ => self.send_new(reply, &board.game, ping).await?,
        };
        self.move_to(&mut board, posted).await;
        Ok(())
    }

    /// Uses a refused click to mend its message: a board left behind by a failed edit, or an old
    /// copy that still has its buttons.
    pub async fn repair(&self, reply: &Reply, key: GameKey, click: &Click<'_>) -> RestResult {
        let Ok(Some(mut board)) = self.lock(key).await else { return Ok(()) };
        let is_current = board.game.message.is_none_or(|current| current == click.message);
        if is_current && !board.is_drawn() {
            let posted = self.answer_click(reply, &board.game, click.message).await?;
            self.move_to(&mut board, posted).await;
        } else if !is_current && click.is_still_there {
            reply.update(&self.superseded(&board.game)).await?;
        }
        Ok(())
    }

    /// Brings the current message up to date. A board that Discord refuses for good is owed no more.
    pub(super) async fn redraw(&self, key: GameKey) -> JobResult<()> {
        let Some(mut board) = self.lock(key).await? else {
            self.lobby.owed_boards().remove(key, u32::MAX);
            return Ok(());
        };
        match self.post_or_draw(&mut board).await {
            Ok(()) => {}
            Err(EditError::Discord(error)) if !error.is_final() => return Err(error.into()),
            // A game in a deleted channel is about to be ended, and its clock stands until then.
            Err(EditError::Discord(error))
                if error.has_code(&[UNKNOWN_CHANNEL]) && board.game.has_deadline() => {}
            Err(error) => {
                tracing::info!("a board could not be edited: {error}");
                self.lobby.board_done(&board.game).await;
            }
        }
        Ok(())
    }

    /// Posts a game's first board with no interaction to answer. It pings its players and `invitee`.
    pub async fn post_first(&self, key: GameKey, invitee: Option<UserId>) -> JobResult<()> {
        let Some(mut board) = self.lock(key).await? else { return Ok(()) };
        let view = self.first_view(&board.game, invitee);
        self.post(&board.game, &view, &key.id.to_string()).await?;
        self.mark_drawn(&mut board).await;
        Ok(())
    }

    /// Posts a board again at the bottom of its channel, and shrinks the old one.
    /// A refusal is only logged, since a missing permission may be back by the next time.
    pub async fn repost(&self, key: GameKey) -> JobResult<()> {
        let Some(mut board) = self.lock(key).await? else { return Ok(()) };
        if let Some(posted) = unless_refused(self.post_anew(&mut board).await, "a board")? {
            let moved = Game { message: Some(posted), ..board.game.clone() };
            // If this fails, the next click on the old copy does it.
            let _ = self.edit(&board, &self.superseded(&moved)).await;
        }
        Ok(())
    }

    /// Keeps the token of a click that has been acknowledged, for editing its board. It never waits.
    pub fn keep_token(&self, reply: &Reply, key: GameKey, clicked: MessageId) {
        let is_current = self.lobby.cached(key).is_some_and(|game| game.message == Some(clicked));
        if let Some(mut state) = self.messages.try_lock(key).filter(|_| is_current) {
            state.posted = Some(Posted { id: Some(clicked), token: reply.edit_token() });
        }
    }

    pub fn first_view(&self, game: &Game, invitee: Option<UserId>) -> View {
        self.view(game).pinging(game.seated().filter(|&user| game.may_ping(user)).chain(invitee))
    }

    /// Notes a first board that was posted elsewhere, unless a click on it has come first.
    pub async fn note_posted(&self, game: Game, posted: Option<Posted>) {
        let mut board = LockedBoard { state: self.messages.lock(game.key()).await, game };
        if board.state.drawn.is_none() {
            board.state.posted = posted;
            self.mark_drawn(&mut board).await;
        }
    }

    /// Posts a board in its channel, and stores the message's id.
    async fn post(&self, game: &Game, view: &View, nonce: &str) -> RestResult<Post> {
        let post = self.rest.post(game.place.channel, view, nonce).await?;
        self.lobby.set_message(game, post.id).await;
        Ok(post)
    }

    /// A token that can still post a public message under a game's board.
    pub async fn token_to_post(&self, key: GameKey) -> Option<EditToken> {
        let state = self.messages.lock(key).await;
        let token = &state.posted.as_ref()?.token;
        (token.is_fresh(self.runtime.now()) && !token.is_forced_private).then(|| token.clone())
    }

    /// Notes that the current message shows `board.game`.
    async fn mark_drawn(&self, board: &mut LockedBoard) {
        board.state.drawn = Some(board.game.version);
        board.state.drawn_at = self.runtime.now();
        self.lobby.board_done(&board.game).await;
    }

    pub(super) async fn mark_undrawn(&self, key: GameKey) {
        self.messages.lock(key).await.drawn = None;
    }

    /// The games whose boards this process has drawn since `moment`, or is drawing.
    pub(super) fn drawn_since(&self, moment: Timestamp) -> Vec<GameKey> {
        self.messages.keys(|it| it.drawn_at >= moment)
    }

    pub fn forget(&self, key: GameKey) {
        self.messages.remove(&key);
    }

    /// Forgets the messages whose tokens have expired.
    pub fn prune(&self) {
        let now = self.runtime.now();
        self.messages.retain(|it| it.posted.as_ref().is_some_and(|it| it.token.is_fresh(now)));
    }

    /// Returns `None` if there is no such game any more.
    async fn lock(&self, key: GameKey) -> Result<Option<LockedBoard>, StoreError> {
        let state = self.messages.lock(key).await;
        Ok(self.lobby.game_to_draw(key).await?.map(|game| LockedBoard { game, state }))
    }

    /// Discord shows a name only with a mention that is allowed, which in a new message is a ping.
    /// So a challenge that names someone quietly is edited at once, which names them all. Only a
    /// command's answer brings its user's name with it.
    async fn send_new(
        &self,
        reply: &Reply,
        game: &Game,
        ping: Option<UserId>,
    ) -> RestResult<Posted> {
        let view = self.view(game).pinging(ping);
        let posted = reply.send(&view).await?;
        let is_first = game.is_challenge() && game.message.is_none();
        if is_first && (reply.is_to_click() || game.invitee() != ping) {
            // If this fails, the next click does it.
            let _ = posted.token.edit(&self.rest, &view).await;
        }
        Ok(posted)
    }

    /// Puts the board in the clicked message, or in a new one if that cannot be edited.
    async fn answer_click(
        &self,
        reply: &Reply,
        game: &Game,
        message: MessageId,
    ) -> RestResult<Posted> {
        let view = self.view(game);
        match reply.update(&view).await {
            Err(error) if error.has_code(&UNEDITABLE) => reply.send(&view).await,
            updated => updated.map(|()| Posted { id: Some(message), token: reply.edit_token() }),
        }
    }

    async fn post_or_draw(&self, board: &mut LockedBoard) -> Result<(), EditError> {
        if board.needs_post() {
            let view = self.view(&board.game);
            let post = self.post(&board.game, &view, &board.game.id.to_string()).await?;
            board.game.message = Some(post.id);
            if post.is_current {
                self.mark_drawn(board).await;
            }
        }
        match self.draw(board).await {
            Err(EditError::Discord(error))
                if error.has_code(&UNEDITABLE) && board.moves_with_no_click() =>
            {
                // The board has been deleted, or its thread archived. A post reopens that.
                Ok(Box::pin(self.post_anew(board)).await.map(drop)?)
            }
            drawn => drawn,
        }
    }

    async fn post_anew(&self, board: &mut LockedBoard) -> RestResult<MessageId> {
        let Game { id, version, .. } = board.game;
        let view = self.view(&board.game);
        let post = self.post(&board.game, &view, &format!("{id}-{version}")).await?;
        self.mark_drawn(board).await;
        Ok(post.id)
    }

    /// Edits the current message if it is behind.
    async fn draw(&self, board: &mut LockedBoard) -> Result<(), EditError> {
        if board.is_drawn() || board.game.phase.ending() == Some(Ending::ChannelDeleted) {
            self.lobby.board_done(&board.game).await;
        } else {
            self.edit(board, &self.view(&board.game)).await?;
            self.mark_drawn(board).await;
        }
        Ok(())
    }

    /// Makes a message the game's current one, and shrinks the one that was.
    async fn move_to(&self, board: &mut LockedBoard, posted: Posted) {
        self.mark_drawn(board).await;
        if board.game.message != posted.id {
            if let Some(message) = posted.id {
                self.lobby.set_message(&board.game, message).await;
            }
            let moved = Game { message: posted.id, ..board.game.clone() };
            let old = self.superseded(&moved);
            // If this fails, the next click on the old copy does it.
            let _ = self.edit(board, &old).await;
        }
        board.state.posted = Some(posted);
    }

    fn superseded(&self, game: &Game) -> View {
        (self.views.superseded)(game, self.render_for(game))
    }

    /// Edits the current message through its token while that lasts, and else through its channel.
    ///
    /// It may fail: the message can be gone, or the channel hidden. The next click mends the board.
    async fn edit(&self, board: &LockedBoard, view: &View) -> Result<(), EditError> {
        let message = board.game.message.ok_or(EditError::NoMessage)?;
        // Where the bot has not been added, the channel's route would only be refused.
        let has_channel = !board.game.terms.is_without_bot;
        if let Some(token) = board.edit_token().filter(|it| it.is_fresh(self.runtime.now())) {
            match token.edit(&self.rest, view).await {
                Err(error) if has_channel && error.has_code(&DEAD_TOKEN) => {}
                // Only the channel's route tells a deleted channel from a deleted message.
                Err(error)
                    if has_channel && error.has_code(&[UNKNOWN_MESSAGE, UNKNOWN_CHANNEL]) => {}
                edited => return Ok(edited.map(drop)?),
            }
        }
        if !has_channel {
            return Err(EditError::NoToken);
        }
        Ok(self.rest.edit_message(board.game.place.channel, message, view).await?)
    }
}

#[derive(Debug, thiserror::Error)]
enum EditError {
    #[error("the game has no message yet")]
    NoMessage,
    #[error("the message's token has expired, and the bot is not in its channel")]
    NoToken,
    #[error(transparent)]
    Discord(#[from] RestError),
}
