//! Challenges, boards, offers, endings and pings.

use c4::sandbox::{Channel, Fault};

use super::{DAY, EXPIRED_TOKEN, FULL_BOARD, RED_WINS, Transcript};
use crate::support::*;

#[test]
fn challenges() {
    let t = Transcript::new();
    let challenge = t.show_command(ALICE, "/c4 start <@2> rated:false");
    t.show_press(BOB, &t.show_press(ALICE, &challenge, "4"), "Decline");
    t.show_press(ALICE, &t.say(ALICE, "/c4 start <@3>"), "Cancel");
    let replaced = t.say(ALICE, "/c4 start <@4>");
    let open = t.show_command(ALICE, "/c4 open rated:false");
    t.show("The challenge that this replaced", &t.once_it_says(&replaced, "withdrawn"));
    t.show_press(BOB, &t.show_press(ALICE, &open, "4"), "Join");
    let ignored = t.say(CAROL, "/c4 open");
    t.skip(301);
    t.show("A challenge after five minutes", &t.once_it_says(&ignored, "expired"));
    t.assert_matches("play_challenges");
}

#[test]
fn choosing_a_challenge() {
    let t = Transcript::new();
    t.press(ALICE, &t.say(ALICE, "/c4 start <@2> rated:false"), "4");
    t.say(CAROL, "/c4 start <@2> board:6x5");
    t.show_press(BOB, &t.show_command(BOB, "/c4 drop 3"), "Game 1");
    t.assert_matches("play_choosing_a_challenge");
}

#[test]
fn a_game_and_its_rematch() {
    let t = Transcript::new();
    let clicked = t.game("444444");
    t.show("A game with a full column", &clicked);
    let typed = t.show_command(ALICE, "/c4 drop 1");
    t.show("The board before it", &t.once_it_says(&clicked, "newer board"));
    let reposted = t.show_command(BOB, "/c4 board");
    t.once_it_says(&typed, "newer board");
    t.show_command(BOB, "/c4 board describe:true");
    let end = t.show_press(ALICE, &t.play(reposted, "21212"), "1");
    t.show_command(BOB, "/c4 board describe:true");
    t.show_press(ALICE, &end, "Rematch");
    t.show_press(BOB, &end, "Rematch");
    t.show("The finished board", &t.once_it_says(&end, "rematch has started"));
    t.assert_matches("play_game");
}

#[test]
fn an_old_board_that_kept_its_buttons() {
    let t = Transcript::new();
    let old = t.game("44");
    t.inject("PATCH", Fault::Status(400));
    t.say(ALICE, "/c4 drop 1");
    let click = t.tap(BOB, &old, "2");
    t.show("<@2> presses 2 on an old board that could not be edited", &t.answer(click));
    t.show("The refusal follows", &t.follow_up(click));
    t.assert_matches("play_old_board");
}

#[test]
fn offers() {
    let t = Transcript::new();
    let undo = t.show_press(BOB, &t.game("4455"), "Undo");
    let board = t.show_press(ALICE, &undo, "Allow undo");
    let board = t.play(board, "5");
    let board = t.show_press(BOB, &t.show_press(ALICE, &board, "Offer draw"), "Decline");
    let board = t.show_press(BOB, &t.press(BOB, &t.play(board, "1"), "Offer draw"), "Withdraw");
    t.show_press(ALICE, &t.press(BOB, &t.play(board, "1"), "Offer draw"), "Accept draw");
    t.assert_matches("play_offers");
}

#[test]
fn endings() {
    let t = Transcript::new();
    t.show("Yellow wins", &t.game("712233444531"));
    t.show("The board fills up", &t.game(FULL_BOARD));
    let board = t.game("44");
    t.show_press(BOB, &t.show_press(BOB, &board, "Resign"), "Keep playing");
    t.show_press(BOB, &t.press(BOB, &board, "Resign"), "Yes, resign");
    t.show("The board", &t.once_it_says(&board, "resigned"));
    t.game("44");
    t.show_command(MODERATOR, "/c4 stop <@1>");
    t.assert_matches("play_endings");
}

#[test]
fn clocks() {
    let mut t = Transcript::new();
    for (user, clock) in [(11, "30s"), (12, "5m"), (13, "1d"), (14, "3+2")] {
        t.show_command(user, &format!("/ttt open clock:{clock}"));
    }
    let blitz = t.timed_game("3+2", "44");
    t.show("A blitz game", &blitz);
    t.channel = SIDE;
    let unstarted = t.press(4, &t.say(CAROL, "/c4 open rated:false"), "Join");
    t.skip(301);
    t.show("Its time runs out", &t.once_it_says(&blitz, "ran out of time"));
    t.show("Nobody moves in another game", &t.once_it_says(&unstarted, "no result"));
    t.assert_matches("play_clocks");
}

#[test]
fn pings() {
    let t = Transcript::new();
    let challenge = t.timed_game("1d", "4");
    t.skip(31);
    let accepted = t.tap(BOB, &challenge, "4");
    let board = t.answer(accepted);
    t.show("<@2> accepts after 31 seconds", &board);
    t.show("The ping follows", &t.follow_up(accepted));
    t.show_press(BOB, &board, "Ping me");
    t.show("The ping after <@1> moves", &t.follow_up(t.tap(ALICE, &board, "1")));
    t.show_press(BOB, &board, "Ping me");
    t.assert_matches("play_pings");
}

