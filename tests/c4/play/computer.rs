//! Games against the computer, hints and analysis, on Discord.

use c4::sandbox::BOT;

use crate::support::*;

/// Gives the board once it is no longer the computer's turn.
fn replied(t: &Table, board: &Message) -> Message {
    t.once(board, |now| !now.content.contains("is thinking"))
}

/// Has Alice press the first free move until the game ends, and gives the last board.
fn play_out(t: &Table, mut board: Message) -> Message {
    while !buttons(&board).contains("Rematch") {
        let is_number = |label: &str| label.parse::<u8>().is_ok();
        let mut enabled = board.controls().filter(|button| button["disabled"] != true);
        let free = enabled.find(|button| button["label"].as_str().is_some_and(is_number)).unwrap();
        drop(enabled);
        board = replied(t, &t.press(ALICE, &board, free["label"].as_str().unwrap()));
    }
    board
}

#[test]
fn a_quick_reply_comes_in_the_same_update_as_the_move() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 computer");
    assert_public(&board, "🔴 <@1> vs 🟡 Computer (Easy)");
    assert_eq!(buttons(&board), "1 2 3 4 / 5 6 7 / Undo Hint Resign");
    let before = t.world().exchanges.len();
    assert_eq!(pieces(&t.press(ALICE, &board, "4")), 2);
    assert_eq!(t.world().exchanges.len() - before, 1);
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 4")), 4);
    assert!(t.pings().is_empty());
}

#[test]
fn challenging_the_bot_or_pressing_the_button_plays_the_computer() {
    let t = Table::new();
    assert_public(
        &t.say(BOB, &format!("/c4 start <@{BOT}> board:6x5")),
        "🟡 Computer (Easy) · 6x5",
    );
    let open = t.press(ALICE, &t.say(ALICE, "/c4 open"), "4");
    assert_private(&t.press(CAROL, &open, "Play the computer"), CAROL, "Only the person");
    assert_public(&t.press(ALICE, &open, "Play the computer"), "🔴 <@1> vs 🟡 Computer (Easy)");
}

#[test]
fn a_game_in_a_dm_ends_and_its_rematch_needs_one_press() {
    let mut t = Table::new();
    t.channel = DM;
    let end = play_out(&t, t.say(ALICE, "/c4 computer level:hard"));
    assert_public(&end, "Computer (Hard) wins");
    let next = replied(&t, &t.press(ALICE, &end, "Rematch"));
    assert_public(&next, "🔴 Computer (Hard) vs 🟡 <@1>");
    assert_eq!(pieces(&next), 1);
    assert_private(&t.say(ALICE, "/c4 games"), ALICE, "/channels/@me/");
}

#[test]
fn undo_needs_no_consent_and_a_draw_is_not_on_offer() {
    let t = Table::new();
    let board = replied(&t, &t.say(ALICE, "/c4 computer level:easy first:computer"));
    assert_private(&t.press(ALICE, &board, "Undo"), ALICE, "nothing to take back");
    let later = replied(&t, &t.press(ALICE, &board, "4"));
    assert_eq!(grid(&t.press(ALICE, &later, "Undo")), grid(&board));
    assert_private(&t.press(ALICE, &later, "Undo"), ALICE, "out of date");
    assert_private(&t.say(ALICE, "/c4 draw"), ALICE, "plays every game to the end");
}

#[test]
fn perfect_is_refused_where_it_would_not_be() {
    let t = Table::new();
    for board in ["8x7", "9x7", "five"] {
        assert_private(
            &t.say(ALICE, &format!("/c4 computer level:perfect board:{board}")),
            ALICE,
            "too large for the levels above expert",
        );
    }
    assert_public(
        &play_out(&t, t.say(ALICE, "/c4 computer level:hard board:five")),
        "Computer (Hard) wins",
    );
}

