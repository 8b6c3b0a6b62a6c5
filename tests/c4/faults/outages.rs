//! Discord's API is down, or cannot say what it has done. No player is charged for that.

use std::time::Duration;

use c4::sandbox::{Channel, Fault};

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    a_move_in_an_outage_costs_its_opponent_no_time_even_across_a_restart,
    boards_that_are_owed_at_a_crash_are_drawn_after_it
);

/// Lets time pass, and shows the bot that it has with a command that cannot be answered.
fn skip_unanswered(t: &mut Table, seconds: u64) {
    t.world().skip(Duration::from_secs(seconds));
    let sent = t.send(MODERATOR, "/c4 help");
    t.lost.push(sent);
}

fn a_move_in_an_outage_costs_its_opponent_no_time_even_across_a_restart(db: &Database) {
    let mut t = Table::on(db);
    t.expected.push(10062);
    let mut board = t.rated_game("1212");
    for (user, restarts) in [(ALICE, false), (BOB, true)] {
        t.world().rest_down = true;
        let click = t.tap(user, &board, "3");
        t.lost.push(click);
        t.bot.wait_for_page("/healthz", "\"rest\":false");
        t.bot.wait_for_page("/metrics", "c4_rest_up 0");
        skip_unanswered(&mut t, 1000);
        t.bot.wait_until("the board to be stored as owed", || jobs::count(db, "draw-board") == 1);
        if restarts {
            t.bot.kill();
        }
        t.world().rest_down = false;
        if restarts {
            t.restart_after(5);
        }
        board = t.once(&board, |now| pieces(now) > pieces(&board));
        t.assert_left(&board, 301);
        t.bot.wait_for_page("/healthz", "200 OK");
        t.bot.wait_until("no board to be owed", || jobs::count(db, "draw-board") == 0);
    }
    t.skip(310);
    t.once_it_says(&board, "<@1> ran out of time");
}

/// Alice clicks column 1, and that board cannot be edited until the faults are cleared.
fn click_on_failing_board(t: &mut Table, board: &Message) {
    let token =
        t.world().interactions.values().rfind(|it| it.clicked.is_some()).unwrap().token.clone();
    let edit = format!("/messages/{}", board.id);
    for request in [&*token, &edit].repeat(200).into_iter().chain(["callback"; 3]) {
        t.inject(request, Fault::Status(500));
    }
    let click = t.tap(ALICE, board, "1");
    t.lost.push(click);
    t.bot.wait_for_log("could not be edited");
}

#[test]
fn the_break_in_a_match_begins_when_a_late_result_is_drawn() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(10062);
    let board = t.click_through(t.say(ALICE, "/c4 start <@2> games:2"), "121212");
    click_on_failing_board(&mut t, &board);
    t.skip_at_once(700);
    // An edit that is under way has the deadline from before the skip.
    let failure = "the job draw-board failed";
    t.bot.wait_for_nth(t.bot.log().matches(failure).count() + 1, failure);
    t.world().faults.clear();
    let result = t.once_it_says(&board, "Press **Next game**");
    t.assert_left(&result, 600);
    t.skip(300);
    assert_public(&t.press(BOB, &result, "Next game"), "Game 2 of 2");
}

#[test]
fn a_board_that_fails_alone_stops_its_own_clock_and_not_for_ever() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(10062);
    let (board, other) = (t.timed_game("30s", "44"), t.say(CAROL, "/c4 open"));
    click_on_failing_board(&mut t, &board);
    t.skip_at_once(600);
    t.once_it_says(&other, "expired");
    assert_eq!(db.games(), ["- lapsed", "441 playing"]);
    t.skip_at_once(340);
    t.bot.wait_until("the clock to run again", || db.games() == ["- lapsed", "441 red"]);
}

#[test]
fn a_first_board_that_an_outage_kept_back_is_posted_within_five_seconds_of_its_end() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(10062);
    t.world().rest_down = true;
    let start = t.send(ALICE, "/c4 start <@2>");
    t.lost.push(start);
    t.bot.wait_for_page("/healthz", "\"rest\":false");
    skip_unanswered(&mut t, 100);
    t.bot.wait_until("the board to be a job", || jobs::count(&db, "draw-board") == 1);
    t.world().rest_down = false;
    t.bot.timeout = Duration::from_secs(5);
    let board = t.until(|world| world.messages.values().find(|it| it.only_for.is_none()).cloned());
    assert_eq!(pieces(&t.press(ALICE, &board, "4")), 1);
}

#[test]
fn deleting_the_board_dodges_no_loss() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(10008);
    let board = t.rated_game("1212");
    t.skip_stored(5, &db);
    t.world().messages.remove(&board.id);
    t.restart_after(5);
    t.bot.wait_for_log("could not be edited");
    t.skip(320);
    t.bot.wait_until("the loss on time", || db.games() == ["1212 yellow"]);
}

fn boards_that_are_owed_at_a_crash_are_drawn_after_it(db: &Database) {
    let mut t = Table::on(db);
    let open = |user| {
        t.world().channels.insert(1000 + user, Channel::default());
        let sent = t.world().type_command(user, 1000 + user, "/c4 start <@50> clock:1d").unwrap();
        t.answer(sent)
    };
    let boards: Vec<_> = (1..=20).map(open).collect();
    (0..1000).for_each(|_| t.inject("PATCH", Fault::Status(503)));
    t.skip(86_401);
    let stored = || jobs::count(db, "draw-board");
    t.bot.wait_until("the boards to be stored as owed", || stored() == 20);
    t.skip_at_once(60);
    t.wait_for_uptime(db);
    t.bot.kill();
    t.world().faults.clear();
    t.restart_after(120);
    for board in &boards {
        t.once_it_says(board, "expired");
    }
}

#[test]
fn a_response_that_was_shown_in_spite_of_its_error_is_finished() {
    let mut t = Table::new();
    t.expected.push(40060);
    let board = t.game("44");
    let late = Fault::LateAnswer(Duration::from_mins(1));
    for faults in [
        &[Fault::ShownButUnknown][..],
        &[late, late],
        &[Fault::LostAnswer, Fault::Drop, Fault::Drop],
    ] {
        for &fault in faults {
            t.inject("callback", fault);
        }
        assert_private(&t.say(CAROL, "/c4 analyze 445566"), CAROL, "7️⃣ now");
    }
    t.inject("callback", Fault::ShownButUnknown);
    let posted = t.say(ALICE, "/c4 drop 1");
    t.once(&board, is_old_copy);
    assert_eq!(pieces(&t.press(BOB, &posted, "1")), 4);
}

#[test]
fn a_slow_command_is_acknowledged_in_private_and_still_answered_in_public() {
    let t = Table::new();
    t.game("44");
    t.inject("PATCH", Fault::Delay(Duration::from_millis(3500)));
    t.say(ALICE, "/c4 drop 1");
    let slow = t.send(BOB, "/c4 drop 2");
    assert_public(&t.answer(slow), "<@1>, your turn");
    let placeholder = t.world().interactions[&slow].original.unwrap();
    assert_eq!(t.until(|world| world.deleted.get(&placeholder).cloned()).only_for, Some(BOB));
}
