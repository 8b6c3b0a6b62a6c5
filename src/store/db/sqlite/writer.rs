//! The one thread that writes. It commits all that is waiting with one sync, so a slow disk makes
//! the groups larger and not the queue longer.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::connection::{open, run};
use crate::store::db::statement::took_effect;
use crate::store::db::{Purpose, Statement, StoreError};
use crate::store::files::OpenFiles;

/// A disk that takes longer than this over a commit has hung.
const MAX_WAIT: Duration = Duration::from_secs(30);

/// A sync costs as much CPU time as the rest of a move. So under load a group waits until this long
/// after the last began, and more moves share it.
const BETWEEN_GROUPS: Duration = Duration::from_millis(5);

/// The log is copied beside the writer, in its pauses. Only if there are none does it reach these
/// 80 MB, at which a commit has to copy it. `temp_store` keeps savepoints out of temporary files.
const SETTINGS: &str = "PRAGMA wal_autocheckpoint = 20000; PRAGMA journal_size_limit = 100000000;
                        PRAGMA temp_store = MEMORY; PRAGMA busy_timeout = 900";

/// False is a conflict.
type Answer = Result<bool, StoreError>;

/// Statements that stand or fall together.
struct Write {
    statements: Vec<Statement>,
    answer: oneshot::Sender<Answer>,
}

pub struct Writer {
    /// `None` ends the thread.
    queue: mpsc::UnboundedSender<Option<Write>>,
    /// Each caller that is waiting holds a clone.
    callers: Arc<()>,
    pub files: OpenFiles,
}

impl Writer {
    pub fn start(path: &Path) -> Result<Self, StoreError> {
        let connection = open(path, Purpose::Change)?;
        connection.execute_batch(SETTINGS)?;
        let files = OpenFiles::of(path)?;
        let (queue, mut receiver) = mpsc::unbounded_channel();
        let writer = Self { queue, callers: Arc::default(), files: files.clone() };
        std::thread::Builder::new().name("sqlite-writer".into()).spawn(move || {
            serve(&connection, &files, &mut receiver);
            // This comes before the queue is dropped, which is what `close` waits for.
            drop(connection);
        })?;
        Ok(writer)
    }

    /// Returns once the statements are on disk, or false if one conflicted.
    pub async fn commit(&self, statements: Vec<Statement>) -> Answer {
        let _waiting = Arc::clone(&self.callers);
        let (answer, answered) = oneshot::channel();
        self.queue.send(Some(Write { statements, answer })).or(Err(StoreError::Closed))?;
        match tokio::time::timeout(MAX_WAIT, answered).await {
            Ok(answer) => answer.or(Err(StoreError::Closed))?,
            Err(_) => Err(StoreError::Unconfirmed(StoreError::TimedOut.into())),
        }
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.callers) > 1
    }

    /// Waits for the commits that have been asked for, and for the connection to close.
    pub async fn close(&self) {
        let _ = self.queue.send(None);
        self.queue.closed().await;
    }
}

fn serve(
    connection: &Connection,
    files: &OpenFiles,
    queue: &mut mpsc::UnboundedReceiver<Option<Write>>,
) {
    let mut waiting = Vec::new();
    while queue.blocking_recv_many(&mut waiting, usize::MAX) > 0 {
        let (began, is_last) = (Instant::now(), waiting.iter().any(Option::is_none));
        let group = waiting.drain(..).flatten().filter(|write| !write.answer.is_closed());
        commit_and_answer(connection, files, group.collect());
        if is_last {
            return;
        }
        std::thread::sleep(BETWEEN_GROUPS.saturating_sub(began.elapsed()));
    }
}

fn commit_and_answer(connection: &Connection, files: &OpenFiles, group: Vec<Write>) {
    let results = require_files(connection, files).and_then(|()| commit(connection, &group));
    let results = results.unwrap_or_else(|error| {
        // After some errors SQLite has rolled back already, and this fails.
        let _ = run_cached(connection, "ROLLBACK");
        vec![Err(error); group.len()]
    });
    for (write, result) in group.into_iter().zip(results) {
        let _ = write.answer.send(result);
    }
}

/// SQLite would go on writing to a file that has been deleted.
fn require_files(connection: &Connection, files: &OpenFiles) -> Result<(), StoreError> {
    if files.are_in_place() {
        return Ok(());
    }
    // If only the log is gone, this saves what was in it.
    let _ = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
    Err(StoreError::Gone)
}

/// Makes a group's writes in one transaction, and returns the answer to each.
fn commit(connection: &Connection, group: &[Write]) -> Result<Vec<Answer>, StoreError> {
    run_cached(connection, "BEGIN IMMEDIATE")?;
    let answers = group.iter().map(|write| apply(connection, write)).collect::<Result<_, _>>()?;
    run_cached(connection, "COMMIT").map(|()| answers)
}

/// Makes one write under a savepoint, so that its conflict or its error undoes no other. Fails only
/// if the whole transaction has.
fn apply(connection: &Connection, write: &Write) -> Result<Answer, StoreError> {
    run_cached(connection, "SAVEPOINT write")?;
    let execute =
        |it: &Statement| took_effect(run(connection, it, |_| true).map(|it| it.1), it.is_optional);
    let failure = write.statements.iter().map(execute).find(|it| !matches!(it, Ok(true)));
    match failure {
        Some(Err(error)) if connection.is_autocommit() => return Err(error),
        Some(_) => run_cached(connection, "ROLLBACK TO write")?,
        None => {}
    }
    run_cached(connection, "RELEASE write").map(|()| failure.unwrap_or(Ok(true)))
}

fn run_cached(connection: &Connection, sql: &str) -> Result<(), StoreError> {
    Ok(connection.prepare_cached(sql)?.raw_execute().map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_group_a_conflict_or_an_error_undoes_only_its_own_write() {
        let connection = Connection::open_in_memory().unwrap();
        connection
            .execute_batch("CREATE TABLE t (id INTEGER PRIMARY KEY CHECK (id < 99))")
            .unwrap();
        let insert = |id: &i64| Statement::new("INSERT INTO t VALUES ($1)").number(*id);
        let write = |ids: [i64; 2]| Write {
            statements: ids.iter().map(insert).collect(),
            answer: oneshot::channel().0,
        };
        let results = commit(&connection, &[[1, 2], [3, 1], [4, 99], [5, 6]].map(write)).unwrap();
        assert!(matches!(results[..], [Ok(true), Ok(false), Err(_), Ok(true)]), "{results:?}");
        let stored = connection.query_one("SELECT group_concat(id) FROM t", [], |row| row.get(0));
        assert_eq!(stored, Ok("1,2,5,6".to_owned()));
    }
}
