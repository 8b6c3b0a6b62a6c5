//! Ratings over two seasons, history and the leaderboard.

use super::driver::{Driver, Game, RATED, RED_WINS};
use crate::support::*;

/// Rates enough people for two pages of the leaderboard, and ends the season.
pub fn first_season(d: &mut Driver) {
    let games = [(); 6].map(|()| d.game(RATED, RED_WINS));
    let question = d.t.panel_at("season");
    d.t.press(ADMIN, &question, "Yes, start a new season");

    let Game { red, yellow, .. } = games[0];
    d.game_between([yellow, red], RATED, RED_WINS);
    let public = d.t.say(red, "/c4 leaderboard season:1");
    d.keep("open a leaderboard page", red, &public, "Next");
    d.keep("open my place", red, &public, "My place");
    let private = d.t.press(red, &public, "Next");
    d.keep("leaderboard page", red, &private, "Previous");
    d.keep("my place", red, &private, "My place");
}

pub fn second_season(d: &mut Driver) {
    let game = d.game(RATED, "121212");
    d.keep("win, first rated game", game.red, &game.board, "1");

    let Game { red: winner, yellow: loser, .. } = d.game(RATED, RED_WINS);
    let game = d.game_between([loser, winner], RATED, "7121712");
    d.keep("win, second rated game", winner, &game.board, "1");

    past_the_daily_cap(d);
    win_over_the_computer(d);
    hidden_player(d);
}

fn hidden_player(d: &mut Driver) {
    let pair = d.new_server(809);
    let Game { red, yellow, board } = d.game_between(pair, RATED, RED_WINS);
    let person = d.t.pick(ADMIN, &d.t.panel("players"), "admin:person", &[&yellow.to_string()]);
    d.t.pick(ADMIN, &person, "admin:act", &["take-off"]);
    let [banned] = d.new_server(809);
    let person = d.t.pick(ADMIN, &d.t.panel("players"), "admin:person", &[&banned.to_string()]);
    d.t.pick(ADMIN, &person, "admin:act", &["bar"]);
    d.delete_data(banned);
    d.keep("rematch, hidden player", red, &board, "Rematch");
}

fn past_the_daily_cap(d: &mut Driver) {
    let [first, second] = d.new_channel();
    for pair in [[first, second], [second, first]].repeat(5) {
        d.game_between(pair, RATED, RED_WINS);
    }
    let capped = d.game_between([first, second], RATED, "121212");
    d.keep("win, capped", first, &capped.board, "1");

    d.keep("open history", first, &d.t.say(first, "/c4 stats"), "Past games");
    d.keep("history page", first, &d.t.say(first, "/c4 history"), "Next");
    d.keep("review from history", first, &d.t.say(first, "/c4 history"), "Review 1");
}

/// Plays the first free column until that beats the weakest level.
fn win_over_the_computer(d: &mut Driver) {
    let [player] = d.new_channel();
    let mut board = Message::default();
    while !board.content.contains("Congratulations") {
        // Keeps the player under the limit on clicks in a minute.
        d.t.skip(10);
        board = d.t.say(player, "/c4 computer level:beginner");
        while !buttons(&board).contains("Rematch") {
            let free = board.controls().find(|button| button["disabled"] != true).unwrap();
            let moved = d.t.press(player, &board, free["label"].as_str().unwrap());
            board = d.t.once(&moved, |now| !now.content.contains("thinking"));
        }
    }
    d.keep("best win", player, &d.t.say(player, "/c4 stats"), "Past games");
}
