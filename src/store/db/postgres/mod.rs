//! A connection to PostgreSQL, which may be through a pooler.

pub mod tls;

use std::borrow::Cow;
use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::postgres::PgRow;
use sqlx::{AssertSqlSafe, Column, Either, Executor, PgConnection, Row as _, TypeInfo};
use url::Url;

use super::row::{Row, Visit};
use super::statement::Value;
use super::{Purpose, Statement, StoreError};

/// The settings for players' requests. Starting parallel workers or the JIT takes longer than
/// counting a server's players.
const PLAYER_LIMITS: [(&str, &str); 4] = [
    ("statement_timeout", "900"),
    ("idle_in_transaction_session_timeout", "3000"),
    ("max_parallel_workers_per_gather", "0"),
    ("jit", "off"),
];

/// True if the session is this connection's own. sqlx names three settings as it connects, and a
/// pooler's sessions began without them.
const IS_DIRECT: &str = "3 = (SELECT count(*) FROM pg_settings WHERE source = 'client'
                              AND name IN ('DateStyle', 'TimeZone', 'client_encoding'))";

pub struct Connection {
    pub(super) inner: PgConnection,
    purpose: Purpose,
    /// A pooler may give the session to someone else after any transaction. So behind one, nothing
    /// runs outside a transaction, and no setting or statement outlasts it.
    has_pooler: bool,
    is_in_transaction: bool,
}

impl Connection {
    pub async fn open(url: &Url, purpose: Purpose) -> Result<Self, StoreError> {
        let mut inner = tls::connect(url).await?;
        let if_direct = format!("SELECT {} WHERE {IS_DIRECT}", set_limits(purpose, false));
        let has_pooler = inner.fetch_all(sqlx::raw_sql(AssertSqlSafe(if_direct))).await?.is_empty();
        Ok(Self { inner, purpose, has_pooler, is_in_transaction: false })
    }

    pub async fn begin(&mut self) -> Result<(), StoreError> {
        if !self.has_pooler {
            return self.run_script("BEGIN").await;
        }
        self.run_script(format!("BEGIN; SELECT {}", set_limits(self.purpose, true))).await
    }

    pub async fn run_script(&mut self, sql: impl Into<String>) -> Result<(), StoreError> {
        let sql = sql.into();
        // A script either begins a transaction, ends one or is part of one.
        self.is_in_transaction = !matches!(&*sql, "COMMIT" | "ROLLBACK");
        Ok(self.inner.execute(sqlx::raw_sql(AssertSqlSafe(sql))).await.map(drop)?)
    }

    /// Streams a statement's rows to `visit`, and returns how many rows it changed.
    pub async fn run<E: From<StoreError>>(
        &mut self,
        statement: Statement,
        visit: Visit<'_, E>,
    ) -> Result<u64, E> {
        if !self.has_pooler || self.is_in_transaction {
            return self.send(statement, visit).await;
        }
        self.begin().await?;
        let result = self.send(statement, visit).await;
        // After a failed statement, this rolls back.
        let ended = self.run_script("COMMIT").await;
        result.and_then(|changed| Ok(ended.map(|()| changed)?))
    }

    async fn send<E: From<StoreError>>(
        &mut self,
        Statement { sql, values, .. }: Statement,
        visit: Visit<'_, E>,
    ) -> Result<u64, E> {
        // SQL that was put together for one use is not worth keeping prepared.
        let is_kept = matches!(sql, Cow::Borrowed(_)) && !self.has_pooler;
        let query = sqlx::query(AssertSqlSafe(sql)).persistent(is_kept);
        let mut results =
            self.inner.fetch_many(values.into_iter().fold(query, |query, it| match it {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
            }));
        let (mut changed, mut names) = (0, None);
        while let Some(result) = results.try_next().await.map_err(StoreError::from)? {
            match result {
                Either::Left(done) => changed += done.rows_affected(),
                Either::Right(row) => {
                    visit(&read_row(&row, &mut names).map_err(StoreError::from)?)?;
                }
            }
        }
        Ok(changed)
    }
}

/// The columns of a `SELECT` that sets a purpose's limits, for the transaction alone if `is_local`.
fn set_limits(purpose: Purpose, is_local: bool) -> String {
    let set =
        PLAYER_LIMITS.map(|(name, value)| format!("set_config('{name}', '{value}', {is_local})"));
    if purpose == Purpose::Serve { set.join(", ") } else { "1".to_owned() }
}

/// The first row of a query fills in `names`, for the rest to share.
fn read_row(row: &PgRow, names: &mut Option<Arc<[String]>>) -> sqlx::Result<Row> {
    let columns = row.columns().iter();
    let names = names.get_or_insert_with(|| columns.clone().map(|it| it.name().into()).collect());
    let values = columns.map(|column| match (column.type_info().name(), column.ordinal()) {
        ("INT8", at) => row.try_get(at).map(Value::Number),
        ("INT4", at) => row.try_get(at).map(|it: Option<i32>| Value::Number(it.map(i64::from))),
        (_, at) => row.try_get(at).map(Value::Text),
    });
    Ok(Row { names: names.clone(), values: values.collect::<Result<_, _>>()? })
}
