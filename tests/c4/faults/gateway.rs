//! The gateway drops, or repeats itself.

use c4::sandbox::GatewayFault;
use serde_json::Value;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(an_interaction_that_comes_again_after_a_restart_changes_and_sends_nothing);

/// Sends a command, and gives its id and its payload, to send again.
fn command(t: &Table, user: u64, line: &str) -> (u64, Value) {
    let mut world = t.world();
    let data = world.command_data(MAIN, line).unwrap();
    let (id, payload) = world.prepare(user, MAIN, None, data);
    world.dispatch("INTERACTION_CREATE", &payload);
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
        world.inject_gateway_fault(fault);
        let click = world.press(user, &board, "1").unwrap();
        drop(world);
        board = t.answer(click);
    }
    let world = t.world();
    assert_eq!((pieces(&board), world.resumes, world.identifies.len()), (6, 4, 1));
}

#[test]
fn play_goes_on_in_a_new_session_when_the_old_one_is_invalid() {
    let t = Table::new();
    let board = t.game("44");
    t.world().inject_gateway_fault(GatewayFault::Invalidate { resumable: false });
    t.until(|world| world.identifies.get(1).map(drop));
    let board = t.press(ALICE, &board, "1");
    // The bot's own heartbeats must now count the new session's events.
    t.skip(298);
    t.once_it_says(&board, "<@2> ran out of time");
    assert_eq!(t.world().identifies.len(), 2);
}

#[test]
fn an_interaction_that_is_delivered_twice_is_one_move_and_one_answer() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.game("44");
    let (early, refused) = command(&t, BOB, "/c4 drop 7");
    assert_private(&t.answer(early), BOB, "not your turn");
    let (first, played) = command(&t, ALICE, "/c4 drop 1");
    t.world().dispatch("INTERACTION_CREATE", &played);
    t.answer(first);
    t.world().dispatch("INTERACTION_CREATE", &refused);
    t.say(BOB, "/c4 drop 2");
    t.world().dispatch("INTERACTION_CREATE", &played);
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
    t.restart_after(5);
    let before = t.world().exchanges.len();
    for payload in &payloads {
        t.world().dispatch("INTERACTION_CREATE", payload);
    }
    t.bot.wait_for_page("/metrics", "{outcome=\"duplicate\"} 5");
    assert_eq!(db.games(), ["- challenge", "12 red"]);
    assert_eq!(t.world().exchanges.len(), before);
}