#[test]
fn tic_tac_toe_has_a_computer_and_hints() {
    let t = Table::new();
    let board = t.say(ALICE, "/ttt computer level:perfect");
    let hint = t.press(ALICE, &board, "Hint");
    assert!(hint.content.ends_with("**Draws:** 1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣"), "{hint:?}");
    assert_eq!(buttons(&hint), "1 2 3 / 4 5 6 / 7 8 9");
    assert_public(&play_out(&t, board), "Computer (Perfect) wins");
}

#[test]
fn there_are_no_hints_against_a_person() {
    let t = Table::new();
    assert_private(&t.say(ALICE, "/c4 hint"), ALICE, "no game here");
    t.game("44");
    assert_private(&t.say(ALICE, "/c4 hint"), ALICE, "only for games against the computer");
}

#[test]
fn bad_moves_to_analyze_are_named_and_not_echoed() {
    let t = Table::new();
    for (moves, words) in [
        ("1111111", "Move 7 (1) can't be played: that column is full"),
        ("448", "Move 3 (8) can't be played: it isn't a column"),
        ("@everyone", "Move 1 (\\@) can't be played: it isn't a column"),
        ("71717172", "Move 8 (2) can't be played: the game is over"),
        ("3x3:15", "analyze tic-tac-toe"),
    ] {
        let refusal = t.say(ALICE, &format!("/c4 analyze {moves}"));
        assert_private(&refusal, ALICE, words);
        assert!(!refusal.content.contains(moves));
    }
}

#[test]
fn analysis_is_private() {
    let t = Table::new();
    let analysis = t.say(ALICE, "/c4 analyze 4444441212");
    assert_private(&analysis, ALICE, "🔴 Red to move:");
    assert!(buttons(&analysis).starts_with("1 2 3 (4)"));
    assert_private(&t.say(ALICE, "/c4 analyze 121212"), ALICE, "**Wins:** 1️⃣ now");
    assert_private(&t.say(ALICE, "/c4 analyze 121212"), ALICE, "3️⃣4️⃣5️⃣6️⃣7️⃣ in 1\n");
}

#[test]
fn a_hint_on_another_board_says_what_it_cannot_see() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer board:8x7");
    assert_private(&t.say(ALICE, "/c4 hint"), ALICE, "Too early to tell:** 1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣");
}

#[test]
fn a_slow_reply_follows_the_board_that_did_not_wait_for_it() {
    let mut t = Table::new();
    // One person's searches run one at a time, in any order, so the later of these replies are slow.
    t.bot.timeout = wait::SOLVER_TIMEOUT;
    let start = |channel| {
        t.world().channels.insert(channel, c4::sandbox::Channel::default());
        t.channel = channel;
        t.say(ALICE, "/c4 computer level:expert board:9x7")
    };
    let boards: Vec<_> = (1000..1005).map(start).collect();
    for click in boards.iter().map(|board| t.tap(ALICE, board, "5")).collect::<Vec<_>>() {
        assert_eq!(pieces(&replied(&t, &t.answer(click))), 2);
    }
    assert!(t.world().exchanges.iter().any(|sent| sent.body.to_string().contains("is thinking")));
}

#[test]
fn perfect_opens_in_the_middle_and_wins() {
    let t = Table::new();
    let board = replied(&t, &t.say(ALICE, "/c4 computer level:perfect first:computer"));
    assert_eq!(grid(&board)[5], "⚪⚪⚪🔴⚪⚪⚪");
    assert_public(&play_out(&t, board), "Computer (Perfect) wins");
}

#[test]
fn a_hint_on_the_empty_board_gives_the_known_solution() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer level:beginner");
    let known = "**Wins:** 4️⃣ in 21\n🤝 **Draws:** 3️⃣5️⃣\n❌ **Loses:** 2️⃣6️⃣ in 21 · 1️⃣7️⃣ in 20\n";
    let hint = t.say(ALICE, "/c4 hint");
    assert_private(&hint, ALICE, known);
    assert!(hint.content.starts_with("**Play column 4.**\n"), "{hint:?}");
    let unbroken = "2️⃣\u{2060}6️⃣\u{a0}in\u{a0}21 · 1️⃣";
    assert!(t.world().messages[&hint.id].content.contains(unbroken), "{hint:?}");
}
