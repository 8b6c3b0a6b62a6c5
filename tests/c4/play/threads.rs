//! Games in threads of their own.

use c4::sandbox::Fault;
use std::time::Duration;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(a_thread_is_archived_ten_minutes_after_its_last_game_even_after_a_restart);

pub fn with_threads(t: Table) -> Table {
    t.set("threads true");
    t
}

fn thread_names(t: &Table) -> Vec<String> {
    t.world().channel_names.values().cloned().collect()
}

/// Gives the newest board in the newest thread.
pub fn newest_board(t: &Table) -> Message {
    let world = t.world();
    let thread = *world.channel_names.keys().last().unwrap();
    world.seen_by(CAROL, thread).rfind(|it| it.controls().count() > 1).unwrap().clone()
}

#[test]
fn a_new_challenge_replaces_the_old_and_keeps_its_thread_if_it_is_for_the_same_people() {
    let t = with_threads(Table::new());
    let boards = [(); 3].map(|()| {
        t.say(ALICE, "/c4 start <@2>");
        newest_board(&t)
    });
    assert_eq!(thread_names(&t), ["Player 1 vs Player 2 · Connect Four"]);
    t.once_it_says(&boards[0], "withdrawn");
    t.once_it_says(&boards[1], "withdrawn");
    t.say(ALICE, "/ttt start <@3>");
    t.once_it_says(&boards[2], "withdrawn");
    assert_eq!(thread_names(&t)[1..], ["Player 1 vs Player 3 · Tic-tac-toe"]);
}

#[test]
fn a_thread_that_has_been_deleted_is_not_used_again() {
    let mut t = with_threads(Table::new());
    t.expected.extend([10003, 10008]);
    t.say(ALICE, "/c4 start <@2>");
    let gone = newest_board(&t).channel;
    t.world().delete_channel(gone);
    t.say(ALICE, "/c4 start <@2>");
    assert_ne!(newest_board(&t).channel, gone);
}

#[test]
fn two_starts_at_once_under_a_cooldown_make_one_thread() {
    let t = with_threads(Table::new());
    t.set("cooldown 60");
    t.inject("/threads", Fault::Delay(Duration::from_millis(300)));
    let starts = ["/c4 start <@2>", "/c4 start <@3>"].map(|line| t.send(ALICE, line));
    let refused: Vec<_> = starts.iter().filter_map(|&it| t.answer(it).only_for).collect();
    assert_eq!((refused, thread_names(&t).len()), (vec![ALICE], 1));
}

#[test]
fn commands_in_the_parent_channel_act_on_the_game_and_lead_to_its_thread() {
    let t = with_threads(Table::new());
    t.say(ALICE, "/c4 start <@2>");
    let board = newest_board(&t);
    let link = format!("/{}/{}>", board.channel, board.id);
    for (user, line) in [(ALICE, "/c4 drop 3"), (BOB, "/c4 drop 4"), (BOB, "/c4 board")] {
        assert_private(&t.say(user, line), user, &link);
    }
    t.once_it_says(&board, "⚪⚪🔴🟡⚪⚪⚪");
    let refused = t.say(BOB, "/c4 drop 1");
    assert_private(&refused, BOB, "not your turn");
    assert_private(&refused, BOB, &link);
    assert_private(&t.say(CAROL, "/c4 drop 1"), CAROL, "no game here");
    assert_private(&t.say(BOB, "/c4 resign"), BOB, &link);
    t.once_it_says(&board, "<@2> resigned");
}

#[test]
fn an_open_challenges_thread_gets_both_names_once_someone_joins() {
    let t = with_threads(Table::new());
    t.say(ALICE, "/c4 open");
    assert_eq!(thread_names(&t), ["Player 1 vs anyone · Connect Four"]);
    t.press(BOB, &newest_board(&t), "Join");
    t.until(|world| world.channel_names.values().find(|it| it.contains("1 vs Player 2")).map(drop));
}

fn a_thread_is_archived_ten_minutes_after_its_last_game_even_after_a_restart(db: &Database) {
    let mut t = with_threads(Table::on(db));
    let [finished, rematched, playing, in_match] = [1, 3, 5, 7].map(|user| {
        let games = if user == 7 { " games:2" } else { "" };
        t.say(user, &format!("/c4 start <@{}> clock:1d{games}", user + 1));
        t.play(newest_board(&t), if user == 5 { "12" } else { "1212121" })
    });
    t.press(3, &rematched, "Rematch");
    t.press(4, &rematched, "Rematch");
    // The last boards are redrawn after a crash, which may come after their thread is archived.
    t.expected.push(50083);
    t.restart_after(601);
    t.until(|world| world.channels[&finished.channel].archived.then_some(()));
    jobs::wait_until_none_due(&t, db);
    for board in [&rematched, &playing, &in_match] {
        assert!(!t.world().channels[&board.channel].archived);
    }
    assert_eq!(db.export().matches("{\"thread\":").count(), 4);
    t.play(playing.clone(), "12121");
    t.skip(601);
    t.until(|world| world.channels[&playing.channel].archived.then_some(()));
}
