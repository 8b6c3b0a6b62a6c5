//! All that runs with no request behind it: the jobs, the lobby's events, and the recurring chores.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, select_all};
use tokio::sync::mpsc::UnboundedReceiver;

use super::repeats::Repeats;
use super::{deletions, outages};
use crate::discord::features::{Cards, Pinger, Shared};
use crate::discord::jobs::Runner;
use crate::lobby::{
    Loader, LobbyEvent, UPTIME_KEPT, pair_searches, read_unseen_games, recount_searches,
    run_due_timers,
};
use crate::model::puzzles::Day;
use crate::runtime::metrics::METRICS;
use crate::services::guilds::Guilds;
use crate::services::{backups, explorer};
use crate::store::{Backups, Store, StoreError};

/// With Discord's delay of up to 400 ms, this has a stranger's move on the other board within a second.
const TICK: Duration = Duration::from_millis(200);
const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);

/// How long an interaction's id is stored: longer than Discord keeps its token.
const INTERACTIONS_KEPT: Duration = Duration::from_mins(16);

type Endless<'a> = LocalBoxFuture<'a, Infallible>;

pub struct Background {
    pub shared: Shared,
    pub runner: Arc<Runner>,
    pub loader: Loader,
    pub backups: Option<Backups>,
    pub guilds: Arc<Guilds>,
    pub cards: Arc<Cards>,
    pub pinger: Arc<Pinger>,
    pub repeats: Arc<Repeats>,
}

impl Background {
    pub async fn run(&self, events: &mut UnboundedReceiver<LobbyEvent>) -> Infallible {
        let Shared { runtime, rest, .. } = &self.shared;
        let loops = [
            self.runner.run().boxed_local(),
            self.handle_events(events).boxed_local(),
            runtime.db.record_uptime().boxed_local(),
            outages::watch(rest, &runtime.uptime).boxed_local(),
            deletions::run(&self.shared).boxed_local(),
            backups::run(runtime, self.backups.as_ref()).boxed_local(),
        ];
        select_all(loops.into_iter().chain(self.chores()).chain(self.store_chores())).await.0
    }

    /// Ends once a newer version has upgraded the database, as it does when a platform overlaps the two.
    pub async fn wait_for_upgrade(&self) {
        let runtime = &self.shared.runtime;
        while !runtime.db.without_deadline().is_upgraded().await.unwrap_or(false) {
            tokio::time::sleep(SECOND).await;
        }
        tracing::info!("a newer version has upgraded the database, and takes over");
    }

    pub fn handle(&self, event: LobbyEvent) {
        let Shared { boards, redrawer, .. } = &self.shared;
        match event {
            LobbyEvent::GameChanged(game) => redrawer.redraw_soon(game),
            LobbyEvent::BoardInDoubt(game) => redrawer.redraw_anyway(game),
            LobbyEvent::GameEvicted(game) => boards.forget(game),
            LobbyEvent::OtherProcessSeen => redrawer.check_recent_boards(),
        }
    }

    fn chores(&self) -> [Endless<'_>; 4] {
        let Shared { runtime, lobby, .. } = &self.shared;
        [
            self.every(TICK, async || runtime.uptime.mark_alive()),
            self.every(TICK, async || run_due_timers(lobby).await),
            self.every(SECOND, async || self.watch_routes()),
            self.every(MINUTE, async || self.prune_memory()),
        ]
    }

    fn store_chores(&self) -> [Endless<'_>; 14] {
        let Self { shared: Shared { runtime, lobby, .. }, runner, loader, guilds, .. } = self;
        [
            self.chore("poll-jobs", SECOND, async |_| runner.poll().await),
            self.chore("late-boards", TICK, async |_| {
                lobby.owed_boards().ask_for_late(runtime).await
            }),
            self.chore("unseen-games", TICK, async |_| read_unseen_games(lobby).await),
            self.chore("pair-searches", SECOND, async |_| pair_searches(lobby).await),
            self.chore("count-searches", 15 * SECOND, async |_| recount_searches(lobby).await),
            self.chore("servers", SECOND, async |_| guilds.sync_if_due().await),
            self.chore("checkpoint", 2 * SECOND, async |_| runtime.db.tidy().await),
            self.chore("erasures", 5 * SECOND, async |it| loader.apply_erasures(it).await),
            self.chore("overlap", 5 * SECOND, async |it| loader.follow_other_process(it).await),
            self.chore("settings", SECOND, async |it| runtime.settings.reload_if_marked(it).await),
            self.chore("blocklist", 5 * SECOND, async |it| runtime.blocklist.load(it).await),
            Box::pin(self.keep_counting_activity()),
            self.chore("counts", 5 * SECOND, async |_| explorer::count_all(runtime).await),
            self.chore("prune", 10 * SECOND, async |it| self.prune_store(it).await),
        ]
    }

    fn every<'a>(&'a self, interval: Duration, chore: impl AsyncFn() + 'a) -> Endless<'a> {
        Box::pin(async move {
            loop {
                self.shared.runtime.time.sleep(interval).await;
                chore().await;
            }
        })
    }

    /// A chore fails alone, and its next round does what this one could not. It rests in an outage.
    fn chore<'a>(
        &'a self,
        name: &'static str,
        interval: Duration,
        chore: impl AsyncFn(Store<'a>) -> Result<(), StoreError> + 'a,
    ) -> Endless<'a> {
        let runtime = &self.shared.runtime;
        self.every(interval, async move || {
            if runtime.uptime.health().database {
                let has_worked = chore(runtime.background_store()).await.is_ok();
                METRICS.count_job(name, if has_worked { "done" } else { "failed" });
            }
        })
    }

    async fn handle_events(&self, events: &mut UnboundedReceiver<LobbyEvent>) -> Infallible {
        while let Some(event) = events.recv().await {
            self.handle(event);
        }
        std::future::pending().await
    }

    /// While Discord is down or a route is blocked, owed boards stop their clocks however long that takes.
    fn watch_routes(&self) {
        let Shared { runtime, rest, lobby, .. } = &self.shared;
        let (health, blocked) = (runtime.uptime.health(), rest.blocked_routes());
        if !health.rest || !blocked.is_empty() {
            lobby.owed_boards().extend_pauses(runtime.now());
        }
        if blocked != health.blocked {
            tracing::warn!("the routes to Discord that are blocked are now {blocked:?}");
            runtime.uptime.set_blocked(blocked);
        }
    }

    fn prune_memory(&self) {
        self.shared.runtime.workers.prune();
        self.shared.boards.prune();
        self.shared.clicks.prune();
        self.cards.prune();
        self.pinger.prune();
        self.repeats.prune();
    }

    /// The first count comes at once, since a gauge would show 0 until then.
    async fn keep_counting_activity(&self) -> Infallible {
        // A fault has been logged.
        let _ = self.count_activity(self.shared.runtime.background_store()).await;
        self.chore("activity", MINUTE, async |it| self.count_activity(it).await).await
    }

    async fn count_activity(&self, store: Store<'_>) -> Result<(), StoreError> {
        let runtime = &self.shared.runtime;
        let day = store
            .activity_on(runtime.shards, runtime.now().minus(Duration::from_hours(24)))
            .await?;
        METRICS.daily_games.set(day.games.into());
        METRICS.daily_players.set(day.players.into());
        Ok(())
    }

    async fn prune_store(&self, store: Store<'_>) -> Result<(), StoreError> {
        let now = self.shared.runtime.now();
        store.prune(now.minus(UPTIME_KEPT), now.minus(INTERACTIONS_KEPT)).await?;
        store.prune_daily_players(Day::earliest(now)).await
    }
}
