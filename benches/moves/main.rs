//! Measures clicked moves against a floor: `cargo bench --bench moves -- [PART]`.
//!
//! It reads `/proc`, so it needs Linux. `docs/performance.md` has the method.
#![allow(clippy::cast_precision_loss, reason = "the counts are small")]

mod arena;
mod crowds;
mod evening;
mod floor;
mod games;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/c4/support/mod.rs"]
mod support;

use std::time::Duration;

use arena::{Arena, Tally};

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
    let parts: [(&str, fn()); 5] = [
        ("speed", speed),
        ("growth", growth),
        ("stalls", stalls),
        ("crowds", crowds::run),
        ("arena", evening::run),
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
    let idle = [None, Some(0)].map(|finished| Arena::new(0, finished).memory() / 1024.0);
    println!("idle: the floor {:.1} MiB, c4 {:.1} MiB", idle[0], idle[1]);
    let mut arenas = [
        ("floor", warm(1000, None)),
        ("1,000 live", warm(1000, Some(0))),
        ("100,000 live", warm(100_000, Some(0))),
        ("1,000 live, 1,000,000 finished", warm(1000, Some(1_000_000))),
    ];
    compare(&mut arenas, ROUNDS);
    println!("a live game: {:.2} KiB", (arenas[2].1.memory() - arenas[1].1.memory()) / 99_000.0);
}

/// Prints when moves stall at 100,000 live games, to lay beside a trace of the bot's system calls.
fn stalls() {
    let mut arena = warm(100_000, Some(0));
    println!("measuring");
    arena.play(4 * TURN, Some(GAP));
    let overlaps = |a: &(Duration, Duration), b: &(Duration, Duration)| b.0 < a.0 + a.1;
    for moves in arena.tally.stalls.chunk_by(overlaps) {
        let longest = moves.iter().map(|(_, wait)| wait).max().unwrap();
        println!("{:.3}: {} moves, for up to {longest:.1?}", moves[0].0.as_secs_f64(), moves.len());
    }
    report("100,000 live", &mut arena, f64::NAN);
}

/// Compares this build with others, such as the last release.
fn against(others: &[String]) {
    let mut arenas = vec![("floor", warm(1000, None)), ("this build", warm(1000, Some(0)))];
    let start = |path: &str| warm_up(Arena::of(path, 1000, Some(0)), 1000);
    arenas.extend(others.iter().map(|path| (path.as_str(), start(path))));
    compare(&mut arenas, ROUNDS);
}

/// Has the bots take turns, and prints a row for each. The first is the floor.
fn compare(arenas: &mut [(&str, Arena)], rounds: usize) {
    for turn in 0..rounds * arenas.len() {
        arenas[turn % arenas.len()].1.play(TURN, Some(GAP));
    }
    println!(
        "| Bot | Requests | CPU (µs) | To floor | Median (ms) | p99 (ms) | MiB | Games rated |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let floor = cpu(&arenas[0].1.tally);
    for (name, arena) in arenas {
        report(name, arena, floor);
    }
}

fn warm(live: u32, finished: Option<u64>) -> Arena {
    warm_up(Arena::new(live.into(), finished), live)
}

/// Clicks every game once, so that each holds a token.
fn warm_up(mut arena: Arena, live: u32) -> Arena {
    arena.play(live.max(TURN), None);
    arena.tally = Tally::default();
    arena
}

/// Gives the microseconds of processor time for a move. Starting games is charged to the moves.
fn cpu(tally: &Tally) -> f64 {
    tally.cpu.as_secs_f64() * 1e6 / tally.waits.len() as f64
}

/// Prints one bot's row.
fn report(name: &str, arena: &mut Arena, floor: f64) {
    arena.tally.waits.sort();
    let (tally, memory) = (&arena.tally, arena.memory() / 1024.0);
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
    let mut arena = warm(1000, Some(0));
    for tenth in 1..=10 {
        arena.play(100_000, None);
        println!("after {} interactions: {:.1} MiB", tenth * 100_000, arena.memory() / 1024.0);
    }
}
