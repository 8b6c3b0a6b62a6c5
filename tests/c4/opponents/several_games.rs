//! Several games in one channel: which one a typed command means, and `/c4 games`.

use c4::sandbox::Channel;

use crate::support::*;

/// Has Alice begin a casual `1d` game against someone, and gives the board after these moves.
fn slow_game(t: &Table, opponent: u64, moves: &str) -> Message {
    t.play(t.say(ALICE, &format!("/c4 start <@{opponent}> clock:1d rated:false")), moves)
}

#[test]
fn a_typed_command_means_the_quick_game_and_then_the_only_one_in_which_it_is_your_turn() {
    let t = Table::new();
    slow_game(&t, CAROL, "11");
    slow_game(&t, 4, "222");
    t.say(ALICE, "/c4 start <@2>");
    assert_public(&t.say(ALICE, "/c4 drop 3"), "challenges 🟡 <@2>");
    t.say(BOB, "/c4 drop 3");
    assert_public(&t.say(ALICE, "/c4 drop 3"), "<@2>, your turn");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "not your turn");
    assert_private(&t.say(ALICE, "/c4 start <@5>"), ALICE, "already in a game");
    assert_public(&t.say(ALICE, "/c4 resign"), "Congratulations <@2>");
    assert_public(&t.say(ALICE, "/c4 drop 5"), "<@3>, your turn");
    assert_private(&t.say(ALICE, "/c4 drop 5"), ALICE, "not your turn");
}

#[test]
fn otherwise_it_asks_and_the_answer_does_what_was_typed_once() {
    let t = Table::new();
    let boards = [slow_game(&t, BOB, "11"), slow_game(&t, CAROL, "22")];
    let pick = |line: &str, opponent: &str| {
        let question = t.say(ALICE, line);
        assert_private(&question, ALICE, "Which game is `/c4 ");
        let line = question.content.lines().find(|line| line.contains(opponent)).unwrap();
        (t.tap(ALICE, &question, line.split("**").nth(1).unwrap()), question.clone())
    };
    assert_private(&t.answer(pick("/c4 board describe:true", "<@2>").0), ALICE, "Column 1, from");
    pick("/c4 draw", "<@2>");
    t.once_it_says(&boards[0], "<@1> offers a draw");
    let (click, question) = pick("/c4 drop 7", "<@3>");
    assert_private(&t.answer(click), ALICE, &format!("/{}>", boards[1].id));
    t.once(&boards[1], |board| pieces(board) == 3);
    assert_private(&t.refusal(t.tap(ALICE, &question, "Game 2")), ALICE, "out of date");
    t.say(ALICE, "/c4 drop 7");
    pick("/c4 resign", "<@3>");
    t.once_it_says(&boards[1], "<@1> resigned");
}

#[test]
fn a_command_that_may_be_for_a_challenge_or_a_game_that_has_just_ended_spares_a_slow_game() {
    let t = Table::new();
    let slow = slow_game(&t, CAROL, "11");
    let asks = |line: &str| assert_private(&t.say(ALICE, line), ALICE, "Which game is");
    let open = t.say(ALICE, "/c4 open");
    asks("/c4 resign");
    t.press(ALICE, &open, "Cancel");
    let invitation = t.say(BOB, "/c4 start <@1>");
    asks("/c4 drop 4");
    t.play(invitation, "444");
    t.say(BOB, "/c4 resign");
    asks("/c4 drop 4");
    asks("/c4 resign");
    t.say(ALICE, "/c4 start <@4> clock:1d");
    t.skip(61);
    assert_eq!(t.now(&slow).content, slow.content);
    assert_public(&t.say(ALICE, "/c4 drop 4"), "<@3>, your turn");
}

#[test]
fn only_the_games_that_have_the_typed_column_are_offered() {
    let t = Table::new();
    t.say(ALICE, "/ttt computer");
    t.say(ALICE, "/ttt computer");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "no columns");
    t.say(ALICE, "/c4 computer");
    t.say(ALICE, "/c4 computer board:5x4");
    assert_eq!(buttons(&t.say(ALICE, "/c4 drop 7")), "Game 1");
}

#[test]
fn a_moderator_is_asked_which_game_to_stop_and_nobody_else_can_answer() {
    let t = Table::new();
    let boards = [slow_game(&t, BOB, "11"), slow_game(&t, CAROL, "22")];
    let question = t.say(MODERATOR, "/c4 stop <@1>");
    let data = serde_json::json!({ "component_type": 2, "custom_id": question.controls().next().unwrap()["custom_id"] });
    let forged = t.world().interact(BOB, MAIN, Some(&boards[0]), data);
    assert_private(&t.refusal(forged), BOB, "Manage Messages");
    t.tap(MODERATOR, &question, "Game 1");
    t.once_it_says(&boards[0], "stopped this game");
}

#[test]
fn a_challenge_replaces_a_quick_one_or_one_to_the_same_person_and_no_other() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let [_, to_carol, quick] = ["<@2> clock:1d", "<@3> clock:1d", "<@4>"]
        .map(|it| t.say(ALICE, &format!("/c4 start {it}")));
    t.say(ALICE, "/c4 start <@3> clock:30s");
    for replaced in [to_carol, quick] {
        t.once_it_says(&replaced, "withdrawn");
    }
    assert_eq!(db.number("SELECT sum(yellow) FROM games WHERE status = 'challenge'"), BOB + CAROL);
}

#[test]
fn the_list_has_your_turn_first_with_deadlines_and_links_and_a_dm_lists_every_server() {
    let t = Table::new();
    assert_private(&t.say(ALICE, "/c4 games"), ALICE, "no games");
    t.world().channels.insert(720, Channel { guild: 900, ..Channel::default() });
    t.say_in(ALICE, 720, "/c4 computer");
    let open = t.say_in(ALICE, SIDE, "/ttt open");
    let theirs = slow_game(&t, BOB, "111");
    let invitation = t.say(4, "/c4 start <@1>");
    let own = slow_game(&t, CAROL, "22");
    let list = t.say(ALICE, "/c4 games");
    let expected =
        [("Your turn", own), ("challenged", invitation), ("Their turn", theirs), ("open", open)];
    assert_eq!((list.only_for, list.content.lines().count()), (Some(ALICE), 5));
    for (line, (words, board)) in list.content.lines().skip(1).zip(expected) {
        let link = format!("/800/{}/{}>", board.channel, board.id);
        let due = format!("<t:{}:R>", deadline(&board));
        assert!([words, &link, &due].iter().all(|part| line.contains(part)), "{line}");
    }
    assert_private(&t.say_in(ALICE, DM, "/c4 games"), ALICE, "/900/720/");
}

#[test]
fn a_long_list_has_pages() {
    let t = Table::new();
    for _ in 0..7 {
        t.say(ALICE, "/c4 computer");
    }
    let first = t.say(ALICE, "/c4 games");
    let last = t.press(ALICE, &first, "Next");
    assert_eq!([&first, &last].map(|page| page.content.lines().count()), [7, 2]);
    assert_eq!(buttons(&last), "Previous (Next)");
}
