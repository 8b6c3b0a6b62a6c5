//! Backing SQLite up once a day, with nobody asking.

use std::convert::Infallible;
use std::time::Duration;

use tokio::task::spawn_blocking;

use crate::model::Timestamp;
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::store::{BackupError, Backups};

const BETWEEN_BACKUPS: Duration = Duration::from_hours(24);
const RETRY_AFTER: Duration = Duration::from_hours(1);
const CHECK_EVERY: Duration = Duration::from_secs(5);

pub async fn run(runtime: &Runtime, backups: Option<&Backups>) -> Infallible {
    let Some(backups) = backups else { return std::future::pending().await };
    let mut retry_at = Timestamp::default();
    loop {
        let (backups, now) = (backups.clone(), runtime.now());
        if let Ok(Err(error)) = spawn_blocking(move || keep_up(&backups, now, retry_at)).await {
            report(runtime, &error);
            retry_at = runtime.now() + RETRY_AFTER;
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

fn report(runtime: &Runtime, error: &BackupError) {
    let BackupError::Database(cause) = error else {
        return tracing::error!("the database was not backed up: {error}");
    };
    let advice = runtime.db.advice(cause);
    tracing::error!("the database was not backed up: {cause}. {advice}");
}

/// Makes a backup if one is due.
fn keep_up(backups: &Backups, now: Timestamp, not_before: Timestamp) -> Result<(), BackupError> {
    // With no backup the age is decades, so that an alert on it fires. If the folder cannot be
    // read, making one says why.
    let age = backups.age(now).ok().flatten().unwrap_or(now.since(Timestamp::default()));
    METRICS.set_backup_age(age);
    if age >= BETWEEN_BACKUPS && now >= not_before {
        backups.make(now)?;
        METRICS.set_backup_age(Duration::ZERO);
    }
    Ok(())
}
