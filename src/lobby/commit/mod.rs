//! Keeping memory and the store in step: a change is committed first, and cached only then.
//!
//! The store takes a write only if the game still has the version that was read. Whoever loses that
//! race reads again, so two clicks in one process are put in order just as two processes are.

mod rater;
mod streaks;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::time::Instant;

use super::channel::ChannelGames;
use super::committed::Committed;
use super::events::LobbyEvent;
use super::live::LiveGames;
use super::plan::Plan;
use crate::model::{DueJob, Game, GameId, Job, MessageId, Place, Timestamp, game_jobs, linked};
use crate::rules::BySide;
use crate::runtime::metrics::METRICS;
use crate::runtime::{Caller, Runtime, Time, background_deadline, request_deadline};
use crate::store::{Batch, ChannelVersion, Store, StoreError};

/// Where a change is made, for whom, and by when.
pub(super) struct WriteContext {
    pub place: Place,
    /// `None` for a timer or the computer.
    pub caller: Option<Caller>,
    /// A game to read along with the live ones, since it may have ended long ago.
    pub game: Option<GameId>,
    pub deadline: Instant,
    pub arrived: Instant,
}

impl WriteContext {
    pub fn internal(place: Place, game: Option<GameId>) -> Self {
        let (arrived, deadline) = (Instant::now(), request_deadline());
        Self { place, caller: None, game, deadline, arrived }
    }

    pub fn request(caller: Caller, game: Option<GameId>) -> Self {
        Self { caller: Some(caller), ..Self::internal(caller.place, game) }
    }

    /// When the change counts as made. No player is charged for its wait in our queues.
    pub fn moment(&self, time: &Time) -> Timestamp {
        time.now().minus(self.arrived.elapsed())
    }
}

pub(super) struct Committer {
    runtime: Runtime,
    live: Arc<LiveGames>,
}

impl Committer {
    pub fn new(runtime: &Runtime, live: Arc<LiveGames>) -> Self {
        Self { runtime: runtime.clone(), live }
    }

