//! Starting a game, in a thread of its own where the server wants that.

use serde_json::json;
use serenity::http::{LightMethod, Route};

use crate::discord::boards::messages::Target;
use crate::discord::http::error::RestError;
use crate::discord::http::reply::id_of;
use crate::discord::http::rest::Call;
use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view;
use crate::lobby::{Committed, GameRequest, Ping};
use crate::model::{ChannelId, GameKey, Place, Refusal, UserId};
use crate::runtime::Caller;

/// Discord's number for a thread that the whole channel can see.
const PUBLIC_THREAD: u8 = 11;

/// The longest that Discord lets a thread be idle before it archives it, in minutes: 7 days.
const LONGEST_IDLE: u32 = 10_080;

impl RequestContext<'_> {
    /// Starts a game, and shows it.
    pub async fn start(&self, game_request: GameRequest) -> Result<(), Failure> {
        if self.access.is_forced_private && game_request.is_challenge() {
            return Err(Refusal::BoardWouldBePrivate.into());
        }
        if self.settings.threads && self.access.may_make_threads == Some(true) {
            return Box::pin(self.start_in_thread(game_request)).await;
        }
        self.present(self.bot.lobby.start(self.caller, game_request).await?, Target::New).await
    }

    /// Starts a game in a new thread, or in the channel if none can be made.
    ///
    /// Refusals are sought first: they must be private, and must leave no empty thread behind.
    async fn start_in_thread(&self, game_request: GameRequest) -> Result<(), Failure> {
        let lobby = &self.bot.lobby;
        lobby.check_start(self.caller, game_request).await?;
        self.reply.defer(false).await?;
        let Some(channel) = self.make_thread(game_request).await else {
            return self.present_late(lobby.start(self.caller, game_request).await?).await;
        };
        let place = Place { channel, ..self.caller.place };
        let change = lobby.start(Caller { place, ..self.caller }, game_request).await?;
        let thinking = self.bot.prompt_computer(change.game).await;
        let told = self.present_thread(&change).await;
        self.bot.show_late_reply(change.game, thinking).await;
        told
    }

    /// Shows a new game in its thread, and leads there from the channel.
    async fn present_thread(&self, change: &Committed) -> Result<(), Failure> {
        let (lobby, challenged) = (&self.bot.lobby, change.ping.and_then(Ping::challenged));
        let challenged = challenged.filter(|&user| {
            self.bot
                .thread_pings
                .insert(
                    (user, self.caller.place.guild),
                    crate::lobby::PING_COOLDOWN,
                    self.bot.time.now(),
                )
                .is_new()
        });
        let has_board = self.post_in_thread(change.game, challenged).await.is_ok();
        let game = lobby.cached(change.game).ok_or(Refusal::GameOver)?;
        self.send(view::thread_made(&game, has_board, self.public)).await?;
        self.ping_after(change.game, challenged.filter(|_| !has_board)).await
    }

    /// Makes a thread for a game, and gives it unless Discord would not.
    async fn make_thread(&self, game_request: GameRequest) -> Option<ChannelId> {
        let name = view::thread_name(game_request.variant, self.caller.interaction, self.public);
        let body =
            json!({ "name": name, "type": PUBLIC_THREAD, "auto_archive_duration": LONGEST_IDLE });
        let route = Route::ChannelThreads { channel_id: self.caller.place.channel.into() };
        let made = self.bot.rest.call(Call::send(LightMethod::Post, route, &body)).await;
        id_of(
            &made
                .inspect_err(|error| tracing::warn!("a thread could not be made: {error}"))
                .ok()?,
        )
        .map(|id| ChannelId(id.0))
    }

    /// Posts a new game's board in its thread. A ping also brings its player into the thread.
    async fn post_in_thread(
        &self,
        key: GameKey,
        challenged: Option<UserId>,
    ) -> Result<(), RestError> {
        let mut state = self.bot.message_states.lock(key).await;
        let game = self.bot.lobby.cached(key).ok_or(RestError::Unbuildable)?;
        let pinged = game.seated().filter(|&user| game.may_ping(user)).chain(challenged);
        let board = view::board(&game, self.bot.render_of(&game)).pinging(pinged);
        self.bot
            .post_for(&game, &board)
            .await
            .inspect_err(|error| tracing::warn!("a thread took no board: {error}"))?;
        state.mark_drawn(&game);
        Ok(())
    }

    /// Shows a new game in a placeholder. Filling one notifies nobody, so a ping follows it.
    async fn present_late(&self, change: Committed) -> Result<(), Failure> {
        let (game, challenged) = (change.game, change.ping.and_then(Ping::challenged));
        self.present(change, Target::New).await?;
        self.ping_after(game, challenged).await
    }

    /// Pings the person challenged, if there is one to ping, in a message of its own.
    async fn ping_after(&self, game: GameKey, challenged: Option<UserId>) -> Result<(), Failure> {
        match self.bot.lobby.cached(game).zip(challenged) {
            Some((game, user)) => self.send(view::ping_challenged(&game, user, self.public)).await,
            None => Ok(()),
        }
    }
}
