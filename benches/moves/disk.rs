//! Moves on a slow disk, and while a large database is backed up.

use std::time::{Duration, Instant};

use crate::support::Database;
use crate::support::disk::Disk;
use crate::support::program::Program;
use crate::trial::{Tally, Trial};
use crate::{GAP, TURN};

const C4: &str = env!("CARGO_BIN_EXE_c4");

/// Plays for two minutes on a disk whose every sync takes 30 ms.
/// The slowest moves are those that meet a restart of SQLite's log, which takes three more syncs.
pub fn slow() {
    let disk = Disk::new();
    let mut trial = Trial::of(C4, 1000, 0, |bot, _| disk.slow(bot, 30));
    let started = Instant::now();
    trial.play(12 * TURN, Some(GAP));
    let rate = f64::from(12 * TURN) / started.elapsed().as_secs_f64();
    println!("a sync takes 30 ms, {rate:.0} interactions a second: {}", waits(&mut trial.tally));
}

/// Starts on 3,000,000 finished games, and plays until their first backup is made.
pub fn backup() {
    let with_backups = |bot: Program, db: &Database| {
        multiply_finished_games(db, 100);
        let mib = db.file("c4.db").metadata().unwrap().len() >> 20;
        println!("{} games, in {mib} MiB", db.number("SELECT count(*) FROM games"));
        bot.env("C4_BACKUPS", "backups")
    };
    let mut trial = Trial::of(C4, 1000, 30_000, with_backups);
    println!("online after {:.2?}", trial.start_up);
    let started = Instant::now();
    while !trial.bot.log().contains("backed up") {
        trial.play(TURN / 5, Some(GAP));
    }
    println!("{}", trial.bot.log().lines().find(|line| line.contains("backed up")).unwrap());
    println!("during the {:.0?} of that backup: {}", started.elapsed(), waits(&mut trial.tally));
}

fn multiply_finished_games(db: &Database, times: u64) {
    let same = "guild, channel, message, red, yellow, board, moves, state, version, status";
    db.run(&format!(
        "PRAGMA cache_size = -2000000; PRAGMA synchronous = OFF;
         WITH RECURSIVE copies (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {times})
         INSERT INTO games (id, ended_at, {same}) SELECT id + n, ended_at - n * 60000, {same}
         FROM games CROSS JOIN copies WHERE ended_at IS NOT NULL;
         DELETE FROM uncounted"
    ));
}

fn waits(Tally { waits, .. }: &mut Tally) -> String {
    waits.sort();
    let [median, p99, longest] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    let late = waits.iter().filter(|wait| **wait > Duration::from_millis(100)).count();
    format!(
        "median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}; {late} of {} moves over 100 ms",
        waits.len()
    )
}
