//! Checking a database before anything writes to it, and bringing its tables up to date.

use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, Connection, SqlSafeStr, Transaction};

use super::{Address, Purpose, StoreError};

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
const MIGRATIONS: [(&str, &str, &str); 6] = [
    migration!("0001", "games"),
    migration!("0002", "learning"),
    migration!("0003", "league"),
    migration!("0004", "settings"),
    migration!("0005", "profiles"),
    migration!("0006", "owed_boards"),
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
    let mut connection = address.connect(Purpose::Maintain).await?;
    if let Address::Sqlite(_) = address {
        use_wal(&mut connection).await?;
    }
    migrate(address, &mut connection).await?.commit().await?;
    Ok(connection.close().await?)
}

/// Migrates under a lock that other processes wait for. Returns the uncommitted transaction.
async fn migrate<'c>(
    address: &Address,
    connection: &'c mut AnyConnection,
) -> Result<Transaction<'c, Any>, StoreError> {
    let mut transaction = connection.begin_with(address.begin_writing()).await?;
    // sqlx's migrator releases its own lock before this commits. On SQLite, `BEGIN IMMEDIATE` locks.
    if let Address::Postgres(_) = address {
        sqlx::query(MIGRATION_LOCK).execute(&mut *transaction).await?;
    }
    migrator(address).run_direct(None, &mut *transaction, false).await?;
    Ok(transaction)
}

/// Puts SQLite in WAL mode. Retries once, because if two processes switch at once, one fails
/// immediately.
async fn use_wal(connection: &mut AnyConnection) -> Result<(), StoreError> {
    let switch = || sqlx::query_scalar::<_, String>("PRAGMA journal_mode = WAL");
    let mut mode = switch().fetch_one(&mut *connection).await;
    if mode.is_err() {
        tokio::time::sleep(Duration::from_millis(500)).await;
        mode = switch().fetch_one(connection).await;
    }
    if mode? != "wal" {
        return Err(StoreError::NoWal);
    }
    Ok(())
}

/// Returns the number of migrations applied. Fails if the database is damaged or too new.
async fn inspect(address: &Address) -> Result<usize, StoreError> {
    if address.is_missing_file() {
        return Ok(0);
    }
    let mut connection = address.connect(Purpose::Inspect).await?;
    if let Address::Sqlite(_) = address {
        let check = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        let verdict = check.fetch_one(&mut connection).await?;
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
    if let Address::Sqlite(path) = address
        && address.is_missing_file()
    {
        tempfile::tempfile_in(path.with_file_name(".")).map_err(sqlx::Error::Io)?;
        return Ok(false);
    }
    let is_current = inspect(address).await? == MIGRATIONS.len();
    tokio::time::timeout(Duration::from_secs(30), migrate_and_roll_back(address)).await??;
    Ok(is_current)
}

async fn migrate_and_roll_back(address: &Address) -> Result<(), StoreError> {
    let mut connection = address.connect(Purpose::Maintain).await?;
    let mut transaction = migrate(address, &mut connection).await?;
    sqlx::query(WRITE_CHECK).execute(&mut *transaction).await?;
    transaction.rollback().await?;
    Ok(connection.close().await?)
}

/// Fails unless the database has exactly the tables of this release.
pub async fn require_current(address: &Address) -> Result<(), StoreError> {
    if inspect(address).await? != MIGRATIONS.len() {
        return Err(StoreError::NotSetUp);
    }
    Ok(())
}

/// The number of the last migration applied, or 0.
async fn version(address: &Address, connection: &mut AnyConnection) -> Result<usize, StoreError> {
    let tables = match address {
        Address::Sqlite(_) => "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        Address::Postgres(_) => "SELECT count(to_regclass('_sqlx_migrations'))",
    };
    if sqlx::query_scalar::<_, i64>(tables).fetch_one(&mut *connection).await? == 0 {
        return Ok(0);
    }
    let last =
        sqlx::query_scalar::<_, i64>("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
    Ok(last.fetch_one(connection).await?.try_into().unwrap_or(usize::MAX))
}

fn migrator(address: &Address) -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sqlite, postgres))| {
        let sql = if let Address::Sqlite(_) = address { sqlite } else { postgres };
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}
