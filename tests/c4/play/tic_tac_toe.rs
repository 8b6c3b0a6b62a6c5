//! Tic-tac-toe on Discord.

use crate::support::*;

#[test]
fn a_game_is_won_on_a_grid_of_buttons_and_played_again() {
    let t = Table::new();
    let board = t.say(ALICE, "/ttt start <@2>");
    assert_eq!(buttons(&board), "1 2 3 / 4 5 6 / 7 8 9 / Accept Decline Cancel");
    let end = t.click_through(board, "52317");
    assert_public(&end, "Congratulations <@1>");
    assert_eq!(buttons(&end), "O O X / (4) X (6) / X (8) (9) / Rematch Replay Play the winner");
    let green: Vec<_> = (1..=9)
        .zip(end.controls())
        .filter(|(_, square)| square["style"] == 3)
        .map(|(n, _)| n)
        .collect();
    assert_eq!(green, [3, 5, 7]);
    t.press(ALICE, &end, "Rematch");
    assert_public(&t.press(BOB, &end, "Rematch"), "❌ <@2> vs 🔵 <@1>");
    assert_eq!(t.once_it_says(&end, "rematch has started").controls().count(), 12);
}

#[test]
fn an_open_game_can_fill_up_to_a_draw() {
    let t = Table::new();
    let board = t.press(BOB, &t.say(ALICE, "/ttt open"), "Join");
    assert_public(&t.click_through(board, "123546879"), "it's a draw");
}

#[test]
fn offers_and_resigning_work_but_columns_do_not() {
    let t = Table::new();
    t.click_through(t.say(ALICE, "/ttt start <@2>"), "51");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "no columns");
    let undone = t.press(ALICE, &t.say(BOB, "/ttt undo"), "Allow undo");
    assert_eq!(buttons(&undone), "1 2 3 / 4 X 6 / 7 8 9 / (Undo) (Offer draw) Resign");
    assert_public(&t.say(BOB, "/ttt resign"), "Congratulations <@1>");
}

#[test]
fn its_commands_leave_connect_four_alone() {
    let t = Table::new();
    t.game("44");
    assert_private(&t.say(ALICE, "/ttt resign"), ALICE, "Your game here is Connect Four");
}
