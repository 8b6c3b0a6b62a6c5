//! SIGTERM.
#![cfg(unix)]

use std::time::Duration;

use c4::sandbox::Fault;

use crate::support::*;

/// How long a container is given between SIGTERM and SIGKILL.
const STOP_DEADLINE: Duration = Duration::from_secs(10);

/// Sends SIGTERM, and asserts that the bot exits cleanly and in time.
#[track_caller]
fn stop(t: &mut Table) {
    t.bot.timeout = STOP_DEADLINE;
    t.bot.signal("TERM");
    assert!(t.bot.wait().success());
}

#[test]
fn what_is_in_flight_is_finished_and_the_database_is_left_as_one_file() {
    let mut t = Table::plain();
    let old = t.game("44");
    t.inject("callback", Fault::RateLimit(Duration::from_millis(1500)));
    t.inject("PATCH", Fault::Delay(Duration::from_secs(1)));
    let typed = t.send(ALICE, "/c4 drop 1");
    t.until(|world| (world.faults.len() == 1).then_some(()));
    stop(&mut t);
    assert_eq!((pieces(&t.answer(typed)), is_old_copy(&t.now(&old))), (3, true));
    assert!(
        t.world().gateway.connected().is_empty() && !t.bot.folder.path().join("c4.db-wal").exists()
    );
    t.restart_after(5);
    assert_eq!(pieces(&t.say(BOB, "/c4 drop 1")), 4);
}

#[test]
fn what_cannot_finish_is_given_up_with_an_apology() {
    let mut t = Table::new();
    t.game("44");
    (0..3).for_each(|_| t.inject("PATCH", Fault::Delay(Duration::from_mins(5))));
    t.say(ALICE, "/c4 drop 1");
    t.until(|world| (world.faults.len() == 2).then_some(()));
    t.world().faults.truncate(1);
    let waiting = t.send(BOB, "/c4 board");
    t.until(|world| world.interactions[&waiting].response);
    stop(&mut t);
    assert!(t.answer(waiting).content.contains("had to restart"));
}
