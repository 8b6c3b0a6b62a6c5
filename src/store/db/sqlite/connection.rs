//! Running a statement on SQLite.

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::ValueRef;
use rusqlite::{CachedStatement, OpenFlags};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;

use crate::store::db::row::{Row, Visit};
use crate::store::db::statement::Value;
use crate::store::db::{Purpose, Statement, StoreError};

/// How many rows of a long answer pass between threads at a time.
const CHUNK: usize = 256;

/// Runs each call but a lookup on a blocking thread, so that a slow disk holds up no other request.
pub struct Connection(Arc<Mutex<rusqlite::Connection>>);

/// Opens a file that exists. A commit is on disk when it returns.
///
/// The page size is SQLite's default, since pages of 1 KiB make a move no cheaper.
pub fn open(path: &Path, purpose: Purpose) -> Result<rusqlite::Connection, StoreError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = rusqlite::Connection::open_with_flags(path, flags)?;
    // A reader leaves the file as it is. Opened read-only, it could not recover from a crash.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, purpose != Purpose::Change)?;
    connection.set_prepared_statement_cache_capacity(64);
    // On macOS, only `F_FULLFSYNC` reaches the disk.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    Ok(connection)
}

impl Connection {
    pub async fn open(path: &Path, purpose: Purpose) -> Result<Self, StoreError> {
        let path = path.to_owned();
        let opened = spawn_blocking(move || open(&path, purpose)).await;
        Ok(Self(Arc::new(Mutex::new(opened.or(Err(StoreError::Closed))??))))
    }

    pub async fn run_script(&self, sql: &'static str) -> Result<(), StoreError> {
        self.spawn(move |connection| Ok(connection.execute_batch(sql)?)).await
    }

    /// Streams a statement's rows to `visit`, and returns how many rows it changed.
    pub async fn run<E: From<StoreError>>(
        &self,
        statement: Statement,
        mut visit: Visit<'_, E>,
    ) -> Result<u64, E> {
        let (last_rows, changed) = if statement.is_lookup {
            run(&self.0.lock(), &statement, |_| true)?
        } else {
            let (sender, mut chunks) = mpsc::channel(1);
            let send = move |rows: &mut Vec<Row>| sender.blocking_send(take(rows)).is_ok();
            let running = self.spawn(move |connection| run(connection, &statement, send));
            while let Some(rows) = chunks.recv().await {
                rows.iter().try_for_each(&mut visit)?;
                tokio::task::yield_now().await;
            }
            running.await?
        };
        last_rows.iter().try_for_each(visit).map(|()| changed)
    }

    /// The work starts at once, and not when its result is awaited.
    fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&rusqlite::Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> impl Future<Output = Result<T, StoreError>> {
        let connection = Arc::clone(&self.0);
        let task = spawn_blocking(move || work(&connection.lock()));
        async { task.await.or(Err(StoreError::Closed))? }
    }
}

/// Offers each whole chunk of rows to `offer`, until that returns false. Returns the rows that are
/// left, and how many a write changed.
pub(super) fn run(
    connection: &rusqlite::Connection,
    statement: &Statement,
    offer: impl Fn(&mut Vec<Row>) -> bool,
) -> Result<(Vec<Row>, u64), StoreError> {
    let mut prepared = prepare(connection, statement)?;
    let names: Arc<[String]> = prepared.column_names().map(str::to_owned).collect();
    let (mut rows, mut chunk) = (prepared.raw_query(), Vec::new());
    while let Some(row) = rows.next()? {
        let values = (0..names.len()).map(|index| row.get_ref(index).map(value));
        chunk.push(Row { names: Arc::clone(&names), values: values.collect::<Result<_, _>>()? });
        if chunk.len() == CHUNK && !offer(&mut chunk) {
            break;
        }
    }
    Ok((chunk, connection.changes()))
}

/// To SQLite `$2` is a name, whose index depends on where it first appears.
fn prepare<'c>(
    connection: &'c rusqlite::Connection,
    statement: &Statement,
) -> rusqlite::Result<CachedStatement<'c>> {
    let mut prepared = connection.prepare_cached(&statement.sql)?;
    for index in 1..=prepared.parameter_count() {
        let number = prepared.parameter_name(index).and_then(|it| it[1..].parse::<usize>().ok());
        match number.and_then(|number| statement.values.get(number.wrapping_sub(1))) {
            Some(Value::Number(number)) => prepared.raw_bind_parameter(index, number)?,
            Some(Value::Text(text)) => prepared.raw_bind_parameter(index, text)?,
            None => return Err(rusqlite::Error::InvalidQuery),
        }
    }
    Ok(prepared)
}

/// Only damage puts anything but an integer or text in a column, and as text it fails to parse.
fn value(column: ValueRef<'_>) -> Value {
    match column {
        ValueRef::Null => Value::Number(None),
        ValueRef::Integer(number) => Value::Number(Some(number)),
        ValueRef::Real(number) => Value::Text(number.to_string()),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            Value::Text(String::from_utf8_lossy(bytes).into_owned())
        }
    }
}
