//! All the SQL, for SQLite and PostgreSQL alike. `db` runs it, and each table has a file here.

mod archive;
mod batch;
mod blocks;
mod channels;
mod db;
mod erasures;
mod games;
mod guild_settings;
mod guilds;
mod interactions;
mod move_counts;
mod prefs;
mod profiles;
mod puzzles;
mod ratings;
mod reviews;
mod threads;
mod tournaments;
mod uptime;
mod user_data;

pub use archive::{ArchiveError, export, import};
pub use batch::Batch;
pub use blocks::Block;
pub use channels::ChannelVersion;
pub use db::{Address, StoreError, UnusableDatabase, in_time};
pub use games::{ExtraGames, OwedBoard};
pub use guilds::Guild;
pub use puzzles::PuzzleWrites;
pub use threads::Thread;
pub use uptime::UptimeSpan;
pub use user_data::UserData;

use crate::model::Shards;
use db::Db;

pub struct Store {
    db: Db,
}

impl Store {
    /// Creates or migrates the database, and opens it. Fails if it is damaged or too new.
    /// It keeps no more than `connections` to PostgreSQL.
    pub async fn open(address: &Address, connections: usize) -> Result<Self, StoreError> {
        Ok(Self { db: Db::open(address, connections).await? })
    }

    /// Makes SQLite's commits safe from a power cut. Does nothing on PostgreSQL.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        self.db.checkpoint().await
    }

    /// Whether requests are waiting for connections, and being served.
    pub fn is_crowded(&self) -> bool {
        self.db.is_crowded()
    }

    /// Closes the connections that a busier moment left open.
    pub fn close_unused(&self) {
        self.db.close_unused();
    }

    pub async fn close(&self) {
        self.db.close().await;
    }
}

/// Checks that the bot could use the database, changing nothing. Returns whether it is fully migrated.
pub async fn dry_run(address: &Address) -> Result<bool, StoreError> {
    let is_current = db::schema::dry_run(address).await?;
    if is_current {
        Store { db: Db::for_reading(address) }.live_games(Shards::all(1), drop).await?;
    }
    Ok(is_current)
}
