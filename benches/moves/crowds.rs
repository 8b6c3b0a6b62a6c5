//! How long people wait in a crowd, on a Discord with its real delay.

use std::time::{Duration, Instant};

use crate::support::{ALICE, Database, Table, crowds};

/// Uses PostgreSQL if `C4_TEST_POSTGRES` names one, and else SQLite.
pub fn run() {
    for case in [slow_joins, quick_joins, starts, replays] {
        let db = database();
        let mut t = crowds::table(&db);
        case(&mut t);
        t.until(|world| world.interactions.values().all(|it| it.response.is_some()).then_some(()));
    }
    time_outs(&database());
}

pub fn database() -> Database {
    let has_postgres = std::env::var_os("C4_TEST_POSTGRES").is_some();
    if has_postgres { Database::postgres() } else { Database::sqlite() }
}

fn slow_joins(t: &mut Table) {
    let card = crowds::join(t, Duration::from_secs(5));
    let first_board = crowds::start_tournament(t, &card);
    let edits = crowds::card_edits(t);
    println!(
        "128 Joins in 5 s, then Start: first board after {first_board:.1?}, {edits} card edits"
    );
}

fn quick_joins(t: &mut Table) {
    let began = Instant::now();
    t.once_it_says(&crowds::join(t, Duration::from_secs(1)), "Players (128)");
    println!("128 Joins in 1 s: all on the card after {:.1?}", began.elapsed());
}

fn starts(t: &mut Table) {
    let began = Instant::now();
    let served = crowds::start_games(t).iter().filter(|it| it.only_for.is_none()).count();
    println!("300 starts at once: {served} served, the last after {:.1?}", began.elapsed());
}

fn replays(t: &mut Table) {
    t.rated_game("1212121");
    let replays = ask_for_replays(t);
    let [stats, review] = ["/c4 stats", "/c4 review game:4455667"].map(|line| {
        let began = Instant::now();
        assert_eq!(t.say(ALICE, line).attachments.len(), 1);
        began.elapsed()
    });
    let drawn = replays.into_iter().filter(|&id| !t.answer(id).attachments.is_empty()).count();
    println!("1,500 replays, {drawn} drawn: stats after {stats:.1?}, a review after {review:.1?}");
}

/// Has five people ask for 300 replays each, and gives the interactions.
fn ask_for_replays(t: &Table) -> Vec<u64> {
    let line = "/c4 replay game:156773731413476534472373522264422156165561";
    let ask = |index: u64| {
        std::thread::sleep(Duration::from_millis(2));
        t.send(crowds::FIRST + index % 5, line)
    };
    (0..1500).map(ask).collect()
}

fn time_outs(db: &Database) {
    let mut t = crowds::table(db);
    crowds::time_outs_in_one_channel(&mut t, db);
    println!("25 time-outs in one channel: {} answers of 429", crowds::rate_limited(&t));
}
