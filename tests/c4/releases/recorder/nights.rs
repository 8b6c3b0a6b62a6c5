//! A server with game nights: a weekly series, its champion, an arena and the newer settings.

use super::driver::Driver;
use super::tournaments::{create, start};
use crate::releases::recording::{CHAMPION_ROLE, add_roles};
use crate::support::*;
use crate::tournaments::{announcement, arena_board, win};

const SERVER: u64 = 805;
const MANAGE_SERVER: u64 = 1 << 5;

/// Plays a series' first arena, which a day brings to its end, and gives its winner.
pub fn first_night(d: &mut Driver) -> u64 {
    let people @ [winner, loser] = d.new_server(SERVER);
    add_roles(&d.t);
    // Only a tournament that a manager has made hands on the role.
    d.t.world().users.get_mut(&winner).unwrap().permissions = MANAGE_SERVER;
    d.t.say(ADMIN, "/c4-admin timezone zone:Asia/Tokyo");
    d.set(&format!("champion {CHAMPION_ROLE}"));
    let options = "name:Game night format:arena minutes:5 starts:in 20m repeat:weekly";
    let card = create(d, options, &people);
    d.t.press(winner, &d.t.press(winner, &card, "Start now"), "Yes, start now");
    let board = arena_board(&d.t, 1);
    d.t.press(loser, &d.t.once_it_says(&card, "under way"), "Pause");
    d.t.once_it_says(&win(&d.t, &board, winner), "Standings:");
    winner
}

/// Leaves the series' next arena with enough players to start.
pub fn second_night(d: &mut Driver, champion: u64) {
    let card = announcement(&d.t, "Every week");
    d.t.until(|world| world.users[&champion].roles.contains(&CHAMPION_ROLE).then_some(()));
    let [newcomer] = d.new_server(SERVER);
    let card = d.t.press(champion, &card, "Join");
    d.keep("past results", champion, &card, "Past results");
    d.keep("series table", champion, &d.t.press(champion, &card, "Past results"), "Series table");
    d.keep("join a series", newcomer, &card, "Join");
    d.keep("start a series early", champion, &card, "Start now");
}

/// Leaves an arena whose leader is one move from a second win.
pub fn arena(d: &mut Driver) {
    let [newcomer, people @ ..] = d.new_server::<3>(SERVER);
    let [leader, other] = people;
    d.t.world().users.get_mut(&leader).unwrap().permissions = MANAGE_SERVER;
    let card = start(d, "name:Long night format:arena minutes:180", &people);
    // The series' arena had the first board.
    win(&d.t, &arena_board(&d.t, 2), leader);
    let board = arena_board(&d.t, 3);
    let moves = if players(&board)[0] == leader { "121212" } else { "7121712" };
    d.keep("win, arena", leader, &d.t.play(board, moves), "1");
    d.keep("arena standings", leader, &card, "Standings");
    d.keep("pause in an arena", other, &card, "Pause");
    d.keep("join an arena", newcomer, &card, "Join");
}

pub fn settings(d: &mut Driver, db: &Database) {
    let [reader] = d.new_server(SERVER);
    d.set("looking 601");
    d.set("cross-server false");
    d.set(&format!("daily-channel {}", d.t.channel));
    // That hour has always passed, so the puzzle is posted at once.
    d.set("daily-hour 0");
    let post = d.t.until(|world| world.seen_by(reader, d.t.channel).next().cloned());
    d.keep("daily, from its post", reader, &post, "Solve");
    d.t.press(reader, &post, "Remind me");
    let unnoted = format!("guild = {SERVER} AND state NOT LIKE '%daily_posted%'");
    d.wait_for_zero(db, &format!("SELECT count(*) FROM houses WHERE {unnoted}"));
    let question = d.t.panel_at("season");
    d.keep("keep the season, newer settings", ADMIN, &question, "No");
}
