//! Measures clicked moves against a floor: `cargo bench --bench moves -- [PART]`.
//!
//! It reads `/proc`, so it needs Linux. `docs/performance.md` has the method.
#![allow(clippy::cast_precision_loss, reason = "the counts are small")]

mod arena;
mod crowds;
mod floor;
mod games;
mod pairing;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/c4/support/mod.rs"]
mod support;
mod trial;

use std::time::Duration;

use trial::{Tally, Trial};

/// The time between two interactions: 500 a second.
const GAP: Duration = Duration::from_millis(2);

/// The bots take turns this many times, so that all of them meet the machine's moods.
const ROUNDS: usize = 6;

/// How many interactions a bot gets in one turn.
const TURN: u32 = 5000;

/// Runs the parts that the arguments name, or all of them.
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, url] = &words[..]
        && flag == "--floor"
    {
        return floor::run(url);
    }
    if let [part, others @ ..] = &words[..]
        && part == "against"
    {
        return against(others);
    }
    let parts: [(&str, fn()); 6] = [
        ("speed", speed),
        ("growth", growth),
        ("stalls", stalls),
        ("crowds", crowds::run),
        ("arena", arena::run),
        ("pairing", pairing::run),
    ];
    if words == ["quick"] {
        return compare(&mut [("floor", warm(1000, None)), ("1,000 live", warm(1000, Some(0)))], 2);
    }
    let wanted =
        parts.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));
    wanted.for_each(|(_, run)| run());
}

/// Prints the cost of a move, and the memory, for the floor and for c4 at three sizes.
fn speed() {
    let idle = [None, Some(0)].map(|finished| Trial::new(0, finished).memory() / 1024.0);
    println!("idle: the floor {:.1} MiB, c4 {:.1} MiB", idle[0], idle[1]);
    let mut trials = [
        ("floor", warm(1000, None)),
        ("1,000 live", warm(1000, Some(0))),
        ("100,000 live", warm(100_000, Some(0))),
        ("1,000 live, 1,000,000 finished", warm(1000, Some(1_000_000))),
    ];
    compare(&mut trials, ROUNDS);
    println!("a live game: {:.2} KiB", (trials[2].1.memory() - trials[1].1.memory()) / 99_000.0);
}

/// Prints when moves stall at 100,000 live games, to lay beside a trace of the bot's system calls.
fn stalls() {
    let mut trial = warm(100_000, Some(0));
    println!("measuring");
    trial.play(4 * TURN, Some(GAP));
    let overlaps = |a: &(Duration, Duration), b: &(Duration, Duration)| b.0 < a.0 + a.1;
    for moves in trial.tally.stalls.chunk_by(overlaps) {
        let longest = moves.iter().map(|(_, wait)| wait).max().unwrap();
        println!("{:.3}: {} moves, for up to {longest:.1?}", moves[0].0.as_secs_f64(), moves.len());
    }
    report("100,000 live", &mut trial, f64::NAN);
}

/// Compares this build with others, such as the last release.
fn against(others: &[String]) {
    let mut trials = vec![("floor", warm(1000, None)), ("this build", warm(1000, Some(0)))];
    let start = |path: &str| warm_up(Trial::of(path, 1000, Some(0)), 1000);
    trials.extend(others.iter().map(|path| (path.as_str(), start(path))));
    compare(&mut trials, ROUNDS);
}

/// Has the bots take turns, and prints a row for each. The first is the floor.
fn compare(trials: &mut [(&str, Trial)], rounds: usize) {
    for turn in 0..rounds * trials.len() {
        trials[turn % trials.len()].1.play(TURN, Some(GAP));
    }
    println!(
        "| Bot | Requests | CPU (µs) | To floor | Median (ms) | p99 (ms) | MiB | Games rated |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let floor = cpu(&trials[0].1.tally);
    for (name, trial) in trials {
        report(name, trial, floor);
    }
}

fn warm(live: u32, finished: Option<u64>) -> Trial {
    warm_up(Trial::new(live.into(), finished), live)
}

/// Clicks every game once, so that each holds a token.
fn warm_up(mut trial: Trial, live: u32) -> Trial {
    trial.play(live.max(TURN), None);
    trial.tally = Tally::default();
    trial
}

/// Gives the microseconds of processor time for a move. Starting games is charged to the moves.
fn cpu(tally: &Tally) -> f64 {
    tally.cpu.as_secs_f64() * 1e6 / tally.waits.len() as f64
}

/// Prints one bot's row.
fn report(name: &str, trial: &mut Trial, floor: f64) {
    trial.tally.waits.sort();
    let (tally, memory) = (&trial.tally, trial.memory() / 1024.0);
    let requests = (tally.requests - tally.starts) as f64 / tally.waits.len() as f64;
    let [median, p99] =
        [50, 99].map(|percent| tally.waits[tally.waits.len() * percent / 100].as_secs_f64() * 1e3);
    let (cpu, ratio) = (cpu(tally), cpu(tally) / floor);
    println!(
        "| {name} | {requests:.3} | {cpu:.0} | {ratio:.2} | {median:.2} | {p99:.2} | {memory:.1} | {} |",
        tally.rated
    );
}

/// Prints the memory after each tenth of a million interactions on 1,000 live games.
fn growth() {
    let mut trial = warm(1000, Some(0));
    for tenth in 1..=10 {
        trial.play(100_000, None);
        println!("after {} interactions: {:.1} MiB", tenth * 100_000, trial.memory() / 1024.0);
    }
}
