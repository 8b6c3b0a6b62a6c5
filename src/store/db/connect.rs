//! Opening a connection, and the settings that each use needs.

use std::path::Path;
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions};
use url::Url;

use super::connection::{Connection, PLAYER_LIMITS};
use super::{Address, StoreError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Slow reads.
    Inspect,
    /// Changing the tables. Creates the SQLite file if it is missing.
    Migrate,
    /// Slow writes.
    Import,
    /// Players' requests, which must fail quickly rather than wait.
    Serve,
}

pub(super) async fn connect(address: &Address, purpose: Purpose) -> Result<Connection, StoreError> {
    let limit = Duration::from_secs(if purpose == Purpose::Serve { 5 } else { 20 });
    let connect = async {
        match address {
            Address::Sqlite(path) => connect_sqlite(path, purpose).await,
            Address::Postgres(url) => connect_postgres(url, purpose).await,
        }
    };
    Ok(tokio::time::timeout(limit, connect).await??)
}

async fn connect_sqlite(path: &Path, purpose: Purpose) -> sqlx::Result<Connection> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .read_only(purpose == Purpose::Inspect)
        .create_if_missing(purpose == Purpose::Migrate);
    let mut connection = options.disable_statement_logging().connect().await?;
    // On macOS, only `F_FULLFSYNC` reaches the disk.
    let settings = match purpose {
        Purpose::Inspect => "PRAGMA query_only = ON",
        Purpose::Migrate | Purpose::Import => "PRAGMA checkpoint_fullfsync = ON",
        Purpose::Serve => {
            "PRAGMA busy_timeout = 900; PRAGMA synchronous = NORMAL;
             PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_size_limit = 100000000;
             PRAGMA wal_autocheckpoint = 50000"
        }
    };
    sqlx::raw_sql(settings).execute(&mut connection).await?;
    Ok(Connection::Sqlite(connection))
}

async fn connect_postgres(url: &Url, purpose: Purpose) -> sqlx::Result<Connection> {
    // PgBouncer refuses `extra_float_digits`, and no column holds a float.
    let mut options = PgConnectOptions::from_url(url)?.extra_float_digits(None);
    if purpose == Purpose::Migrate {
        // sqlx's migrator would leave named statements behind on a pooler's connection.
        options = options.statement_cache_capacity(0);
    }
    let mut connection = options.disable_statement_logging().connect().await?;
    let is_for_players = purpose == Purpose::Serve;
    let found = sqlx::raw_sql(if_direct(is_for_players)).fetch_all(&mut connection).await?;
    if found.is_empty() {
        return Ok(Connection::Pooler { connection, is_for_players });
    }
    Ok(Connection::Postgres(connection))
}

/// A query that gives a row, and sets any limits, only if the session is this connection's own.
///
/// sqlx names three settings as it connects. A pooler's sessions began without them.
fn if_direct(with_limits: bool) -> AssertSqlSafe<String> {
    let set = PLAYER_LIMITS.map(|(name, value)| format!("set_config('{name}', '{value}', false)"));
    let columns = if with_limits { set.join(", ") } else { "1".to_owned() };
    AssertSqlSafe(format!(
        "SELECT {columns} WHERE 3 = (SELECT count(*) FROM pg_settings WHERE source = 'client'
                                     AND name IN ('DateStyle', 'TimeZone', 'client_encoding'))"
    ))
}
