//! Finding an opponent, several games at once, and playing a stranger.

use c4::sandbox::{Channel, Role};

use super::{RED_WINS, Transcript};
use crate::opponents::{Boards, FAR, SEARCH, posted, search};
use crate::support::*;

#[test]
fn in_one_server() {
    let mut t = Transcript::new();
    t.world().guilds.roles.insert(601, Role::default());
    t.set("looking 601");
    let open = t.say(ALICE, "/c4 open clock:1d");
    t.show("The ping for an open challenge", &posted(&t, MAIN, &open, "someone wants"));
    t.channel = SIDE;
    t.show(
        "<@3> makes the same one in another channel",
        &t.follow_up(t.send(CAROL, "/c4 open clock:1d")),
    );
    t.channel = MAIN;
    t.show_command(BOB, "/c4 open clock:1d");
    t.show_command(ALICE, "/c4 computer board:6x5");
    t.show_command(ALICE, "/c4 resign");
    t.say(4, "/ttt start <@1>");
    t.bot.wait_until("every message's id to be stored", || {
        t.db.number("SELECT count(*) - count(message) FROM games") == 0
    });
    t.show_command(CAROL, "/c4 games");
    t.show_command(ALICE, "/c4 games");
    t.assert_matches("opponents_in_one_server");
}

#[test]
fn between_servers() {
    let t = Transcript::new();
    t.world().channels.insert(FAR, Channel { guild: 900, ..Channel::default() });
    let waiting = search(&t, &t.db, ALICE, MAIN, "");
    t.show(&format!("<@1> types {SEARCH}"), &waiting);
    t.show("<@3> looks from a DM, on another board", &search(&t, &t.db, CAROL, DM, "board:6x5"));
    let arrival = search(&t, &t.db, BOB, FAR, "");
    t.show("<@2> looks from another server", &arrival);
    t.show("<@1> is told", &posted(&t, MAIN, &waiting, "has begun"));
    let mut game = Boards::of(&t, [(ALICE, waiting), (BOB, arrival)]);
    for board in &game.play(&t, RED_WINS).messages {
        t.show("A final board", board);
    }
    let blocked = t.show_press(BOB, game.board_of(BOB), "Don't pair us again");
    t.show_press(BOB, &blocked, "Allow it again");
    t.assert_matches("opponents_between_servers");
}
