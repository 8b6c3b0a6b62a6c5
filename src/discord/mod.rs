//! The bot as Discord sees it: commands and clicks in, messages out.

mod boards;
mod button;
mod director;
mod explain;
mod files;
mod gateway;
mod http;
mod interaction;
mod league;
mod page_id;
mod pages;
mod present;
mod privacy;
mod settings;
mod study;
mod threads;
mod tournaments;
mod view;

pub use gateway::application::Application;
pub use gateway::connect::run;
pub use gateway::error::RunError;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::lobby::{Computer, Events, Loader, Lobby, Timers};
use crate::model::{Shards, TournamentId};
use crate::runtime::{Database, ExpiringSet, Runtime, SettingsCache, Time, Uptime, Workers};
use crate::services::{
    guilds::Guilds,
    league::League,
    maintenance::Maintenance,
    privacy::Privacy,
    puzzles::Puzzles,
    reviews::Reviews,
    settings::Settings,
    tournaments::{Director, Tournaments},
};
use crate::store::StoreError;
use boards::locks::{Cards, MessageStates};
use gateway::watch::Sequences;
use http::rest::Rest;
use std::time::Duration;

/// How many boards are redrawn at once for timers. More would only queue ahead of players' edits.
const REDRAWS: usize = 16;

pub const MAX_REQUESTS: u16 = 300;

/// What every interaction's task shares.
struct Bot {
    shards: Shards,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    workers: Arc<Workers>,
    db: Arc<Database>,
    cache: Arc<SettingsCache>,
    lobby: Arc<Lobby>,
    computer: Arc<Computer>,
    timers: Timers,
    maintenance: Maintenance,
    guilds: Guilds,
    league: League,
    privacy: Privacy,
    puzzles: Puzzles,
    reviews: Reviews,
    settings: Settings,
    tournaments: Arc<Tournaments>,
    director: Director,
    rest: Arc<Rest>,
    message_states: MessageStates,
    cards: Cards,
    presses: ExpiringSet,
    requests: ExpiringSet,
    thread_pings: ExpiringSet,
    /// The tournaments that a task is running, and whether each has been called for again.
    directing: Mutex<HashMap<TournamentId, bool>>,
    sequences: Sequences,
    redraws: Semaphore,
    /// All that is in flight, which stopping waits for.
    tasks: TaskTracker,
    /// Raised when stopping can wait no longer.
    giving_up: CancellationToken,
}

impl Bot {
    async fn load(runtime: &Runtime, rest: Arc<Rest>, events: Events) -> Result<Self, StoreError> {
        let lobby = Arc::new(Lobby::new(runtime, events.clone()));
        let loader = Loader::load(runtime, &lobby).await?;
        let tournaments = Arc::new(Tournaments::new(runtime, events.clone()));
        Ok(Self {
            shards: runtime.shards,
            time: runtime.time.clone(),
            uptime: runtime.uptime.clone(),
            workers: runtime.workers.clone(),
            db: runtime.db.clone(),
            cache: runtime.settings.clone(),
            computer: Arc::new(Computer::new(runtime, lobby.clone())),
            timers: Timers::new(runtime, &lobby, events.clone()),
            maintenance: Maintenance::new(runtime, loader, tournaments.clone()),
            guilds: Guilds::new(runtime),
            league: League::new(runtime),
            privacy: Privacy::new(runtime, lobby.clone(), tournaments.clone()),
            puzzles: Puzzles::new(runtime),
            reviews: Reviews::new(runtime, lobby.clone()),
            settings: Settings::new(runtime, lobby.clone(), events),
            director: Director::new(runtime, lobby.clone(), tournaments.clone()),
            tournaments,
            lobby,
            sequences: Sequences::new(runtime.shards),
            rest,
            message_states: MessageStates::new(),
            cards: Cards::new(),
            presses: ExpiringSet::default(),
            requests: ExpiringSet::default(),
            thread_pings: ExpiringSet::default(),
            directing: Mutex::default(),
            redraws: Semaphore::new(REDRAWS),
            tasks: TaskTracker::new(),
            giving_up: CancellationToken::new(),
        })
    }

    fn is_double_click(&self, press: impl std::hash::Hash) -> bool {
        !self.presses.insert(press, Duration::from_secs(2), self.time.now()).is_new()
    }
}
