//! Getting the board onto Discord when tokens expire and requests go wrong.

use std::time::Duration;

use c4::sandbox::Fault;
use serde_json::json;

use crate::support::*;

#[test]
fn a_game_needs_no_permission() {
    let t = Table::new();
    t.world().channels.get_mut(&MAIN).unwrap().hidden = true;
    let first = t.game("4");
    t.skip(31);
    t.follow_up(t.send(BOB, "/c4 drop 4"));
    t.once(&first, is_old_copy);
    assert_public(&t.say(BOB, "/c4 resign"), "Congratulations");
}

#[test]
fn past_fifteen_minutes_an_old_copy_is_edited_through_its_channel() {
    let t = Table::new();
    let old = t.timed_game("1d", "44");
    t.skip(901);
    t.say(ALICE, "/c4 drop 1");
    t.once(&old, is_old_copy);
    assert!(t.world().exchanges.last().unwrap().path.starts_with("/channels/"));
}

#[test]
fn a_copy_that_could_not_be_edited_loses_its_buttons_at_the_next_click() {
    let mut t = Table::new();
    t.expected.push(50001);
    t.world().channels.get_mut(&MAIN).unwrap().hidden = true;
    let old = t.timed_game("1d", "44");
    t.skip(901);
    let current = t.say(ALICE, "/c4 drop 1");
    let click = t.tap(BOB, &old, "1");
    assert_private(&t.follow_up(click), BOB, &current.id.to_string());
    assert!(is_old_copy(&t.answer(click)));
}

#[test]
fn a_result_is_posted_afresh_if_the_board_was_deleted() {
    let mut t = Table::new();
    t.expected.push(10008);
    let board = t.game("44");
    let question = t.press(BOB, &board, "Resign");
    t.world().messages.remove(&board.id);
    assert_public(&t.follow_up(t.tap(BOB, &question, "Yes, resign")), "Congratulations <@1>");
}

#[test]
fn a_rate_limit_or_a_server_error_is_retried() {
    let t = Table::new();
    let board = t.game("44");
    t.inject("callback", Fault::RateLimit(Duration::from_millis(50)));
    t.inject("callback", Fault::Status(502));
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
}

#[test]
fn a_board_left_behind_by_a_failed_update_is_mended_by_the_next_click() {
    let t = Table::new();
    let board = t.game("44");
    t.inject("callback", Fault::Status(400));
    t.inject("PATCH", Fault::Status(400));
    assert_private(&t.press(ALICE, &board, "1"), ALICE, "Sorry");
    let click = t.tap(BOB, &board, "1");
    assert_private(&t.follow_up(click), BOB, "out of date");
    assert_eq!(pieces(&t.press(BOB, &t.answer(click), "1")), 4);
}

#[test]
fn a_slow_edit_delays_no_acknowledgement_and_reorders_nothing() {
    let t = Table::new();
    t.game("44");
    t.inject("PATCH", Fault::Delay(Duration::from_millis(3500)));
    let board = t.say(ALICE, "/c4 drop 1");
    let click = t.tap(BOB, &board, "2");
    t.until(|world| world.interactions[&click].response);
    let typed = t.say(ALICE, "/c4 drop 3");
    assert_eq!(t.world().interactions[&click].response.unwrap().0, 6);
    assert_public(&typed, "🔴🟡🔴🔴⚪⚪⚪");
    t.once(&board, is_old_copy);
}

#[test]
fn an_interaction_that_serenity_cannot_parse_is_still_answered() {
    let t = Table::new();
    let send = |spoil: fn(&mut serde_json::Value)| {
        let mut world = t.world();
        let data = world.command_data(MAIN, "/c4 open").unwrap();
        let (id, mut payload) = world.prepare(ALICE, MAIN, None, data);
        spoil(&mut payload);
        world.gateway.dispatch("INTERACTION_CREATE", &payload);
        id
    };
    let decorated = send(|payload| {
        payload["member"]["user"]["avatar_decoration_data"] =
            json!({ "asset": "0".repeat(32), "sku_id": null });
    });
    assert_public(&t.answer(decorated), "your turn");
    assert_private(&t.answer(send(|payload| payload["data"] = json!(7))), ALICE, "Sorry");
    t.bot.wait_for_nth(2, "did not parse");
}

#[test]
fn a_first_response_that_hangs_is_sent_again_in_time() {
    let t = Table::new();
    let board = t.game("44");
    t.inject("callback", Fault::Delay(Duration::from_mins(1)));
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
}

#[test]
fn a_ping_that_fails_is_no_reason_to_apologise() {
    let t = Table::new();
    let board = t.game("4");
    t.skip(31);
    t.inject("POST /api/v10/webhooks", Fault::Status(502));
    t.press(BOB, &board, "4");
    t.bot.wait_for_log("a ping was not delivered");
    t.say(ALICE, "/c4 drop 1");
    assert!(t.world().messages.values().all(|message| !message.content.contains("Sorry")));
}

#[test]
fn a_challenge_that_expired_in_an_archived_thread_is_redrawn_by_a_click() {
    let mut t = Table::new();
    t.expected.push(50083);
    let board = t.game("4");
    t.world().channels.get_mut(&MAIN).unwrap().archived = true;
    t.channel = SIDE;
    t.skip(301);
    t.bot.wait_for_log("could not be edited");
    t.world().channels.get_mut(&MAIN).unwrap().archived = false;
    let click = t.tap(BOB, &board, "4");
    assert_private(&t.follow_up(click), BOB, "no longer open");
    assert_public(&t.answer(click), "expired");
}
