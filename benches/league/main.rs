//! Times stats, history, the leaderboard and the analysis board in a server of 100,000 players and a million games.
//!
//! `.ci/with-postgres cargo bench --bench league` does so on both engines. With `-- everything`, it
//! times every command and button once instead, there and in an empty database.

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/c4/support/mod.rs"]
mod support;

mod everything;
mod fill;

use std::time::{Duration, Instant};

use support::{ADMIN, ALICE, BOB, Database, Message, Table};

/// How many times each answer is timed.
const TIMES: usize = 50;

fn main() {
    let is_everything = std::env::args().any(|word| word == "everything");
    let measure = if is_everything { everything::measure } else { measure };
    measure("SQLite", Database::sqlite);
    match std::env::var_os("C4_TEST_POSTGRES") {
        Some(_) => measure("PostgreSQL", Database::postgres),
        None => println!("SKIPPED: PostgreSQL, since C4_TEST_POSTGRES is not set"),
    }
}

/// Fills a database, and prints how long each answer takes from it.
fn measure(engine: &str, new: fn() -> Database) {
    let db = &new();
    fill::fill(db);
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
