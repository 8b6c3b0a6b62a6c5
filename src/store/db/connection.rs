//! One connection, to either engine.

use std::time::Duration;

use sqlx::Connection as _;

use super::row::Row;
use super::statement::took_effect;
use super::{Address, Purpose, Statement, StoreError, postgres, sqlite};

pub enum Connection {
    Sqlite(sqlite::Connection),
    Postgres(postgres::Connection),
}

impl Connection {
    pub(super) async fn open(address: &Address, purpose: Purpose) -> Result<Self, StoreError> {
        let limit = Duration::from_secs(if purpose == Purpose::Serve { 5 } else { 20 });
        Ok(match address {
            Address::Sqlite(path) => Self::Sqlite(sqlite::Connection::open(path, purpose).await?),
            Address::Postgres(url) => {
                let open = postgres::Connection::open(url, purpose);
                Self::Postgres(tokio::time::timeout(limit, open).await??)
            }
        })
    }

    /// Chooses between two forms of a statement, where no one form suits both engines.
    pub fn pick(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if let Self::Sqlite(_) = self { sqlite } else { postgres }
    }

    /// Begins a transaction that may write.
    pub async fn begin(&mut self) -> Result<(), StoreError> {
        match self {
            // A transaction that starts by reading cannot wait for the write lock later.
            Self::Sqlite(it) => it.run_script("BEGIN IMMEDIATE").await,
            Self::Postgres(it) => it.begin().await,
        }
    }

    /// Begins a transaction whose reads all see the same snapshot, and may take any time.
    pub async fn begin_snapshot(&mut self) -> Result<(), StoreError> {
        let postgres =
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0;
                        SET LOCAL idle_in_transaction_session_timeout = 0";
        self.run_script(self.pick("BEGIN", postgres)).await
    }

    pub async fn commit(&mut self) -> Result<(), StoreError> {
        self.run_script("COMMIT").await
    }

    pub async fn rollback(&mut self) -> Result<(), StoreError> {
        self.run_script("ROLLBACK").await
    }

    /// Runs any number of statements that have no parameters.
    pub async fn run_script(&mut self, sql: &'static str) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(it) => it.run_script(sql).await,
            Self::Postgres(it) => it.run_script(sql).await,
        }
    }

    /// Streams a statement's rows to `visit`, and returns how many rows a write changed.
    pub async fn run<E: From<StoreError>>(
        &mut self,
        statement: Statement,
        mut visit: impl FnMut(&Row) -> Result<(), E> + Send,
    ) -> Result<u64, E> {
        match self {
            Self::Sqlite(sqlite) => sqlite.run(statement, &mut visit).await,
            Self::Postgres(postgres) => Box::pin(postgres.run(statement, &mut visit)).await,
        }
    }

    /// Makes a write. Returns false if it conflicted.
    pub async fn execute(&mut self, statement: Statement) -> Result<bool, StoreError> {
        let is_optional = statement.is_optional;
        took_effect(self.run(statement, |_| Ok(())).await, is_optional)
    }

    pub async fn fetch_all<T: Send>(
        &mut self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, StoreError> + Sync,
    ) -> Result<Vec<T>, StoreError> {
        let mut found = Vec::new();
        self.run(query, |row| read(row).map(|it| found.push(it))).await?;
        Ok(found)
    }

    pub(super) async fn is_alive(&mut self) -> bool {
        match self {
            Self::Sqlite(_) => true,
            Self::Postgres(it) => it.inner.ping().await.is_ok(),
        }
    }

    /// Whatever was committed is safe even if this fails.
    pub async fn close(self) {
        if let Self::Postgres(it) = self {
            let _ = it.inner.close().await;
        }
    }
}
