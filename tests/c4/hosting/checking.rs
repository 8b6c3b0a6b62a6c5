//! `c4 check`, and what the command line says about itself.

use std::fs;

use c4::sandbox::{APPLICATION, TOKEN};

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

on_both_engines!(
    a_good_set_up_passes_without_going_online_or_changing_anything,
    a_database_that_the_bot_would_refuse_fails
);

fn check(server: &Server) -> Program {
    server.program(&["check"]).env("DISCORD_TOKEN", TOKEN)
}

#[track_caller]
fn assert_fails(program: Program, lines: &[&str]) {
    let (succeeded, log) = program.run("");
    assert!(
        !succeeded && lines.iter().all(|line| log.contains(line)) && !log.contains(TOKEN),
        "{log}"
    );
}

fn a_good_set_up_passes_without_going_online_or_changing_anything(db: &Database) {
    let server = Server::new();
    let run = || check(&server).env("DATABASE_URL", &db.url).env("DISCORD_GUILD_ID", "800").run("");
    let (succeeded, log) = run();
    assert!(
        succeeded
            && log.contains("will be created")
            && log.contains(&format!("client_id={APPLICATION}&")),
        "{log}"
    );
    assert_eq!(log.matches("ok       ").count(), 8, "{log}");
    assert_eq!(fs::read_dir(db.folder.path()).unwrap().count(), 0);
    assert!(
        !db.is_postgres()
            || db.number("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == 0
    );
    Table::on(db).game("44");
    assert!(run().1.contains("is ready"));
    let world = server.discord.world();
    assert!(
        world.gateway.identifies.is_empty()
            && world.exchanges.iter().all(|sent| sent.method == "GET")
    );
}

fn a_database_that_the_bot_would_refuse_fails(db: &Database) {
    let server = Server::new();
    Table::on(db).game("44");
    for damage in ["UPDATE games SET moves = '9'", "DELETE FROM games; DROP TABLE _sqlx_migrations"]
    {
        db.run(damage);
        assert_fails(check(&server).env("DATABASE_URL", &db.url), &["FAILED   Database"]);
    }
}

#[test]
fn it_passes_beside_a_running_bot_and_says_which_links_are_missing() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let beside =
        || check(&t.server).env("DATABASE_URL", &db.url).env("C4_HTTP_ADDR", &t.bot.http_address());
    t.bot.wait_for_page("/healthz", "200 OK");
    let (succeeded, log) = beside().run("");
    assert!(succeeded && log.contains("a healthy bot is running"), "{log}");
    assert!(log.contains("Privacy Policy URL") && log.contains("Set C4_REPORT_URL"), "{log}");
    t.world().application.profile.insert("privacy_policy_url", "https://example.com/p".into());
    let (_, log) = beside().env("C4_REPORT_URL", "https://example.com/r").run("");
    assert_eq!(log.matches("linked from /c4 help").count(), 2, "{log}");
}

#[test]
fn each_failure_says_what_to_do_and_hides_no_other() {
    let server = Server::new();
    let damaged = || server.program(&["check"]).file("c4.db", "not a database ".repeat(99));
    assert_fails(
        damaged(),
        &[
            "FAILED   Settings: DISCORD_TOKEN is not set. Copy",
            "FAILED   Database",
            "run `c4 restore`",
            "skipped  Token",
        ],
    );
    assert_fails(
        damaged().env("DISCORD_TOKEN", "wrong"),
        &["FAILED   Database", "FAILED   Token", "Get a new one"],
    );
    assert_fails(
        check(&server).file("a-file", "").env("DATABASE_URL", "sqlite:a-file/c4.db"),
        &["FAILED   Database", "ok       Token", "client_id"],
    );
    assert_fails(
        check(&server).env("DISCORD_GUILD_ID", "5"),
        &["FAILED   Server", "invite the bot"],
    );
    assert_fails(
        server.program(&["check"]).env("DATABASE_URL", "mysql://a"),
        &["is not set", "Database: DATABASE_URL is not understood"],
    );
    let taken = server.discord.url().replace("http://", "");
    assert_fails(
        check(&server).env("C4_HTTP_ADDR", &taken),
        &["FAILED   Settings: Cannot listen", "ok       Token"],
    );
    server.discord.world().application.endpoint_url =
        Some("https://example.com/interactions".to_owned());
    assert_fails(check(&server), &["FAILED   Events", "Empty that field", "client_id"]);
}

#[test]
fn the_program_gives_its_version_its_commands_and_their_completions() {
    assert_eq!(
        Program::new(&["--version"]).run(""),
        (true, format!("c4 {}\n", env!("CARGO_PKG_VERSION")))
    );
    let shells =
        ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| vec!["completions", shell]);
    for args in shells.into_iter().chain([vec!["--help"]]) {
        let (succeeded, text) = Program::new(&args).env("DISCORD_TOKEN", TOKEN).run("");
        assert!(
            succeeded
                && text.contains("sandbox")
                && text.contains("database-url")
                && !text.contains(TOKEN),
            "{args:?}"
        );
    }
}
