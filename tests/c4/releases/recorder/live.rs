//! Challenges and games that are left in play.

use c4::sandbox::Channel;

use super::driver::{ABSENT_FROM, CASUAL, Driver, Game, RATED};
use crate::support::*;

pub fn record(d: &mut Driver) {
    challenges(d);
    boards(d);
    preferences(d);
    languages(d);
    offers(d);
    resigning_and_pings(d);
    several_games(d);
    against_the_computer(d);
    user_install(d);
    in_a_thread(d);
}

/// Comes last, since time that the release was up for stays spent.
pub fn short_clocks(d: &mut Driver) {
    for clock in ["1d", "5m", "3+2", "30s"] {
        let game = d.game(&format!("clock:{clock}"), "12");
        keep_third_move(d, clock, &game);
    }
}

fn keep_third_move(d: &mut Driver, kind: &str, game: &Game) {
    d.keep(&format!("move, {kind}"), game.red, &game.board, "3");
}

fn challenges(d: &mut Driver) {
    let game = d.game(RATED, "1");
    d.keep("accept by moving", game.yellow, &game.board, "2");
    let game = d.game(CASUAL, "");
    d.keep("accept", game.yellow, &game.board, "Accept");
    let game = d.game(CASUAL, "");
    d.keep("decline", game.yellow, &game.board, "Decline");
    let game = d.game(CASUAL, "");
    d.keep("cancel", game.red, &game.board, "Cancel");

    let swapped = d.game(&format!("{RATED} first:opponent"), "");
    d.keep("accept, colours swapped", swapped.yellow, &swapped.board, "4");

    let [starter, other] = d.new_channel();
    d.keep("join", other, &d.t.say(starter, "/c4 open clock:1d"), "Join");
    let [starter] = d.new_channel();
    let open = d.t.say(starter, "/c4 open clock:1d");
    d.keep("seat the computer", starter, &open, "Play the computer");

    let [first, second, invited] = d.new_channel();
    d.game_between([first, invited], CASUAL, "1");
    d.game_between([second, invited], CASUAL, "1");
    d.keep("accept, which challenge", invited, &d.t.say(invited, "/c4 drop 2"), "Game 1");
}

fn boards(d: &mut Driver) {
    for board in ["5x4", "6x5", "8x7", "9x7", "five"] {
        let game = d.game(&format!("board:{board} clock:1d"), "12");
        keep_third_move(d, board, &game);
    }
    let [x, o] = d.new_channel();
    let board = d.play([x, o], d.t.say(x, &format!("/ttt start <@{o}> clock:1d")), "1425");
    d.keep("move, tic-tac-toe", x, &board, "3");
}

fn preferences(d: &mut Driver) {
    for (kind, reds, yellows) in [
        ("fruit", "theme:fruit", "theme:night pings:never"),
        ("shapes", "shapes:true challenges:false pings:turns", "theme:animals"),
    ] {
        let [red, yellow] = d.new_channel();
        d.t.say(red, &format!("/c4 prefs {reds}"));
        d.t.say(yellow, &format!("/c4 prefs {yellows}"));
        let game = d.game_between([red, yellow], CASUAL, "12");
        keep_third_move(d, kind, &game);
    }
}

fn languages(d: &mut Driver) {
    for locale in ["es-ES", "fr", "ja", "pt-BR", "ru"] {
        game_in(d, locale);
    }
    let game = game_in(d, "de");
    keep_third_move(d, "German", &game);
}

/// A game is in the language that its players share.
fn game_in(d: &mut Driver, locale: &'static str) -> Game {
    let pair = d.new_channel();
    for player in pair {
        d.t.world().users.get_mut(&player).unwrap().locale = Some(locale);
    }
    d.game_between(pair, CASUAL, "12")
}

fn offers(d: &mut Driver) {
    for (name, label) in [("offer a draw", "Offer draw"), ("ask to undo", "Undo")] {
        let game = open_to_offers(d);
        d.keep(name, game.red, &game.board, label);
    }
    for (name, offer, answer) in [
        ("accept a draw", "Offer draw", "Accept draw"),
        ("refuse a draw", "Offer draw", "Decline"),
        ("allow an undo", "Undo", "Allow undo"),
        ("refuse an undo", "Undo", "Decline"),
    ] {
        let game = open_to_offers(d);
        d.keep(name, game.red, &d.t.press(game.yellow, &game.board, offer), answer);
    }
    let game = open_to_offers(d);
    d.t.press(game.yellow, &d.t.press(game.red, &game.board, "Offer draw"), "Decline");
    let Game { red, board, .. } = open_to_offers(d);
    d.keep("withdraw an offer", red, &d.t.press(red, &board, "Offer draw"), "Withdraw");
}

