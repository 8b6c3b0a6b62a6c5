//! Matches of several games, and balanced openings.

mod openings;

use std::time::Duration;

use crate::settings::privacy::delete;
use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::win;

on_both_engines!(
    a_match_keeps_its_score_across_a_restart_and_ends_once_it_is_decided,
    a_match_that_nobody_goes_on_with_ends_by_itself_and_downtime_does_not_count,
    a_thread_stays_open_until_its_match_has_ended,
    deleting_its_channel_ends_a_match_between_two_games,
    deleting_ones_data_concedes_the_match,
);

fn a_match_keeps_its_score_across_a_restart_and_ends_once_it_is_decided(db: &Database) {
    let mut t = Table::on(db);
    let challenge = t.say(ALICE, "/c4 start <@2> games:4");
    assert_public(&challenge, "Match of 4 games");
    let first = win(&t, &challenge, ALICE);
    assert_public(&first, "🔴 <@1> vs 🟡 <@2> · Game 1 of 4");
    assert_public(&first, "\n<@1> **1–0** <@2>\nReady? Press **Next game**.");
    assert_public(&first, "🔴 1662 (+162, new)");
    t.restart_after(60);
    assert_private(&t.refusal(t.tap(CAROL, &first, "Next game")), CAROL, "not");
    let second = t.press(BOB, &first, "Next game");
    assert_public(&second, "🔴 <@2> vs 🟡 <@1> · Game 2 of 4 · 🏅 Rated");
    assert_public(&second, "\n<@1> **1–0** <@2>\n");
    assert_eq!(second.pings, ["<@1>"]);
    assert_private(&t.refusal(t.tap(ALICE, &first, "Next game")), ALICE, "already started");
    t.play(second, "1234");
    t.say(BOB, "/c4 draw");
    let drawn = t.say(ALICE, "/c4 draw");
    t.skip(3);
    let third = t.press(ALICE, &drawn, "Next game");
    assert_public(&third, "\n<@1> **1½–½** <@2> · The match is at stake.\n");
    let end = win(&t, &third, ALICE);
    assert_public(&end, "\n<@1> **2½–½** <@2>\n🏆 **<@1> wins the match!**");
    let again = t.press(BOB, &t.press(ALICE, &end, "Rematch"), "Rematch");
    assert_public(&again, "🔴 <@2> vs 🟡 <@1> · Game 1 of 4");
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert_eq!(copy.number("SELECT count(*) FROM games WHERE state LIKE '%half_points%'"), 4);
}

#[test]
fn whoever_trails_cannot_end_the_match_by_being_busy_or_filling_the_channel() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.set("max-games 1");
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:4"), ALICE);
    let other = t.play(t.say(BOB, "/c4 start <@3>"), "12");
    let second = t.press(ALICE, &first, "Next game");
    assert_public(&second, "Game 2 of 4");
    assert_eq!(pieces(&t.play(other, "3")), 3);
    assert!(Database::sqlite().program(&["import"]).run(db.export()).0);
    t.skip(301);
    t.once_it_says(&second, "<@1> wins the match by forfeit");
}

#[test]
fn a_match_can_be_drawn() {
    let t = Table::new();
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    let end = win(&t, &t.press(ALICE, &first, "Next game"), BOB);
    assert_public(&end, "<@1> **1–1** <@2>");
    assert_public(&end, "The match is a draw.");
}

#[test]
fn whoever_does_not_come_back_loses_the_match() {
    let t = Table::new();
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:4"), BOB);
    let second = t.press(ALICE, &first, "Next game");
    t.skip(301);
    let end = t.once_it_says(&second, "🏆 <@1> wins the match by forfeit.");
    assert!(end.components.is_empty(), "{end:?}");
}

fn a_match_that_nobody_goes_on_with_ends_by_itself_and_downtime_does_not_count(db: &Database) {
    let mut t = Table::on(db);
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    let break_until = || db.number("SELECT max(break_until) FROM games");
    let before = break_until();
    t.restart_after(3600);
    t.bot.wait_until("the break to be extended", || break_until() > before + 3_500_000);
    let extended = t.once(&first, |now| now.content != first.content);
    assert_public(&extended, "Press **Next game**");
    let list = t.say(BOB, "/c4 games");
    assert_private(&list, BOB, "[Next game]");
    assert_private(&list, BOB, &format!("/{}>) · <@1>", first.id));
    t.skip(601);
    let end = t.once_it_says(&first, "The match ends here, with no winner.");
    assert_private(&t.say(BOB, "/c4 games"), BOB, "no games");
    assert_public(&t.press(BOB, &end, "Rematch"), "wants a rematch");
}

