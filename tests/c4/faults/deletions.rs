//! A deleted channel or thread ends its games with no result, and its tournament.

use c4::sandbox::Channel;

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{boards, open};

on_both_engines!(a_channel_that_was_deleted_while_the_bot_was_down_costs_no_rating);

const THREAD: u64 = 710;

#[track_caller]
fn assert_ends_unrated(t: &Table, db: &Database, games: &[&str]) {
    t.bot.wait_until("the games to end with no result", || db.games() == games);
    assert_eq!(db.number("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn deleting_a_channel_a_thread_or_its_parent_ends_the_games_there_and_no_others() {
    for (played_in, deleted) in [(MAIN, MAIN), (THREAD, THREAD), (THREAD, MAIN)] {
        let db = Database::sqlite();
        let mut t = Table::on(&db);
        t.expected.push(10003);
        t.world().channels.insert(THREAD, Channel { parent: Some(MAIN), ..Channel::default() });
        t.channel = played_in;
        t.rated_game("1212");
        t.say(CAROL, "/c4 open");
        t.channel = SIDE;
        t.game("44");
        t.world().delete_channel(deleted);
        t.expected.push(10008);
        assert_ends_unrated(&t, &db, &["- lapsed", "1212 void", "44 playing"]);
    }
}

#[test]
fn deleting_a_threads_parent_frees_the_host_of_a_tournament_that_has_not_started() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(10003);
    t.world().channels.insert(THREAD, Channel { parent: Some(MAIN), ..Channel::default() });
    t.channel = THREAD;
    t.say(ALICE, "/c4 tournament create");
    t.world().delete_channel(MAIN);
    t.bot.wait_until("the tournament to be cancelled", || {
        db.column("SELECT stage FROM tournaments") == ["cancelled"]
    });
    t.channel = SIDE;
    assert_public(&t.say(ALICE, "/c4 tournament create"), "Hosted by");
}

fn a_channel_that_was_deleted_while_the_bot_was_down_costs_no_rating(db: &Database) {
    let mut t = Table::on(db);
    t.expected.push(10003);
    t.play(t.say(ALICE, "/c4 start <@2> clock:3+2"), "1212");
    t.say(ALICE, "/c4 tournament create");
    t.skip_stored(60, db);
    t.bot.kill();
    t.world().delete_channel(MAIN);
    t.channel = SIDE;
    t.restart_after(5);
    t.skip_at_once(600);
    assert_ends_unrated(&t, db, &["1212 void"]);
    assert_public(&t.say(ALICE, "/c4 tournament create"), "Hosted by");
    assert!(db.export().contains("\"channel-deleted\""));
}

#[test]
fn a_host_cancels_a_running_tournament_from_another_channel_and_leaves_the_one_there() {
    let mut t = Table::new();
    t.press(ALICE, &open(&t, "", 1..=4), "Start");
    let round = boards(&t, 1, 2);
    t.channel = SIDE;
    let other = t.say(BOB, "/c4 tournament create");
    let question = t.say(ALICE, "/c4 tournament cancel");
    assert_private(&t.press(ALICE, &question, "Yes, cancel it"), ALICE, "in <#701> is cancelled");
    t.once_it_says(&round[0], "The tournament was cancelled");
    assert_public(&t.press(CAROL, &other, "Join"), "Players (1)");
}
