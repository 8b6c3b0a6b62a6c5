//! A throwaway database of either engine, and ways to make it fail.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};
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
pub struct Held<'a>(&'a Database, Option<AnyConnection>);

impl Database {
    pub fn sqlite() -> Self {
        sqlx::any::install_default_drivers();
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
        self.postgres.is_some()
    }

    /// Gives whichever of two things is for this engine.
    pub fn pick<T>(&self, sqlite: T, postgres: T) -> T {
        if self.is_postgres() { postgres } else { sqlite }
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

    /// Makes the tables of the first release, as that did.
    pub fn migrate_to_first_version(&self) {
        let sql = self.pick(
            include_str!("../../../migrations/sqlite/0001_games.sql"),
            include_str!("../../../migrations/postgres/0001_games.sql"),
        );
        if !self.is_postgres() {
            std::fs::write(self.folder.path().join("c4.db"), "").unwrap();
        }
        let first =
            Migration::new(1, "games".into(), MigrationType::Simple, sql.into_sql_str(), false);
        let (migrator, mut held) =
            (Migrator::with_migrations(vec![first]), Held(self, Some(self.connect())));
        self.runtime.block_on(migrator.run_direct(None, held.1.as_mut().unwrap(), false)).unwrap();
    }

    pub fn run(&self, sql: &str) {
        drop(self.hold(sql));
    }

    /// Runs statements, and keeps their connection open.
    pub fn hold(&self, sql: &str) -> Held<'_> {
        let mut connection = self.connect();
        self.runtime.block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection)).unwrap();
        Held(self, Some(connection))
    }

    /// Keeps everyone else from writing.
    pub fn lock(&self) -> Held<'_> {
        self.hold(self.pick("BEGIN IMMEDIATE", "BEGIN; LOCK games IN EXCLUSIVE MODE"))
    }

    /// Gives the first column of each row, as text.
    pub fn column(&self, sql: &str) -> Vec<String> {
        let sql =
            format!("WITH found (it) AS ({sql}) SELECT coalesce(CAST(it AS TEXT), '') FROM found");
        let mut held = Held(self, Some(self.connect()));
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        self.runtime.block_on(query.fetch_all(held.1.as_mut().unwrap())).unwrap()
    }

    pub fn number(&self, sql: &str) -> u64 {
        self.column(sql)[0].parse().unwrap_or(0)
    }

    /// Gives the length of SQLite's write-ahead log, and how many of its pages are yet to be copied.
    pub fn log_pages(&self) -> (i64, i64) {
        let mut held = Held(self, Some(self.connect()));
        let query = sqlx::query_as::<_, (i64, i64, i64)>("PRAGMA wal_checkpoint(NOOP)");
        let (_, pages, copied) =
            self.runtime.block_on(query.fetch_one(held.1.as_mut().unwrap())).unwrap();
        (pages, pages - copied)
    }

    /// Gives each game's moves and status, such as `4453 playing`, in order.
    pub fn games(&self) -> Vec<String> {
        let mut games = self.column("SELECT moves || ' ' || status FROM games");
        games.sort();
        games
    }

    fn connect(&self) -> AnyConnection {
        self.runtime.block_on(AnyConnection::connect(&self.url)).unwrap()
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        let _ = self.0.runtime.block_on(self.1.take().unwrap().close());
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
