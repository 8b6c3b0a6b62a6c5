//! Starting a game in a thread of its own.

use tokio::time::timeout_at;

use crate::discord::boards::{LockMap, Target};
use crate::discord::features::Shared;
use crate::discord::features::play::present::Presenter;
use crate::discord::features::play::views::notices;
use crate::discord::interaction::{Handled, RequestContext};
use crate::discord::jobs::track;
use crate::lobby::{Committed, GameRequest, PING_COOLDOWN, Ping};
use crate::model::{BotTask, ChannelId, Game, GameKey, Names, Place, Refusal, UserId};
use crate::runtime::{Caller, ExpiringSet};
use crate::services::threads;

/// What the starts in threads know of each other.
pub struct ThreadStarts {
    /// One person's starts take turns, so that each sees what the one before has done.
    starting: LockMap<UserId, ()>,
    /// So do the commits under one channel, so that two open challenges make one game.
    committing: LockMap<ChannelId, ()>,
    /// Who was lately pinged in each server. The lobby counts by channel, and each thread is new.
    pinged: ExpiringSet,
}

impl ThreadStarts {
    pub fn new() -> Self {
        Self {
            starting: LockMap::new(),
            committing: LockMap::new(),
            pinged: ExpiringSet::default(),
        }
    }

    /// Waits for a game that is still getting its thread, so that a move typed after it finds it.
    pub async fn wait_for(&self, user: UserId) {
        drop(self.starting.lock(user).await);
        self.starting.remove(&user);
    }
}

/// One request for a game in a thread.
pub struct ThreadStart<'a> {
    pub ctx: &'a RequestContext,
    pub request: GameRequest,
    /// Those of the caller and of anyone whom they challenge.
    pub names: Names,
    pub shared: &'a Shared,
    pub presenter: &'a Presenter,
    pub starts: &'a ThreadStarts,
}

impl ThreadStart<'_> {
    pub async fn run(&self) -> Handled<GameKey> {
        let (starting, user) = (&self.starts.starting, self.ctx.caller.user);
        let turn = timeout_at(self.ctx.reply.defer_at(), starting.lock(user)).await;
        let turn = turn.or(Err(Refusal::StillStarting))?;
        let started = self.commit().await;
        drop(turn);
        starting.remove(&user);
        let change = started?;
        let key = change.game;
        self.present(change).await.map(|()| key)
    }

    async fn present(&self, mut change: Committed) -> Handled {
        if change.game.channel == self.ctx.caller.place.channel || change.has_joined {
            return self.present_in_placeholder(change).await;
        }
        let search = self.shared.redrawer.prompt_computer(change.game).await;
        let ping = change.take_ping(|_| true);
        let sent = self.present_thread(change.game, ping).await;
        self.presenter.carry_out(self.ctx, &change).await;
        self.shared.redrawer.show_late_move(change.game, search).await;
        sent
    }

    /// Starts the game in a thread, or in the channel if Discord makes none.
    ///
    /// Refusals are checked for first: they must be private, and must leave no empty thread behind.
    async fn commit(&self) -> Handled<Committed> {
        let &Self { ctx, request, starts, .. } = self;
        let planned = ctx.lobby.check_start(ctx.caller, request).await?;
        let here = ctx.caller.place.channel;
        let thread = self.thread_for(&planned).await?;
        let turn = starts.committing.lock(here).await;
        // A matching challenge may have come while the thread was made, which is then left empty.
        let channel =
            threads::with_match(ctx.runtime(), &planned).await?.or(thread).unwrap_or(here);
        let place = Place { channel, ..ctx.caller.place };
        let change = ctx.lobby.start(Caller { place, ..ctx.caller }, request).await;
        drop(turn);
        starts.committing.remove(&here);
        let change = change?;
        let started = Game { id: change.game.id, ..planned };
        // A fault has been logged, and an old challenge that is left expires by itself.
        let _ = threads::withdraw_challenges(&ctx.lobby, ctx.caller, &started).await;
        Ok(change)
    }

    /// A matching challenge's thread, or else the one that this challenge repeats, or else a new one.
    async fn thread_for(&self, planned: &Game) -> Handled<Option<ChannelId>> {
        if let Some(thread) = threads::with_match(&self.shared.runtime, planned).await? {
            return Ok(Some(thread));
        }
        self.shared.lobby.check_cooldown(self.ctx.caller, self.request)?;
        self.ctx.reply.defer(false).await?;
        match self.reusable_thread(planned).await? {
            None => self.new_thread(planned).await,
            reused => Ok(reused),
        }
    }

    /// The thread of a challenge that this one repeats, unless that has been deleted or locked.
    async fn reusable_thread(&self, planned: &Game) -> Handled<Option<ChannelId>> {
        let caller = self.ctx.caller;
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

    async fn new_thread(&self, planned: &Game) -> Handled<Option<ChannelId>> {
        let Shared { runtime, rest, boards, .. } = self.shared;
        let name = notices::thread_name(planned, &self.names, boards.render_for(planned));
        let Place { guild: Some(guild), channel } = self.ctx.caller.place else { return Ok(None) };
        let made = rest.create_thread(channel, &name).await;
        let made = track(runtime, BotTask::Thread, (guild, channel), made).await;
        let made = made.inspect_err(|why| tracing::warn!("a thread could not be made: {why}"));
        let Ok(thread) = made else { return Ok(None) };
        threads::add(runtime, self.ctx.caller, thread).await?;
        Ok(Some(thread))
    }

    /// Replacing a placeholder notifies nobody, so a ping follows it.
    async fn present_in_placeholder(&self, change: Committed) -> Handled {
        let (game, ping) = (change.game, change.ping());
        self.presenter.present(self.ctx, change, Target::New).await?;
        self.ping(game, ping.and_then(Ping::challenged)).await
    }

    /// Shows a new game in its thread, and links to it from the channel.
    async fn present_thread(&self, key: GameKey, ping: Option<Ping>) -> Handled {
        let Self { ctx, starts, shared: Shared { runtime, lobby, boards, .. }, .. } = self;
        let (guild, now) = (ctx.caller.place.guild, runtime.now());
        let may_ping =
            |&user: &UserId| starts.pinged.insert((user, guild), PING_COOLDOWN, now).is_new();
        let challenged = ping.and_then(Ping::challenged).filter(may_ping);
        // A ping also adds its player to the thread.
        let posted = boards.post_first(key, challenged).await;
        let has_board =
            posted.inspect_err(|why| tracing::warn!("a thread took no board: {why}")).is_ok();
        let game = lobby.cached(key).ok_or(Refusal::GameOver)?;
        ctx.send(notices::thread_made(&game, has_board, boards.render_for(&game))).await?;
        self.ping(key, challenged.filter(|_| !has_board)).await
    }

    async fn ping(&self, game: GameKey, challenged: Option<UserId>) -> Handled {
        let Shared { lobby, boards, .. } = self.shared;
        let Some((game, user)) = lobby.cached(game).zip(challenged) else { return Ok(()) };
        self.ctx.send(notices::challenged(&game, user, boards.render_for(&game))).await
    }
}
