//! Games between servers: how long a new arrival waits to be paired, and a move to cross.

use std::time::{Duration, Instant};

use c4::sandbox::Channel;
use serde_json::json;

use crate::crowds;
use crate::support::{Database, Server, Table, pieces};

const WAITING: u64 = 10_000;
const ARRIVALS: u64 = 200;
const SEARCH: &str = "/c4 open where:everywhere";

/// Uses PostgreSQL if `C4_TEST_POSTGRES` names one, and else SQLite.
pub fn run() {
    arrivals("paired at once", 500, "another server");
    arrivals("nobody in range", 2000, "is looking");
    crossing();
}

/// Times searches by people rated 1500, while others wait whose ratings run up from `lowest`.
///
/// Those are on a shard that nobody serves, or the bot would pair them with each other.
fn arrivals(case: &str, lowest: u64, words: &str) {
    let (db, server) = (crowds::database(), Server::new());
    import_searches(&db, lowest, server.discord.world().now());
    let t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    let time = |user: u64, line: &str, words: &str| {
        let channel = 1000 + user;
        t.world().channels.insert(channel, Channel { guild: channel, ..Channel::default() });
        let (began, answer) = (Instant::now(), t.say_in(user, channel, line));
        let took = began.elapsed();
        assert!(answer.content.contains(words), "{}", answer.content);
        t.say_in(user, channel, "/c4 resign");
        took
    };
    let both = |user| (time(user, "/c4 open", "wants to play"), time(user, SEARCH, words));
    let (plain, searches): (Vec<_>, Vec<_>) = (1..=ARRIVALS).map(both).unzip();
    let ([usual, ..], [median, p99, longest]) = (spread(plain), spread(searches));
    let ratio = median.div_duration_f64(usual);
    println!(
        "{case}: median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}, {ratio:.1} times a plain /c4 open"
    );
}

/// Their searches are dated a few minutes ahead, so that no range has widened during the run.
fn import_searches(db: &Database, lowest: u64, now: Duration) {
    let since = (now + Duration::from_mins(5)).as_millis();
    let search = |number: u64| {
        let id = (1_000_000 + number).to_string();
        let rating = json!({ "points": lowest + number * 7919 % 2000, "provisional": false });
        let search =
            json!({ "rating": rating, "extra_reds": 0, "looking": 1, "counted_at": since });
        let clock = json!({ "pace": "5m", "due": since + 600_000, "settled": since, "banked": 0, "pings": { "red": false, "yellow": false } });
        let stakes = json!({ "kind": "rated", "cross_server": { "search": search } });
        json!({ "game": {
            "id": id, "guild": ((1 << 22) + number).to_string(), "channel": id, "message": id, "red": id,
            "yellow": null, "board": "7x6", "moves": "-", "version": 0,
            "state": { "revision": 1, "phase": { "challenge": { "since": since } }, "clock": clock, "stakes": stakes },
        }})
    };
    let lines =
        [json!({ "c4-export": { "format": 3 } })].into_iter().chain((0..WAITING).map(search));
    let lines: Vec<String> =
        lines.chain([json!({ "end": { "games": WAITING } })]).map(|it| it.to_string()).collect();
    let mut import = db.program(&["import", "in.jsonl"]).file("in.jsonl", lines.join("\n"));
    assert!(import.command.status().unwrap().success());
}

/// Times moves from the click until the other board shows them, between two processes.
fn crossing() {
    let (db, server) = (crowds::database(), Server::new());
    let t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    let far = t.server.bot(&db.url).env("C4_SHARDS", "1/2").start();
    far.wait_for_log("commands registered");
    t.world().use_real_latency();
    let waits = (0..4).flat_map(|game| play_across(&t, [2 * game + 1, 2 * game + 2]));
    let [median, p99, longest] = spread(waits.collect());
    println!("to the other board: median {median:.0?}, p99 {p99:.0?}, longest {longest:.0?}");
}

/// Plays a full board. The two people's servers are on different shards.
fn play_across(t: &Table, players: [u64; 2]) -> Vec<Duration> {
    let boards = players.map(|user| {
        t.world().channels.insert(user, Channel { guild: user << 22, ..Channel::default() });
        t.say_in(user, user, SEARCH)
    });
    t.once_it_says(&boards[0], "your turn");
    let play = |(count, column): (usize, char)| {
        let (mover, other) = (count % 2, 1 - count % 2);
        let board = t.once(&boards[mover], |board| pieces(board) == count);
        let (began, click) = (Instant::now(), t.tap(players[mover], &board, &column.to_string()));
        t.once(&boards[other], |board| pieces(board) > count);
        let took = began.elapsed();
        t.answer(click);
        took
    };
    "156773731413476534472373522264422156165561".chars().enumerate().map(play).collect()
}

/// Gives the median, the 99th percentile and the longest.
fn spread(mut times: Vec<Duration>) -> [Duration; 3] {
    times.sort();
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}
