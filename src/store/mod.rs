//! All the SQL, for SQLite and PostgreSQL alike. `db` runs it, and each table has a file here.

mod activity;
mod application;
mod archive;
mod backups;
mod batch;
mod blocklist;
mod blocks;
mod channels;
mod db;
mod erasures;
mod exclusions;
mod files;
mod games;
mod guild_settings;
mod guilds;
mod interactions;
mod jobs;
mod move_counts;
mod prefs;
mod profiles;
mod puzzles;
mod ratings;
mod restore;
mod reviews;
mod schema;
mod setup;
mod threads;
mod tournaments;
mod upgrade;
mod uptime;
mod user_data;
mod votes;
mod whole_file;

pub use activity::Activity;
pub use archive::{ArchiveError, PersonalCopy, export, import};
pub use backups::{BackupError, Backups};
pub use batch::Batch;
pub use blocks::Block;
pub use channels::ChannelVersion;
pub use db::{Address, Observer, StoreError, in_time};
pub use files::{WrongOwner, make_private};
pub use guilds::Guild;
pub use puzzles::PuzzleWrites;
pub use restore::{RestoreError, restore};
pub use setup::{Inspected, SetupError, Storage, UnusableDatabase};
pub use uptime::UptimeSpan;
pub use user_data::UserData;

use std::time::Duration;

use tokio::time::Instant;

use crate::model::Shards;
use db::{Db, Timed};
use files::Lock;

/// The database, for one piece of work. Its methods are in each table's file, and all keep to one deadline.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    db: Timed<'a>,
}

/// The connections to a database that is up to date.
pub struct OpenStore {
    db: Db,
    address: Address,
    _lock: Option<Lock>,
}

impl OpenStore {
    /// Creates or upgrades the database, and opens it. It keeps no more than `connections` to PostgreSQL.
    pub async fn open(database: &Inspected<'_>, connections: usize) -> Result<Self, SetupError> {
        let address = database.storage.address.clone();
        let (lock, mut connection) = database.prepare().await?;
        connection.commit().await?;
        connection.close().await;
        database.announce();
        let db = Db::open(&address, connections)?;
        address.file().into_iter().flat_map(files::all_of).for_each(|it| files::keep_private(&it));
        Ok(Self { db, address, _lock: lock })
    }

    /// Opens a database that the bot may be running on, and so neither creates nor upgrades it.
    pub async fn open_as_it_is(database: &Inspected<'_>) -> Result<Self, SetupError> {
        match database.version {
            0 => Err(SetupError::Empty),
            schema::VERSION => Self::open(database, 1).await,
            _ => Err(SetupError::TooOld),
        }
    }

    /// Checks that the bot could use the database, changing nothing. Returns what it found, in words.
    pub async fn dry_run(database: &Inspected<'_>) -> Result<String, SetupError> {
        let found = database.rehearse().await?;
        if database.version == schema::VERSION {
            let mut connection =
                db::connect_alone(&database.storage.address, db::Purpose::Inspect).await?;
            games::each_live(&mut connection, Shards::all(1), drop).await?;
        }
        Ok(found)
    }

    pub fn until<'a>(&'a self, deadline: Instant, observer: Option<&'a dyn Observer>) -> Store<'a> {
        Store { db: Timed { db: &self.db, deadline, observer } }
    }

    /// Any fault is left to the caller.
    pub fn without_deadline(&self) -> Store<'_> {
        self.until(Instant::now() + Duration::from_hours(365 * 24), None)
    }

    /// Copies SQLite's log into the database file. Does nothing on PostgreSQL.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        self.db.checkpoint().await
    }

    /// What the host can do about an error.
    pub fn advice(&self, error: &StoreError) -> &'static str {
        setup::advice(&self.address, error)
    }

    /// Closes the connections that a busier moment left open.
    pub fn close_unused(&self) {
        self.db.close_unused();
    }

    pub async fn close(&self) {
        self.db.close().await;
    }
}
