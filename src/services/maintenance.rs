//! What is done every five seconds with nobody asking. Its queries also detect a database
//! outage on an idle bot.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::matches::Matches;
use super::tournaments::Tournaments;
use crate::lobby::{Loader, Lobby, UPTIME_KEPT};
use crate::model::puzzles::Day;
use crate::runtime::{
    Database, Runtime, SettingsCache, Time, Uptime, Workers, background_deadline,
};
use crate::store::{Store, StoreError};

/// How long an interaction's id is stored: longer than Discord keeps its token.
const INTERACTIONS_KEPT: Duration = Duration::from_mins(16);

pub struct Maintenance {
    db: Arc<Database>,
    settings: Arc<SettingsCache>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    workers: Arc<Workers>,
    loader: Loader,
    matches: Matches,
    tournaments: Arc<Tournaments>,
}

impl Maintenance {
    pub fn new(
        runtime: &Runtime,
        lobby: Arc<Lobby>,
        loader: Loader,
        tournaments: Arc<Tournaments>,
    ) -> Self {
        Self {
            db: runtime.db.clone(),
            settings: runtime.settings.clone(),
            time: runtime.time.clone(),
            uptime: runtime.uptime.clone(),
            workers: runtime.workers.clone(),
            loader,
            matches: Matches::new(runtime, lobby),
            tournaments,
        }
    }

    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            self.workers.prune();
            if self.uptime.health().database {
                // A fault has been logged, and the next round does what this one could not.
                let _ = self.run_once().await;
            }
        }
    }

    async fn run_once(&self) -> Result<(), StoreError> {
        let deadline = background_deadline();
        let now = self.time.now();
        let prune =
            |store| Store::prune(store, now.minus(UPTIME_KEPT), now.minus(INTERACTIONS_KEPT));
        self.db.with_deadline(deadline, prune).await?;
        self.db
            .with_deadline(deadline, |store| store.prune_daily_players(Day::earliest(now)))
            .await?;
        self.loader.apply_erasures(deadline).await?;
        self.settings.reload_if_marked(deadline).await?;
        self.tournaments.wake_due(deadline).await?;
        self.loader.follow_other_process(deadline).await?;
        self.matches.end_overdue().await
    }
}
