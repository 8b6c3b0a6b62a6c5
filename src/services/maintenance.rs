//! What is done every five seconds with nobody asking. Its queries also detect a database
//! outage on an idle bot.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::matches::Matches;
use super::tournaments::Tournaments;
use crate::lobby::{Loader, Lobby, UPTIME_KEPT};
use crate::model::puzzles::Day;
use crate::runtime::Runtime;
use crate::store::StoreError;

/// How long an interaction's id is stored: longer than Discord keeps its token.
const INTERACTIONS_KEPT: Duration = Duration::from_mins(16);

pub struct Maintenance {
    runtime: Runtime,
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
            runtime: runtime.clone(),
            loader,
            matches: Matches::new(runtime, lobby),
            tournaments,
        }
    }

    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            self.runtime.workers.prune();
            if self.runtime.uptime.health().database {
                // A fault has been logged, and the next round does what this one could not.
                let _ = self.run_once().await;
            }
        }
    }

    async fn run_once(&self) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        let now = self.runtime.now();
        store.prune(now.minus(UPTIME_KEPT), now.minus(INTERACTIONS_KEPT)).await?;
        store.prune_daily_players(Day::earliest(now)).await?;
        self.loader.apply_erasures(store).await?;
        self.runtime.settings.reload_if_marked(store).await?;
        self.tournaments.wake_due(store).await?;
        self.loader.follow_other_process(store).await?;
        self.matches.end_overdue().await
    }
}