#[test]
fn a_warning_and_a_late_answer() {
    let t = Transcript::new();
    let board = t.game("44");
    let question = t.press(ALICE, &board, "Resign");
    t.skip(241);
    let is_warning = |it: &&Message| it.content.starts_with('⏰');
    t.show("A minute is left", &t.until(|world| world.messages.values().find(is_warning).cloned()));
    t.skip(60);
    t.once_it_says(&board, "ran out of time");
    t.show_press(ALICE, &question, "Keep playing");
    t.assert_matches("play_warning");
}

#[test]
fn board_sizes() {
    let t = Transcript::new();
    for size in ["5x4", "6x5", "8x7", "9x7", "five"] {
        let challenge = t.show_command(ALICE, &format!("/c4 start <@2> board:{size}"));
        let moves = if size == "five" { "121212121" } else { RED_WINS };
        t.show("Red wins", &t.play(challenge, moves));
    }
    t.assert_matches("play_board_sizes");
}

#[test]
fn tic_tac_toe() {
    let t = Transcript::new();
    let board = t.click_through(t.show_command(ALICE, "/ttt start <@2>"), "52");
    t.show("After two moves", &board);
    t.show_command(ALICE, "/ttt board describe:true");
    t.show("X wins", &t.click_through(board, "317"));
    t.show("O wins", &t.click_through(t.say(ALICE, "/ttt start <@2>"), "152397"));
    let open = t.press(BOB, &t.say(ALICE, "/ttt open"), "Join");
    t.show("A draw", &t.click_through(open, "123546879"));
    t.assert_matches("play_tic_tac_toe");
}

/// The computer's only move here is the perfect opening, since its others are partly random.
#[test]
fn against_the_computer() {
    let mut t = Transcript::new();
    t.expected.push(EXPIRED_TOKEN);
    for (user, level) in (11..).zip(["beginner", "easy", "hard", "expert"]) {
        t.show_command(user, &format!("/ttt computer level:{level}"));
    }
    t.show_press(BOB, &t.say(BOB, "/c4 open"), "Play the computer");
    t.show_press(BOB, &t.show_command(BOB, "/c4 resign"), "Game 2");
    t.channel = DM;
    let board = t.say(ALICE, "/c4 computer level:perfect first:computer");
    t.show("The computer moves first", &t.once_it_says(&board, "your turn"));
    t.skip(DAY + 1);
    t.show("A day later", &t.once_it_says(&board, "left for a day"));
    t.assert_matches("play_computer");
}

#[test]
fn threads() {
    let t = Transcript::new();
    t.set("threads true");
    for (user, line) in [(ALICE, "/c4 start <@2>"), (CAROL, "/ttt open")] {
        t.show_command(user, line);
        let (thread, name) = t.world().channel_names.clone().pop_last().unwrap();
        let board = t.world().seen_by(user, thread).next().cloned().unwrap();
        t.show(&format!("In the thread \"{name}\""), &board);
    }
    t.show_command(ALICE, "/c4 drop 4");
    t.show_command(ALICE, "/c4 board");
    // The fault is not meant for the edit that shows that move.
    t.until(|world| {
        world.messages.values().find(|it| it.only_for.is_none() && pieces(it) == 1).map(drop)
    });
    t.inject("/messages", Fault::Status(400));
    let asked = t.send(4, "/c4 start <@5>");
    t.show("A thread does not take its board", &t.answer(asked));
    t.show("The ping follows", &t.follow_up(asked));
    t.assert_matches("play_threads");
}

#[test]
fn user_install() {
    let (db, server) = (Transcript::database(), Server::new());
    server.discord.world().application.user_install = true;
    let mut t = Transcript::of(Table::with(server.bot(&db.url), server), db);
    t.world().users.get_mut(&ALICE).unwrap().has_app = true;
    t.enter_new_channel(Channel { user_install: true, guild: 801, ..Channel::default() });
    let board = t.play(t.show_command(ALICE, "/c4 start <@2>"), "12");
    let more = t.show_press(BOB, &board, "More");
    t.show_press(BOB, &more, "Describe in words");
    let board = t.play(t.show_press(BOB, &more, "Post the board again"), "12");
    t.note("The server turns outside apps off");
    t.world().channels.get_mut(&t.channel).unwrap().no_outside_apps = true;
    t.show_command(ALICE, "/c4 drop 1");
    let resigned = t.tap(BOB, &t.press(BOB, &board, "Resign"), "Yes, resign");
    t.show("The follow-up to Yes, resign", &t.follow_up(resigned));
    t.show("The board", &t.once_it_says(&board, "resigned"));
    t.show_command(ALICE, "/c4 start <@2>");
    t.assert_matches("play_user_install");
}

#[test]
fn a_server_without_the_bot() {
    let mut t = Transcript::new();
    t.enter_new_channel(Channel { no_bot: true, no_files: true, guild: 801, ..Channel::default() });
    for line in ["/c4 leaderboard", "/c4 replay game:4453", "/c4 privacy"] {
        t.show_command(ALICE, line);
    }
    t.assert_matches("play_without_the_bot");
}

#[test]
fn in_german() {
    let t = Transcript::new();
    t.set("language de");
    let board = t.click_through(t.show_command(ALICE, "/c4 start <@2>"), "1212");
    t.show("After four moves", &board);
    t.show("Red wins", &t.click_through(board, "121"));
    t.assert_matches("play_in_german");
}
