//! The gateway drops, or repeats itself.

use std::time::Duration;

use c4::sandbox::{GatewayFault, GatewayState};
use serde_json::{Value, json};

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(an_interaction_that_comes_again_after_a_restart_changes_and_sends_nothing);

/// Sends a command, and gives its id and its payload, to send again.
fn command(t: &Table, user: u64, line: &str) -> (u64, Value) {
    let mut world = t.world();
    let data = world.command_data(MAIN, line).unwrap();
    let (id, payload) = world.prepare(user, MAIN, None, data);
    world.gateway.dispatch("INTERACTION_CREATE", &payload);
    (id, payload)
}

#[test]
fn a_session_is_resumed_and_a_move_made_meanwhile_is_replayed() {
    use GatewayFault::{Close, Drop, Invalidate, Reconnect};
    let t = Table::new();
    let mut board = t.game("44");
    let faults = [Drop, Reconnect, Close(4000), Invalidate { resumable: true }];
    for (fault, user) in faults.into_iter().zip([ALICE, BOB, ALICE, BOB]) {
        let mut world = t.world();
        world.gateway.inject_fault(fault);
        let click = world.press(user, &board, "1").unwrap();
        drop(world);
        board = t.answer(click);
    }
    let world = t.world();
    assert_eq!(
        (pieces(&board), &world.gateway.resumes[..], world.gateway.identifies_used),
        (6, &[true; 4][..], 1)
    );
}

/// Has the connection fail and new ones meet `state`, and asserts that the session outlives it.
fn assert_resumes_after(fault: GatewayFault, state: GatewayState) {
    let mut t = Table::new();
    t.bot.timeout = wait::TIMER_TIMEOUT;
    let board = t.timed_game("30s", "44");
    t.world().gateway.state = state;
    t.world().gateway.inject_fault(fault);
    t.bot.wait_for_log("is connecting again");
    std::thread::sleep(Duration::from_secs(2));
    t.world().gateway.state = GatewayState::Up;
    t.bot.timeout = Duration::from_secs(30);
    t.until(|world| world.gateway.resumes.first().map(drop));
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
    assert_eq!(t.world().gateway.identifies_used, 1);
}

#[test]
fn a_missed_heartbeat_keeps_the_session() {
    assert_resumes_after(GatewayFault::Silence, GatewayState::Up);
}

#[test]
fn the_bot_comes_back_from_a_gateway_that_never_answers() {
    assert_resumes_after(GatewayFault::Drop, GatewayState::Hung);
}

#[test]
fn the_bot_comes_back_from_a_gateway_that_opens_and_says_nothing() {
    assert_resumes_after(GatewayFault::Reconnect, GatewayState::Silent);
}

#[test]
fn refused_sessions_are_tried_less_and_less_often() {
    let mut t = Table::new();
    t.bot.timeout = wait::TIMER_TIMEOUT;
    t.world().gateway.state = GatewayState::RefusingSessions;
    t.world().gateway.inject_fault(GatewayFault::Invalidate { resumable: false });
    let [second, third] = [2, 3].map(|count| {
        t.until(|world| (world.gateway.identifies_used >= count).then(|| world.now()))
    });
    assert!(third >= second + Duration::from_secs(9));
}

#[test]
fn play_goes_on_after_any_close_code_that_allows_it() {
    // With 4010 and 4011, Discord's advice has not changed, so the same shards are tried again.
    for (code, identifies) in [(1001, 1), (4008, 1), (4003, 2), (4007, 2), (4010, 2), (4011, 2)] {
        let db = Database::sqlite();
        let t = Table::on(&db);
        let board = t.game("44");
        t.world().gateway.inject_fault(GatewayFault::Close(code));
        t.bot.wait_for_log(&format!("with code {code}"));
        // Polling a page all the while would cost the bot half of the CPU time allowed below.
        t.bot.wait_for_nth(2, "shard 0 is up");
        t.bot.wait_for_page("/healthz", "200 OK");
        assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
        assert_eq!(t.world().gateway.identifies_used, identifies, "{code}");
        // Spinning through the 5 s before an Identify would have cost more.
        assert!(t.bot.cpu_time().is_none_or(|used| used < Duration::from_secs(1)), "{code}");
    }
}

