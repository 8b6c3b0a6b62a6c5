//! What the lobby and every service stand on: the time, uptime, workers and the database.

mod blocklist;
mod connection;
mod database;
mod deadlines;
mod due_jobs;
mod expiring;
mod keyed_locks;
pub mod metrics;
pub mod monitor;
mod request;
mod settings;
mod time;
mod uptime;
mod workers;

use std::sync::Arc;

pub use blocklist::Blocklist;
pub use database::{Database, background_deadline, request_deadline};
pub use deadlines::Deadlines;
pub use due_jobs::LOOK_AHEAD;
pub use expiring::ExpiringSet;
pub use keyed_locks::KeyedLocks;
pub use request::{Caller, MAX_REQUESTS, RequestError};
pub use settings::SettingsCache;
pub use time::Time;
pub use uptime::Uptime;
pub use workers::{QueuePlace, Workers};

use crate::engine::Engine;
use crate::model::{Shards, Timestamp};
use crate::store::{OpenStore, Store};

/// What every part of the bot shares.
#[derive(Clone)]
pub struct Runtime {
    pub shards: Shards,
    pub time: Arc<Time>,
    pub deadlines: Arc<Deadlines>,
    pub uptime: Arc<Uptime>,
    pub db: Arc<Database>,
    pub settings: Arc<SettingsCache>,
    pub blocklist: Arc<Blocklist>,
    pub workers: Arc<Workers>,
}

impl Runtime {
    pub fn new(engine: Engine, store: OpenStore, shards: Shards) -> Self {
        let time = Arc::new(Time::default());
        let deadlines = Arc::new(Deadlines::new(shards));
        let uptime = Arc::new(Uptime::new(shards, time.clone(), deadlines.clone()));
        let db = Arc::new(Database::new(store, shards, time.clone(), uptime.clone()));
        let settings = Arc::new(SettingsCache::new(shards));
        let workers = Arc::new(Workers::new(engine));
        Self { shards, time, deadlines, uptime, db, settings, blocklist: Arc::default(), workers }
    }

    pub fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// The store, with the deadline for a player's request.
    pub fn store(&self) -> Store<'_> {
        self.db.until(request_deadline())
    }

    /// The store, with the deadline for work that nobody waits for.
    pub fn background_store(&self) -> Store<'_> {
        self.db.until(background_deadline())
    }
}

/// The number for a new game or tournament: 60 random bits.
pub fn new_id() -> u64 {
    fastrand::u64(..1 << 60)
}
