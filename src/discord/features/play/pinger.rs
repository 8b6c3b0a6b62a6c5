//! Pinging a player in a message of its own, and deleting that once they have moved.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::TaskTracker;

use super::views::notices;
use crate::discord::boards::{Boards, LockMap};
use crate::discord::features::Shared;
use crate::discord::http::{DEAD_TOKEN, EditToken, Posted, Reply, Rest, RestResult, View};
use crate::lobby::{Lobby, Ping};
use crate::model::{ChannelId, Game, GameKey, MessageId, SentPing};
use crate::runtime::Time;

pub struct Pinger {
    rest: Arc<Rest>,
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
    time: Arc<Time>,
    tasks: TaskTracker,
    /// The tokens of the pings that were sent through one. They delete with no permission.
    tokens: DashMap<MessageId, EditToken>,
    /// Held while a ping that was due is under way in a game.
    due: LockMap<GameKey, ()>,
    /// When each channel may take its next post.
    channels: LockMap<ChannelId, Option<Instant>>,
}

impl Pinger {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rest: shared.rest.clone(),
            lobby: shared.lobby.clone(),
            boards: shared.boards.clone(),
            time: shared.runtime.time.clone(),
            tasks: shared.tasks.clone(),
            tokens: DashMap::new(),
            due: LockMap::new(),
            channels: LockMap::new(),
        }
    }

    /// Sends the ping that a request has caused: through its reply, if that is in the game's channel.
    pub async fn ping(&self, key: GameKey, ping: Ping, reply: Option<&Reply>) {
        let Some(game) = self.lobby.cached(key).filter(Game::is_live) else { return };
        let Some(view) = notices::ping(&game, ping, self.boards.render_for(&game)) else { return };
        let sent = match reply {
            Some(reply) => reply.send(&view).await.map(|posted| self.keep_token(posted)),
            None => self.post(&game, &view, ping).await,
        };
        match sent {
            Ok(message) => self.note(&game, ping, message).await,
            Err(error) => tracing::warn!("a ping was not delivered: {error}"),
        }
    }

    /// Shutting down does not wait for this, since the next process sends what is still owed.
    pub fn send_due_soon(self: &Arc<Self>, key: GameKey) {
        let Some(under_way) = self.due.try_lock(key) else { return };
        let this = Arc::clone(self);
        tokio::spawn(async move {
            this.send_due(key).await;
            drop(under_way);
        });
    }

    pub fn delete_soon(self: &Arc<Self>, key: GameKey, message: MessageId) {
        let this = Arc::clone(self);
        self.tasks.spawn(async move { this.delete(key, message).await });
    }

    /// Forgets the tokens that have expired, and the locks that are free.
    pub fn prune(&self) {
        let now = self.time.now();
        self.tokens.retain(|_, token| token.is_fresh(now));
        self.due.retain(|()| false);
        self.channels.retain(|next| next.is_some_and(|next| Instant::now() < next));
    }

    /// A ping that may get through later is left owed, and the timers ask for it again.
    async fn send_due(&self, key: GameKey) -> Option<()> {
        let game = self.lobby.game_to_draw(key).await.ok()??;
        let ping = Ping::due(&game, self.time.now())?;
        let view = notices::ping(&game, ping, self.boards.render_for(&game))?;
        let sent = self.post(&game, &view, ping).await;
        match sent.inspect_err(|error| tracing::info!("a ping was not delivered: {error}")) {
            Err(error) if !error.is_refusal() => {}
            sent => self.note(&game, ping, sent.ok().flatten()).await,
        }
        Some(())
    }

    /// Posts through the board's token while that lasts, and else through its channel.
    async fn post(&self, game: &Game, view: &View, ping: Ping) -> RestResult<Option<MessageId>> {
        if let Some(token) = self.boards.token_to_post(game.key()).await {
            match token.follow_up(&self.rest, view).await {
                Err(error) if error.has_code(&DEAD_TOKEN) || error.is_blocked() => {}
                posted => return Ok(self.keep_token(posted?)),
            }
        }
        if game.terms.is_without_bot {
            return Ok(None);
        }
        let mut next_post = self.channels.lock(game.place.channel).await;
        sleep_until(next_post.unwrap_or_else(Instant::now)).await;
        let kind = if matches!(ping, Ping::Warning(_)) { "w" } else { "p" };
        let nonce = format!("{}-{}{kind}", game.id, game.revision);
        let post = self.rest.post(game.place.channel, view, &nonce).await?;
        *next_post = Some(Instant::now() + post.wait);
        post.id().map(Some)
    }

    fn keep_token(&self, Posted { id, token }: Posted) -> Option<MessageId> {
        self.tokens.insert(id?, token);
        id
    }

    /// Stores a ping in its game. If the player has moved meanwhile, it is deleted at once.
    async fn note(&self, game: &Game, ping: Ping, message: Option<MessageId>) {
        let Some(side) = game.side_of(ping.user()) else { return };
        let sent = SentPing::new(game, side, matches!(ping, Ping::Warning(_)), message);
        if self.lobby.note_ping(game, sent).await.is_err()
            && let Some(message) = message
        {
            self.delete(game.key(), message).await;
        }
    }

    /// Where the bot has not been added, a ping whose token has expired has to stay.
    async fn delete(&self, key: GameKey, message: MessageId) {
        let token = self.tokens.remove(&message).map(|(_, token)| token);
        let deleted = match token.filter(|token| token.is_fresh(self.time.now())) {
            Some(token) => token.delete(&self.rest).await,
            None if self.lobby.cached(key).is_some_and(|game| game.terms.is_without_bot) => return,
            None => self.rest.delete_message(key.channel, message).await,
        };
        if let Err(error) = deleted {
            tracing::info!("a ping could not be deleted: {error}");
        }
    }
}
