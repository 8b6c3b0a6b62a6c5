//! Matches and balanced openings.

use super::driver::{CASUAL, Driver, Game, RATED, RED_WINS};
use crate::support::*;

pub fn record(d: &mut Driver) {
    breaks(d);
    last_game(d);
    openings(d);
}

fn breaks(d: &mut Driver) {
    let Game { yellow, board, .. } = d.game(&format!("{RATED} games:4"), RED_WINS);
    d.keep("next game", yellow, &board, "Next game");

    let Game { red, yellow, board } = balanced(d, "games:2");
    d.t.play(board, "17");
    let end = d.t.say(yellow, "/c4 resign");
    d.keep("next game, balanced", red, &end, "Next game");
    d.keep("open the steps, balanced", red, &d.t.press(red, &end, "Review"), "Step through");
}

fn last_game(d: &mut Driver) {
    let Game { red, board, .. } = d.game(&format!("{CASUAL} games:2"), RED_WINS);
    let second = d.t.press(red, &board, "Next game");
    d.keep("win, match", red, &d.t.play(second, "7121712"), "1");
}

fn openings(d: &mut Driver) {
    let game = d.game(&format!("{CASUAL} opening:balanced"), "");
    d.keep("accept, balanced", game.yellow, &game.board, "Accept");
    let Game { board, .. } = balanced(d, "");
    d.keep("move, balanced", players(&board)[pieces(&board) % 2], &board, "1");
}

/// Begins a game whose first moves are dealt.
fn balanced(d: &mut Driver, options: &str) -> Game {
    let game = d.game(&format!("{CASUAL} opening:balanced {options}"), "");
    Game { board: d.t.press(game.yellow, &game.board, "Accept"), ..game }
}
