//! Challenges, seats and pings.

use crate::support::*;

#[test]
fn only_people_in_a_server_can_be_challenged() {
    let mut t = Table::new();
    assert_private(&t.say(ALICE, "/c4 start <@1>"), ALICE, "against yourself");
    assert_private(&t.say(ALICE, &format!("/c4 start <@{OTHER_BOT}>")), ALICE, "Other bots");
    t.channel = DM;
    assert_private(&t.say(ALICE, "/c4 open"), ALICE, "Nobody else can see");
}

#[test]
fn the_starter_moves_at_once_and_the_opponent_accepts_by_moving() {
    let t = Table::new();
    let board = t.game("");
    let board = t.press(ALICE, &board, "4");
    assert_eq!(buttons(&board), "1 2 3 4 / 5 6 7 / Accept Decline Cancel");
    assert_private(&t.say(ALICE, "/c4 draw"), ALICE, "hasn't been accepted");
    let accepted = t.press(BOB, &board, "4");
    assert!(!accepted.content.contains("challenges"));
    assert_private(&t.press(BOB, &board, "Decline"), BOB, "already started");
    assert_private(&t.press(ALICE, &board, "Cancel"), ALICE, "already started");
}

#[test]
fn only_the_opponent_declines_and_only_the_starter_cancels() {
    let t = Table::new();
    let board = t.game("4");
    for (user, label) in
        [(ALICE, "Decline"), (CAROL, "Decline"), (BOB, "Cancel"), (CAROL, "Cancel")]
    {
        assert_private(&t.press(user, &board, label), user, "Only the person");
    }
    let declined = t.press(BOB, &board, "Decline");
    assert_public(&declined, "<@2> declined");
    assert_eq!(buttons(&declined), "");
    assert_private(&t.press(BOB, &board, "4"), BOB, "no longer open");
    assert_public(&t.press(ALICE, &t.game(""), "Cancel"), "<@1> cancelled");
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "no game here");
}

#[test]
fn the_next_challenge_replaces_the_last() {
    let t = Table::new();
    let first = t.game("4");
    t.say(ALICE, "/c4 start <@3>");
    assert_eq!(buttons(&t.once_it_says(&first, "withdrawn")), "");
    assert_private(&t.say(BOB, "/c4 drop 4"), BOB, "not your game");
    assert_public(&t.say(ALICE, "/c4 drop 1"), "🟡 <@3>, your turn");
}

#[test]
fn a_challenge_expires_after_five_minutes_by_itself() {
    let t = Table::new();
    let board = t.game("4");
    t.skip(280);
    assert_private(&t.say(ALICE, "/c4 drop 4"), ALICE, "not your turn");
    // The last seconds pass with no interaction, so only the timer can end it.
    t.skip(18);
    assert_eq!(buttons(&t.once_it_says(&board, "expired")), "Challenge again");
    assert_private(&t.press(BOB, &board, "4"), BOB, "no longer open");
}

#[test]
fn an_accepted_challenge_does_not_expire() {
    let t = Table::new();
    let board = t.game("4");
    t.skip(200);
    let board = t.press(BOB, &board, "4");
    t.skip(200);
    assert_eq!(pieces(&t.press(ALICE, &board, "4")), 3);
}

#[test]
fn of_two_people_who_press_join_at_once_one_is_seated() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 open");
    assert_eq!(buttons(&board), "1 2 3 4 / 5 6 7 / Join Play the computer Cancel Look everywhere");
    assert_private(&t.press(ALICE, &board, "Join"), ALICE, "against yourself");
    let board = t.press(ALICE, &board, "4");
    let presses = [BOB, CAROL].map(|user| t.tap(user, &board, "Join"));
    let told = t.until(|world| {
        world.messages.values().find(|message| message.content.contains("joined first")).cloned()
    });
    let _both_answered = presses.map(|id| t.answer(id));
    let seated = BOB + CAROL - told.only_for.unwrap();
    assert_public(&t.once(&board, |_| true), &format!("🟡 <@{seated}>, your turn"));
    assert!(t.pings().is_empty());
}

#[test]
fn five_challenges_ping_once_and_lock_nobody_out() {
    let t = Table::new();
    let challenge = |user| t.press(user, &t.say(user, "/c4 start <@2>"), "4");
    let boards = [11, 12, 13, 14, 15].map(challenge);
    assert_eq!(t.pings(), ["<@2>"]);
    let question = t.say(BOB, "/c4 drop 3");
    assert_private(&question, BOB, "**Game 4**: 🔴 <@14> challenges");
    assert_eq!(buttons(&t.press(BOB, &question, "Game 4")), "");
    assert_public(&t.once_it_says(&boards[3], "⚪⚪🟡🔴⚪⚪⚪"), "🔴 <@14>, your turn");
    assert_private(&t.press(BOB, &boards[0], "1"), BOB, "already in a game");
    t.press(BOB, &t.press(BOB, &t.now(&boards[3]), "Resign"), "Yes, resign");
    assert_public(&t.say(BOB, "/c4 start <@3>"), "🔴 <@2> challenges 🟡 <@3>");
    assert_eq!(pieces(&t.say(BOB, "/c4 drop 1")), 1);
}

