//! Whole games of Connect Four, typed and clicked.

use serde_json::json;

use crate::support::*;

#[test]
fn a_typed_game_runs_from_challenge_to_congratulation() {
    let t = Table::new();
    let mut board = t.say(ALICE, "/c4 start <@2>");
    assert_public(&board, "🔴 <@1> challenges 🟡 <@2>");
    assert_public(&board, "🔴 <@1>, your turn");
    for (user, column) in [ALICE, BOB].into_iter().cycle().zip("4455667".chars()) {
        let old = std::mem::replace(&mut board, t.say(user, &format!("/c4 drop {column}")));
        assert_ne!(old.id, board.id);
        t.once(&old, is_old_copy);
    }
    let expected = "🔴 <@1> vs 🟡 <@2>\n①②③④⑤⑥⑦\n\
        ⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🟡🟡🟡⚪\n⚪⚪⚪🟥🟥🟥🟥\n\
        🎉 Congratulations <@1>, you win!\n🏅 Ratings: 🔴 1662 (+162, new)\n🟡 1338 (-162, new)";
    assert_eq!(board.content, expected);
    assert_eq!(buttons(&board), "Rematch Review Replay Play the winner");
    assert_eq!(t.pings(), ["<@2>"]);
}

#[test]
fn a_clicked_game_is_one_message_and_one_request_a_move() {
    let t = Table::new();
    let start = t.say(ALICE, "/c4 start <@2>");
    let before = t.world().exchanges.len();
    let end = t.click_through(start, "6654574544");
    assert_public(&end, "Congratulations <@2>");
    assert_eq!(grid(&end).concat().matches('🟨').count(), 4);
    let world = t.world();
    assert_eq!((world.messages.len(), world.exchanges.len() - before), (1, 10));
    assert_eq!(
        (end.mentions, end.pings),
        (vec!["<@1>".into(), "<@2>".into()], vec!["<@2>".into()])
    );
}

#[test]
fn games_that_other_bots_misjudge_end_rightly() {
    let t = Table::new();
    for (moves, words) in [
        ("211131416572345677654327654322345677654321", "Congratulations <@2>"),
        ("156773731413476534472373522264422156165561", "it's a draw"),
        ("7171717", "Congratulations <@1>"),
        ("1117717772273", "🟡 <@2>, your turn"),
    ] {
        let end = t.game(moves);
        assert_public(&end, words);
        assert_eq!(pieces(&end), moves.len());
    }
}

#[test]
fn a_full_column_is_refused_privately_and_the_turn_is_kept() {
    let t = Table::new();
    let board = t.game("111111");
    assert_eq!(buttons(&board), "(1) 2 3 4 / 5 6 7 / Undo Offer draw Resign");
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "That column is full");
    assert_eq!(t.world().seen_by(BOB, MAIN).count(), 1);
    assert_public(&t.once(&board, |_| true), "🔴 <@1>, your turn");
    assert_eq!(pieces(&t.press(ALICE, &board, "2")), 7);
}

#[test]
fn each_mistake_gets_its_own_private_reason() {
    let t = Table::new();
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "no game here");
    let board = t.game("71717");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "not your turn");
    assert_private(&t.press(ALICE, &board, "3"), ALICE, "not your turn");
    assert_private(&t.say(CAROL, "/c4 drop 3"), CAROL, "not your game");
    assert_private(&t.press(CAROL, &board, "3"), CAROL, "not your game");
    assert_private(&t.press(CAROL, &board, "Resign"), CAROL, "not your game");
    assert_private(&t.say(BOB, "/c4 drop 8"), BOB, "from 1 to 7");
    let board = t.press(BOB, &board, "1");
    t.press(ALICE, &board, "7");
    assert_private(&t.say(BOB, "/c4 drop 3"), BOB, "game is over");
    assert_private(&t.press(BOB, &board, "3"), BOB, "game is over");
}

#[test]
fn junk_that_no_client_would_send_is_still_answered() {
    let t = Table::new();
    let board = t.game("44");
    let real = board.controls().next().unwrap()["custom_id"].as_str().unwrap();
    let (game, _) = real.split_once(":play").unwrap();
    let near_misses = ["play:0:2", "play:10:2", "play:1:-1", "play:1", "offer:win:2", "rematch:2"]
        .map(|end| format!("{game}:{end}"));
    for id in
        near_misses.iter().map(String::as_str).chain(["", "1:", "💥", "2:ab:join", "1:ab:join"])
    {
        let sent = t.world().interact(
            ALICE,
            MAIN,
            Some(&board),
            json!({ "component_type": 2, "custom_id": id }),
        );
        assert_private(&t.answer(sent), ALICE, "That button");
    }
    for column in [0, -1, 257, i64::MAX] {
        let mut data = t.world().command_data(MAIN, "/c4 drop 1").unwrap();
        data["options"][0]["options"][0]["value"] = json!(column);
        let sent = t.world().interact(ALICE, MAIN, None, data);
        assert_private(&t.answer(sent), ALICE, "no such column");
    }
    let sent =
        t.world().interact(ALICE, MAIN, None, json!({ "id": "5", "name": "chess", "type": 1 }));
    assert_private(&t.answer(sent), ALICE, "don't know that command");
}

