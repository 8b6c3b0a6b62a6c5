//! Times stats, history, the leaderboard and the analysis board in a server of 100,000 players and a million games.
//!
//! `.ci/with-postgres cargo bench --bench league` does so on both engines.

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../tests/c4/support/mod.rs"]
mod support;

use std::time::{Duration, Instant, SystemTime};

use support::{ADMIN, ALICE, BOB, Database, Message, Table, puzzle_key};

const PLAYERS: u64 = 100_000;
const GAMES: u64 = 1_000_000;
const MOVES_A_GAME: u64 = 20;

/// How many times each answer is timed.
const TIMES: usize = 50;

fn main() {
    measure("SQLite", &Database::sqlite());
    match std::env::var_os("C4_TEST_POSTGRES") {
        Some(_) => measure("PostgreSQL", &Database::postgres()),
        None => println!("SKIPPED: PostgreSQL, since C4_TEST_POSTGRES is not set"),
    }
}

/// Fills a database, and prints how long each answer takes from it.
fn measure(engine: &str, db: &Database) {
    fill(db);
    let mut t = Table::on(db);
    let history = t.say(ALICE, "/c4 history");
    // On the public list, a press right after another would count as a double tap.
    let [leaders, middle] =
        [ALICE, 63].map(|it| t.press(it, &t.say(it, "/c4 leaderboard"), "Next"));
    let deep = (0..100).fold(history, |page, _| t.press(ALICE, &page, "Next"));
    let floor = time(&mut t, "Connect Four", |t| t.say(ALICE, "/c4 help")).1[TIMES / 2];
    let mut report = |what: &str, words: &str, ask: &dyn Fn(&Table) -> Message| {
        let (first, times) = time(&mut t, words, ask);
        let (median, slowest) = (times[TIMES / 2], times[TIMES - 1]);
        println!(
            "{engine}, {what}: first {first:.1?}, then median {median:.1?}, slowest {slowest:.1?}, {:.0} times /c4 help",
            median.div_duration_f64(floor)
        );
    };
    report("stats of the busiest player, by their rival", "ranked 100000 of 100000", &|t| {
        t.say(BOB, "/c4 stats player:<@1>")
    });
    report("stats of a usual player", "of 100000", &|t| t.say(50, "/c4 stats"));
    report("history, first page", "**5.**", &|t| t.say(ALICE, "/c4 history"));
    report("history, page 102", "page 102", &|t| t.press(ALICE, &deep, "Next"));
    report("leaderboard, first page", "👉 **100000.**", &|t| t.say(ALICE, "/c4 leaderboard"));
    report("leaderboard, a page in the middle", "👉", &|t| t.press(63, &middle, "My place"));
    report("leaderboard, last page", "**99991.**", &|t| t.press(ALICE, &leaders, "My place"));
    report("analysis board, the empty one", "142857×", &|t| t.say(ALICE, "/c4 analyze -"));
    report("analysis board, a move deep", "142857×", &|t| t.say(ALICE, "/c4 analyze 4"));
    report("the admins' panel", "This week", &|t| t.say(ADMIN, "/c4-admin show"));
    report("the panel, after a new zone", "Sao Paulo", &|t| {
        t.say(ADMIN, "/c4-admin timezone zone:São Paulo")
    });
    report("the busiest player starts and resigns at their own level", "(Easy)", &|t| {
        t.say(ALICE, "/c4 computer");
        t.say(ALICE, "/c4 resign")
    });
}

/// Gives how long the first answer after a restart took, and in order how long some more did.
///
/// Each must have these words.
fn time(t: &mut Table, words: &str, ask: impl Fn(&Table) -> Message) -> (Duration, Vec<Duration>) {
    t.restart_after(0);
    // What the bot does at a start must be over.
    std::thread::sleep(Duration::from_secs(3));
    let once = |_| {
        let (started, answer) = (Instant::now(), ask(t));
        assert!(answer.content.contains(words), "{}", answer.content);
        started.elapsed()
    };
    let first = once(0);
    let mut times: Vec<Duration> = (0..TIMES).map(once).collect();
    times.sort();
    (first, times)
}

