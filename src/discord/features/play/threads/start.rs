//! Starting a game in a thread of its own.

use std::sync::Arc;

use tokio::time::timeout_at;

use crate::discord::boards::{LockMap, Target};
use crate::discord::features::Shared;
use crate::discord::features::play::present::Presenter;
use crate::discord::features::play::views::notices;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, GameRequest, PING_COOLDOWN, Ping};
use crate::model::{ChannelId, Game, GameKey, Names, Place, Refusal, UserId};
use crate::runtime::{Caller, ExpiringSet};
use crate::services::threads;

pub struct ThreadStarter {
    shared: Shared,
    presenter: Arc<Presenter>,
    /// One person's starts take turns, so that each sees what the one before has done.
    starting: LockMap<UserId, ()>,
    /// So do the commits under one channel, so that two open challenges make one game.
    committing: LockMap<ChannelId, ()>,
    /// Who was lately pinged in each server. The lobby counts by channel, and each thread is new.
    pinged: ExpiringSet,
}

impl ThreadStarter {
    pub fn new(shared: &Shared, presenter: Arc<Presenter>) -> Self {
        Self {
            shared: shared.clone(),
            presenter,
            starting: LockMap::new(),
            committing: LockMap::new(),
            pinged: ExpiringSet::default(),
        }
    }

    /// `names` are those of the caller and of anyone whom they challenge.
    pub async fn start(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        names: &Names,
    ) -> Handled<GameKey> {
        let user = ctx.caller.user;
        let turn = timeout_at(ctx.reply.defer_at(), self.starting.lock(user)).await;
        let turn = turn.or(Err(Refusal::StillStarting))?;
        let started = self.commit(ctx, request, names).await;
        drop(turn);
        self.starting.remove(&user);
        let change = started?;
        let key = change.game;
        self.present(ctx, change).await.map(|()| key)
    }

    /// Waits for a game that is still getting its thread, so that a move typed after it finds it.
    pub async fn wait_for_start(&self, user: UserId) {
        drop(self.starting.lock(user).await);
        self.starting.remove(&user);
    }

    async fn present(&self, ctx: &RequestContext, mut change: Committed) -> Handled {
        if change.game.channel == ctx.caller.place.channel || change.has_joined {
            return self.present_in_placeholder(ctx, change).await;
        }
        let search = self.shared.redrawer.prompt_computer(change.game).await;
        let ping = change.take_ping(|_| true);
        let sent = self.present_thread(ctx, change.game, ping).await;
        self.presenter.carry_out(ctx, &change).await;
        self.shared.redrawer.show_late_move(change.game, search).await;
        sent
    }

    /// Starts the game in a thread, or in the channel if Discord makes none.
    ///
    /// Refusals are checked for first: they must be private, and must leave no empty thread behind.
    async fn commit(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        names: &Names,
    ) -> Handled<Committed> {
        let Shared { runtime, lobby, .. } = &self.shared;
        let planned = lobby.check_start(ctx.caller, request).await?;
        let here = ctx.caller.place.channel;
        let thread = self.thread_for(ctx, request, &planned, names).await?;
        let turn = self.committing.lock(here).await;
        // A matching challenge may have come while the thread was made, which is then left empty.
        let channel = threads::with_match(runtime, &planned).await?.or(thread).unwrap_or(here);
        let place = Place { channel, ..ctx.caller.place };
        let change = lobby.start(Caller { place, ..ctx.caller }, request).await;
        drop(turn);
        self.committing.remove(&here);
        let change = change?;
        let started = Game { id: change.game.id, ..planned };
        // A fault has been logged, and an old challenge that is left expires by itself.
        let _ = threads::withdraw_challenges(lobby, ctx.caller, &started).await;
        Ok(change)
    }

    /// A matching challenge's thread, or else the one that this challenge repeats, or else a new one.
    async fn thread_for(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        planned: &Game,
        names: &Names,
    ) -> Handled<Option<ChannelId>> {
        if let Some(thread) = threads::with_match(&self.shared.runtime, planned).await? {
            return Ok(Some(thread));
        }
        self.shared.lobby.check_cooldown(ctx.caller, request)?;
        ctx.reply.defer(false).await?;
        match self.reusable_thread(ctx.caller, planned).await? {
            None => self.new_thread(ctx.caller, planned, names).await,
            reused => Ok(reused),
        }
    }

    /// The thread of a challenge that this one repeats, unless that has been deleted or locked.
    async fn reusable_thread(&self, caller: Caller, planned: &Game) -> Handled<Option<ChannelId>> {
        let is_repeated = |old: &Game| {
            old.participant(caller.user).is_challenger()
                && old.place.channel != caller.place.channel
                && planned.is_challenge()
                && old.invitee() == planned.invitee()
                && old.variant().pieces_fall() == planned.variant().pieces_fall()
        };
        let old =
            threads::games_of(&self.shared.runtime, caller).await?.into_iter().find(is_repeated);
        let Some(thread) = old.map(|old| old.place.channel) else { return Ok(None) };
        Ok(self.shared.rest.set_archived(thread, false).await.ok().map(|()| thread))
    }

    async fn new_thread(
        &self,
        caller: Caller,
        planned: &Game,
        names: &Names,
    ) -> Handled<Option<ChannelId>> {
        let Shared { runtime, rest, boards, .. } = &self.shared;
        let name = notices::thread_name(planned, names, boards.render_for(planned));
        let made = rest.create_thread(caller.place.channel, &name).await;
        let made = made.inspect_err(|why| tracing::warn!("a thread could not be made: {why}"));
        let Ok(thread) = made else { return Ok(None) };
        threads::add(runtime, caller, thread).await?;
        Ok(Some(thread))
    }

    /// Replacing a placeholder notifies nobody, so a ping follows it.
    async fn present_in_placeholder(&self, ctx: &RequestContext, change: Committed) -> Handled {
        let (game, ping) = (change.game, change.ping());
        self.presenter.present(ctx, change, Target::New).await?;
        self.ping(ctx, game, ping.and_then(Ping::challenged)).await
    }

    /// Shows a new game in its thread, and links to it from the channel.
    async fn present_thread(
        &self,
        ctx: &RequestContext,
        key: GameKey,
        ping: Option<Ping>,
    ) -> Handled {
        let Shared { runtime, lobby, boards, .. } = &self.shared;
        let (guild, now) = (ctx.caller.place.guild, runtime.now());
        let may_ping =
            |&user: &UserId| self.pinged.insert((user, guild), PING_COOLDOWN, now).is_new();
        let challenged = ping.and_then(Ping::challenged).filter(may_ping);
        // A ping also adds its player to the thread.
        let posted = boards.post_first(key, challenged).await;
        let has_board =
            posted.inspect_err(|why| tracing::warn!("a thread took no board: {why}")).is_ok();
        let game = lobby.cached(key).ok_or(Refusal::GameOver)?;
        ctx.send(notices::thread_made(&game, has_board, boards.render_for(&game))).await?;
        self.ping(ctx, key, challenged.filter(|_| !has_board)).await
    }

    async fn ping(
        &self,
        ctx: &RequestContext,
        game: GameKey,
        challenged: Option<UserId>,
    ) -> Handled {
        let Shared { lobby, boards, .. } = &self.shared;
        let Some((game, user)) = lobby.cached(game).zip(challenged) else { return Ok(()) };
        ctx.send(notices::challenged(&game, user, boards.render_for(&game))).await
    }
}
