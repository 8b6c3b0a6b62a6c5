//! The warning before a time-out, and the deletion of pings.

use std::time::Duration;

use c4::sandbox::Fault;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(a_day_long_turn_is_warned_once_across_restarts_and_the_ping_goes_with_the_move);

/// Gives the warning for a person, once there is one.
#[track_caller]
fn warning(t: &Table, user: u64) -> Message {
    let words = format!("⏰ <@{user}>");
    t.until(|world| world.messages.values().find(|it| it.content.starts_with(&words)).cloned())
}

fn warnings_sent(t: &Table) -> usize {
    let world = t.world();
    let all = world.messages.values().chain(world.deleted.values());
    all.filter(|it| it.content.starts_with('⏰')).count()
}

#[track_caller]
fn wait_for_deletion(t: &Table, message: &Message) {
    t.until(|world| world.deleted.get(&message.id).map(drop));
}

/// Waits until a ping is stored in its game, so that a restart cannot lose it.
#[track_caller]
fn wait_until_noted(t: &Table, db: &Database, ping: &Message) {
    let sql = format!("SELECT count(*) FROM games WHERE state LIKE '%{}%'", ping.id);
    t.bot.wait_until("the ping to be stored", || db.number(&sql) == 1);
}

#[test]
fn a_minute_before_the_end_of_five_the_player_is_pinged_with_a_link_and_no_permission() {
    let t = Table::new();
    t.world().channels.get_mut(&MAIN).unwrap().hidden = true;
    let board = t.game("44");
    t.skip(225);
    t.say(ALICE, "/c4 board describe:true");
    assert_eq!(warnings_sent(&t), 0);
    t.skip(15);
    let ping = warning(&t, ALICE);
    assert_public(&ping, &format!("/{MAIN}/{}>", board.id));
    assert_eq!(ping.pings, ["<@1>"]);
    assert_same_deadline(&ping.content, &board);
    t.press(ALICE, &board, "1");
    wait_for_deletion(&t, &ping);
    t.skip(241);
    let second = warning(&t, BOB);
    t.skip(60);
    t.once_it_says(&board, "ran out of time");
    wait_for_deletion(&t, &second);
    assert_eq!(warnings_sent(&t), 2);
}

fn a_day_long_turn_is_warned_once_across_restarts_and_the_ping_goes_with_the_move(db: &Database) {
    let mut t = Table::on(db);
    let board = t.timed_game("1d", "44");
    t.skip_stored(21 * 3600, db);
    t.restart_after(0);
    assert_eq!(warnings_sent(&t), 0);
    t.skip(3600 + 60);
    let ping = warning(&t, ALICE);
    wait_until_noted(&t, db, &ping);
    t.restart_after(0);
    t.skip_stored(60, db);
    t.press(ALICE, &board, "1");
    wait_for_deletion(&t, &ping);
    assert_eq!(warnings_sent(&t), 1);
}

#[test]
fn a_warning_that_discord_fails_to_take_is_sent_again() {
    let t = Table::new();
    t.game("44");
    t.inject("POST /api/v10/webhooks", Fault::Status(503));
    t.skip(241);
    t.until(|world| world.faults.is_empty().then_some(()));
    t.skip(6);
    warning(&t, ALICE);
}

#[test]
fn nobody_is_warned_who_has_turned_pings_off_or_plays_a_short_clock() {
    let mut t = Table::new();
    t.say(ALICE, "/c4 prefs pings:never");
    let silent = t.game("44");
    t.channel = SIDE;
    let blitz = t.play(t.say(4, "/c4 start <@5> clock:3+2"), "44");
    t.play(t.say(6, "/c4 start <@7>"), "44");
    t.skip(170);
    t.skip(71);
    warning(&t, 6);
    t.skip(60);
    for board in [silent, blitz] {
        t.once_it_says(&board, "ran out of time");
    }
    assert_eq!(warnings_sent(&t), 1);
}

#[test]
fn pings_for_turns_and_acceptances_never_pile_up() {
    // With a late answer, the bot learns of the first ping only after the second.
    for delay in [Duration::ZERO, Duration::from_secs(1)] {
        let t = Table::new();
        t.say(ALICE, "/c4 prefs pings:turns");
        let challenge = t.timed_game("1d", "4");
        t.skip(31);
        t.inject("POST /api/v10/webhooks", Fault::LateAnswer(delay));
        let accepted = t.follow_up(t.tap(BOB, &challenge, "Accept"));
        let turn = t.follow_up(t.tap(BOB, &t.now(&challenge), "1"));
        wait_for_deletion(&t, &accepted);
        t.press(ALICE, &t.now(&challenge), "1");
        wait_for_deletion(&t, &turn);
        assert_eq!(t.world().seen_by(CAROL, MAIN).count(), 1);
    }
}
