//! Which game a typed command means.

mod random;
mod threads;

use crate::opponents::several_games::slow_game;
use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::win;

on_both_engines!(a_move_goes_to_the_game_last_touched_for_ten_minutes_even_after_a_restart);

/// Types a command as Alice, and gives the question that it must bring.
#[track_caller]
fn asks(t: &Table, line: &str) -> Message {
    let question = t.say(ALICE, line);
    assert_private(&question, ALICE, "Which game is `/");
    question
}

/// Presses the button of the question's line that has these words, and gives the answer.
#[track_caller]
fn pick(t: &Table, question: &Message, words: &str) -> Message {
    let line = question.content.lines().find(|line| line.contains(words)).expect(&question.content);
    t.press(question.only_for.unwrap(), question, line.split("**").nth(1).unwrap())
}

fn a_move_goes_to_the_game_last_touched_for_ten_minutes_even_after_a_restart(db: &Database) {
    let mut t = Table::on(db);
    let other = slow_game(&t, CAROL, "11");
    t.say(ALICE, "/c4 start <@2> clock:1d");
    assert_public(&t.say(ALICE, "/c4 drop 3"), "challenges 🟡 <@2>");
    t.say(BOB, "/c4 drop 3");
    t.restart_after(500);
    assert_public(&t.say(ALICE, "/c4 drop 3"), "<@2>, your turn");
    let early = t.say(ALICE, "/c4 drop 3");
    assert_private(&early, ALICE, "not your turn");
    assert_private(&early, ALICE, "Go to the current board");
    t.play(other, "11");
    assert_public(&t.say(ALICE, "/c4 board"), "vs 🟡 <@3>");
    t.skip(601);
    asks(&t, "/c4 drop 3");
    assert_private(&pick(&t, &asks(&t, "/c4 board describe:true"), "<@3>"), ALICE, "Column 1, ");
    assert_public(&t.say(ALICE, "/c4 drop 5"), "<@3>, your turn");
}

#[test]
fn resign_draw_and_undo_ask_and_the_answer_does_it_once_and_says_so() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer");
    let computers = t.say(ALICE, "/c4 drop 1");
    let boards = [slow_game(&t, BOB, "111"), slow_game(&t, CAROL, "22")];
    t.press(BOB, &boards[0], "Offer draw");
    assert_private(&pick(&t, &asks(&t, "/c4 undo"), "<@3>"), ALICE, "asks to take back");
    assert_private(&pick(&t, &asks(&t, "/c4 draw"), "<@2>"), ALICE, "agreed to a draw");
    let question = asks(&t, "/c4 resign");
    let answer = pick(&t, &question, "<@3>");
    assert_private(&answer, ALICE, "<@1> resigned");
    assert_private(&answer, ALICE, &format!("/{}>", boards[1].id));
    t.once_it_says(&boards[1], "<@1> resigned");
    assert_private(&t.refusal(t.tap(ALICE, &question, "Game 1")), ALICE, "is over");
    t.once(&computers, |board| pieces(board) == 2);
    assert_eq!(pieces(&t.say(ALICE, "/c4 undo")), 0);
}

#[test]
fn a_move_asks_once_another_game_has_begun_or_ended() {
    let t = Table::new();
    let open = t.say(ALICE, "/c4 open");
    t.press(ALICE, &open, "Play the computer");
    assert_public(&t.say(ALICE, "/c4 drop 1"), "Computer");
    let rated = t.press(BOB, &open, "Join");
    assert_private(&pick(&t, &asks(&t, "/c4 drop 2"), "Computer"), ALICE, "Computer (Easy)");
    assert_public(&t.say(ALICE, "/c4 drop 7"), "Computer");
    let invitation = t.say(CAROL, "/c4 start <@1> clock:1d");
    asks(&t, "/c4 drop 6");
    t.play(t.now(&rated), "4");
    t.press(CAROL, &invitation, "Cancel");
    asks(&t, "/c4 board");
    assert_eq!(pieces(&t.now(&rated)), 1);
}

#[test]
fn a_second_game_against_the_computer_gets_the_typed_moves() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer level:easy");
    t.say(ALICE, "/c4 computer level:beginner");
    for _ in 0..2 {
        let board = t.say(ALICE, "/c4 drop 1");
        t.once_it_says(&board, "your turn");
        assert_public(&board, "Beginner");
    }
    assert_private(&t.say(ALICE, "/c4 hint"), ALICE, "Play column");
}

#[test]
fn a_game_that_ends_as_one_types_does_not_hand_the_command_to_the_only_other() {
    let t = Table::new();
    let slow = slow_game(&t, CAROL, "11");
    t.game("44");
    t.say(BOB, "/c4 resign");
    asks(&t, "/c4 drop 4");
    asks(&t, "/c4 resign");
    t.skip(16);
    assert_eq!(t.now(&slow).content, slow.content);
    assert_public(&t.say(ALICE, "/c4 drop 4"), "<@3>, your turn");
}

