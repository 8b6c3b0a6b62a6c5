//! Commands that are typed in a channel, for games in its threads.

use std::time::Duration;

use c4::sandbox::Fault;

use super::{asks, pick};
use crate::play::threads::{newest_board, with_threads};
use crate::support::*;

#[test]
fn resigning_asks_between_threads_and_its_buttons_reach_them() {
    let t = with_threads(Table::new());
    t.say(ALICE, "/c4 start <@2>");
    let rated = t.play(newest_board(&t), "1234");
    t.say(ALICE, "/c4 start <@3> clock:1d");
    let challenge = newest_board(&t);
    let question = asks(&t, "/c4 resign");
    assert_private(&question, ALICE, "<@2> · 4 moves · 🏅 Rated");
    assert_private(&pick(&t, &question, "challenge"), ALICE, "cancelled this challenge");
    t.once_it_says(&challenge, "cancelled this challenge");
    assert_eq!(t.now(&rated).content, rated.content);
}

#[test]
fn a_winning_move_is_answered_with_the_win() {
    let t = with_threads(Table::new());
    t.say(ALICE, "/c4 start <@2>");
    let board = t.play(newest_board(&t), "121212");
    let answer = t.say(ALICE, "/c4 drop 1");
    assert_private(&answer, ALICE, "Congratulations <@1>");
    assert_private(&answer, ALICE, &format!("/{}/{}>", board.channel, board.id));
    assert_private(&t.say(BOB, "/c4 drop 1"), BOB, "That game is over");
}

#[test]
fn a_hints_buttons_play_in_the_thread_and_an_undo_says_so() {
    let t = with_threads(Table::new());
    t.say(ALICE, "/c4 computer");
    let board = newest_board(&t);
    assert_private(&t.press(ALICE, &t.hint(ALICE), "4"), ALICE, "Last move");
    t.once(&board, |board| pieces(board) == 2);
    assert_private(&t.say(ALICE, "/c4 undo"), ALICE, "A move was taken back.");
}

#[test]
fn a_moderator_stops_a_game_in_a_thread_and_a_button_reaches_no_other_channel() {
    let t = with_threads(Table::new());
    let boards = [2, 3].map(|opponent| {
        t.say(ALICE, &format!("/c4 start <@{opponent}>"));
        t.play(newest_board(&t), "12")
    });
    let question = t.say(MODERATOR, "/c4 stop <@1>");
    let data = serde_json::json!({ "component_type": 2, "custom_id": question.controls().next().unwrap()["custom_id"] });
    let elsewhere = t.say_in(MODERATOR, SIDE, "/c4 help");
    let forged = t.world().interact(MODERATOR, SIDE, Some(&elsewhere), data);
    assert_private(&t.refusal(forged), MODERATOR, "no longer works");
    pick(&t, &question, "<@3>");
    assert_private(&t.say(MODERATOR, "/c4 stop <@2>"), MODERATOR, "stopped this game");
    for board in &boards {
        t.once_it_says(board, "stopped this game");
    }
}

#[test]
fn a_first_move_finds_its_challenge_though_it_replaces_another_or_its_thread_is_slow() {
    let t = Table::new();
    let here = t.timed_game("1d", "44");
    let t = with_threads(t);
    t.say(ALICE, "/c4 start <@4>");
    t.inject("/threads", Fault::Delay(Duration::from_millis(700)));
    let start = t.send(ALICE, "/c4 start <@3>");
    t.until(|world| world.interactions[&start].response.is_some().then_some(()));
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "challenges 🟡 <@3>");
    t.answer(start);
    t.once(&newest_board(&t), |board| pieces(board) == 1);
    assert_eq!(pieces(&t.now(&here)), 2);
}