/// Fills a database. Alice is in one game in 50, a quarter of them with Bob, and is rated last.
fn fill(db: &Database) {
    drop(Table::on(db));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let count = |last: u64| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
        )
    };
    db.run(&format!("{} {}", count(GAMES), games(now)));
    db.run(&format!("{} {}", count(PLAYERS), ratings(now)));
    db.run(&format!(
        "{} INSERT INTO tries SELECT 1, 0, n, {now}, 0, '', 'solved' FROM numbers",
        count(2100)
    ));
    count_moves(db, &count(GAMES * MOVES_A_GAME));
    // PostgreSQL does this by itself as tables grow.
    db.run(db.pick("SELECT 1", "VACUUM ANALYZE"));
}

/// Fills the counts of moves as if no two games shared a position, but for the two that are timed.
/// The games themselves are all alike, so their own counts would make a tiny table.
fn count_moves(db: &Database, numbers: &str) {
    db.run("DELETE FROM uncounted");
    db.run(&format!(
        "{numbers} INSERT INTO move_counts SELECT 800, n * 1000000007, 1 + n % 7, 1, n % 3 FROM numbers"
    ));
    for (key, column) in
        ["", "4"].map(puzzle_key).into_iter().flat_map(|key| (1..=4).map(move |it| (key, it)))
    {
        db.run(&format!("INSERT INTO move_counts VALUES (800, {key}, {column}, 142857, 142857)"));
    }
}

/// Gives the statement that makes a rated game of each number.
fn games(now: u128) -> String {
    let (neither, shift) =
        (r#"{"red":false,"yellow":false}"#, r#"{"from":1500,"to":1510,"provisional":false}"#);
    let state = format!(
        r#"{{"revision":7,"phase":{{"over":{{"ending":{{"board":{{"win":"red"}}}},"at":' || ({now} - n * 30000) || ',"rematch":"unasked"}}}},
        "clock":{{"pace":"5m","due":0,"settled":0,"banked":0,"pings":{neither}}},"stakes":{{"kind":"rated","shifts":{{"red":{shift},"yellow":{shift}}}}}}}"#
    );
    let usual = |factor: u64| format!("3 + n * {factor} % {} * 2", PLAYERS / 2 - 1);
    let (red, yellow) = (usual(7919), usual(104_729));
    format!(
        "INSERT INTO games (id, guild, channel, red, yellow, board, moves, state, version, status, ended_at, rated)
         SELECT n * 2654435761 % 4294967311, 800, 701,
                CASE WHEN n % 100 = 0 THEN 1 WHEN n % 400 = 50 THEN 2 ELSE {red} END,
                CASE WHEN n % 100 = 50 THEN 1 WHEN n % 400 = 0 THEN 2 ELSE {yellow} + 1 END,
                '7x6', '1212121', '{state}', 8, 'red', {now} - n * 30000, 1 FROM numbers"
    )
}

/// Gives the statement that makes a rating of each number. The odd ones are provisional.
fn ratings(now: u128) -> String {
    let value = "CASE WHEN n = 1 THEN 500000 ELSE 1000000 + n * 7919 % 1000003 END";
    let history = |games: u32| {
        (0..=games)
            .map(|game| format!("[{game},{},{now}]", 1400 + game * 37 % 200))
            .collect::<Vec<_>>()
            .join(",")
    };
    let (long, short, tally) = (history(128), history(20), r#"{"wins":5,"draws":0,"losses":5}"#);
    let state = format!(
        r#"{{"guild":"800","season":1,"player":"' || n || '","games":20,"streak":0,"best_streak":3,"record":{{"red":{tally},"yellow":{tally}}},
        "rating":{{"value":' || {value} || ',"deviation":' || (60000 + n % 2 * 90000) || ',"volatility":60000,"at":{now}}},
        "history":[' || CASE WHEN n = 1 THEN '{long}' ELSE '{short}' END || ']}}"#
    );
    format!(
        "INSERT INTO ratings SELECT n, 800, 1, 20, {value}, (1 - n % 2) * ({now} + 6000000000), '{state}' FROM numbers"
    )
}