#[test]
fn a_break_ends_without_waiting_for_a_quiet_gateways_next_heartbeat() {
    let mut t = Table::new();
    t.bot.timeout = Duration::from_secs(25);
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    t.skip(597);
    t.once_it_says(&first, "The match ends here, with no winner.");
}

#[test]
fn the_next_game_can_be_started_after_an_outage_and_is_then_the_only_one_listed() {
    let mut t = Table::new();
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    t.restart_after(3600);
    assert_public(&t.press(BOB, &first, "Next game"), "Game 2 of 2");
    assert_eq!(t.say(BOB, "/c4 games").content.matches("<@1>").count(), 1);
}

#[test]
fn a_next_game_button_that_outlived_its_match_only_mends_the_board() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(50001);
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    t.world().channels.get_mut(&MAIN).unwrap().hidden = true;
    t.skip(901);
    t.bot.wait_until("the match to end", || db.number("SELECT count(break_until) FROM games") == 0);
    let click = t.tap(BOB, &first, "Next game");
    assert_private(&t.follow_up(click), BOB, "This match is over.");
    assert_public(&t.answer(click), "with no winner");
    assert!(!t.now(&first).content.contains("wants a rematch"));
}

fn deleting_its_channel_ends_a_match_between_two_games(db: &Database) {
    let mut t = Table::on(db);
    t.expected.extend([10003, 10008]);
    win(&t, &t.say(ALICE, "/c4 start <@2> games:2 clock:1d"), ALICE);
    first_game_in_a_thread(&t);
    assert_eq!(t.say_in(BOB, SIDE, "/c4 games").content.matches("[Next game]").count(), 2);
    t.world().delete_channel(MAIN);
    t.bot.wait_until("the match to end", || db.number("SELECT count(break_until) FROM games") == 0);
    assert_private(&t.say_in(BOB, SIDE, "/c4 games"), BOB, "no games");
}

fn deleting_ones_data_concedes_the_match(db: &Database) {
    let t = Table::on(db);
    let in_break = win(&t, &t.say(ALICE, "/c4 start <@2> games:4 clock:1d"), ALICE);
    let in_play = t.play(t.say(CAROL, "/c4 start <@2> games:4"), "1234");
    delete(&t, BOB);
    for (board, winner) in [(in_break, ALICE), (in_play, CAROL)] {
        // Bob has a name only if the board is drawn before his data has gone.
        let end = t.once_it_says(&board, " gave up.");
        assert_public(&end, &format!("<@{winner}> wins the match"));
        assert!(!buttons(&end).contains("Next game"), "{end:?}");
    }
}

fn first_game_in_a_thread(t: &Table) -> Message {
    t.set("threads true");
    t.say(ALICE, "/c4 start <@2> games:2 clock:1d");
    let board = t.world().messages.values().find(|it| it.channel != MAIN).cloned().unwrap();
    win(t, &board, ALICE)
}

fn a_thread_stays_open_until_its_match_has_ended(db: &Database) {
    let t = Table::on(db);
    let first = first_game_in_a_thread(&t);
    t.skip(601);
    let is_passed_over = || jobs::count(db, "archive-thread") == 0;
    t.bot.wait_until("the archiver to look at the thread", is_passed_over);
    assert!(!t.world().channels[&first.channel].archived);
    t.skip(85_800);
    t.once_it_says(&first, "with no winner");
    t.skip(601);
    t.until(|world| world.channels[&first.channel].archived.then_some(()));
}

#[test]
fn a_short_clock_leaves_time_to_come_back_and_then_runs_as_usual() {
    let t = Table::new();
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2 clock:30s"), ALICE);
    let board = ["1", "2"].into_iter().fold(t.press(BOB, &first, "Next game"), |board, column| {
        t.skip(200);
        t.play(board, column)
    });
    t.skip(31);
    t.once_it_says(&board, "**2–0** <@2>\n🏆 **<@1> wins the match!**");
}
