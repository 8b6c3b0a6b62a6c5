//! The migrations, and the database's record of those that it has had.

use sha2::{Digest, Sha384};

use super::db::row::{number, text};
use super::db::{Connection, Statement, StoreError, lookup};
use super::{Store, upgrade};

/// Embeds a migration as its name, and its SQL for SQLite and for PostgreSQL.
macro_rules! migration {
    ($number:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../migrations/sqlite/", $number, "_", $name, ".sql")),
            include_str!(concat!("../../migrations/postgres/", $number, "_", $name, ".sql")),
        )
    };
}

/// The number of migrations, which is the version of today's tables.
pub const VERSION: usize = 18;

/// A released migration never changes.
const MIGRATIONS: [(&str, &str, &str); VERSION] = [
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
    migration!("0011", "application"),
    migration!("0012", "fair_results"),
    migration!("0013", "jobs"),
    migration!("0014", "old_marks"),
    migration!("0015", "admin_panel"),
    migration!("0016", "ladder"),
    migration!("0017", "together"),
    migration!("0018", "leagues"),
];

/// Changes nothing, and fails if games cannot be written.
pub const WRITE_CHECK: &str = "UPDATE games SET version = version WHERE 1 = 0";

/// The record, in the shape that released databases have it. Each migration has its SQL's SHA-384.
const SQLITE_RECORD: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL, checksum BLOB NOT NULL, execution_time BIGINT NOT NULL)";

/// This first takes a lock until the transaction ends, as `BEGIN` does on SQLite. Its number is "c4" in ASCII.
const POSTGRES_RECORD: &str = "SELECT pg_advisory_xact_lock(25396);
    CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY, description TEXT NOT NULL,
    installed_on TIMESTAMPTZ NOT NULL DEFAULT now(),
    success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

impl Store<'_> {
    /// Whether a newer release has upgraded the database since it was opened.
    pub async fn is_upgraded(self) -> Result<bool, StoreError> {
        let query = lookup("SELECT max(version) FROM _sqlx_migrations", []);
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await? > Some(VERSION))
    }
}

/// The number of the last migration applied, or 0. It is above [`VERSION`] in a newer release's database.
pub async fn version(connection: &mut Connection) -> Result<usize, StoreError> {
    let find = connection.pick(
        "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
    );
    if connection.fetch_all(Statement::new(find), |_| Ok(())).await?.is_empty() {
        return Ok(0);
    }
    let list = Statement::new(connection.pick(
        "SELECT version, lower(hex(checksum)) FROM _sqlx_migrations ORDER BY version",
        "SELECT version, encode(checksum, 'hex') FROM _sqlx_migrations ORDER BY version",
    ));
    let applied = connection.fetch_all(list, |row| Ok((number(row, 0)?, text(row, 1)?))).await?;
    let version = applied.last().map_or(0, |(version, _)| *version);
    let ours = (1..=version).zip(migrations(connection)).map(|(it, (_, sql))| (it, checksum(sql)));
    if version <= VERSION && !ours.eq(applied) {
        return Err(StoreError::Damaged("its record of migrations does not match".to_owned()));
    }
    Ok(version)
}

/// Applies the migrations that are missing, under a lock that other processes wait for. Leaves the
/// transaction open.
pub async fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    connection.begin().await?;
    connection.run_script(connection.pick(SQLITE_RECORD, POSTGRES_RECORD)).await?;
    let insert = connection.pick(
        "INSERT INTO _sqlx_migrations VALUES ($1, $2, CURRENT_TIMESTAMP, TRUE, unhex($3), 0)",
        "INSERT INTO _sqlx_migrations VALUES ($1, $2, now(), TRUE, decode($3, 'hex'), 0)",
    );
    let applied = version(connection).await?;
    for (number, (name, sql)) in (1..).zip(migrations(connection)).skip(applied) {
        connection.run_script(sql).await?;
        if number == upgrade::MIGRATION {
            Box::pin(upgrade::migrate(connection)).await?;
        }
        connection
            .execute(
                Statement::new(insert)
                    .number(i64::try_from(number).ok())
                    .text(name)
                    .text(checksum(sql)),
            )
            .await?;
    }
    connection.run_script(WRITE_CHECK).await
}

/// Each migration's name, and its SQL for this engine.
fn migrations(connection: &Connection) -> [(&'static str, &'static str); VERSION] {
    MIGRATIONS.map(|(name, sqlite, postgres)| (name, connection.pick(sqlite, postgres)))
}

fn checksum(sql: &str) -> String {
    Sha384::digest(sql).iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}
