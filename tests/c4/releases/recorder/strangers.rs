//! Games between servers, blocks and searches.

use c4::sandbox::Fault;

use super::driver::{Driver, RED_WINS};
use crate::opponents::{Boards, search};
use crate::support::*;

const SERVERS: [u64; 2] = [806, 807];

pub fn record(d: &mut Driver, db: &Database) {
    let mut live = pair(d, db);
    let Boards { players, messages } = live.play(&d.t, "56");
    d.keep("move, between servers", players[0], &messages[0], "7");

    let mut ended = pair(d, db);
    let Boards { players, messages } = ended.play(&d.t, RED_WINS);
    d.keep("ask a stranger for a rematch", players[0], &messages[0], "Rematch");
    d.keep("block", players[1], &messages[1], "Don't pair us again");

    let mut blocked = pair(d, db);
    let Boards { players, messages } = blocked.play(&d.t, RED_WINS);
    let answer = d.t.press(players[1], &messages[1], "Don't pair us again");
    d.keep("unblock", players[1], &answer, "Allow it again");
}

/// Leaves a board that Discord has failed to take since the stranger's move.
pub fn owed_board(d: &mut Driver, db: &Database) {
    let mut game = pair(d, db);
    let Boards { players, messages: [reds, yellows] } = game.play(&d.t, "3");
    let click = d.t.tap(players[1], yellows, "4");
    d.keep("resign, owed board", players[1], &d.t.answer(click), "Resign");
    let reds = &d.t.once(reds, |board| pieces(board) == 2);
    // A board is edited through the token of its last click.
    let token = d.t.world().interactions[&click].token.clone();
    (0..200).for_each(|_| d.t.inject(&token, Fault::Status(503)));
    d.t.expected.push(0);
    d.t.press(players[0], reds, "5");
    d.wait_for_zero(db, "SELECT 1 - count(*) FROM jobs WHERE job LIKE '%draw-board%'");
}

/// Leaves a search, and in another server a challenge that could be paired with it.
pub fn waiting_search(d: &mut Driver, db: &Database) {
    let [waiting] = d.new_server(SERVERS[0]);
    search(&d.t, db, waiting, d.t.channel, "board:8x7 clock:1d");
    let [other] = d.new_server(SERVERS[1]);
    let open = d.t.say(other, "/c4 open board:8x7 clock:1d");
    d.keep("look everywhere", other, &open, "Look everywhere");
}

fn pair(d: &mut Driver, db: &Database) -> Boards {
    let both = SERVERS.map(|guild| {
        let [player] = d.new_server(guild);
        (player, search(&d.t, db, player, d.t.channel, "clock:1d"))
    });
    Boards::of(&d.t, both)
}
