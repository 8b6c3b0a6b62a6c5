//! `/healthz`, `/metrics` and the log.

use c4::sandbox::{Fault, TOKEN};
use serde_json::Value;

use crate::support::*;

#[test]
fn the_routes_say_what_works_and_what_has_happened() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.game("445");
    t.say(ALICE, "/c4 drop 1");
    let health = t.bot.get("/healthz");
    assert!(
        health.contains("200 OK")
            && health.ends_with(r#"{"database":true,"gateway":true,"rest":true}"#),
        "{health}"
    );
    for line in [
        "c4_interactions_total{outcome=\"done\"} 4\n",
        "c4_interactions_total{outcome=\"refused\"} 1\n",
        "c4_answer_seconds_count 5\n",
        "c4_commits_total 4\n",
        "c4_live_games 1\n",
        "c4_database_up 1\n",
        "c4_rest_up 1\n",
        "c4_shards_up 1\n",
        "# EOF\n",
    ] {
        t.bot.wait_for_page("/metrics", line);
    }
    assert!(t.bot.get("/other").contains("404"));
}

#[test]
fn a_job_is_counted_while_it_runs() {
    let t = Table::new();
    t.say(ALICE, "/c4 prefs pings:turns");
    let board = t.timed_game("1d", "41");
    t.wait_for_requests();
    assert_eq!(t.world().seen_by(CAROL, MAIN).count(), 2);
    t.inject("DELETE", Fault::Delay(std::time::Duration::from_secs(3)));
    t.press(ALICE, &board, "1");
    t.bot.wait_for_page("/metrics", "\nc4_running_jobs 1\n");
    t.wait_for_jobs();
    assert_eq!(t.world().seen_by(CAROL, MAIN).count(), 1);
}

#[test]
fn servers_are_counted_and_so_are_a_days_players_and_games_even_across_a_kill() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.game("1212121");
    t.game("1212121");
    t.restart_after(5);
    for line in ["c4_servers 1\n", "c4_daily_games 2\n", "c4_daily_players 2\n"] {
        t.bot.wait_for_page("/metrics", line);
    }
    t.restart_after(25 * 3600);
    t.game("1212121");
    t.skip(3600);
    t.bot.wait_for_page("/metrics", "c4_daily_games 1\n");
}

#[test]
fn nothing_is_served_unless_asked_for_and_a_port_in_use_is_named() {
    assert!(!Table::plain().bot.log().contains("/healthz"));
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let server = Server::new();
    let (succeeded, log) = server.program(&["--token", TOKEN, "--http-addr", &address]).run("");
    assert!(!succeeded && log.contains("Cannot listen at C4_HTTP_ADDR"), "{log}");
}

#[test]
fn the_log_can_be_json() {
    let server = Server::new();
    let t = Table::with(server.program(&["--token", TOKEN]).env("C4_LOG_FORMAT", "json"), server);
    t.inject("callback", Fault::Status(400));
    t.say(ALICE, "/c4 help");
    let lines: Vec<Value> =
        t.bot.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["timestamp"].is_string() && line["message"].is_string()));
    let warning = lines.iter().find(|line| line["level"] == "WARN").unwrap().to_string();
    assert!(
        warning.contains(r#""server":"800""#) && warning.contains(r#""channel":"701""#),
        "{warning}"
    );
}