/// Accepts before the first move, since offers are grey just after a move that accepts.
fn open_to_offers(d: &mut Driver) -> Game {
    let game = d.game(CASUAL, "");
    let board = d.t.press(game.yellow, &game.board, "Accept");
    Game { board: d.t.play(board, "12"), ..game }
}

fn resigning_and_pings(d: &mut Driver) {
    let Game { red, board, .. } = d.game(CASUAL, "12");
    d.keep("resign", red, &board, "Resign");
    // A second press would only replace this question.
    let question = d.t.press(red, &board, "Resign");
    d.keep("play on", red, &question, "Keep playing");
    d.keep("resign now", red, &question, "Yes, resign");

    let game = d.game(CASUAL, "12");
    let answer = d.t.press(game.yellow, &game.board, "Ping me");
    keep_third_move(d, "pings on", &game);
    d.keep("pings", game.yellow, &answer, "Stop pinging me");
    d.keep("ask for pings", game.red, &game.board, "Ping me");

    let Game { red, board, .. } = d.game(CASUAL, "12");
    d.t.say(red, "/c4 drop 3");
    d.t.once(&board, is_old_copy);
}

fn several_games(d: &mut Driver) {
    let [player, first, second] = d.new_channel();
    for other in [first, second] {
        d.game_between([player, other], CASUAL, "12");
    }
    // A typed move asks once neither has been touched for ten minutes.
    d.t.skip(601);
    d.keep("move, which game", player, &d.t.say(player, "/c4 drop 3"), "Game 1");
    let question = d.t.say(MODERATOR, &format!("/c4 stop <@{player}>"));
    d.keep("stop, which game", MODERATOR, &question, "Game 2");

    // With those two, this fills more than a page.
    for _ in 0..5 {
        let [other] = d.new_channel();
        d.game_between([player, other], CASUAL, "");
    }
    d.keep("games page", player, &d.t.say(player, "/c4 games"), "Next");
}

fn against_the_computer(d: &mut Driver) {
    let [player] = d.new_channel_like(Channel { is_dm: true, ..Channel::default() });
    d.keep("move, computer", player, &d.t.say(player, "/c4 computer level:easy"), "1");
    let [player] = d.new_channel();
    d.keep("hint", player, &d.t.say(player, "/c4 computer level:perfect"), "Hint");
    let [player] = d.new_channel();
    let hint = d.t.press(player, &d.t.say(player, "/c4 computer level:expert"), "Hint");
    d.keep("move, under a hint", player, &hint, "4");
    let [player] = d.new_channel();
    d.t.once_it_says(&d.t.say(player, "/ttt computer level:hard first:computer"), "your turn");
}

fn user_install(d: &mut Driver) {
    let guest = Channel { user_install: true, guild: ABSENT_FROM.1, ..Channel::default() };
    let pair = d.new_channel_like(guest);
    let game = d.game_between(pair, "clock:1d", "12");
    keep_third_move(d, "user install", &game);

    let pair = d.new_channel_like(Channel { is_dm: true, ..guest });
    let Game { yellow, board, .. } = d.game_between(pair, "clock:1d", "12");
    let more = d.t.press(yellow, &board, "More");
    d.keep("more", yellow, &board, "More");
    d.keep("describe", yellow, &more, "Describe in words");
    d.keep("repost", yellow, &more, "Post the board again");
}

fn in_a_thread(d: &mut Driver) {
    let [red, yellow] = d.new_server(804);
    d.set("threads true");
    d.t.say(red, &format!("/c4 start <@{yellow}> {CASUAL}"));
    let challenge = d.t.until(|world| {
        let is_in_thread = |it: &&Message| world.channels[&it.channel].parent == Some(d.t.channel);
        world.messages.values().find(is_in_thread).cloned()
    });
    let board = d.play([red, yellow], challenge, "12");
    keep_third_move(d, "thread", &Game { red, yellow, board });
}
