//! Power cuts in the middle of mixed play. Every board that was shown has to survive them.

use std::time::Duration;

use fastrand::Rng;

use super::PAIRS;
use super::ledger::{self, Ledger};
use super::players::Pair;
use crate::support::disk::Disk;
use crate::support::*;

#[test]
fn every_board_that_was_shown_survives_power_cuts_on_sqlite() {
    survive(30);
}

#[test]
#[ignore = "takes minutes"]
fn power_cuts_on_sqlite_in_full() {
    survive(200);
}

fn survive(cuts: usize) {
    let (db, server, disk, mut rng) =
        (Database::sqlite(), Server::new(), Disk::new(), Rng::with_seed(7));
    let mut t = Table::with(disk.watch(server.bot(&db.url), db.folder.path()), server);
    t.expected.extend(ledger::EXPLAINED);
    let pairs: Vec<_> = (0..PAIRS).map(|index| Pair::new(index, &mut t.world())).collect();
    let mut ledger = Ledger::new(&db);
    // This commit syncs the ledger's table too.
    t.say(MODERATOR, "/c4 prefs pings:never");
    let mut cuts_that_dropped_writes = 0;
    for _ in 0..cuts {
        play(&t, &pairs, &mut rng, &mut ledger);
        t.bot.kill();
        cuts_that_dropped_writes += usize::from(disk.cut_power(db.folder.path()));
        t.restart_after(5);
        ledger.take(&mut t.world());
    }
    t.bot.kill();
    println!("{cuts_that_dropped_writes} cuts dropped writes; {}", ledger.audit(&db));
    assert!(cuts_that_dropped_writes > 0);
    assert_eq!(db.column("SELECT * FROM pragma_integrity_check"), ["ok"]);
    t.world().interactions.clear();
}

/// Has every pair act a few times, and returns while the last of that is still being answered.
fn play(t: &Table, pairs: &[Pair], rng: &mut Rng, ledger: &mut Ledger) {
    for _ in 0..3 {
        for pair in pairs {
            pair.act(&mut t.world(), rng, ledger);
        }
        std::thread::sleep(Duration::from_micros(rng.u64(..100_000)));
    }
}
