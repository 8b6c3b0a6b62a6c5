//! The lessons, played as someone would who reads nothing.

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(progress_is_kept_exported_given_out_and_deleted);

/// Presses each column in turn, and takes the advice that a wrong one brings.
pub fn finish(t: &Table, user: u64, mut page: Message) -> Message {
    while !page.content.contains('🎉') {
        let advice = page.content.split_once("Try column ").map(|(_, rest)| &rest[..1]);
        let open = page.controls().find(|it| it["disabled"] != true).unwrap();
        page = t.press(user, &page, advice.or(open["label"].as_str()).unwrap());
    }
    page
}

fn ticks(page: &Message) -> usize {
    page.components.last().unwrap().to_string().matches('✅').count()
}

fn progress_is_kept_exported_given_out_and_deleted(db: &Database) {
    let mut t = Table::on(db);
    let first = t.say(ALICE, "/c4 puzzle mode:lessons");
    assert_private(&first, ALICE, "Lesson 1 of 8 · Blocking");
    let second_step = t.press(ALICE, &first, "4");
    t.restart_after(60);
    assert_eq!(ticks(&finish(&t, ALICE, second_step)), 1);
    t.restart_after(60);
    assert_private(&t.say_in(ALICE, DM, "/c4 puzzle mode:lessons"), ALICE, "Lesson 2 of 8");
    assert_private(&t.say(BOB, "/c4 puzzle mode:lessons"), BOB, "Lesson 1 of 8");
    assert!(!t.say(ALICE, "/c4 stats").content.contains("Puzzle rating"));
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert!(copy.export().contains(r#""lessons":["block"]"#));
    let privacy = t.say(ALICE, "/c4 privacy");
    let data: serde_json::Value = serde_json::from_slice(&t.file_in(&privacy).2).unwrap();
    assert_eq!(data["puzzle_rating"]["lessons"][0], "block");
    let asked = t.press(ALICE, &privacy, "Delete my data");
    t.once_it_says(&t.press(ALICE, &asked, "Yes, delete it all"), "has been deleted");
    assert_private(&t.say(ALICE, "/c4 puzzle mode:lessons"), ALICE, "Lesson 1 of 8");
}

#[test]
fn all_eight_follow_one_another_from_the_help() {
    let t = Table::new();
    let mut page = t.press(ALICE, &t.say(ALICE, "/c4 help"), "Lessons");
    for number in 1..8 {
        assert_private(&page, ALICE, &format!("Lesson {number} of 8"));
        let end = finish(&t, ALICE, page);
        t.skip(2);
        page = t.press(ALICE, &end, "Next lesson");
    }
    let end = finish(&t, ALICE, page);
    assert_private(&end, ALICE, "That was the last lesson");
    assert_eq!((ticks(&end), buttons(&end).as_str()), (8, "All lessons…"));
    t.skip(2);
    assert_private(&t.pick(ALICE, &end, "lessons", &["stacked"]), ALICE, "Lesson 6 of 8");
    assert_private(&t.say(ALICE, "/c4 puzzle mode:lessons theme:quiet"), ALICE, "Leave out `mode`");
}

#[test]
fn a_wrong_move_marks_the_threat_and_names_the_column() {
    let t = Table::new();
    let page = t.say(ALICE, "/c4 puzzle mode:lessons");
    let wrong = t.press(ALICE, &page, "1");
    assert!(!page.content.contains('❗'));
    assert_private(&wrong, ALICE, "\n⚪⚪⚪❗⚪⚪⚪\n");
    assert_private(&wrong, ALICE, "Try column 4.");
}

#[test]
fn a_review_leads_to_the_lesson_for_its_mistake() {
    let t = Table::new();
    for (game, name) in [
        ("1212131", "Blocking"),
        ("4455667", "Stop it early"),
        ("3554453571322", "Don't play under"),
        ("1276774475245545422353", "Stacked threats"),
        ("475215514374542553446277121117372323366", "Odd and even rows"),
    ] {
        let review = t.say(ALICE, &format!("/c4 review game:{game}"));
        assert_private(&t.press(ALICE, &review, &format!("Lesson: {name}")), ALICE, name);
    }
}
