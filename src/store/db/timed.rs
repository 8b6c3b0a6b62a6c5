//! Running SQL by a deadline, and reporting what fails.

use tokio::time::Instant;

use super::row::Row;
use super::{Connection, Db, Statement, StoreError, in_time};
use crate::model::DueJob;

/// Hears of each fault, besides whoever met it, and of each job once it has been committed.
pub trait Observer: Sync {
    fn failed(&self, error: &StoreError);
    fn asked_for(&self, jobs: &[DueJob]);
}

/// What a store runs its SQL on. [`Db`] says what each kind of read and write does.
#[derive(Clone, Copy)]
pub struct Timed<'a> {
    pub db: &'a Db,
    /// Time in a queue that is moving may go past it.
    pub deadline: Instant,
    pub observer: Option<&'a dyn Observer>,
}

impl Timed<'_> {
    /// Chooses between two forms of a statement, where no one form suits both engines.
    pub fn pick(self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if self.db.writer.is_some() { sqlite } else { postgres }
    }

    pub async fn fetch_all<T: Send>(
        self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, StoreError> + Sync,
    ) -> Result<Vec<T>, StoreError> {
        self.in_time(|| self.db.fetch_all(query, read)).await
    }

    pub async fn fetch_optional<T: Send>(
        self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, StoreError> + Sync,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.fetch_all(query, read).await?.pop())
    }

    pub async fn read_slowly<T>(
        self,
        read: impl AsyncFnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.in_time(|| self.db.read_slowly(read)).await
    }

    /// The commit itself keeps to the deadline, since only it can tell whether it had been sent by then.
    pub async fn commit(self, statements: Vec<Statement>) -> Result<bool, StoreError> {
        self.logged(self.db.commit(statements, self.deadline).await)
    }

    pub async fn write(self, statement: Statement) -> Result<(), StoreError> {
        self.write_all(vec![statement]).await
    }

    pub async fn write_all(self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.in_time(|| self.db.write_all(statements)).await
    }

    /// The drivers' futures are large, and made or kept outside a box they would enlarge every caller's.
    async fn in_time<T, F: Future<Output = Result<T, StoreError>>>(
        self,
        work: impl FnOnce() -> F,
    ) -> Result<T, StoreError> {
        let work = Box::pin(work());
        self.logged(in_time(self.deadline, || self.db.is_crowded(), work).await.flatten())
    }

    fn logged<T>(self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        result.inspect_err(|error| self.observer.iter().for_each(|it| it.failed(error)))
    }
}