    /// Commits a plan and then caches it. Returns `None` if another write came first.
    /// Unboxed, it is compiled again for each caller.
    pub fn commit<'a>(
        &'a self,
        ctx: &'a WriteContext,
        plan: Plan,
        channel_version: Option<ChannelVersion>,
    ) -> BoxFuture<'a, Result<Option<Committed>, StoreError>> {
        Box::pin(self.commit_and_cache(ctx, plan, channel_version))
    }

    async fn commit_and_cache(
        &self,
        ctx: &WriteContext,
        mut plan: Plan,
        channel_version: Option<ChannelVersion>,
    ) -> Result<Option<Committed>, StoreError> {
        let store = self.runtime.db.until(ctx.deadline);
        if plan.games.iter().any(|game| game.link().is_some()) {
            Box::pin(self.add_linked(&mut plan.games, store)).await?;
        }
        let ratings = rater::rate(&self.runtime, &mut plan.games, store).await?;
        if let Some(game) = plan.games.first_mut().filter(|game| self.ends_now(game)) {
            Box::pin(streaks::count(game, store)).await?;
        }
        let jobs = self.jobs(&plan, store).await?;
        let others = plan.games.iter().filter(|game| !self.owns(game));
        let batch = Batch {
            games: &plan.games,
            interaction: ctx.caller.map(|caller| caller.interaction),
            channel_versions: [channel_version, plan.linked_channel],
            unseen: &others.map(|game| game.id).collect::<Vec<_>>(),
            ratings: &ratings,
            tournaments: &[],
            jobs: &jobs,
        };
        if !store.commit(&batch).await.inspect_err(|error| self.stall(&plan, error))? {
            METRICS.conflicts.inc();
            return Ok(None);
        }
        METRICS.commits.inc();
        let committed = plan.as_committed();
        self.cache(ctx, plan);
        Ok(committed)
    }

    /// Commits one game, which may be another process's, and has it redrawn if that ends it.
    /// Returns false if another write came first.
    pub async fn commit_anywhere(&self, game: Game) -> Result<bool, StoreError> {
        let ctx = WriteContext {
            deadline: background_deadline(),
            ..WriteContext::internal(game.place, None)
        };
        let now = self.runtime.now();
        let redraw = Job::DrawBoard(game.key(), now).due(game.place.guild, now);
        let jobs = Vec::from_iter((!game.is_live()).then_some(redraw));
        Ok(self.commit(&ctx, Plan { jobs, ..Plan::single(game) }, None).await?.is_some())
    }

    /// Reads a channel's games again, and ends those that were due by `moment`.
    pub async fn refresh(
        &self,
        ctx: &WriteContext,
        moment: Timestamp,
    ) -> Result<ChannelVersion, StoreError> {
        loop {
            let version = self.reload(ctx).await?;
            if self.end_overdue(ctx, moment).await? {
                return Ok(version);
            }
        }
    }

    /// Records which message now shows a game. If the write fails, a timer retries it.
    pub async fn set_message(&self, game: &Game, message: MessageId) {
        self.live.update(game.place, |channel| channel.set_message(game.id, message));
        let saved = self.runtime.store().set_message(game.id, message).await;
        self.live.update(game.place, |channel| {
            // The game may have come into memory meanwhile, with its old message.
            channel.set_message(game.id, message);
            match saved {
                Ok(()) => channel.message_saved(game.id, Some(message), self.runtime.now()),
                Err(_) => channel.reload_by(self.runtime.now()),
            }
        });
    }

    /// Returns false if a write conflicted, so the caller should reload and retry.
    async fn end_overdue(&self, ctx: &WriteContext, moment: Timestamp) -> Result<bool, StoreError> {
        let games: Vec<Game> = self.live.read(ctx.place.channel, |channel| {
            let at_deadline =
                |game: &Game| game.at_deadline(self.live.downtime(channel, game, moment), moment);
            self.live.overdue(channel, moment).filter_map(at_deadline).collect()
        });
        let timer = WriteContext { caller: None, ..*ctx };
        for game in games {
            let Some(committed) = self.commit(&timer, Plan::single(game), None).await? else {
                return Ok(false);
            };
            self.live.events.send(LobbyEvent::GameChanged(committed.game));
        }
        Ok(true)
    }

    async fn reload(&self, ctx: &WriteContext) -> Result<ChannelVersion, StoreError> {
        let id = ctx.place.channel;
        let now = self.runtime.now();
        let (seen, was_in_doubt) =
            self.live.read(id, |channel| (channel.seen_versions(ctx.game), channel.needs_reload));
        let extra: Vec<GameId> = seen.iter().map(|seen| seen.id).chain(ctx.game).collect();
        let (version, games) = self.runtime.db.until(ctx.deadline).channel(id, &extra).await?;
        let changed = self.live.update(ctx.place, |channel| {
            channel.needs_reload &= !was_in_doubt;
            channel.merge(&seen, games, now)
        });
        // Otherwise another process made the change, and draws it.
        if was_in_doubt {
            self.live.events.send_all(changed.into_iter().map(LobbyEvent::GameChanged));
        }
        Ok(version)
    }

    /// Adds the linked games that must change with these. Both are written by version, so they
    /// cannot come apart.
    async fn add_linked(&self, games: &mut Vec<Game>, store: Store<'_>) -> Result<(), StoreError> {
        let is_listed = |id| games.iter().any(|game| game.id == id);
        let mut added = Vec::new();
        for game in games.iter().filter(|game| game.link().is_some_and(|it| !is_listed(it.game))) {
            let linked = store.linked_game(game).await?;
            added.extend(linked.and_then(|linked| linked::synced(&linked, game)));
        }
        games.extend(added);
        Ok(())
    }

    async fn jobs(&self, plan: &Plan, store: Store<'_>) -> Result<Vec<DueJob>, StoreError> {
        let mut jobs = plan.jobs.clone();
        for game in &plan.games {
            jobs.extend(game_jobs(game, self.old_pings(game, store).await?, self.runtime.now()));
        }
        Ok(jobs)
    }

    /// The pings of the version that a game replaces, which for an ordinary move is in memory.
    async fn old_pings(
        &self,
        game: &Game,
        store: Store<'_>,
    ) -> Result<BySide<Option<MessageId>>, StoreError> {
        let Some(version) = game.version.checked_sub(1) else { return Ok(BySide::default()) };
        let pings = |old: &Game| (old.version == version).then_some(old.clock.ping_messages);
        match self.live.read(game.place.channel, |channel| pings(channel.game(game.id)?)) {
            Some(cached) => Ok(cached),
            None => Ok(store.game(game.key()).await?.as_ref().and_then(pings).unwrap_or_default()),
        }
    }

    /// Whether this commit may be the one that ends a game outside a tournament.
    fn ends_now(&self, game: &Game) -> bool {
        let had_ended =
            |channel: &ChannelGames| channel.game(game.id).is_some_and(|it| !it.is_live());
        !game.is_live()
            && game.terms.tournament.is_none()
            && !self.live.read(game.place.channel, had_ended)
    }

    fn owns(&self, game: &Game) -> bool {
        self.runtime.shards.carries(game.place.guild)
    }

    fn cache(&self, ctx: &WriteContext, mut plan: Plan) {
        // Discord may send a request on a shard other than its server's, and that is served too.
        let is_served =
            ctx.caller.is_some() || self.live.by_channel.contains_key(&ctx.place.channel);
        plan.games.retain(|game| self.owns(game) || is_served && game.place == ctx.place);
        let since = ctx.moment(&self.runtime.time);
        for game in plan.games {
            let key = game.key();
            self.live.accept(game, since);
            // No request is there to draw a game in another channel.
            if key.channel != ctx.place.channel {
                self.live.events.send(LobbyEvent::GameChanged(key));
            }
        }
    }

    /// Stops the clocks of games whose commit failed. The store can fail for one game and work for
    /// the rest, as when a row is locked, so the bot's own downtime would not cover this.
    fn stall(&self, plan: &Plan, error: &StoreError) {
        for game in plan.games.iter().filter(|game| self.owns(game)) {
            self.live.update(game.place, |channel| {
                channel.needs_reload |= matches!(error, StoreError::Unconfirmed(_));
                channel.stall(game.id, self.runtime.now());
            });
        }
    }
}
