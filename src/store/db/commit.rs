//! Running writes, alone or in a transaction.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::pool::{PooledConnection, RECENTLY, in_time};
use super::{Connection, Db, Query, Statement, StoreError, boxed};

/// Time reserved before the deadline for a statement to finish, so that a commit is rarely left
/// unconfirmed.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(1);

const MIN_ACQUIRE_TIMEOUT: Duration = Duration::from_millis(200);

impl Db {
    /// Commits the statements atomically, by the fast path if it is free. Returns false if a write conflicted.
    pub async fn commit(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        if let Some(wrote) = self.writers.try_with_permit(|| self.fast_path.run(&statements)) {
            return Ok(wrote);
        }
        boxed(self.commit_pooled(statements, deadline)).await
    }

    /// Like [`Db::commit`], but always waits for a pooled connection.
    pub async fn commit_pooled(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let is_transaction = statements.len() > 1;
        let mut pooled = self.acquire_to_commit(is_transaction, deadline).await?;
        let deadline = deadline.max(Instant::now() + STATEMENT_TIMEOUT);
        let wrote = match <[Statement; 1]>::try_from(statements) {
            Ok([only]) => confirm(deadline, only.run(pooled.connection())).await?,
            Err(several) => run_transaction(pooled.connection(), several, deadline).await?,
        };
        Ok(pooled.release(wrote))
    }

    /// Runs an idempotent statement, by the fast path if it is free. Changing no row is not an error.
    pub async fn write(&self, statement: Statement) -> Result<(), StoreError> {
        let fast = || self.fast_path.run(std::slice::from_ref(&statement));
        if self.writers.try_with_permit(fast).is_some() {
            return Ok(());
        }
        let mut pooled = self.writers.acquire().await?;
        statement.run(pooled.connection()).await?;
        pooled.release(Ok(()))
    }

    /// Runs the queries in order on one pooled connection, with no transaction around them.
    pub async fn execute_each(&self, queries: Vec<Query>) -> Result<(), StoreError> {
        let mut pooled = self.writers.acquire().await?;
        for query in queries {
            pooled.connection().execute(query).await?;
        }
        pooled.release(Ok(()))
    }

    /// A lone write always pings first, because on a dead connection it would be unconfirmed.
    async fn acquire_to_commit(
        &self,
        is_transaction: bool,
        deadline: Instant,
    ) -> Result<PooledConnection<'_>, StoreError> {
        let acquire_by = (deadline - STATEMENT_TIMEOUT).max(Instant::now() + MIN_ACQUIRE_TIMEOUT);
        let ping_after = if is_transaction { RECENTLY } else { Duration::ZERO };
        let acquire = boxed(self.writers.acquire_checked(ping_after));
        in_time(acquire_by, || self.writers.is_crowded(), acquire).await?
    }
}

/// Returns false after rolling back a conflict.
async fn run_transaction(
    connection: &mut Connection,
    statements: Vec<Statement>,
    deadline: Instant,
) -> Result<bool, StoreError> {
    timeout_at(deadline, connection.begin()).await??;
    for statement in statements {
        if !timeout_at(deadline, statement.run(connection)).await?? {
            timeout_at(deadline, connection.rollback()).await??;
            return Ok(false);
        }
    }
    confirm(deadline, connection.commit()).await.map(|()| true)
}

/// Waits for the step that commits. If it gets no answer, it may have worked.
async fn confirm<T>(
    deadline: Instant,
    commit: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    let answer = timeout_at(deadline, commit).await;
    answer.map_err(StoreError::from).flatten().map_err(StoreError::during_commit)
}
