//! Measures clicked moves against a floor: `cargo bench --bench moves -- [PART]`.
//!
//! It reads `/proc`, so it needs Linux. `docs/performance.md` has the method.
#![allow(clippy::cast_precision_loss, reason = "the counts are small")]

mod arena;
mod crowds;
mod disk;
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

/// The flags with which this program is the floor, and the floor that syncs.
const FLOORS: [&str; 2] = ["--floor", "--syncing-floor"];

/// Runs the parts that the arguments name, or all of them.
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, url] = &words[..]
        && FLOORS.contains(&flag.as_str())
    {
        return floor::run(url, flag == FLOORS[1]);
    }
    if let [part, others @ ..] = &words[..]
        && part == "against"
    {
        return against(others);
    }
    let parts: [(&str, fn()); 8] = [
        ("speed", speed),
        ("growth", growth),
        ("stalls", stalls),
        ("slow-disk", disk::slow),
        ("backup", disk::backup),
        ("crowds", crowds::run),
        ("arena", arena::run),
        ("pairing", pairing::run),
    ];
    if words == ["quick"] {
        return drop(compare(vec![("1,000 live", warm(1000, 0))], 2));
    }
    let wanted =
        parts.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));
    wanted.for_each(|(_, run)| run());
}

/// Prints the cost of a move, and the memory, for the floor and for c4 at three sizes.
fn speed() {
    let idle = [Trial::floor(FLOORS[0], 0), Trial::new(0, 0)].map(|it| it.memory() / 1024.0);
    println!("idle: the floor {:.1} MiB, c4 {:.1} MiB", idle[0], idle[1]);
    let bots = vec![
        ("1,000 live", warm(1000, 0)),
        ("100,000 live", warm(100_000, 0)),
        ("1,000 live, 1,000,000 finished", warm(1000, 1_000_000)),
    ];
    let bots = compare(bots, ROUNDS);
    println!("a live game: {:.2} KiB", (bots[1].1.memory() - bots[0].1.memory()) / 99_000.0);
}

/// Prints when moves stall at 100,000 live games, to lay beside a trace of the bot's system calls.
/// `strace` itself causes stalls, so make that trace with a preloaded library.
fn stalls() {
    let mut trial = warm(100_000, 0);
    println!("measuring");
    trial.play(4 * TURN, Some(GAP));
    let overlaps = |a: &(Duration, Duration), b: &(Duration, Duration)| b.0 < a.0 + a.1;
    for moves in trial.tally.stalls.chunk_by(overlaps) {
        let longest = moves.iter().map(|(_, wait)| wait).max().unwrap();
        println!("{:.3}: {} moves, for up to {longest:.1?}", moves[0].0.as_secs_f64(), moves.len());
    }
    report("100,000 live", &mut trial, [f64::NAN; 2]);
}

/// Compares this build with others, such as the last release.
fn against(others: &[String]) {
    let mut bots = vec![("this build", warm(1000, 0))];
    let start = |path: &str| warm_up(Trial::of(path, 1000, 0, |bot, _| bot), 1000);
    bots.extend(others.iter().map(|path| (path.as_str(), start(path))));
    compare(bots, ROUNDS);
}

/// Has the floors and these bots take turns, and prints a row for each. Gives the bots back.
fn compare(bots: Vec<(&str, Trial)>, rounds: usize) -> Vec<(&str, Trial)> {
    let floors = FLOORS.map(|flag| (&flag[2..], warm_up(Trial::floor(flag, 1000), 1000)));
    let mut trials: Vec<_> = floors.into_iter().chain(bots).collect();
    for turn in (0..trials.len()).cycle().take(rounds * trials.len()) {
        trials[turn].1.play(TURN, Some(GAP));
    }
    println!(
        "| Bot | Requests | CPU (µs) | To floor | To syncing floor | Median (ms) | p99 (ms) | MiB | Games rated |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let floors = [0, 1].map(|index| cpu(&trials[index].1.tally));
    for (name, trial) in &mut trials {
        report(name, trial, floors);
    }
    trials.split_off(FLOORS.len())
}

fn warm(live: u32, finished: u64) -> Trial {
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
fn report(name: &str, trial: &mut Trial, floors: [f64; 2]) {
    trial.tally.waits.sort();
    let (tally, memory) = (&trial.tally, trial.memory() / 1024.0);
    let requests = (tally.requests - tally.starts) as f64 / tally.waits.len() as f64;
    let [median, p99] =
        [50, 99].map(|percent| tally.waits[tally.waits.len() * percent / 100].as_secs_f64() * 1e3);
    let (cpu, [plain, syncing]) = (cpu(tally), floors.map(|floor| cpu(tally) / floor));
    println!(
        "| {name} | {requests:.3} | {cpu:.0} | {plain:.2} | {syncing:.2} | {median:.2} | {p99:.2} | {memory:.1} | {} |",
        tally.rated
    );
}

/// Prints the memory after each tenth of a million interactions on 1,000 live games.
/// It rises and falls with the rate of play, since an ended game is held for 30 s.
fn growth() {
    let mut trial = warm(1000, 0);
    for tenth in 1..=10 {
        trial.play(100_000, None);
        println!("after {} interactions: {:.1} MiB", tenth * 100_000, trial.memory() / 1024.0);
    }
}
