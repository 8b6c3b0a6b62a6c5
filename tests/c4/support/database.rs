//! A throwaway database of either engine, and ways to make it fail.

use std::path::PathBuf;

use sha2::Digest;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::program::Program;

/// Makes a test on SQLite, and an ignored one on PostgreSQL, of each `fn(&Database)`.
macro_rules! on_both_engines {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[test]
            fn $test() {
                super::$test(&crate::support::Database::sqlite());
            }
        )*}

        mod postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
            fn $test() {
                super::$test(&crate::support::Database::postgres());
            }
        )*}
    };
}
pub(crate) use on_both_engines;

pub struct Database {
    pub url: String,
    /// The server's own database, and this one's name.
    postgres: Option<(String, String)>,
    pub folder: TempDir,
    runtime: Runtime,
}

/// A transaction that is left open. Dropping it rolls it back.
pub enum Held<'a> {
    Sqlite { _connection: rusqlite::Connection },
    Postgres(&'a Runtime, Option<PgConnection>),
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let url = format!("sqlite:{}", folder.path().join("c4.db").display());
        Self { url, postgres: None, folder, runtime }
    }

    pub fn postgres() -> Self {
        let server =
            std::env::var("C4_TEST_POSTGRES").expect("set C4_TEST_POSTGRES, as .ci/run does");
        let (mut db, name) = (Self::sqlite(), format!("c4_test_{}", fastrand::u64(..)));
        db.url.clone_from(&server);
        db.run(&format!("CREATE DATABASE {name}"));
        db.url = format!("{}/{name}", server.rsplit_once('/').unwrap().0);
        db.postgres = Some((server, name));
        db
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    /// Gives whichever of two things is for this engine.
    pub fn pick<T>(&self, sqlite: T, postgres: T) -> T {
        if self.is_postgres() { postgres } else { sqlite }
    }

    /// Gives the path of SQLite's file, or of one beside it such as `c4.db-wal`.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Gives a command of the program's, on this database.
    pub fn program(&self, args: &[&str]) -> Program {
        Program::new(args).env("DATABASE_URL", &self.url)
    }

    /// Gives the lines of an export.
    #[track_caller]
    pub fn export(&self) -> String {
        let mut program = self.program(&["export", "out"]).start();
        assert!(program.wait().success(), "{}", program.log());
        std::fs::read_to_string(program.folder.path().join("out")).unwrap()
    }

    /// Has the bot upgrade the tables and stop, before any of its timers has run.
    #[track_caller]
    pub fn upgrade(&self) {
        let server = super::Server::new();
        server.discord.world().faults.push(("PUT".to_owned(), c4::sandbox::Fault::Status(400)));
        let (_, log) = server.bot(&self.url).run("");
        assert!(log.contains("could not be registered"), "{log}");
    }

    /// Makes the tables of the first release, as that did.
    pub fn migrate_to_first_version(&self) {
        let sql = self.pick(
            include_str!("../../../migrations/sqlite/0001_games.sql"),
            include_str!("../../../migrations/postgres/0001_games.sql"),
        );
        let checksum = sha2::Sha384::digest(sql)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<Vec<_>>()
            .concat();
        let (bytes, checksum) =
            self.pick(("BLOB", format!("x'{checksum}'")), ("BYTEA", format!(r"'\x{checksum}'")));
        self.run(&format!(
            "{sql}; CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT,
                 installed_on TIMESTAMPTZ, success BOOLEAN, checksum {bytes}, execution_time BIGINT);
             INSERT INTO _sqlx_migrations VALUES (1, 'games', CURRENT_TIMESTAMP, TRUE, {checksum}, 1)"
        ));
    }

    pub fn run(&self, sql: &str) {
        drop(self.hold(sql));
    }

    /// Runs statements, and keeps their connection open.
    pub fn hold(&self, sql: &str) -> Held<'_> {
        if !self.is_postgres() {
            let connection = self.open_file();
            connection.execute_batch(sql).unwrap();
            return Held::Sqlite { _connection: connection };
        }
        let mut connection = self.connect();
        self.runtime.block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection)).unwrap();
        Held::Postgres(&self.runtime, Some(connection))
    }

    /// Keeps everyone else from writing.
    pub fn lock(&self) -> Held<'_> {
        self.hold(self.pick("BEGIN IMMEDIATE", "BEGIN; LOCK games IN EXCLUSIVE MODE"))
    }

    /// Gives the first column of each row, as text.
    pub fn column(&self, sql: &str) -> Vec<String> {
        let sql =
            format!("WITH found (it) AS ({sql}) SELECT coalesce(CAST(it AS TEXT), '') FROM found");
        if !self.is_postgres() {
            let connection = self.open_file();
            let mut query = connection.prepare(&sql).unwrap();
            return query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        }
        let mut connection = self.connect();
        let found = self
            .runtime
            .block_on(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection));
        drop(Held::Postgres(&self.runtime, Some(connection)));
        found.unwrap()
    }

    pub fn number(&self, sql: &str) -> u64 {
        self.column(sql)[0].parse().unwrap_or(0)
    }

    /// Gives the length of SQLite's write-ahead log, and how many of its pages are yet to be copied.
    pub fn log_pages(&self) -> (i64, i64) {
        let read = |row: &rusqlite::Row| Ok((row.get(1)?, row.get::<_, i64>(2)?));
        let (pages, copied) =
            self.open_file().query_one("PRAGMA wal_checkpoint(NOOP)", [], read).unwrap();
        (pages, pages - copied)
    }

    /// Gives each game's moves and status, such as `4453 playing`, in order.
    pub fn games(&self) -> Vec<String> {
        let mut games = self.column("SELECT moves || ' ' || status FROM games");
        games.sort();
        games
    }

    fn open_file(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file("c4.db")).unwrap()
    }

    fn connect(&self) -> PgConnection {
        self.runtime.block_on(PgConnection::connect(&self.url)).unwrap()
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        if let Self::Postgres(runtime, connection) = self {
            let _ = runtime.block_on(connection.take().unwrap().close());
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((server, name)) = self.postgres.take() {
            self.url = server;
            self.run(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}
