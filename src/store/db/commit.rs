//! Running writes, alone or in a transaction.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::time::{Instant, timeout_at};

use super::{Db, Query, Statement, StoreError};

/// Time kept for a statement to run or be refused, so that its fate is seldom left unknown.
const STATEMENT: Duration = Duration::from_secs(1);

/// The least time allowed for getting a connection.
const LEAST_WAIT: Duration = Duration::from_millis(200);

impl Db {
    /// Commits the statements atomically, by the fast path if it is free. Returns false if a write conflicted.
    pub async fn commit(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        if let Some(wrote) = self.writers.if_idle(|| self.direct.run(&statements)) {
            return Ok(wrote);
        }
        Box::pin(self.commit_in_turn(statements, deadline)).await
    }

    /// Waits for a connection, commits statements by a deadline, and tells whether it did.
    pub async fn commit_in_turn(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let is_transaction = statements.len() > 1;
        let ready_by = (deadline - STATEMENT).max(Instant::now() + LEAST_WAIT).min(deadline);
        let mut lease = timeout_at(ready_by, self.writers.lease()).await??;
        let last = self.prepare(&mut lease.connection, statements);
        let Some(last) = timeout_at(deadline, last).await?? else {
            return Ok(lease.finish(false));
        };

        let sent = timeout_at(deadline, last.run(&mut lease.connection)).await;
        let wrote = sent.map_err(StoreError::from).flatten().map_err(StoreError::in_commit)?;
        Ok(lease.finish(wrote || is_transaction))
    }

    /// Runs a statement that does no harm if it is run twice, or finds nothing to change.
    pub async fn write(&self, statement: Statement) -> Result<(), StoreError> {
        if self.writers.if_idle(|| self.direct.run(std::slice::from_ref(&statement))).is_some() {
            return Ok(());
        }
        let mut lease = self.writers.lease().await?;
        statement.run(&mut lease.connection).await?;
        lease.finish(Ok(()))
    }

    /// Runs the queries in order on one pooled connection, with no transaction around them.
    pub async fn execute_each(&self, queries: Vec<Query>) -> Result<(), StoreError> {
        let mut lease = self.writers.lease().await?;
        for query in queries {
            query.execute(&mut lease.connection).await?;
        }
        lease.finish(Ok(()))
    }

    /// Runs all that comes before the point of no return, and gives the statement that commits.
    ///
    /// One statement commits by itself. Gives `None` if one of several found its row changed.
    async fn prepare(
        &self,
        connection: &mut AnyConnection,
        mut statements: Vec<Statement>,
    ) -> Result<Option<Statement>, StoreError> {
        if statements.len() == 1 {
            return Ok(statements.pop());
        }
        sqlx::query(self.address.begin_writing()).execute(&mut *connection).await?;
        for statement in statements {
            if !statement.run(connection).await? {
                sqlx::query("ROLLBACK").execute(connection).await?;
                return Ok(None);
            }
        }
        Ok(Some(Statement::new("COMMIT")))
    }
}
