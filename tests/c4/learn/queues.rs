//! Long searches take turns, and keep nobody else waiting.

use crate::support::*;

/// One that is too short ever to be solved.
fn wide_game(user: u64) -> String {
    format!("/c4 review game:9x7:{}{}4545454", 1 + user % 3, 7 + user / 3 % 3)
}

#[test]
fn twenty_wide_reviews_hold_up_no_classic_review_no_hint_and_no_copy_of_data() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 computer");
    let flood: Vec<_> = (11..31).map(|user| (user, t.send(user, &wide_game(user)))).collect();
    assert_private(&t.say(BOB, "/c4 review game:4455667"), BOB, "set a trap");
    assert_private(&t.press(ALICE, &board, "Hint"), ALICE, "Play column 4");
    assert_private(&t.say(CAROL, "/c4 privacy"), CAROL, "What I store");
    for (user, asked) in flood {
        assert_private(&t.answer(asked), user, "Red's move 7 threatened four in a row");
    }
}

#[test]
fn a_wide_review_goes_on_from_where_it_had_got_and_fills_in_its_message() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let command = "/c4 review game:9x7:4455663";
    db.run("INSERT INTO reviews VALUES ('9x7:4455663', '[[29,29,null]]')");
    let review = t.say(ALICE, command);
    assert_private(&review, ALICE, "Exact from move 7 on");
    let is_filled = || !t.now(&review).content.contains("from move 7");
    wait::wait_for(
        "more moves",
        3 * wait::TIMER_TIMEOUT,
        || is_filled().then_some(()),
        String::new,
    );
    assert_eq!(t.now(&review).attachments.len(), 1);
    assert!(!t.say(BOB, command).content.contains("from move 7"));
}
