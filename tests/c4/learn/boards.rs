//! Hints, analysis and reviews on the boards other than the classic one.

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(a_review_of_a_large_board_says_where_it_is_exact_and_is_kept);

#[test]
fn a_small_board_is_exact_from_the_first_move() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer level:perfect board:5x4");
    let hint = t.say(ALICE, "/c4 hint");
    assert_private(&hint, ALICE, "**Draws:** 2️⃣3️⃣4️⃣");
    let board = t.press(BOB, &t.say(BOB, "/c4 analyze 6x5:33"), "4");
    assert_private(&board, BOB, "`6x5:334`");
    assert!(!board.content.contains("Too early"), "{board:?}");
    assert_private(&t.press(BOB, &board, "Play on"), BOB, "Computer (Easy)");
    let review = t.say(BOB, "/c4 review game:6x5:3344552");
    assert_private(&review, BOB, "set a trap");
    assert!(!review.content.contains("Exact from"), "{review:?}");
}

#[test]
fn a_large_board_names_what_is_certain_and_no_more() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 analyze 9x7:45454");
    assert_private(&board, ALICE, "**Too early to tell:** 4️⃣\n❌ **Loses:** 1️⃣2️⃣3️⃣5️⃣6️⃣7️⃣8️⃣9️⃣ in 1");
    assert_private(&t.press(ALICE, &board, "Play on"), ALICE, "Computer (Easy)");
}

fn a_review_of_a_large_board_says_where_it_is_exact_and_is_kept(db: &Database) {
    let mut t = Table::on(db);
    let board = t.play(t.say(ALICE, "/c4 start <@2> board:five"), "121212131");
    let review = t.press(BOB, &board, "Review");
    assert_private(&review, BOB, "threatened five in a row, in column 1");
    assert_private(&review, BOB, "Exact from move 9 on.");
    assert!(!review.content.contains("accuracy"), "{review:?}");
    t.restart_after(0);
    assert_private(&t.press(BOB, &review, "Move 8"), BOB, "**Mistake.** You played 3");
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert_eq!(copy.number("SELECT count(*) FROM reviews"), 1);
}
