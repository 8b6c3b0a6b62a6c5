//! Deadlines, and who is charged for what.

use std::time::Duration;

use c4::sandbox::GatewayFault;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    whoever_runs_out_of_time_loses_and_both_are_free,
    time_that_the_process_was_down_is_charged_to_nobody,
    time_that_the_database_was_down_is_charged_to_nobody,
);

fn whoever_runs_out_of_time_loses_and_both_are_free(db: &Database) {
    let t = Table::on(db);
    let board = t.timed_game("30s", "445");
    t.assert_left(&board, 30);
    // The last seconds pass with no interaction, so only the timer can end it.
    t.skip(28);
    let end = t.once_it_says(&board, "<@2> ran out of time. 🎉 Congratulations <@1>");
    assert!(t.world().now().as_secs() >= deadline(&board));
    assert_eq!(
        (pieces(&end), buttons(&end)),
        (3, "Rematch Review Replay Play the winner".to_owned())
    );
    assert_eq!(t.world().exchanges.iter().filter(|sent| sent.method == "PATCH").count(), 1);
    assert_private(&t.press(BOB, &board, "1"), BOB, "game is over");
    assert_eq!(db.games(), ["445 red"]);
    assert_eq!(pieces(&t.game("11")), 2);
}

#[test]
fn every_way_of_starting_between_people_takes_a_clock() {
    let t = Table::new();
    let starts = ["/c4 start <@90>", "/c4 open", "/ttt start <@90>", "/ttt open"];
    let clocks = [
        ("", "5 minutes a move"),
        ("clock:30s", "30 seconds"),
        ("clock:1d", "1 day"),
        ("clock:3+2", "plus 2"),
    ];
    let cases = starts.iter().flat_map(|start| clocks.map(|clock| (start, clock)));
    for (user, (start, (option, terms))) in (1..).zip(cases) {
        let board = t.say(user, &format!("{start} {option}"));
        assert_public(&board, terms);
        t.assert_left(&board, if option == "clock:1d" { 86_400 } else { 300 });
    }
}

#[test]
fn each_move_has_its_own_time_and_an_offer_adds_none() {
    let t = Table::new();
    let board = t.game("4455");
    t.skip(200);
    let board = t.press(ALICE, &board, "Offer draw");
    t.assert_left(&board, 100);
    let board = t.press(ALICE, &board, "1");
    t.assert_left(&board, 300);
    t.skip(200);
    t.assert_left(&t.press(BOB, &t.press(ALICE, &board, "Undo"), "Allow undo"), 300);
}

#[test]
fn in_blitz_time_is_carried_over_and_a_move_adds_two_seconds() {
    let t = Table::new();
    let board = t.timed_game("3+2", "44");
    assert_public(&board, "🟡 3:00");
    t.skip(100);
    let click = t.tap(ALICE, &board, "1");
    let next = t.answer(click);
    let left = deadline(&board) + 2 - t.world().interactions[&click].made_at.as_secs();
    let says = |left: u64| next.content.contains(&format!("🔴 1:{:02}", left - 60));
    assert!((left - 4..=left).any(says), "{left} {next:?}");
    t.assert_left(&next, 180);
    let next = t.press(BOB, &next, "1");
    t.assert_left(&next, left);
    t.skip(83);
    t.once_it_says(&next, "<@1> ran out of time");
}

#[test]
fn a_move_after_the_deadline_is_too_late_even_before_the_timer_has_run() {
    let t = Table::new();
    let board = t.game("44");
    // This is answered only once the bot knows that the board is drawn, and the clock runs.
    t.press(CAROL, &board, "1");
    t.world().skip(Duration::from_secs(301));
    t.tap(ALICE, &board, "1");
    assert_eq!(pieces(&t.once_it_says(&board, "<@1> ran out of time")), 2);
    t.until(|world| {
        world.seen_by(ALICE, MAIN).find(|seen| seen.content.contains("game is over")).map(drop)
    });
}

#[test]
fn no_clock_runs_before_a_challenge_is_accepted() {
    let t = Table::new();
    let quick = t.timed_game("30s", "4");
    let daily = t.say(CAROL, "/c4 open clock:1d");
    t.skip(280);
    let accepting = t.tap(BOB, &quick, "4");
    t.follow_up(accepting);
    t.assert_left(&t.answer(accepting), 30);
    t.skip(86_000);
    assert_public(&t.press(CAROL, &daily, "4"), "press **Join**");
    t.skip(121);
    t.once_it_says(&daily, "expired");
}

#[test]
fn before_both_have_moved_there_is_no_result() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let unmoved = t.press(BOB, &t.say(ALICE, "/c4 open"), "Join");
    let one_move = t.press(CAROL, &t.press(4, &t.say(CAROL, "/c4 open"), "Join"), "4");
    t.skip(301);
    assert_public(&t.once_it_says(&unmoved, "no result"), "<@1> didn't");
    assert_public(&t.once_it_says(&one_move, "no result"), "<@4> didn't");
    assert_eq!(db.games(), ["- void", "4 void"]);
}

#[test]
fn a_game_left_against_the_computer_ends_quietly_after_a_day() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 computer");
    assert!(!board.content.contains("<t:"));
    t.skip(86_000);
    let board = t.once(&t.press(ALICE, &board, "4"), |board| pieces(board) == 2);
    t.skip(86_401);
    assert_eq!(buttons(&t.once_it_says(&board, "left for a day")), "Review Replay");
    assert!(t.pings().is_empty());
    assert_eq!(t.world().seen_by(BOB, MAIN).count(), 1);
}