#[test]
fn the_same_button_pressed_twice_at_once_drops_one_piece() {
    let t = Table::new();
    let mut board = t.game("44");
    for (played, (user, column)) in
        [ALICE, BOB].into_iter().cycle().zip("12763".chars()).enumerate()
    {
        let presses = [(); 2].map(|()| t.tap(user, &board, &column.to_string()));
        let refusal = t.until(|world| {
            let mut own = presses
                .iter()
                .map(|id| &world.interactions[id])
                .flat_map(|done| done.original.iter().chain(&done.follow_ups));
            own.find_map(|id| world.messages[id].only_for.map(|_| world.messages[id].clone()))
        });
        assert_private(&refusal, user, "out of date");
        let _both_answered = presses.map(|id| t.answer(id));
        board = t.once(&board, |_| true);
        assert_eq!(pieces(&board), played + 3);
    }
}

#[test]
fn a_click_on_an_old_copy_moves_nothing_and_leads_to_the_current_board() {
    let t = Table::new();
    let old = t.game("44");
    t.say(ALICE, "/c4 drop 1");
    let current = t.say(BOB, "/c4 drop 1");
    t.once(&old, is_old_copy);
    assert_private(&t.press(ALICE, &old, "7"), ALICE, &format!("/800/{MAIN}/{}", current.id));
    assert_eq!(pieces(&t.say(ALICE, "/c4 board")), 4);
}

#[test]
fn a_click_on_any_copy_of_the_current_board_counts() {
    let t = Table::new();
    let first = t.game("44");
    let second = t.say(BOB, "/c4 board");
    assert_eq!(second.content, first.content);
    let updated = t.press(ALICE, &first, "1");
    assert_eq!((updated.id, pieces(&updated)), (first.id, 3));
    t.once(&second, is_old_copy);
    assert!(!is_old_copy(&t.now(&first)));
}

#[test]
fn every_board_has_its_size_its_buttons_and_its_line() {
    let t = Table::new();
    for (name, size, rows, moves) in [
        ("7x6", (7, 6), "1 2 3 4 / 5 6 7", "7171717"),
        ("5x4", (5, 4), "1 2 3 4 5", "5151515"),
        ("6x5", (6, 5), "1 2 3 / 4 5 6", "6161616"),
        ("8x7", (8, 7), "1 2 3 4 / 5 6 7 8", "8181818"),
        ("9x7", (9, 7), "1 2 3 4 5 / 6 7 8 9", "9191919"),
        ("five", (9, 7), "1 2 3 4 5 / 6 7 8 9", "556677889"),
    ] {
        let board = t.say(ALICE, &format!("/c4 start <@2> board:{name}"));
        assert_eq!((grid(&board)[0].chars().count(), grid(&board).len()), size);
        assert_eq!(buttons(&board), format!("{rows} / Accept Decline Cancel"));
        assert_public(&t.click_through(board, moves), "Congratulations <@1>");
    }
}

#[test]
fn channels_do_not_affect_one_another() {
    let mut t = Table::new();
    let mut here = t.game("44");
    t.channel = SIDE;
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "no game here");
    assert_public(&t.game("7171717"), "Congratulations");
    here.channel = SIDE;
    assert_private(&t.press(ALICE, &here, "1"), ALICE, "That button");
    t.channel = MAIN;
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 1")), 3);
}

#[test]
fn names_ping_nobody_and_never_reach_a_message() {
    let t = Table::new();
    for (user, name) in [(ALICE, "@everyone"), (BOB, "**x** `y\n# <@&5> @here")] {
        t.world().users.get_mut(&user).unwrap().name = name.to_owned();
    }
    t.game("44");
    t.say(ALICE, "/c4 drop 1");
    t.press(ALICE, &t.say(BOB, "/c4 draw"), "Accept draw");
    assert_eq!(t.pings(), ["<@2>"]);
    let world = t.world();
    for body in world.exchanges.iter().map(|exchange| exchange.body.to_string()) {
        assert!(!body.contains("@everyone") && !body.contains("**x**"), "{body}");
    }
    let mut allowed = world.messages.values().flat_map(|message| &message.mentions);
    assert!(allowed.all(|mention| mention == "<@1>" || mention == "<@2>"));
}
