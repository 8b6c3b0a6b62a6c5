//! What the lobby and every service stand on: the time, uptime, workers and the database.

mod connection;
mod database;
mod deadlines;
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

pub use database::{Database, background_deadline, request_deadline};
pub use deadlines::Deadlines;
pub use expiring::ExpiringSet;
pub use keyed_locks::KeyedLocks;
pub use request::{Caller, MAX_REQUESTS, RequestError};
pub use settings::SettingsCache;
pub use time::Time;
pub use uptime::Uptime;
pub use workers::{QueuePlace, QueueSlot, SearchKind, Workers};

use crate::engine::Engine;
use crate::model::Shards;
use crate::store::Store;

/// The shared parts, for constructors to pick from.
#[derive(Clone)]
pub struct Runtime {
    pub shards: Shards,
    pub time: Arc<Time>,
    pub deadlines: Arc<Deadlines>,
    pub uptime: Arc<Uptime>,
    pub db: Arc<Database>,
    pub settings: Arc<SettingsCache>,
    pub workers: Arc<Workers>,
}

impl Runtime {
    pub fn new(engine: Engine, store: Store, shards: Shards) -> Self {
        let time = Arc::new(Time::default());
        let deadlines = Arc::new(Deadlines::new(shards));
        let uptime = Arc::new(Uptime::new(shards, time.clone(), deadlines.clone()));
        let db = Arc::new(Database::new(store, uptime.clone()));
        let settings = Arc::new(SettingsCache::new(shards, db.clone()));
        let workers = Arc::new(Workers::new(engine));
        Self { shards, time, deadlines, uptime, db, settings, workers }
    }
}

/// The number for a new game or tournament: 60 random bits.
pub fn new_id() -> u64 {
    fastrand::u64(..1 << 60)
}
