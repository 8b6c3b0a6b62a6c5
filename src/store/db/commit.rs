//! Committing on a pooled connection, as PostgreSQL's writes are.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::pool::{Pool, RECENTLY, in_time};
use super::{Connection, Statement, StoreError};

/// Time reserved before the deadline for a statement to finish, so that a commit is rarely left
/// unconfirmed.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(1);

const MIN_ACQUIRE_TIMEOUT: Duration = Duration::from_millis(200);

/// Returns false if a write conflicted.
pub(super) async fn commit(
    pool: &Arc<Pool>,
    statements: Vec<Statement>,
    deadline: Instant,
) -> Result<bool, StoreError> {
    let acquire_by = (deadline - STATEMENT_TIMEOUT).max(Instant::now() + MIN_ACQUIRE_TIMEOUT);
    // A lone write always pings first, because on a dead connection it would be unconfirmed.
    let ping_after = if statements.len() > 1 { RECENTLY } else { Duration::ZERO };
    let acquire = Box::pin(pool.acquire(ping_after));
    let mut pooled = in_time(acquire_by, || pool.is_crowded(), acquire).await??;
    let deadline = deadline.max(Instant::now() + STATEMENT_TIMEOUT);
    let wrote = match <[Statement; 1]>::try_from(statements) {
        Ok([only]) => confirm(deadline, pooled.connection.execute(only)).await?,
        Err(several) => run_transaction(&mut pooled.connection, several, deadline).await?,
    };
    pooled.release();
    Ok(wrote)
}

/// Returns false after rolling back a conflict.
async fn run_transaction(
    connection: &mut Connection,
    statements: Vec<Statement>,
    deadline: Instant,
) -> Result<bool, StoreError> {
    timeout_at(deadline, connection.begin()).await??;
    for statement in statements {
        if !timeout_at(deadline, connection.execute(statement)).await?? {
            timeout_at(deadline, connection.rollback()).await??;
            return Ok(false);
        }
    }
    confirm(deadline, connection.commit()).await.map(|()| true)
}

/// Waits for the step that commits. Unless PostgreSQL rejects it, it may have worked.
async fn confirm<T>(
    deadline: Instant,
    commit: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    let answer = timeout_at(deadline, commit).await.map_err(StoreError::from).flatten();
    answer.map_err(|error| match error {
        // The codes 08 and 57P report a disconnect.
        StoreError::Rejected { .. } if !error.has_code(&["08", "57P"]) => error,
        _ => StoreError::Unconfirmed(error.into()),
    })
}
