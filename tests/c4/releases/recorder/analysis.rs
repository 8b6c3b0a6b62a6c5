//! The analysis board, and its counts of what a server has played.

use super::driver::{CASUAL, Driver, Game, RED_WINS};
use crate::support::*;

/// Has four games counted, and gives a fifth that is one move from its end.
///
/// The board shows counts from five games on, so a later release needs both the counts and their
/// queue. This returns just after a round of counting, which leaves 5 s until the next.
pub fn record(d: &mut Driver, db: &Database) -> Game {
    let pair @ [player, _] = d.new_server(808);
    let board = d.t.say(player, "/c4 analyze 1");
    d.keep("analysis move", player, &board, "2");
    d.keep("analysis, back", player, &board, "Back");
    d.keep("play from here", player, &board, "Play on");
    d.keep("share a position", player, &board, "Share");
    d.keep("open a shared position", player, &d.t.press(player, &board, "Share"), "Analyze");
    for _ in 0..4 {
        d.game_between(pair, CASUAL, RED_WINS);
    }
    let fifth = d.game_between(pair, CASUAL, "121212");
    d.wait_for_zero(db, "SELECT count(*) FROM uncounted");
    fifth
}
