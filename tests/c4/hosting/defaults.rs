//! With no setting but the token, nothing is lost and nothing leaks.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use c4::sandbox::{APPLICATION, TOKEN};

use crate::settings::privacy::everything;
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    another_application_is_refused_until_the_database_is_handed_over,
    a_reset_token_just_works
);

fn another_application_is_refused_until_the_database_is_handed_over(db: &Database) {
    let mut t = Table::on(db);
    assert!(t.bot.log().contains("created a new database"));
    let board = t.game("44");
    t.bot.kill();
    db.run("UPDATE application SET id = 5");
    let (before, server) = (everything(db), Server::new());
    for args in [&["run"][..], &["check"], &["run", "--hand-over-to", "6"]] {
        let program = server.program(args).env("DISCORD_TOKEN", TOKEN);
        let (succeeded, log) = program.env("DATABASE_URL", &db.url).run("");
        assert!(!succeeded && log.contains(&format!("--hand-over-to {APPLICATION}.")), "{log}");
    }
    assert_eq!(everything(db), before);
    assert!(server.discord.world().exchanges.iter().all(|sent| sent.method == "GET"));
    t.bot.command.args(["--hand-over-to", &APPLICATION.to_string()]);
    t.restart_after(5);
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
    assert_eq!(db.column("SELECT id FROM application"), [APPLICATION.to_string()]);
    assert_eq!(t.bot.log().matches("created a new").count(), 1);
}

fn a_reset_token_just_works(db: &Database) {
    let server = Server::new();
    let bot = server.program(&[]).env("DATABASE_URL", &db.url);
    let mut t = Table::with(bot.env("DISCORD_TOKEN", TOKEN), server);
    let board = t.game("44");
    t.bot.kill();
    t.world().application.reset_token = Some("a.new.token");
    t.bot.command.env("DISCORD_TOKEN", "a.new.token");
    t.restart_after(5);
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
}

#[test]
fn sqlites_files_and_backups_are_their_owners_alone() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.bot.wait_for_log("backed up the database");
    let own = ["c4.db", "c4.db-wal", "c4.db-shm"].map(|name| db.file(name));
    let assert_all_private = || {
        let backups = fs::read_dir(db.file("backups")).unwrap().map(|it| it.unwrap().path());
        for path in backups.chain(own.clone()).chain([db.file("backups")]) {
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o77, 0, "{path:?}");
        }
    };
    assert_all_private();
    t.bot.kill();
    for path in &own {
        fs::set_permissions(path, PermissionsExt::from_mode(0o644)).unwrap();
    }
    t.restart_after(5);
    assert_all_private();
}

/// `/dev/shm` is in memory, so it stands for a container's own disk.
#[cfg(target_os = "linux")]
#[test]
fn in_a_container_a_new_sqlite_file_needs_a_mounted_disk_or_a_setting() {
    let server = Server::new();
    for sign in ["PORT", "C4_IN_IMAGE"] {
        let folder = tempfile::tempdir_in("/dev/shm").unwrap();
        let program = |command| {
            let mut program = server.program(&[command]).env("DISCORD_TOKEN", TOKEN).env(sign, "0");
            program.command.current_dir(&folder);
            program
        };
        for command in ["run", "check", "import"] {
            let (succeeded, log) = program(command).run("");
            let ways = ["Mount a volume", "PostgreSQL", "DATABASE_URL=sqlite:c4.db"];
            assert!(!succeeded && ways.iter().all(|way| log.contains(way)), "{log}");
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        program("run")
            .env("DATABASE_URL", "sqlite:c4.db")
            .start()
            .wait_for_log("commands registered");
        program("run").start().wait_for_log("commands registered");
    }
    assert!(include_str!("../../../Dockerfile").contains(" C4_IN_IMAGE=1"));
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn check_shows_how_postgres_is_secured() {
    let (db, server) = (Database::postgres(), Server::new());
    let check =
        |url: &str| server.program(&["check", "--token", TOKEN, "--database-url", url]).run("");
    let (succeeded, log) = check(&db.url.replace("127.0.0.1", "localhost"));
    assert!(succeeded && log.contains("with sslmode=prefer"), "{log}");
    let (succeeded, log) = check(&format!("{}?sslmode=verify-full", db.url));
    assert!(!succeeded && log.contains("add ?sslmode=disable"), "{log}");
}
