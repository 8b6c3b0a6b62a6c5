//! All the SQL, for SQLite and PostgreSQL alike.

mod address;
mod archive;
mod attempts;
mod direct;
mod error;
mod guild_settings;
mod guilds;
mod past;
mod people;
mod pool;
mod prefs;
mod query;
mod ratings;
mod reads;
mod record;
mod reviews;
mod row;
mod schema;
mod statement;
mod tournaments;
mod uptime;
mod writes;

use std::sync::Arc;

pub use address::Address;
pub use archive::{ArchiveError, export, import};
pub use attempts::AttemptUpdate;
pub use error::{StoreError, UnusableDatabase};
pub use guilds::Guild;
pub use people::UserData;
pub use reads::ExtraGames;
pub use schema::dry_run;
pub use uptime::UptimeSpan;
pub use writes::{Batch, ChannelVersion};

use direct::Direct;
use pool::Pool;

/// The most connections that a process keeps to PostgreSQL.
const POSTGRES_CONNECTIONS: usize = 10;

/// Changes nothing, and fails if games cannot be written.
const TRIAL_WRITE: &str = "UPDATE games SET version = version WHERE 1 = 0";

/// The pages, of 4 KiB, at which SQLite's log is made to start again.
const LONG_LOG: i64 = 20_000;

/// An open database.
pub struct Store {
    address: Address,
    writers: Arc<Pool>,
    /// Apart from the writer in SQLite, where a read need not wait for a lock that a write does.
    readers: Arc<Pool>,
    direct: Direct,
}

impl Store {
    /// Makes or migrates the database, and gives it. One that is damaged or too new is refused.
    pub async fn open(address: &Address) -> Result<Self, StoreError> {
        schema::prepare(address).await?;
        let store = Self::at(address);
        if let Address::Sqlite(path) = address {
            store.direct.open(path);
        }
        Ok(store)
    }

    /// Gives the store at an address, which is not opened until it is used.
    fn at(address: &Address) -> Self {
        let pool = |size: usize| Arc::new(Pool::new(address, size));
        let (writers, readers) = match address {
            Address::Sqlite(_) => (pool(1), pool(2)),
            Address::Postgres(_) => {
                let shared = pool(POSTGRES_CONNECTIONS);
                (Arc::clone(&shared), shared)
            }
        };
        Self { address: address.clone(), writers, readers, direct: Direct::closed() }
    }

    /// Makes SQLite's commits safe from a power cut, by copying its log into the file.
    ///
    /// Left to itself, SQLite would do that within some player's commit. Here a reader does it. But
    /// the log starts again only if all of it has been copied, which steady play never allows. So
    /// once it is long, writing is held up for the last few pages.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        if matches!(self.address, Address::Sqlite(_)) && copy_log(&self.readers).await? > LONG_LOG {
            copy_log(&self.readers).await?;
            copy_log(&self.writers).await?;
        }
        Ok(())
    }

    /// Closes the database. SQLite then folds its log into the one file.
    pub async fn close(&self) {
        self.direct.close();
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Copies what it can of SQLite's log into the file, and gives how many pages the log has.
async fn copy_log(pool: &Pool) -> Result<i64, StoreError> {
    let (mut lease, copy) = (pool.lease().await?, sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)"));
    let (_busy, pages, _copied): (i64, i64, i64) = copy.fetch_one(&mut lease.connection).await?;
    Ok(lease.finish(pages))
}