#[test]
fn nor_does_a_match_that_ends_in_its_break_or_a_search_that_is_withdrawn() {
    let t = Table::new();
    let slow = slow_game(&t, CAROL, "1234");
    win(&t, &t.say(ALICE, "/c4 start <@2> games:4 clock:1d"), ALICE);
    t.skip(800);
    assert_private(&t.say(BOB, "/c4 drop 1"), BOB, "Press **Next game**");
    t.say(BOB, "/c4 resign");
    asks(&t, "/c4 resign");
    let challenge = t.say_in(ALICE, SIDE, "/c4 start <@2>");
    let search = t.say(ALICE, "/c4 open where:everywhere");
    t.press(BOB, &challenge, "Accept");
    t.once_it_says(&search, "withdrawn");
    asks(&t, "/c4 resign");
    assert_eq!(t.now(&slow).content, slow.content);
}

#[test]
fn the_game_that_follows_at_once_takes_a_move_but_no_resignation() {
    let t = Table::new();
    t.play(t.say(BOB, "/c4 start <@1> games:4"), "12");
    t.press(BOB, &t.say(BOB, "/c4 resign"), "Next game");
    asks(&t, "/c4 resign");
    assert_public(&t.say(ALICE, "/c4 drop 1"), "Game 2 of 4");
}

#[test]
fn resigning_beside_a_match_asks_and_in_its_break_concedes() {
    let t = Table::new();
    let slow = slow_game(&t, CAROL, "1234");
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:4"), BOB);
    t.skip(16);
    let answer = pick(&t, &asks(&t, "/c4 resign"), "the whole match, at <@1> **0–1** <@2>");
    assert_private(&answer, ALICE, "<@2> wins the match: <@1> gave up.");
    assert!(!buttons(&t.once_it_says(&first, "gave up")).contains("Next game"));
    assert_eq!(t.now(&slow).content, slow.content);
}

#[test]
fn a_resignation_that_comes_too_late_for_its_game_does_not_concede_the_match() {
    let t = Table::new();
    let board = t.play(t.say(BOB, "/c4 start <@1> games:4"), "121212");
    let question = t.press(ALICE, &board, "Resign");
    t.play(board, "1");
    assert_private(&t.refusal(t.tap(ALICE, &question, "Yes, resign")), ALICE, "is over");
    assert_private(&asks(&t, "/c4 resign"), ALICE, "the whole match");
    t.skip(16);
    assert_public(&t.say(ALICE, "/c4 resign"), "<@2> wins the match: <@1> gave up.");
}

#[test]
fn resigning_a_challenge_ends_only_a_challenge() {
    let t = Table::new();
    t.say(BOB, "/c4 start <@1>");
    assert_public(&t.say(ALICE, "/c4 resign"), "<@1> declined");
    slow_game(&t, CAROL, "11");
    let challenge = t.say(ALICE, "/c4 start <@2>");
    let question = asks(&t, "/c4 resign");
    t.press(BOB, &challenge, "Accept");
    assert_private(&pick(&t, &question, "challenge"), ALICE, "already started");
}

#[test]
fn only_the_games_in_which_the_command_makes_sense_are_offered() {
    let t = Table::new();
    t.say(ALICE, "/ttt computer");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "no columns");
    t.say(ALICE, "/c4 computer");
    t.say(ALICE, "/c4 computer board:5x4");
    assert_eq!(buttons(&asks(&t, "/ttt board")), "Game 1");
    t.say(ALICE, "/ttt computer");
    assert_eq!(buttons(&asks(&t, "/c4 drop 7")), "Game 1");
    assert_eq!(buttons(&asks(&t, "/c4 resign")), "Game 1 Game 2 Game 3 Game 4");
}

#[test]
fn a_crowd_of_invitations_does_not_push_ones_game_out_of_the_question() {
    let t = Table::new();
    slow_game(&t, BOB, "11");
    for user in 10..24 {
        t.say(user, "/c4 start <@1> board:five");
    }
    let question = asks(&t, "/c4 drop 4");
    assert_eq!(question.controls().count(), 10);
    assert_private(&pick(&t, &question, "<@2>"), ALICE, "<@2>, your turn");
}

#[test]
fn a_moderator_is_asked_which_game_to_stop_and_nobody_else_can_answer() {
    let t = Table::new();
    let boards = [slow_game(&t, BOB, "11"), slow_game(&t, CAROL, "22")];
    let question = t.say(MODERATOR, "/c4 stop <@1>");
    let data = serde_json::json!({ "component_type": 2, "custom_id": question.controls().next().unwrap()["custom_id"] });
    let forged = t.world().interact(BOB, MAIN, Some(&boards[0]), data);
    assert_private(&t.refusal(forged), BOB, "Manage Messages");
    pick(&t, &question, "<@2>");
    t.once_it_says(&boards[0], "stopped this game");
}
