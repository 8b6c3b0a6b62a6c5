//! How the application is set up at Discord, which `c4 check` and `c4 run` both report.

use c4::sandbox::{APPLICATION, Channel, Fault, TOKEN};
use serde_json::json;

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

on_both_engines!(a_server_with_no_bot_plays_as_a_guest_and_is_given_the_invite_link);

fn program(server: &Server, command: &str) -> Program {
    server.program(&[command, "--token", TOKEN])
}

#[test]
fn what_fails_a_check_ends_a_start_before_it_uses_a_connection() {
    let server = Server::new();
    let assert_both_say = |args: &[&str], words: &str| {
        for command in ["check", "run"] {
            let mut program = program(&server, command);
            program.command.args(args);
            let (succeeded, log) = program.run("");
            assert!(!succeeded && log.contains(words), "{command}: {log}");
        }
    };
    assert_both_say(&["--guild-id", "5"], "not in the server");
    server.discord.world().application.endpoint_url =
        Some("https://example.com/interactions".to_owned());
    assert_both_say(&[], "Empty that field");
    assert_eq!(server.discord.world().gateway.identifies_used, 0);
}

#[test]
fn commands_that_discord_refuses_use_no_connection() {
    let server = Server::new();
    server.discord.world().faults.push(("PUT".to_owned(), Fault::Status(400)));
    let (succeeded, log) = program(&server, "run").run("");
    assert!(!succeeded && log.contains("could not be registered"), "{log}");
    assert_eq!(server.discord.world().gateway.identifies_used, 0);
}

#[test]
fn a_missing_bot_scope_and_a_proxy_are_warnings_in_both() {
    let server = Server::new();
    let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    server.discord.world().application.install_params = Some(params);
    let with_proxy = |command| program(&server, command).env("HTTPS_PROXY", "http://127.0.0.1:1");
    let (succeeded, checked) = with_proxy("check").run("");
    let bot = with_proxy("run").start();
    bot.wait_for_log("commands registered");
    for words in ["Add App: The bot scope is missing", "Proxy: The gateway cannot use HTTPS_PROXY"]
    {
        assert!(succeeded && checked.contains(&format!("warning  {words}")), "{checked}");
        assert!(bot.log().contains(&format!("WARN {words}")), "{}", bot.log());
    }
}

#[test]
fn a_gateway_that_only_a_proxy_could_reach_fails_both() {
    let server = Server::new();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let programs = ["check", "run"].map(|command| program(&server, command));
    server.discord.world().address = closed.to_string();
    for program in programs {
        let (succeeded, log) = program.env("https_proxy", "http://127.0.0.1:1").run("");
        assert!(
            !succeeded && log.contains("cannot use https_proxy, and cannot be reached"),
            "{log}"
        );
    }
}

#[test]
fn the_database_is_not_opened_for_an_application_that_is_not_known() {
    let (server, db) = (Server::new(), Database::sqlite());
    server.discord.world().faults = vec![("/applications/@me".to_owned(), Fault::Status(403)); 3];
    let (succeeded, log) = server.bot(&db.url).run("");
    assert!(!succeeded && log.contains("403") && !db.file("c4.db").exists(), "{log}");
}

#[test]
fn an_entry_point_command_is_kept() {
    for guild in ["", "800"] {
        let server = Server::new();
        let launch = json!({
            "id": "77", "application_id": "900", "version": "1", "type": 4, "handler": 2,
            "name": "launch", "name_localizations": { "de": "starten" }, "description": "Launch it",
            "default_member_permissions": null,
        });
        server.discord.world().application.commands.insert(None, vec![launch.clone()]);
        let t = Table::with(program(&server, "run").env("DISCORD_GUILD_ID", guild), server);
        assert_eq!(pieces(&t.game("44")), 2);
        let kept = t.world().application.commands[&None].last().unwrap().clone();
        for field in ["type", "handler", "name", "name_localizations", "description"] {
            assert_eq!(kept[field], launch[field]);
        }
    }
}

fn a_server_with_no_bot_plays_as_a_guest_and_is_given_the_invite_link(db: &Database) {
    let server = Server::new();
    let place = Channel { guild: 801, no_bot: true, no_files: true, ..Channel::default() };
    server.discord.world().channels.insert(MAIN, place);
    let mut t = Table::with(server.bot(&db.url), server);
    let board = t.rated_game("1212");
    t.restart_after(5);
    let board = t.click_through(board, "121");
    assert_public(&board, "you win");
    assert_eq!(db.number("SELECT count(*) FROM ratings"), 0);
    for (user, line) in [
        (ALICE, "/c4 tournament create"),
        (ALICE, "/c4 leaderboard"),
        (ALICE, "/c4 start <@2> rated:true"),
        (ALICE, "/c4 replay game:4453"),
        (ALICE, "/c4 privacy"),
        (ADMIN, "/c4-admin show"),
    ] {
        let text = t.say(user, line).content;
        assert!(text.contains(&format!("client_id={APPLICATION}&scope=bot")), "{line}: {text}");
        assert!(!text.contains("Attach Files") && !text.contains("View Channel"), "{line}: {text}");
    }
    t.world().channels.insert(MAIN, Channel { guild: 801, ..Channel::default() });
    assert_public(&t.say(ALICE, "/c4 tournament create"), "Hosted by");
}