#[test]
fn a_timer_never_changes_a_finished_game() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let end = t.timed_game("30s", "1212121");
    let stored = || db.column("SELECT version || state FROM games WHERE channel = 701 AND red = 1");
    let (before, witness) = (stored(), t.say(CAROL, "/c4 open"));
    t.skip(301);
    t.once_it_says(&witness, "expired");
    assert_eq!((stored(), t.now(&end).content), (before, end.content));
}

#[test]
fn a_rematch_has_the_same_clock() {
    let t = Table::new();
    let end = t.press(ALICE, &t.timed_game("30s", "1212121"), "Rematch");
    t.assert_left(&t.press(BOB, &end, "Rematch"), 30);
}

#[test]
fn in_a_daily_game_a_player_can_ask_to_be_pinged_on_their_turn() {
    let mut t = Table::new();
    assert!(!buttons(&t.game("44")).contains("Ping"));
    t.channel = SIDE;
    let board = t.timed_game("1d", "44");
    assert_private(&t.press(CAROL, &board, "Ping me"), CAROL, "not your game");
    assert_private(&t.press(BOB, &board, "Ping me"), BOB, "I'll ping you");
    t.restart_after(5);
    let click = t.tap(ALICE, &board, "1");
    assert_eq!(t.follow_up(click).pings, ["<@2>"]);
    t.press(BOB, &t.answer(click), "1");
    let typed = t.send(ALICE, "/c4 drop 2");
    assert_public(&t.follow_up(typed), &t.answer(typed).id.to_string());
    let pinged = t.press(BOB, &t.answer(typed), "Ping me");
    assert_private(&t.press(BOB, &pinged, "Stop pinging me"), BOB, "no longer");
    t.say(BOB, "/c4 drop 2");
    t.say(ALICE, "/c4 drop 3");
    t.say(BOB, "/c4 resign");
    assert_eq!(t.pings().len(), 4, "two challenges and two turns");
}

/// Asserts that Alice has about this many seconds left, and loses when they are up.
#[track_caller]
fn assert_alice_has(t: &Table, board: &Message, seconds: u64) {
    let later =
        t.once(board, |now| !now.content.contains("<t:") || deadline(now) > deadline(board));
    let left = deadline(&later) - t.world().now().as_secs();
    // Up to 5 s before an outage may be forgiven with it.
    assert!((seconds.saturating_sub(10).max(1)..=seconds + 7).contains(&left), "{left}");
    t.skip(left + 1);
    t.once_it_says(board, "<@1> ran out of time");
}

fn time_that_the_process_was_down_is_charged_to_nobody(db: &Database) {
    let mut t = Table::on(db);
    let (board, challenge) = (t.game("44"), t.say(CAROL, "/c4 open"));
    t.skip_stored(100, db);
    t.restart_after(100);
    t.skip_stored(50, db);
    t.restart_after(7200);
    assert_public(&t.press(4, &challenge, "Join"), "<@3>, your turn");
    assert_alice_has(&t, &board, 150);
}

fn time_that_the_database_was_down_is_charged_to_nobody(db: &Database) {
    let mut t = Table::on(db);
    t.errors.push("the database failed");
    let board = t.game("44");
    t.skip_stored(100, db);
    let lock = db.lock();
    t.skip(3600);
    t.bot.wait_for_page("/healthz", "\"database\":false");
    drop(lock);
    assert_alice_has(&t, &board, 200);
}

fn skip_to_last_seconds(t: &Table, db: &Database, board: &Message) {
    let now = t.world().now().as_secs();
    t.skip_stored(deadline(board) - now - 6, db);
}

/// Lets a deadline pass in earnest, for a bot that cannot be told of a skip.
fn sleep_past_deadline(t: &Table, board: &Message) {
    let now = t.world().now();
    std::thread::sleep(Duration::from_secs(deadline(board) + 2).saturating_sub(now));
}

#[test]
fn time_that_the_gateway_was_down_is_charged_to_nobody() {
    for fault in [GatewayFault::Drop, GatewayFault::Silence] {
        let db = Database::sqlite();
        let mut t = Table::on(&db);
        t.bot.timeout = wait::TIMER_TIMEOUT;
        let board = t.game("44");
        skip_to_last_seconds(&t, &db, &board);
        t.world().gateway.state = c4::sandbox::GatewayState::Down;
        t.world().gateway.inject_fault(fault);
        t.bot.wait_for_page("/healthz", "\"gateway\":false");
        sleep_past_deadline(&t, &board);
        assert_eq!(db.games(), ["44 playing"]);
        t.world().gateway.state = c4::sandbox::GatewayState::Up;
        assert_alice_has(&t, &board, 6);
    }
}

#[cfg(unix)]
#[test]
fn time_that_the_process_was_frozen_is_charged_to_nobody() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.errors.push("did not answer in time");
    let board = t.game("44");
    skip_to_last_seconds(&t, &db, &board);
    t.bot.freeze();
    sleep_past_deadline(&t, &board);
    t.bot.signal("CONT");
    assert_alice_has(&t, &board, 6);
}