#[test]
fn a_person_can_be_pinged_again_elsewhere_or_five_minutes_later() {
    let mut t = Table::new();
    t.game("");
    t.skip(280);
    assert!(t.say(CAROL, "/ttt start <@2>").pings.is_empty());
    t.skip(21);
    assert_eq!(t.game("").pings, ["<@2>"]);
    t.channel = SIDE;
    assert_eq!(t.game("").pings, ["<@2>"]);
}

#[test]
fn a_late_acceptance_pings_the_starter_in_a_new_message() {
    let t = Table::new();
    let board = t.game("4");
    t.skip(31);
    let notice = t.follow_up(t.tap(BOB, &board, "4"));
    assert_public(&notice, "<@2> accepted");
    let open = t.say(CAROL, "/c4 open");
    t.skip(31);
    t.follow_up(t.tap(4, &open, "Join"));
    let prompt = t.say(5, "/c4 open");
    t.skip(20);
    t.press(6, &prompt, "Join");
    t.say(5, "/c4 drop 1");
    assert_eq!(t.pings(), ["<@2>", "<@1>", "<@3>"]);
}

#[test]
fn accepting_withdraws_ones_own_challenge_but_not_unasked() {
    let t = Table::new();
    let own = t.game("4");
    t.press(CAROL, &t.say(CAROL, "/c4 start <@1>"), "1");
    let question = t.say(ALICE, "/c4 drop 2");
    assert_private(&question, ALICE, "**Game 2**: 🔴 <@3> challenges");
    t.press(ALICE, &question, "Game 2");
    t.once_it_says(&own, "withdrawn");
}

#[test]
fn a_person_has_one_game_in_a_channel() {
    let t = Table::new();
    let board = t.game("44");
    assert_private(&t.say(BOB, "/ttt open"), BOB, &board.id.to_string());
    let open = t.say(CAROL, "/c4 open");
    assert_private(&t.press(ALICE, &open, "Join"), ALICE, "already in a game");
    assert_public(&t.press(4, &open, "Join"), "🔴 <@3> vs 🟡 <@4>");
    assert_eq!(pieces(&t.say(CAROL, "/c4 drop 1")), 1);
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 1")), 3);
}

#[test]
fn a_channel_holds_twenty_five_games() {
    let t = Table::new();
    for user in 11..36 {
        assert_public(&t.say(user, "/c4 start <@2>"), "your turn");
    }
    assert_private(&t.say(ALICE, "/c4 open"), ALICE, "25 games");
    assert_public(&t.say(11, "/c4 open"), "your turn");
    assert_public(&t.say(12, "/c4 resign"), "cancelled");
    assert_public(&t.say(ALICE, "/c4 open"), "your turn");
}

#[test]
fn a_move_typed_as_a_game_ends_does_not_accept_an_older_challenge() {
    let t = Table::new();
    t.game("444");
    t.press(CAROL, &t.say(CAROL, "/c4 start <@2>"), "1");
    t.say(ALICE, "/c4 resign");
    assert_private(&t.say(BOB, "/c4 drop 4"), BOB, "Which game");
}

#[test]
fn a_choice_of_challenge_accepts_it_even_before_its_starter_has_moved() {
    let t = Table::new();
    t.say(BOB, "/ttt open");
    let board = t.game("");
    let question = t.say(BOB, "/c4 drop 3");
    assert_private(&t.press(BOB, &question, "Game 1"), BOB, "<@1>, your turn");
    assert_eq!(pieces(&t.once_it_says(&board, "🔴 <@1> vs 🟡 <@2>")), 0);
    assert_private(&t.press(BOB, &question, "Game 1"), BOB, "not your turn");
}

#[test]
fn an_earlier_game_does_not_hide_an_open_challenge() {
    let t = Table::new();
    t.game("1212121");
    t.say(CAROL, "/c4 open");
    assert_private(&t.say(BOB, "/c4 drop 4"), BOB, "Press **Join**");
}

#[test]
fn an_ended_game_can_be_rematched_however_old_it_is() {
    let mut t = Table::new();
    let end = t.game("1212121");
    t.restart_after(2 * 86_400);
    assert_private(&t.say(ALICE, "/c4 board"), ALICE, "no game here");
    assert_public(&t.press(ALICE, &end, "Rematch"), "wants a rematch");
    assert_public(&t.press(BOB, &end, "Rematch"), "🔴 <@2>, your turn");
}
