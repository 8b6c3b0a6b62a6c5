//! Checking a database before anything writes to it, and bringing its tables up to date.

use std::time::Duration;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::row::{number, text};
use super::{Address, Connection, Purpose, StoreError, connect_alone};

/// Embeds a migration as its name, and its SQL for SQLite and for PostgreSQL.
macro_rules! migration {
    ($number:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../../migrations/sqlite/", $number, "_", $name, ".sql")),
            include_str!(concat!("../../../migrations/postgres/", $number, "_", $name, ".sql")),
        )
    };
}

/// A released migration never changes.
const MIGRATIONS: [(&str, &str, &str); 10] = [
    migration!("0001", "games"),
    migration!("0002", "learning"),
    migration!("0003", "league"),
    migration!("0004", "settings"),
    migration!("0005", "profiles"),
    migration!("0006", "owed_boards"),
    migration!("0007", "game_nights"),
    migration!("0008", "finding_opponents"),
    migration!("0009", "coaching"),
    migration!("0010", "matches"),
];

/// Changes nothing, and fails if games cannot be written.
pub const WRITE_CHECK: &str = "UPDATE games SET version = version WHERE 1 = 0";

/// SQLite's error code for a journal left by a crash, which only a writer can roll back.
const NEEDS_ROLLBACK: &str = "776";

/// PostgreSQL's lock for migrating, held until the transaction ends. The number is "c4" in ASCII.
const MIGRATION_LOCK: &str = "SELECT 1 FROM pg_advisory_xact_lock(25396)";

/// Creates the database if needed, and migrates it. A damaged or too new one is left untouched.
pub async fn prepare(address: &Address) -> Result<(), StoreError> {
    match inspect(address).await {
        Err(error) if error.code().as_deref() != Some(NEEDS_ROLLBACK) => return Err(error),
        _ => {}
    }
    if let Some(folder) = address.folder() {
        std::fs::create_dir_all(folder).map_err(StoreError::Folder)?;
    }
    let mut connection = connect_alone(address, Purpose::Migrate).await?;
    if let Address::Sqlite(_) = address {
        use_wal(&mut connection).await?;
    }
    migrate(address, &mut connection).await?;
    connection.commit().await?;
    connection.close().await
}

/// Migrates under a lock that other processes wait for, and leaves the transaction open.
async fn migrate(address: &Address, connection: &mut Connection) -> Result<(), StoreError> {
    // On SQLite, beginning takes the lock.
    connection.begin().await?;
    if let Address::Postgres(_) = address {
        connection.execute(sqlx::query(MIGRATION_LOCK)).await?;
    }
    connection.migrate(&migrator(address)).await?;
    connection.execute(sqlx::query(WRITE_CHECK)).await.map(drop)
}

/// Puts SQLite in WAL mode. Retries once, because if two processes switch at once, one fails
/// immediately.
async fn use_wal(connection: &mut Connection) -> Result<(), StoreError> {
    let switch = "PRAGMA journal_mode = WAL";
    let mut mode = connection.fetch_one(switch).await;
    if mode.is_err() {
        tokio::time::sleep(Duration::from_millis(500)).await;
        mode = connection.fetch_one(switch).await;
    }
    if text(&mode?, 0)? != "wal" {
        return Err(StoreError::NoWal);
    }
    Ok(())
}

/// Returns the number of migrations applied. Fails if the database is damaged or too new.
async fn inspect(address: &Address) -> Result<usize, StoreError> {
    if address.is_missing_file() {
        return Ok(0);
    }
    let mut connection = connect_alone(address, Purpose::Inspect).await?;
    if let Address::Sqlite(_) = address {
        let verdict = text(&connection.fetch_one("PRAGMA quick_check(1)").await?, 0)?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict.replace('\n', " ")));
        }
    }
    let version = version(address, &mut connection).await?;
    connection.close().await?;
    if version > MIGRATIONS.len() {
        return Err(StoreError::TooNew);
    }
    Ok(version)
}

/// Tests migrating and writing, but changes nothing. Returns whether the database is fully migrated.
pub async fn dry_run(address: &Address) -> Result<bool, StoreError> {
    if address.is_missing_file() {
        return address.test_folder().map(|()| false).map_err(StoreError::Folder);
    }
    let is_current = inspect(address).await? == MIGRATIONS.len();
    tokio::time::timeout(Duration::from_secs(30), migrate_and_roll_back(address)).await??;
    Ok(is_current)
}

async fn migrate_and_roll_back(address: &Address) -> Result<(), StoreError> {
    let mut connection = connect_alone(address, Purpose::Migrate).await?;
    migrate(address, &mut connection).await?;
    connection.rollback().await?;
    connection.close().await
}

/// Fails unless the database has exactly the tables of this release.
pub async fn require_current(address: &Address) -> Result<(), StoreError> {
    if address.is_missing_file() {
        return Err(StoreError::NoFile);
    }
    if inspect(address).await? != MIGRATIONS.len() {
        return Err(StoreError::NotSetUp);
    }
    Ok(())
}

/// The number of the last migration applied, or 0.
async fn version(address: &Address, connection: &mut Connection) -> Result<usize, StoreError> {
    let tables = match address {
        Address::Sqlite(_) => "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        Address::Postgres(_) => "SELECT count(to_regclass('_sqlx_migrations'))",
    };
    if number::<i64>(&connection.fetch_one(tables).await?, 0)? == 0 {
        return Ok(0);
    }
    number(
        &connection.fetch_one("SELECT coalesce(max(version), 0) FROM _sqlx_migrations").await?,
        0,
    )
}

fn migrator(address: &Address) -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sqlite, postgres))| {
        let sql = if let Address::Sqlite(_) = address { sqlite } else { postgres };
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // Its own lock ends before the commit, and after a failure would stay on a pooler's session.
    migrator.set_locking(false);
    migrator
}
