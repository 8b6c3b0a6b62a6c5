//! A server of 100,000 players and a million games.

use std::time::SystemTime;

use crate::support::{Database, Table, puzzle_key};

const PLAYERS: u64 = 100_000;
const GAMES: u64 = 1_000_000;
const MOVES_A_GAME: u64 = 20;

/// Fills a database. Alice is in one game in 50, a quarter of them with Bob, and is rated last.
pub fn fill(db: &Database) {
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
