//! The daily: its streak and its result.

use super::{DAY, columns, daily_moves, miss, moves, next_noon, solve};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(the_daily_is_everyones_and_keeps_a_streak, every_wrong_try_counts,);

fn every_wrong_try_counts(db: &Database) {
    let mut t = Table::on(db);
    next_noon(&mut t);
    let mut puzzle = t.say(ALICE, "/c4 daily");
    for _ in 0..3 {
        puzzle = t.press(ALICE, &miss(&t, ALICE, &puzzle), "Try again");
    }
    miss(&t, ALICE, &puzzle);
    miss(&t, ALICE, &t.say(ALICE, "/c4 daily"));
    let end = solve(&t, ALICE, t.say(ALICE, "/c4 daily"));
    assert_private(&end, ALICE, "❌❌❌❌❌✅ Solved after 5 wrong moves");
}

fn the_daily_is_everyones_and_keeps_a_streak(db: &Database) {
    let mut t = Table::on(db);
    next_noon(&mut t);
    let first = t.say(ALICE, "/c4 daily");
    t.channel = DM;
    assert_eq!(t.say(BOB, "/c4 daily").content, first.content);
    assert_private(
        &solve(&t, ALICE, first.clone()),
        ALICE,
        "🌟 Solved at the first try\n🔥 1-day streak",
    );
    solve(&t, BOB, t.say(BOB, "/c4 daily"));
    t.restart_after(DAY);
    let second = t.say(ALICE, "/c4 daily");
    assert_private(&second, ALICE, "your 1-day streak");
    assert_ne!(moves(&second), moves(&first));
    solve(&t, ALICE, second);
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "🔥 2-day streak");
    t.skip(DAY / 2 + 60);
    // Bob missed a day but is within 48 hours, and Alice looks at the answer.
    assert_private(&solve(&t, BOB, t.say(BOB, "/c4 daily")), BOB, "🔥 2-day streak");
    let third = t.say(ALICE, "/c4 daily");
    let question = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "See the answer");
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "your 2-day streak");
    t.press(ALICE, &question, "Yes, show it");
    let end = solve(&t, ALICE, third);
    assert!(end.content.contains("Looked at the answer") && !end.content.contains("streak"));
}

#[test]
fn the_day_is_the_servers_and_a_streak_has_48_hours_from_each_solution() {
    let mut t = Table::new();
    next_noon(&mut t);
    t.say(ADMIN, "/c4-admin timezone zone:America/Panama");
    // It is 18:00 there, 18:00 again, and then 20:00, which in UTC is a day later still.
    for (hours, streak) in [(11, 1), (24, 2), (26, 3)] {
        t.skip(hours * 3600);
        let end = solve(&t, ALICE, t.say(ALICE, "/c4 daily"));
        assert_private(&end, ALICE, &format!("🔥 {streak}-day streak"));
        assert_eq!(deadline(&end) % DAY, 5 * 3600);
    }
    t.skip(5 * 3600);
    let opened = t.say(ALICE, "/c4 daily");
    t.skip(20 * 3600);
    assert_private(&solve(&t, ALICE, t.say(ALICE, "/c4 daily")), ALICE, "🔥 4-day streak");
    t.skip(47 * 3600);
    let next = t.say(ALICE, "/c4 daily");
    assert_ne!(moves(&next), moves(&opened));
    assert_private(&solve(&t, ALICE, next), ALICE, "🔥 5-day streak");
    t.skip(49 * 3600);
    assert_private(&solve(&t, ALICE, t.say(ALICE, "/c4 daily")), ALICE, "🔥 1-day streak");
}

#[test]
fn a_daily_counts_once_however_many_zones_it_is_opened_in() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    next_noon(&mut t);
    t.say(ADMIN, "/c4-admin timezone zone:Auckland");
    let ahead = t.say(ALICE, "/c4 daily");
    assert_eq!(moves(&ahead), daily_moves(&t, 1));
    let analyze = format!("/c4 analyze {}", moves(&ahead));
    assert_private(&t.say_in(BOB, DM, &analyze), BOB, "a daily puzzle");
    solve(&t, ALICE, ahead);
    assert_private(&solve(&t, ALICE, t.say_in(ALICE, DM, "/c4 daily")), ALICE, "🔥 2-day streak");
    t.skip(13 * 3600);
    let again = t.say_in(ALICE, DM, "/c4 daily");
    assert_private(&again, ALICE, "You've finished");
    solve(&t, ALICE, t.press(ALICE, &again, "Play it again"));
    assert_public(&t.say(ALICE, "/c4 stats"), "daily streak: 2");
    assert_eq!(db.number("SELECT count(*) FROM puzzle_ratings"), 0, "a daily is not rated");
}

#[test]
fn a_shared_result_gives_nothing_away_and_a_double_click_counts_once() {
    let mut t = Table::new();
    next_noon(&mut t);
    let puzzle = t.say(ALICE, "/c4 daily");
    let wrong = columns(&puzzle);
    for (column, _) in [&wrong[1], &wrong[1], &wrong[2]] {
        t.press(ALICE, &puzzle, column);
    }
    let shared = t.press(ALICE, &solve(&t, ALICE, puzzle), "Share");
    assert_public(&shared, "Player 1\n❌❌✅ Solved after 2 wrong moves or hints\n🔥 1-day streak");
    assert!(
        shared.content.lines().count() == 3 && buttons(&shared) == "Solve" && t.pings().is_empty()
    );
    assert_eq!(moves(&t.press(BOB, &shared, "Solve")), moves(&t.say(CAROL, "/c4 daily")));
    let again = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "Play it again");
    t.press(ALICE, &again, &wrong[1].0);
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "after 2 wrong moves");
}

#[test]
fn an_older_copy_of_the_daily_goes_by_the_days_record() {
    let mut t = Table::new();
    next_noon(&mut t);
    let [solved, older] = [(); 2].map(|()| t.say(ALICE, "/c4 daily"));
    solve(&t, ALICE, solved);
    assert_private(&t.press(ALICE, &older, "See the answer"), ALICE, "**Play column");
    let [shown, older] = [(); 2].map(|()| t.say(BOB, "/c4 daily"));
    t.press(BOB, &t.press(BOB, &shown, "See the answer"), "Yes, show it");
    next_noon(&mut t);
    let end = solve(&t, BOB, older);
    assert_private(&end, BOB, "Looked at the answer\n-# A newer one is ready");
    assert!(!end.content.contains("Solved"), "{}", end.content);
}
