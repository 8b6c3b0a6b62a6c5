//! Every way for a game or a challenge to end, and what may follow.

use super::driver::{CASUAL, Driver, Game, RATED, RED_WINS, YELLOW_WINS};
use crate::support::*;

/// Leaves games that a day turns into expired, unstarted, lost on time and abandoned ones, and a
/// lapsed match. Gives the challenge that expires.
pub fn left_to_time_out(d: &mut Driver) -> Game {
    let expired = d.game("", "4");
    d.game("games:2", RED_WINS);
    d.game("clock:30s", "4455");
    d.game("clock:3+2", "44556");
    let [first, second] = d.new_channel();
    // With another clock, or the second challenge would join it.
    d.t.say(first, "/c4 open clock:30s");
    // Joining also ends the first challenge, as replaced.
    d.t.press(first, &d.t.say(second, "/c4 open"), "Join");
    let [player] = d.new_channel();
    d.t.say(player, "/c4 computer");
    expired
}

pub fn record(d: &mut Driver, expired: &Game) {
    let board = d.t.once_it_says(&expired.board, "expired");
    d.keep("challenge again", expired.red, &board, "Challenge again");
    results(d);
    without_a_result(d);
    rematches(d);
    deleted_people(d);
}

fn results(d: &mut Driver) {
    d.game(RATED, YELLOW_WINS);
    let Game { red, yellow, board } = d.game(RATED, "4455");
    d.t.press(yellow, &d.t.press(red, &board, "Offer draw"), "Accept draw");
    let game = d.game(RATED, "44");
    d.t.say(game.red, "/c4 resign");
    let [x, o] = d.new_channel();
    let full = d.play([x, o], d.t.say(x, &format!("/ttt start <@{o}>")), "123546879");
    assert_public(&full, "The board is full");
}

fn without_a_result(d: &mut Driver) {
    let game = d.game(RATED, "");
    d.t.press(game.yellow, &game.board, "Decline");
    let game = d.game(CASUAL, "4");
    d.t.press(game.red, &game.board, "Cancel");
    let game = d.game(RATED, "4455");
    d.t.say(MODERATOR, &format!("/c4 stop <@{}>", game.red));
}

fn rematches(d: &mut Driver) {
    let game = d.game(CASUAL, RED_WINS);
    d.keep("ask for a rematch", game.red, &game.board, "Rematch");
    d.keep("agree to a rematch", game.yellow, &game.board, "Rematch");
    let game = d.game(CASUAL, RED_WINS);
    d.keep("play the winner", BOB, &game.board, "Play the winner");
    d.keep("replay", game.red, &game.board, "Replay");

    let game = d.game(CASUAL, RED_WINS);
    assert_public(&d.t.press(game.red, &game.board, "Rematch"), "wants a rematch");

    let game = d.game(RATED, RED_WINS);
    d.t.press(game.yellow, &d.t.press(game.red, &game.board, "Rematch"), "Rematch");
}

/// Has someone delete their data who has played, stopped a game and opened a tournament.
fn deleted_people(d: &mut Driver) {
    let Game { red: leaver, yellow, board } = d.game(RATED, RED_WINS);
    d.keep("review, deleted player", yellow, &board, "Review");
    d.t.world().users.get_mut(&leaver).unwrap().permissions = 1 << 13;
    let game = d.game(CASUAL, "44");
    assert_public(&d.t.say(leaver, &format!("/c4 stop <@{}>", game.red)), "stopped this game");
    d.t.say(leaver, "/c4 tournament create name:Never held");
    d.delete_data(leaver);
}