#[test]
fn a_close_code_that_nothing_can_mend_ends_the_program() {
    for code in [4012, 4013, 4014] {
        let mut t = Table::new();
        t.world().gateway.inject_fault(GatewayFault::Close(code));
        assert!(!t.bot.wait().success());
        assert!(t.bot.log().contains(&format!("for good, with code {code}")));
    }
}

#[test]
fn a_late_ready_is_waited_for_and_costs_one_identify() {
    let (server, db) = (Server::new(), Database::sqlite());
    server.discord.world().gateway.ready_delay = Duration::from_secs(25);
    let t = Table::of(server.bot(&db.url).timeout(wait::TIMER_TIMEOUT).start(), server);
    t.bot.wait_until("a heartbeat", || t.world().gateway.heartbeats > 0);
    assert!(t.bot.get("/healthz").contains("\"gateway\":false"));
    t.bot.wait_for_log("commands registered");
    assert_eq!(pieces(&t.game("44")), 2);
    assert_eq!(t.world().gateway.identifies_used, 1);
}

#[test]
fn the_last_identifies_of_the_day_are_kept() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.world().gateway.identifies_used = 980;
    t.world().gateway.inject_fault(GatewayFault::Invalidate { resumable: false });
    t.bot.wait_for_log("only 20 connections are left today");
    // These outlast the usual gap between two connections.
    (0..4).for_each(|_| jobs::wait_for_round(&t, "poll-jobs"));
    assert_eq!(t.world().gateway.identifies_used, 980);
}

#[test]
fn an_event_that_the_bot_does_not_know_logs_no_warning() {
    let t = Table::new();
    t.world()
        .gateway
        .dispatch("VOICE_CHANNEL_START_TIME_UPDATE", &json!({ "id": "1", "guild_id": "800" }));
    t.game("44");
    assert!(!t.bot.log().contains("WARN"), "{}", t.bot.log());
}

#[test]
fn play_goes_on_in_a_new_session_when_the_old_one_is_invalid() {
    let t = Table::new();
    let board = t.game("44");
    t.world().gateway.inject_fault(GatewayFault::Invalidate { resumable: false });
    t.until(|world| world.gateway.identifies.get(1).map(drop));
    let board = t.press(ALICE, &board, "1");
    // The bot's own heartbeats must now count the new session's events.
    t.skip(298);
    t.once_it_says(&board, "<@2> ran out of time");
    assert_eq!(t.world().gateway.identifies.len(), 2);
}

#[test]
fn an_interaction_that_is_delivered_twice_is_one_move_and_one_answer() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.game("44");
    let (early, refused) = command(&t, BOB, "/c4 drop 7");
    assert_private(&t.answer(early), BOB, "not your turn");
    let (first, played) = command(&t, ALICE, "/c4 drop 1");
    t.world().gateway.dispatch("INTERACTION_CREATE", &played);
    t.answer(first);
    t.world().gateway.dispatch("INTERACTION_CREATE", &refused);
    t.say(BOB, "/c4 drop 2");
    t.world().gateway.dispatch("INTERACTION_CREATE", &played);
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 3")), 5);
    assert_eq!(db.games(), ["44123 playing"]);
}

fn an_interaction_that_comes_again_after_a_restart_changes_and_sends_nothing(db: &Database) {
    let mut t = Table::on(db);
    let lines = [
        (ALICE, "start <@2>"),
        (ALICE, "drop 1"),
        (BOB, "drop 2"),
        (BOB, "resign"),
        (ALICE, "start <@2>"),
    ];
    let payloads = lines.map(|(user, line)| {
        let (id, payload) = command(&t, user, &format!("/c4 {line}"));
        t.answer(id);
        payload
    });
    t.wait_for_requests();
    t.restart_after(5);
    let answers = || t.world().exchanges.iter().filter(|sent| sent.method == "POST").count();
    let before = answers();
    for payload in &payloads {
        t.world().gateway.dispatch("INTERACTION_CREATE", payload);
    }
    t.bot.wait_for_page("/metrics", "{outcome=\"duplicate\"} 5");
    assert_eq!(db.games(), ["- challenge", "12 red"]);
    assert_eq!(answers(), before);
}
