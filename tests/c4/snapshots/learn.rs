//! Hints, analyses, reviews, practice and replays.

use c4::sandbox::{Channel, Fault};

use super::{FULL_BOARD, RED_WINS, Transcript};
use crate::support::*;

/// Red gives the win away at move 3, and Yellow gives it back at move 4.
const TWO_MISTAKES: &str = "4455667";

#[test]
fn hints_and_analyses() {
    let t = Transcript::new();
    t.show_press(ALICE, &t.say(ALICE, "/c4 computer"), "Hint");
    t.note("On a 6x5 board");
    t.say(BOB, "/c4 computer board:6x5");
    t.show_command(BOB, "/c4 hint");
    t.note("In tic-tac-toe");
    t.show_press(CAROL, &t.say(CAROL, "/ttt computer"), "Hint");
    t.show_command(4, "/c4 analyze 121212");
    t.show_command(4, "/c4 analyze 44444746666566521222");
    t.assert_matches("learn_hints");
}

#[test]
fn reviews() {
    let t = Transcript::new();
    t.show_press(BOB, &t.game(TWO_MISTAKES), "Review");
    t.game("4444");
    t.say(ALICE, "/c4 resign");
    t.show_command(ALICE, "/c4 review");
    for moves in ["3", "31", "4455661", FULL_BOARD] {
        t.show_command(ALICE, &format!("/c4 review game:{moves}"));
    }
    t.assert_matches("learn_reviews");
}

#[test]
fn review_steps() {
    let t = Transcript::new();
    let review = t.say(ALICE, &format!("/c4 review game:{TWO_MISTAKES}"));
    t.show_press(ALICE, &t.show_press(ALICE, &review, "Step through"), "Next mistake");
    t.show_press(ALICE, &review, "Move 4");
    for step in ["7:4455667", "3:1212", "4:1212"] {
        t.show_page(ALICE, &format!("1:step:{step}"));
    }
    t.assert_matches("learn_steps");
}

/// Every reply of the computer's here is forced.
#[test]
fn practice() {
    let t = Transcript::new();
    let step = t.press_id(ALICE, &t.say(ALICE, "/c4 help"), "1:step:6:1212121");
    let start = t.show_press(ALICE, &step, "Play on");
    t.show_press(ALICE, &start, "Hint");
    t.show_press(ALICE, &start, "Easier");
    t.show_press(ALICE, &start, "1");
    t.show_press(ALICE, &start, "7");
    t.show_page(ALICE, "1:practice:yellow:beginner:3:12127");
    t.show_page(ALICE, &format!("1:practice:yellow:easy:40:{FULL_BOARD}"));
    t.assert_matches("learn_practice");
}

#[test]
fn lessons() {
    let t = Transcript::new();
    let first = t.show_command(ALICE, "/c4 puzzle mode:lessons");
    t.show_press(ALICE, &t.show_press(ALICE, &first, "1"), "4");
    t.show_page(ALICE, "1:lesson:rows:0:");
    t.show_page(ALICE, "1:lesson:same-column:3:1");
    t.assert_matches("learn_lessons");
}

#[test]
fn replays() {
    let t = Transcript::new();
    t.show_press(CAROL, &t.game(RED_WINS), "Replay");
    let squares = t.click_through(t.say(ALICE, "/ttt start <@2>"), "123546879");
    t.show_press(CAROL, &squares, "Replay");
    let late = t.game("44");
    t.skip(301);
    t.show_press(CAROL, &t.once_it_says(&late, "ran out of time"), "Replay");
    t.show_command(CAROL, "/c4 replay game:4");
    t.show_command(CAROL, "/c4 replay game:5x4:1212121");
    t.assert_matches("learn_replays");
}

#[test]
fn without_pictures() {
    let mut t = Transcript::new();
    t.game(TWO_MISTAKES);
    t.note("Discord refuses the upload");
    t.inject("PATCH", Fault::Status(413));
    t.show_command(ALICE, "/c4 review");
    t.note("The bot lacks Attach Files");
    t.enter_new_channel(Channel { no_files: true, ..Channel::default() });
    t.show_command(ALICE, &format!("/c4 review game:{FULL_BOARD}"));
    t.show_command(ALICE, "/c4 replay");
    t.assert_matches("learn_without_pictures");
}
