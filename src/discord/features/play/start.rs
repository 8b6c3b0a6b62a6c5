//! Starting a game, in a thread of its own where the server wants that.

use std::sync::Arc;

use super::present::Presenter;
use super::views::notices;
use crate::discord::boards::{Boards, Redrawer, Target};
use crate::discord::features::Shared;
use crate::discord::http::Rest;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, GameRequest, Lobby, PING_COOLDOWN, Ping};
use crate::model::{GameKey, Place, Refusal, UserId};
use crate::runtime::{Caller, ExpiringSet, Time};

pub struct Starter {
    rest: Arc<Rest>,
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
    redrawer: Arc<Redrawer>,
    presenter: Arc<Presenter>,
    time: Arc<Time>,
    /// Who was lately pinged in each server. The lobby counts by channel, and each thread is new.
    pinged: ExpiringSet,
}

impl Starter {
    pub fn new(shared: &Shared, presenter: Arc<Presenter>) -> Self {
        Self {
            rest: shared.rest.clone(),
            lobby: shared.lobby.clone(),
            boards: shared.boards.clone(),
            redrawer: shared.redrawer.clone(),
            presenter,
            time: shared.runtime.time.clone(),
            pinged: ExpiringSet::default(),
        }
    }

    pub async fn start(&self, ctx: &RequestContext, request: GameRequest) -> Handled {
        if ctx.access.is_forced_private && request.is_challenge() {
            return Err(Refusal::BoardWouldBePrivate.into());
        }
        if ctx.settings.threads && ctx.access.may_make_threads == Some(true) {
            return self.start_in_thread(ctx, request).await;
        }
        self.presenter.present(ctx, self.lobby.start(ctx.caller, request).await?, Target::New).await
    }

    /// Refusals are checked for first: they must be private, and must leave no empty thread behind.
    async fn start_in_thread(&self, ctx: &RequestContext, request: GameRequest) -> Handled {
        self.lobby.check_start(ctx.caller, request).await?;
        ctx.reply.defer(false).await?;
        let name = notices::thread_name(request.variant, ctx.caller.interaction, ctx.public);
        let thread = self.rest.create_thread(ctx.caller.place.channel, &name).await;
        let Ok(channel) =
            thread.inspect_err(|it| tracing::warn!("a thread could not be made: {it}"))
        else {
            return self.start_in_placeholder(ctx, request).await;
        };
        let place = Place { channel, ..ctx.caller.place };
        let change = self.lobby.start(Caller { place, ..ctx.caller }, request).await?;
        let search = self.redrawer.prompt_computer(change.game).await;
        let sent = self.present_thread(ctx, &change).await;
        self.redrawer.show_late_move(change.game, search).await;
        sent
    }

    /// Replacing a placeholder notifies nobody, so a ping follows it.
    async fn start_in_placeholder(&self, ctx: &RequestContext, request: GameRequest) -> Handled {
        let change = self.lobby.start(ctx.caller, request).await?;
        let Committed { game, ping, .. } = change;
        self.presenter.present(ctx, change, Target::New).await?;
        self.ping(ctx, game, ping.and_then(Ping::challenged)).await
    }

    /// Shows a new game in its thread, and links to it from the channel.
    async fn present_thread(&self, ctx: &RequestContext, change: &Committed) -> Handled {
        let challenged = change.ping.and_then(Ping::challenged).filter(|&user| {
            let key = (user, ctx.caller.place.guild);
            self.pinged.insert(key, PING_COOLDOWN, self.time.now()).is_new()
        });
        let has_board = self.post_in_thread(change.game, challenged).await;
        let game = self.lobby.cached(change.game).ok_or(Refusal::GameOver)?;
        ctx.send(notices::thread_made(&game, has_board, ctx.public)).await?;
        self.ping(ctx, change.game, challenged.filter(|_| !has_board)).await
    }

    /// Returns whether the board was posted. A ping also adds its player to the thread.
    async fn post_in_thread(&self, key: GameKey, challenged: Option<UserId>) -> bool {
        let Some(mut board) = self.boards.lock_new(key).await else { return false };
        let game = &board.game;
        let pinged = game.seated().filter(|&user| game.may_ping(user)).chain(challenged);
        if let Err(error) = self.boards.post(game, &self.boards.view(game).pinging(pinged)).await {
            tracing::warn!("a thread took no board: {error}");
            return false;
        }
        board.mark_drawn();
        true
    }

    async fn ping(
        &self,
        ctx: &RequestContext,
        game: GameKey,
        challenged: Option<UserId>,
    ) -> Handled {
        let Some((game, user)) = self.lobby.cached(game).zip(challenged) else { return Ok(()) };
        ctx.send(notices::challenged(&game, user, ctx.public)).await
    }
}
