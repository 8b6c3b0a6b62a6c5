//! Draws, undos, resigning, stopping and rematches.

use crate::support::*;

#[test]
fn a_draw_needs_the_other_players_consent() {
    let t = Table::new();
    t.game("44");
    let offer = t.say(ALICE, "/c4 draw");
    assert_public(&offer, "<@1> offers a draw");
    assert_eq!(buttons(&offer), "1 2 3 4 / 5 6 7 / Decline Accept draw Withdraw");
    assert_private(&t.press(ALICE, &offer, "Accept draw"), ALICE, "That offer is yours");
    assert_private(&t.press(CAROL, &offer, "Accept draw"), CAROL, "not your game");
    assert_private(&t.say(BOB, "/c4 undo"), BOB, "offer is waiting");
    let end = t.press(BOB, &offer, "Accept draw");
    assert_public(&end, "agreed to a draw");
    assert_eq!(buttons(&end), "Rematch Review Replay");
}

#[test]
fn offering_a_draw_back_agrees_to_it() {
    let t = Table::new();
    t.press(ALICE, &t.game("4455"), "Offer draw");
    assert_public(&t.say(BOB, "/c4 draw"), "agreed to a draw");
}

#[test]
fn a_player_has_one_offer_a_turn_and_it_lapses_at_the_next_move() {
    let t = Table::new();
    let before = t.game("4455");
    let offer = t.press(BOB, &before, "Offer draw");
    assert_public(&t.press(ALICE, &offer, "Decline"), "declined");
    assert_private(&t.say(BOB, "/c4 draw"), BOB, "already made an offer");
    assert_private(&t.say(BOB, "/c4 undo"), BOB, "already made an offer");
    // An offer does not void a click on the board as it was before the offer.
    let moved = t.press(ALICE, &before, "1");
    let second = t.press(BOB, &moved, "Offer draw");
    assert_private(&t.press(ALICE, &offer, "Accept draw"), ALICE, "no longer open");
    assert!(!t.press(BOB, &second, "1").content.contains("draw"));
    assert_private(&t.press(ALICE, &second, "Accept draw"), ALICE, "no longer open");
}

#[test]
fn an_undo_takes_back_the_askers_last_move() {
    let t = Table::new();
    let board = t.game("1234");
    let one = t.press(ALICE, &t.press(BOB, &board, "Undo"), "Allow undo");
    assert_public(&one, "🔴🟡🔴⚪⚪⚪⚪");
    assert_public(&one, "🟡 <@2>, your turn");
    let asked = t.say(BOB, "/c4 undo");
    assert_private(&t.say(ALICE, "/c4 undo"), ALICE, "offer is waiting");
    let two = t.press(ALICE, &asked, "Allow undo");
    assert_eq!(pieces(&two), 1);
    assert_private(&t.say(BOB, "/c4 undo"), BOB, "nothing to take back");
    // Three moves have been played again, but a click from the first time is still stale.
    t.press(ALICE, &t.press(BOB, &two, "7"), "7");
    assert_private(&t.press(BOB, &one, "1"), BOB, "out of date");
}

#[test]
fn the_resign_button_asks_first() {
    let t = Table::new();
    let board = t.game("44");
    let question = t.press(BOB, &board, "Resign");
    assert_private(&question, BOB, "Resign this game?");
    assert_eq!(buttons(&t.press(BOB, &question, "Keep playing")), "");
    let board = t.press(ALICE, &board, "1");
    let question = t.press(BOB, &board, "Resign");
    assert_private(&t.press(BOB, &question, "Yes, resign"), BOB, "<@2> resigned");
    assert_eq!(
        buttons(&t.once_it_says(&board, "<@2> resigned. 🎉 Congratulations <@1>")),
        "Rematch Review Replay Play the winner"
    );
}

#[test]
fn a_moderator_stops_a_game_with_no_result() {
    let t = Table::new();
    let board = t.game("44");
    assert_private(&t.say(ALICE, "/c4 stop <@2>"), ALICE, "Manage Messages");
    assert_private(&t.say(MODERATOR, "/c4 stop <@3>"), MODERATOR, "has no game");
    let stopped = t.say(MODERATOR, "/c4 stop <@2>");
    assert_public(&stopped, "It has no result");
    assert_eq!((buttons(&stopped).as_str(), pieces(&stopped)), ("Review Replay", 2));
    t.once(&board, is_old_copy);
    assert_public(&t.say(BOB, "/c4 open"), "your turn");
}

#[test]
fn a_rematch_swaps_colours_once_both_have_pressed() {
    let t = Table::new();
    let end = t.click_through(t.say(ALICE, "/c4 start <@2> board:5x4"), "1212121");
    assert_private(&t.press(CAROL, &end, "Rematch"), CAROL, "not your game");
    for _ in 0..2 {
        assert_public(&t.press(BOB, &end, "Rematch"), "<@2> wants a rematch");
    }
    t.skip(280);
    let next = t.press(ALICE, &end, "Rematch");
    assert_public(&next, "🔴 <@2> vs 🟡 <@1> · 5x4");
    assert_eq!(
        buttons(&t.once_it_says(&end, "rematch has started")),
        "(Rematch) Review Replay Play the winner"
    );
    assert_private(&t.press(BOB, &end, "Rematch"), BOB, "already started");
    assert_eq!(pieces(&t.press(BOB, &next, "3")), 1);
    assert_eq!(t.pings(), ["<@2>"]);
}

#[test]
fn presses_of_rematch_over_five_minutes_apart_do_not_start_one() {
    let t = Table::new();
    let end = t.game("1212121");
    t.press(ALICE, &end, "Rematch");
    t.skip(301);
    assert_public(&t.press(BOB, &end, "Rematch"), "<@2> wants a rematch");
    assert_public(&t.press(ALICE, &end, "Rematch"), "🔴 <@2>, your turn");
}

#[test]
fn a_rematch_waits_for_a_player_who_is_in_another_game() {
    let t = Table::new();
    let end = t.game("1212121");
    t.press(ALICE, &end, "Rematch");
    t.press(CAROL, &t.say(ALICE, "/c4 open"), "Join");
    assert_private(&t.press(BOB, &end, "Rematch"), BOB, "in another game");
    assert_public(&t.say(ALICE, "/c4 resign"), "Congratulations <@3>");
    assert_public(&t.press(BOB, &end, "Rematch"), "🔴 <@2>, your turn");
}
