//! The engine scores no puzzle for anyone, and the bot spoils no daily.

use super::{DAY, columns, moves, next_noon, solve};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(no_use_of_the_engine_lets_an_open_puzzle_score);

const NO_POINTS: &str = "No points for this one";

/// A way to ask the engine, given a person and their puzzle.
type Way = fn(&Table, u64, &Message) -> Message;

const WAYS: [Way; 7] = [
    |t, user, it| t.say(user, &format!("/c4 analyze {}", moves(it))),
    |t, user, it| {
        let mirrored: String = moves(it).bytes().map(|it| char::from(b'1' + b'7' - it)).collect();
        t.say(user, &format!("/c4 analyze {mirrored}"))
    },
    |t, user, it| t.say(user, &format!("/c4 analyze {}", &moves(it)[..moves(it).len() - 1])),
    |t, user, it| t.say(user, &format!("/c4 analyze {}{}", moves(it), columns(it)[0].0)),
    |t, user, it| t.say(user, &format!("/c4 review game:{}{}", moves(it), columns(it)[1].0)),
    |t, user, it| {
        let board = t.say(user + 20, &format!("/c4 analyze {}", moves(it)));
        t.press(user, &t.press(user + 20, &board, "Share"), "Analyze")
    },
    |t, user, _| {
        t.say(user, "/c4 computer level:easy");
        t.say(user, "/c4 hint")
    },
];

fn no_use_of_the_engine_lets_an_open_puzzle_score(db: &Database) {
    let t = Table::on(db);
    for (user, way) in (10..).zip(WAYS) {
        let puzzle = t.say(user, "/c4 puzzle");
        way(&t, user, &puzzle);
        assert_private(&solve(&t, user, puzzle), user, NO_POINTS);
    }
    assert_eq!(db.number("SELECT count(*) FROM puzzle_ratings"), 0);
    assert_private(&solve(&t, 10, t.say(10, "/c4 puzzle")), 10, "Your puzzle rating");
}

#[test]
fn practice_and_own_mistakes_are_help_and_sharing_or_replaying_is_not() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 analyze 44");
    let practice = t.press(ALICE, &board, "Play on");
    for label in ["4", "Hint"] {
        let puzzle = t.say(ALICE, "/c4 puzzle");
        t.press(ALICE, &practice, label);
        assert_private(&solve(&t, ALICE, puzzle), ALICE, NO_POINTS);
    }
    let puzzle = t.say(ALICE, "/c4 puzzle");
    t.game("12121232");
    t.say(ALICE, "/c4 puzzle mode:mine");
    assert_private(&solve(&t, ALICE, puzzle), ALICE, NO_POINTS);
    let puzzle = t.say(ALICE, "/c4 puzzle");
    t.press(ALICE, &board, "Share");
    t.say(ALICE, "/c4 replay game:44");
    assert_private(&solve(&t, ALICE, puzzle), ALICE, "Your puzzle rating");
}

#[test]
fn help_adds_nothing_to_a_streak_of_puzzles_and_leaves_the_dailys() {
    let mut t = Table::new();
    next_noon(&mut t);
    let first = solve(&t, ALICE, t.say(ALICE, "/c4 puzzle mode:streak"));
    let second = t.press(ALICE, &first, "Next puzzle");
    let daily = t.say(ALICE, "/c4 daily");
    t.say(ALICE, &format!("/c4 analyze {}", moves(&second)));
    let end = solve(&t, ALICE, t.say(ALICE, "/c4 puzzle mode:streak"));
    assert_private(&end, ALICE, "Streak: 1 · best: 1");
    assert_private(&solve(&t, ALICE, t.press(ALICE, &end, "Next puzzle")), ALICE, "Streak: 2");
    assert_private(
        &t.say(ALICE, &format!("/c4 analyze {}", moves(&daily))),
        ALICE,
        "haven't finished",
    );
    let end = solve(&t, ALICE, daily);
    assert_private(&end, ALICE, "🔥 1-day streak");
    assert!(!end.content.contains(NO_POINTS) && !end.content.contains("rating"), "{end:?}");
}

#[test]
fn the_dailys_answer_is_not_posted_until_its_day_is_over_everywhere() {
    let mut t = Table::new();
    next_noon(&mut t);
    let daily = t.say(ALICE, "/c4 daily");
    let (start, answer) = (moves(&daily), columns(&daily).swap_remove(0).0);
    let board = t.press(ALICE, &t.press(ALICE, &solve(&t, ALICE, daily), "Analyze"), &answer);
    let replay = format!("/c4 replay game:{start}{answer}");
    for _ in 0..2 {
        assert_private(&t.press(ALICE, &board, "Share"), ALICE, "spoil the daily");
        assert_private(&t.say(ALICE, &replay), ALICE, "spoil the daily");
        t.skip(DAY * 3 / 4);
    }
    assert_public(&t.press(ALICE, &board, "Share"), "shares a position");
    assert_public(&t.say(ALICE, &replay), "Replay");
}

#[test]
fn a_hint_marks_the_threat_and_costs_no_points_but_in_a_daily_a_try() {
    let mut t = Table::new();
    for theme in ["stacked", "defence"] {
        let puzzle = t.say(ALICE, &format!("/c4 puzzle theme:{theme}"));
        let hint = t.press(ALICE, &puzzle, "Hint");
        assert!(hint.content.contains("❗ a winning cell") && buttons(&hint).ends_with("(Hint)"));
        assert_private(&solve(&t, ALICE, hint), ALICE, NO_POINTS);
    }
    super::next_noon(&mut t);
    let daily = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "Hint");
    assert_private(&solve(&t, ALICE, daily), ALICE, "Solved after 1 wrong move or hint");
    assert!(!buttons(&t.say(ALICE, "/c4 puzzle mode:streak")).contains("Hint"));
}

#[test]
fn a_newcomers_first_three_misses_cost_thirty_points_each_and_a_missed_daily_none() {
    let mut t = Table::new();
    super::next_noon(&mut t);
    let yesterday = t.world().now().as_secs() / super::DAY - 1;
    let data = serde_json::json!({ "component_type": 2, "custom_id": format!("1:open:solve:{yesterday}") });
    let help = t.say(ALICE, "/c4 help");
    let click = t.world().interact(ALICE, MAIN, Some(&help), data);
    for daily in [t.answer(click), t.say(ALICE, "/c4 daily")] {
        assert!(!super::miss(&t, ALICE, &daily).content.contains("rating"));
    }
    for rating in ["970", "940", "910"] {
        assert_private(&super::miss(&t, ALICE, &t.say(ALICE, "/c4 puzzle")), ALICE, rating);
    }
}
