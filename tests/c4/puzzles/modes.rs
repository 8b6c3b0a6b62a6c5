//! Rated puzzles, themes, streaks, and a person's own mistakes.

use super::{SET, columns, miss, moves, solve};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    only_the_first_attempt_is_rated,
    a_streak_has_one_skip_outlives_a_restart_and_keeps_its_best,
    own_mistakes_are_dealt_and_a_missed_one_comes_back,
    ratings_are_exported_given_out_and_deleted,
);

/// Gives the number that follows some words.
fn number_after(message: &Message, words: &str) -> i32 {
    let rest = message.content.split_once(words).expect(&message.content).1;
    rest.split(|it: char| !it.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn only_the_first_attempt_is_rated(db: &Database) {
    let t = Table::on(db);
    assert!(!t.say(ALICE, "/c4 stats").content.contains("Puzzle rating"));
    let solved = solve(&t, ALICE, t.say(ALICE, "/c4 puzzle"));
    let raised = number_after(&solved, "puzzle rating: ");
    assert!(raised > 1050 && (800..900).contains(&number_after(&solved, "this puzzle: ")));
    let second = t.press(ALICE, &solved, "Next puzzle");
    let wrong = columns(&second);
    for tap in [1, 1, 2].map(|place| t.tap(ALICE, &second, &wrong[place].0)) {
        t.answer(tap);
    }
    let end = solve(&t, ALICE, second);
    let lowered = number_after(&end, "puzzle rating: ");
    assert!(lowered < raised && (raised - 150).abs_diff(number_after(&end, "this puzzle: ")) < 40);
    assert_public(
        &t.say(BOB, "/c4 stats player:<@1>"),
        &format!("Puzzle rating: **{lowered} (new)**"),
    );
    assert_eq!(db.column("SELECT games FROM puzzle_ratings"), ["1", "1"]);
    let shown = t.press(BOB, &t.say(BOB, "/c4 puzzle mode:rated"), "See the answer");
    assert!(number_after(&shown, "puzzle rating: ") < 1000);
}

fn a_streak_has_one_skip_outlives_a_restart_and_keeps_its_best(db: &Database) {
    let mut t = Table::on(db);
    let first = solve(&t, ALICE, t.say(ALICE, "/c4 puzzle mode:streak"));
    let second = t.press(ALICE, &first, "Next puzzle");
    let third = t.press(ALICE, &second, "Skip");
    assert!(moves(&third) != moves(&second) && buttons(&third).ends_with("/ (Skip)"));
    assert_eq!(moves(&t.press(ALICE, &second, "Skip")), moves(&third));
    t.restart_after(3600);
    let resumed = t.say(ALICE, "/c4 puzzle mode:streak");
    assert_eq!(resumed.content, third.content);
    let solved = solve(&t, ALICE, resumed);
    assert!(number_after(&solved, "this puzzle: ") >= number_after(&first, "this puzzle: ") + 60);
    assert_private(&solve(&t, ALICE, third), ALICE, "Streak: 2 · best: 2");
    let over = miss(&t, ALICE, &t.press(ALICE, &solved, "Next puzzle"));
    assert_private(&over, ALICE, "ended at 2");
    let new = t.press(ALICE, &over, "New streak");
    assert!(new.content.contains("Streak: 0 · best: 2") && buttons(&new).ends_with("/ Skip"));
    assert_public(&t.say(ALICE, "/c4 stats"), "best streak: 2");
}

fn own_mistakes_are_dealt_and_a_missed_one_comes_back(db: &Database) {
    let mut t = Table::on(db);
    assert_private(&t.say(ALICE, "/c4 puzzle mode:mine"), ALICE, "no mistake left");
    // Yellow does not block, and Red does not take the four.
    t.game("12121232");
    let hers = t.say(ALICE, "/c4 puzzle mode:mine");
    assert_eq!(moves(&hers), "121212");
    assert_private(&miss(&t, ALICE, &hers), ALICE, "loses");
    assert_private(&t.say(ALICE, "/c4 puzzle mode:mine"), ALICE, "comes back");
    t.restart_after(601);
    let again = t.say_in(ALICE, DM, "/c4 puzzle mode:mine");
    assert_eq!(moves(&again), "121212");
    assert_private(&solve(&t, ALICE, again), ALICE, "Solved!");
    t.skip(601);
    assert_private(&t.say(ALICE, "/c4 puzzle mode:mine"), ALICE, "no mistake left");
    let his = t.say(BOB, "/c4 puzzle mode:mine");
    assert_private(&his, BOB, "Yellow to play and stop the threat");
    assert_private(&t.press(BOB, &his, "1"), BOB, "Solved!");
    assert_eq!(db.number("SELECT count(*) FROM solvers"), 0);
}

fn ratings_are_exported_given_out_and_deleted(db: &Database) {
    let t = Table::on(db);
    for command in ["/c4 daily", "/c4 puzzle"] {
        solve(&t, ALICE, t.say(ALICE, command));
    }
    let export = db.export();
    for line in ["{\"solver\":", "{\"puzzle-rating\":", "{\"daily-player\":"] {
        assert!(export.contains(line), "{export}");
    }
    let privacy = t.say(ALICE, "/c4 privacy");
    let copy: serde_json::Value = serde_json::from_slice(&t.file_in(&privacy).2).unwrap();
    assert!(
        copy["puzzle_rating"]["rating"].is_object() && copy["dailies_opened_in"][0].is_object()
    );
    let asked = t.press(ALICE, &privacy, "Delete my data");
    t.once_it_says(&t.press(ALICE, &asked, "Yes, delete it all"), "has been deleted");
    assert!(!db.export().contains("\"player\":\"1\""));
}

#[test]
fn a_theme_deals_its_own_puzzles_and_is_explained_only_at_the_end() {
    let t = Table::new();
    for (theme, sentence) in [
        ("double-threat", "**Double threat:**"),
        ("stacked", "**Stacked threats:**"),
        ("forcing", "**Forcing sequence:**"),
        ("zugzwang", "**Zugzwang:**"),
        ("quiet", "**Quiet move:**"),
        ("defence", "**Defence:**"),
    ] {
        let puzzle = t.say(ALICE, &format!("/c4 puzzle theme:{theme}"));
        assert!(!puzzle.content.contains(sentence));
        let end = solve(&t, ALICE, puzzle);
        assert_private(&end, ALICE, sentence);
        assert_private(&t.press(ALICE, &end, "Analyze"), ALICE, "Analysis");
        let next = format!("{} ", moves(&t.press(ALICE, &end, "Next puzzle")));
        assert!(SET.lines().any(|line| line.starts_with(&next) && line.ends_with(theme)));
    }
    assert_private(&t.say(BOB, "/c4 puzzle theme:quiet difficulty:hard"), BOB, "Hard");
    assert_private(
        &t.say(BOB, "/c4 puzzle theme:forcing difficulty:easy"),
        BOB,
        "has no puzzle of",
    );
    assert_private(&t.say(BOB, "/c4 puzzle theme:quiet mode:streak"), BOB, "Leave out `mode`");
}
