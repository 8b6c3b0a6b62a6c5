//! `/c4 prefs`, and boards in words.

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments;

on_both_engines!(the_starters_theme_is_used_and_shapes_win);

fn the_starters_theme_is_used_and_shapes_win(db: &Database) {
    let mut t = Table::on(db);
    assert_private(&t.say(ALICE, "/c4 prefs theme:fruit"), ALICE, "**theme** 🍎🍋: Fruit");
    t.say(BOB, "/c4 prefs theme:animals");
    t.restart_after(5);
    assert_public(&t.game("1212121"), "🍓🍋⚪⚪⚪⚪⚪\n🔼");
    assert_public(&t.say(BOB, "/c4 computer first:computer"), "🦀 Computer (Easy) vs 🐥 <@2>");
    t.say(BOB, "/c4 resign");
    let board = t.game("12");
    assert_private(
        &t.say(BOB, "/c4 prefs shapes:true"),
        BOB,
        "**shapes** 🟥⭐: on\n- **theme** 🦀🐥",
    );
    assert_public(&t.once_it_says(&board, "🟥⭐⚪"), "➖🔼➖");
    assert_public(&t.click_through(t.now(&board), "12121"), "🎯⭐⚪⚪⚪⚪⚪\n🔼");
    assert_public(&t.press(BOB, &t.say(CAROL, "/c4 open"), "Join"), "🟥 <@3> vs ⭐ <@2>");
    for command in ["/c4 puzzle", "/c4 review", "/c4 daily"] {
        assert_private(&t.say(ALICE, command), ALICE, "🍋");
    }
    assert!(db.export().contains("{\"prefs\":{\"player\":\"2\",\"prefs\":{\"shapes\":true,"));
}

#[test]
fn pings_can_be_turned_off_or_on_for_every_turn() {
    let t = Table::new();
    t.say(ALICE, "/c4 prefs pings:never");
    t.say(BOB, "/c4 prefs pings:never");
    let challenge = t.game("4");
    t.skip(40);
    t.press(BOB, &challenge, "4");
    t.say(ALICE, "/c4 resign");
    t.press(ALICE, &tournaments::open(&t, "", 1..=4), "Start");
    tournaments::boards(&t, 1, 2);
    assert_eq!(
        t.pings().into_iter().collect::<std::collections::BTreeSet<_>>(),
        ["<@3>", "<@4>"].map(String::from).into()
    );
    t.say(5, "/c4 prefs pings:turns");
    let board = t.play(t.say(5, "/c4 start <@6> clock:1d"), "444");
    assert_eq!(t.follow_up(t.tap(6, &board, "4")).pings, ["<@5>"]);
}

#[test]
fn changes_made_at_once_are_all_kept() {
    let t = Table::new();
    let options = ["shapes:true", "theme:fruit", "pings:never", "challenges:false"];
    for option in options {
        t.say(ALICE, &format!("/c4 prefs {option}"));
    }
    let in_turn = t.say(ALICE, "/c4 prefs").content;
    for user in 10..30 {
        for sent in options.map(|option| t.send(user, &format!("/c4 prefs {option}"))) {
            t.answer(sent);
        }
        assert_eq!(t.say(user, "/c4 prefs").content, in_turn);
    }
}

#[test]
fn someone_who_refuses_challenges_gets_none_and_can_still_play() {
    let t = Table::new();
    assert_private(&t.say(BOB, "/c4 prefs challenges:false"), BOB, "**challenges**: off");
    assert_private(&t.say(ALICE, "/ttt start <@2>"), ALICE, "turned challenges off");
    assert!(t.pings().is_empty());
    assert_public(&t.press(BOB, &t.say(ALICE, "/c4 open"), "Join"), "your turn");
}

#[test]
fn a_position_is_described_privately_in_words_with_no_emoji() {
    let t = Table::new();
    t.game("44444412");
    let words = t.say(BOB, "/c4 board describe:true");
    let expected = "Classic 7x6: <@1> plays Red, and <@2> plays Yellow.\nThe last move was Yellow in column 2.\n\
        Red is to move.\nColumn 1, from the bottom: Red.\nColumn 2, from the bottom: Yellow.\nColumn 3 is empty.\n\
        Column 4 is full. From the bottom: Red, Yellow, Red, Yellow, Red, Yellow.\n";
    assert_private(&words, BOB, expected);
    assert!(words.content.is_ascii());
    t.press(CAROL, &t.say(CAROL, "/ttt start <@4>"), "2");
    assert_private(
        &t.say(4, "/ttt board describe:true"),
        4,
        "Row 1, from the left: free square 1, X, free square 3.",
    );
}

#[test]
fn every_plain_board_states_the_last_move_in_words() {
    let t = Table::new();
    t.say(ALICE, "/c4 prefs theme:plain");
    let board = t.game("45");
    let step = t.press(ALICE, &t.say(ALICE, "/c4 review game:4455667"), "Move 4");
    let others = [
        t.say(ALICE, "/c4 puzzle"),
        t.say(ALICE, "/c4 analyze 44"),
        t.press(ALICE, &step, "Play on"),
    ];
    for message in others.iter().chain([&step, &board]) {
        assert_eq!(message.content.matches("Last move: ").count(), 1, "{}", message.content);
    }
}
