//! Opening a connection, and the SQL for setting one up, which differs between the engines.

use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};

use super::{Address, StoreError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Slow reads, on a read-only connection.
    Inspect,
    /// Slow writes. Creates the SQLite file if it is missing.
    Maintain,
    /// Players' requests, which must fail quickly rather than wait.
    Serve,
}

impl Address {
    pub(in crate::store) fn begin_writing(&self) -> &'static str {
        match self {
            // A transaction that starts by reading cannot wait for the write lock later.
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::Postgres(_) => "BEGIN",
        }
    }

    /// Begins a transaction whose reads all see the same snapshot.
    pub(super) fn begin_snapshot(&self) -> &'static str {
        match self {
            Self::Sqlite(_) => "BEGIN",
            Self::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ",
        }
    }

    pub(in crate::store) async fn connect(
        &self,
        purpose: Purpose,
    ) -> Result<AnyConnection, StoreError> {
        sqlx::any::install_default_drivers();
        let options = self.url(purpose).parse::<AnyConnectOptions>()?.disable_statement_logging();
        let mut connection = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await??;
        sqlx::raw_sql(self.setup_sql(purpose)).execute(&mut connection).await?;
        Ok(connection)
    }

    fn url(&self, purpose: Purpose) -> String {
        let mode = match purpose {
            Purpose::Inspect => "ro",
            Purpose::Maintain => "rwc",
            Purpose::Serve => "rw",
        };
        match self {
            Self::Sqlite(path) => {
                let bytes = path.as_os_str().as_encoded_bytes();
                let escaped: Vec<String> =
                    bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
                format!("sqlite:{}?mode={mode}", escaped.concat())
            }
            Self::Postgres(url) => url.to_string(),
        }
    }

    /// The SQL run on each new connection. For players' requests, it sets timeouts under a second.
    fn setup_sql(&self, purpose: Purpose) -> &'static str {
        match (self, purpose) {
            (Self::Sqlite(_), Purpose::Inspect) => "PRAGMA query_only = ON",
            // On macOS, only `F_FULLFSYNC` reaches the disk.
            (Self::Sqlite(_), Purpose::Maintain) => "PRAGMA checkpoint_fullfsync = ON",
            (Self::Sqlite(_), Purpose::Serve) => {
                "PRAGMA busy_timeout = 900; PRAGMA synchronous = NORMAL;
                 PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_size_limit = 100000000;
                 PRAGMA wal_autocheckpoint = 50000"
            }
            (Self::Postgres(_), Purpose::Inspect) => "SET default_transaction_read_only = on",
            (Self::Postgres(_), Purpose::Maintain) => "SET client_min_messages = warning",
            // Starting parallel workers or the JIT takes longer than counting a server's players.
            (Self::Postgres(_), Purpose::Serve) => {
                "SET statement_timeout = 900; SET idle_in_transaction_session_timeout = 3000;
                 SET max_parallel_workers_per_gather = 0; SET jit = off"
            }
        }
    }
}
