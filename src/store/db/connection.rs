//! One connection, to either engine.
//!
//! sqlx's `AnyConnection` would do, but it cannot be opened with PostgreSQL's own options.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Either, Execute, PgConnection, SqlSafeStr, SqliteConnection};
use sqlx_core::any::AnyConnectionBackend;

use super::{Query, StoreError};

/// PostgreSQL's settings for players' requests. Starting parallel workers or the JIT takes longer
/// than counting a server's players.
pub(super) const PLAYER_LIMITS: [(&str, &str); 4] = [
    ("statement_timeout", "900"),
    ("idle_in_transaction_session_timeout", "3000"),
    ("max_parallel_workers_per_gather", "0"),
    ("jit", "off"),
];

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
    /// PostgreSQL behind a pooler, which may give the session to someone else after any
    /// transaction. So nothing runs outside one, and no setting or statement outlasts it.
    Pooler {
        connection: PgConnection,
        is_for_players: bool,
    },
}

impl Connection {
    /// Begins a transaction that may write.
    pub async fn begin(&mut self) -> Result<(), StoreError> {
        let sql = match self {
            // A transaction that starts by reading cannot wait for the write lock later.
            Self::Sqlite(_) => "BEGIN IMMEDIATE".to_owned(),
            Self::Pooler { is_for_players: true, .. } => {
                let set = PLAYER_LIMITS.map(|(name, value)| format!("SET LOCAL {name} = {value}"));
                format!("BEGIN; {}", set.join("; "))
            }
            Self::Postgres(_) | Self::Pooler { .. } => "BEGIN".to_owned(),
        };
        Ok(self.backend().begin(Some(AssertSqlSafe(sql).into_sql_str())).await?)
    }

    /// Begins a transaction whose reads all see the same snapshot, and may take any time.
    pub async fn begin_snapshot(&mut self) -> Result<(), StoreError> {
        let sql = if let Self::Sqlite(_) = self {
            "BEGIN"
        } else {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0;
             SET LOCAL idle_in_transaction_session_timeout = 0"
        };
        Ok(self.backend().begin(Some(sql.into_sql_str())).await?)
    }

    pub async fn commit(&mut self) -> Result<(), StoreError> {
        Ok(self.backend().commit().await?)
    }

    pub async fn rollback(&mut self) -> Result<(), StoreError> {
        Ok(self.backend().rollback().await?)
    }

    /// Returns how many rows were changed.
    pub async fn execute(&mut self, query: Query) -> Result<u64, StoreError> {
        self.for_each(query, |_| Ok(())).await
    }

    pub async fn fetch_all(&mut self, query: Query) -> Result<Vec<AnyRow>, StoreError> {
        let mut rows = Vec::new();
        let keep = |row| {
            rows.push(row);
            Ok::<(), StoreError>(())
        };
        self.for_each(query, keep).await?;
        Ok(rows)
    }

    /// Runs a query that gives one row.
    pub async fn fetch_one(&mut self, sql: &'static str) -> Result<AnyRow, StoreError> {
        Ok(self.fetch_all(sqlx::query(sql)).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Streams a query's rows to `visit`, and returns how many rows were changed.
    pub async fn for_each<E: From<StoreError>>(
        &mut self,
        query: Query,
        visit: impl FnMut(AnyRow) -> Result<(), E>,
    ) -> Result<u64, E> {
        if !matches!(self, Self::Pooler { .. }) || self.backend().is_in_transaction() {
            return self.run(query, visit).await;
        }
        self.begin().await?;
        let result = self.run(query, visit).await;
        if result.is_ok() {
            self.commit().await?;
        } else {
            // If this fails too, so does the connection's next use.
            let _ = self.rollback().await;
        }
        result
    }

    /// Applies the migrations that are missing, inside the caller's transaction.
    pub(super) async fn migrate(&mut self, migrator: &Migrator) -> Result<(), StoreError> {
        Ok(match self {
            Self::Sqlite(connection) => migrator.run_direct(None, connection, false).await,
            Self::Postgres(connection) | Self::Pooler { connection, .. } => {
                migrator.run_direct(None, connection, false).await
            }
        }?)
    }

    pub(super) async fn is_alive(&mut self) -> bool {
        self.backend().ping().await.is_ok()
    }

    pub async fn close(self) -> Result<(), StoreError> {
        Ok(match self {
            Self::Sqlite(connection) => sqlx::Connection::close(connection).await,
            Self::Postgres(connection) | Self::Pooler { connection, .. } => {
                sqlx::Connection::close(connection).await
            }
        }?)
    }

    async fn run<E: From<StoreError>>(
        &mut self,
        mut query: Query,
        mut visit: impl FnMut(AnyRow) -> Result<(), E>,
    ) -> Result<u64, E> {
        let is_named = Execute::persistent(&query) && !matches!(self, Self::Pooler { .. });
        let values =
            query.take_arguments().map_err(sqlx::Error::Encode).map_err(StoreError::from)?;
        let mut results = self.backend().fetch_many(query.sql(), is_named, values);
        let mut changed = 0;
        while let Some(result) = results.try_next().await.map_err(StoreError::from)? {
            match result {
                Either::Left(done) => changed += done.rows_affected(),
                Either::Right(row) => visit(row)?,
            }
        }
        Ok(changed)
    }

    fn backend(&mut self) -> &mut dyn AnyConnectionBackend {
        match self {
            Self::Sqlite(connection) => connection,
            Self::Postgres(connection) | Self::Pooler { connection, .. } => connection,
        }
    }
}
