//! Games between servers: how long a new arrival waits to be paired, and a move to cross.

use std::time::{Duration, Instant};

use c4::sandbox::{Channel, GUILD};
use serde_json::{Value, json};

use crate::crowds;
use crate::support::{Database, Server, Table, pieces};

const WAITING: u64 = 10_000;
const ARRIVALS: u64 = 400;
const SEARCH: &str = "/c4 open where:everywhere";

/// Uses PostgreSQL if `C4_TEST_POSTGRES` names one, and else SQLite.
pub fn run() {
    // The bot pairs its own searches with each other if it can, so these are all far apart.
    arrivals("on this process, all out of range", 0, |number| 5000 + number * 300);
    arrivals("on another process, with some in range", 1, |number| 500 + number * 7919 % 2000);
    crossing();
}

/// Times the searches of people rated 1500 that are paired at once, while others wait on a shard.
fn arrivals(case: &str, shard: u64, rating: fn(u64) -> u64) {
    let (db, server) = (crowds::database(), Server::new());
    let now = server.discord.world().now();
    import_searches(&db, shard, rating, now);
    let t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    let time = |user: u64, line: &str| {
        t.world()
            .channels
            .insert(1000 + user, Channel { guild: 1000 + user, ..Channel::default() });
        let (began, answer) = (Instant::now(), t.say_in(user, 1000 + user, line));
        let took = began.elapsed();
        std::thread::sleep(Duration::from_millis(20));
        (took, answer.content.contains("another server"))
    };
    let plain = (1..=ARRIVALS).map(|user| time(user, "/c4 open").0).collect();
    let searches = (1..=ARRIVALS).map(|user| time(user, SEARCH));
    let paired: Vec<Duration> =
        searches.filter_map(|(took, is_paired)| is_paired.then_some(took)).collect();
    let count = paired.len();
    let ([usual, ..], [median, p99, longest]) = (spread(plain), spread(paired));
    let ratio = median.div_duration_f64(usual);
    println!(
        "{case}: {count} paired, median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}, {ratio:.1} times a plain /c4 open"
    );
}

/// Their searches are dated a few minutes ahead, so that no range widens during the run.
fn import_searches(db: &Database, shard: u64, rating: fn(u64) -> u64, now: Duration) {
    let since = (now + Duration::from_mins(5)).as_millis();
    let header = json!({ "c4-export": { "format": 3 } });
    let uptime =
        json!({ "uptime": { "process": 1, "shard": 1, "shards": 2, "from": 1, "until": since } });
    let games = (0..WAITING).map(|number| search_line(number, shard, rating(number), since));
    let lines =
        [header, uptime].into_iter().chain(games).chain([json!({ "end": { "games": WAITING } })]);
    let text = lines.map(|line| line.to_string()).collect::<Vec<_>>().join("\n");
    let mut import = db.program(&["import", "in.jsonl"]).file("in.jsonl", text);
    assert!(import.command.status().unwrap().success());
}

fn search_line(number: u64, shard: u64, points: u64, since: u128) -> Value {
    let id = (1_000_000 + number).to_string();
    let rating = json!({ "points": points, "provisional": false });
    let search = json!({ "rating": rating, "extra_reds": 0, "looking": 11, "counted_at": since });
    let pings = json!({ "red": false, "yellow": false });
    let clock = json!({ "pace": "5m", "due": since + 600_000, "settled": since, "banked": 0, "pings": pings });
    let stakes = json!({ "kind": "rated", "cross_server": { "search": search } });
    json!({ "game": {
        "id": id, "guild": ((shard << 22) + GUILD).to_string(), "channel": id, "message": id,
        "red": id, "yellow": null, "board": "7x6", "moves": "-", "version": 0,
        "state": { "revision": 1, "phase": { "challenge": { "since": since } }, "clock": clock, "stakes": stakes },
    }})
}

/// Times moves from the click until the other board shows them, between two processes.
fn crossing() {
    let (db, server) = (crowds::database(), Server::new());
    let t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    let far = t.server.bot(&db.url).env("C4_SHARDS", "1/2").start();
    far.wait_for_log("commands registered");
    t.world().network.use_real_latency();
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
