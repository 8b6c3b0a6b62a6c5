//! Seeded random play through every fault, with kills at random moments.
//!
//! The seed fixes the choices, though not how the processes interleave. `C4_SOAK_SEED` changes it.

mod ledger;
mod players;
mod trouble;

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::support::database::on_both_engines;
use crate::support::relay::Relay;
use crate::support::*;
use ledger::Ledger;
use players::Pair;

/// How many games go on at once.
const PAIRS: u64 = 24;

/// The games that have been accepted.
const BEGUN: &str = "SELECT count(*) FROM games WHERE status NOT IN ('challenge', 'lapsed')";

on_both_engines!(in_short);

fn in_short(db: &Database) {
    soak(db, 80, 5);
}

#[test]
#[ignore = "takes several minutes"]
fn in_full_on_sqlite() {
    soak(&Database::sqlite(), 1000, 50);
}

#[test]
#[ignore = "takes several minutes, and needs PostgreSQL at C4_TEST_POSTGRES"]
fn in_full_on_pg() {
    soak(&Database::postgres(), 1000, 50);
}

struct Soak<'a> {
    t: Table,
    db: &'a Database,
    relay: Option<Relay>,
    rng: Rng,
    pairs: Vec<Pair>,
    ledger: Ledger,
}

fn soak(db: &Database, games: u64, kills: u64) {
    let mut soak = Soak::new(db);
    let mut moments: Vec<u64> = (0..kills).map(|_| soak.rng.u64(..games)).collect();
    moments.sort_by(|a, b| b.cmp(a));
    let mut begun = 0;
    while begun < games || !moments.is_empty() {
        soak.round(moments.pop_if(|&mut moment| moment <= begun).is_some());
        begun = db.number(BEGUN);
    }
    soak.calm();
    soak.assert_everything_is_answered();
    soak.assert_nothing_is_stuck();
    soak.ledger.take(&mut soak.t.world());
    println!("{begun} games, {kills} kills, {}", soak.ledger.audit(db));
    soak.t.world().interactions.clear();
}

impl<'a> Soak<'a> {
    fn new(db: &'a Database) -> Self {
        let seed = std::env::var("C4_SOAK_SEED").map_or(4, |seed| seed.parse().unwrap());
        let server = Server::new();
        let relay = db.is_postgres().then(|| Relay::new(&server, &db.url));
        let mut t =
            Table::with(server.bot(relay.as_ref().map_or(&db.url, |relay| &relay.url)), server);
        t.errors.push("the database failed");
        t.expected.extend(ledger::EXPLAINED);
        t.bot.timeout = wait::TIMER_TIMEOUT;
        t.world().use_real_latency();
        let pairs = (0..PAIRS).map(|index| Pair::new(index, &mut t.world())).collect();
        Self { ledger: Ledger::new(db), t, db, relay, rng: Rng::with_seed(seed), pairs }
    }

    /// Has every pair do something at once, amid trouble, and perhaps kills the bot meanwhile.
    fn round(&mut self, kill: bool) {
        self.make_trouble();
        let mut sent = Vec::new();
        for pair in &self.pairs {
            sent.extend(pair.act(&mut self.t.world(), &mut self.rng, &mut self.ledger));
        }
        if kill {
            std::thread::sleep(Duration::from_micros(self.rng.u64(..40_000)));
            self.t.restart_after(self.rng.u64(..600));
        }
        self.wait_for(&sent);
        self.ledger.take(&mut self.t.world());
        self.t.world().skip(Duration::from_millis(300));
    }

    /// Waits a little for answers. Those that a fault holds up run on into later rounds.
    fn wait_for(&self, sent: &[u64]) {
        let (started, is_open) =
            (Instant::now(), |id: &&u64| self.t.world().interactions[id].response.is_none());
        while sent.iter().filter(is_open).count() > 2
            && started.elapsed() < Duration::from_millis(500)
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Plays some rounds with no trouble, in which no interaction may go unanswered.
    fn assert_everything_is_answered(&mut self) {
        for pair in self.pairs.iter().cycle().take(5 * self.pairs.len()) {
            let sent = pair.act(&mut self.t.world(), &mut self.rng, &mut self.ledger);
            self.t.until(|world| {
                sent.iter().all(|id| world.interactions[id].response.is_some()).then_some(())
            });
        }
    }

    /// Asserts that each game in play shows its true board and takes a move, and that all then end.
    fn assert_nothing_is_stuck(&mut self) {
        let live = self.db.column("SELECT channel || ' ' || red FROM games WHERE status = 'playing' AND red > 0 AND yellow > 0");
        assert!(!live.is_empty());
        for row in live {
            let (channel, red) = row.split_once(' ').unwrap();
            self.t.channel = channel.parse().unwrap();
            self.assert_goes_on(red.parse().unwrap());
        }
        self.t.channel = MAIN;
        self.t.skip(2 * 86_400);
        let live = || self.db.number("SELECT count(*) FROM games WHERE ended_at IS NULL");
        self.t.bot.wait_until("every game to end", || live() == 0);
        self.t.bot.wait_for_page("/metrics", "c4_owed_boards 0\n");
    }

    /// Has a game's board posted and played on, unless its channel is gone or its time is up.
    fn assert_goes_on(&mut self, red: u64) {
        if !self.t.world().channels.contains_key(&self.t.channel) {
            return;
        }
        let board = self.t.say(red, "/c4 board");
        let Some((user, button)) = players::next_move(&board, &mut self.rng) else {
            return assert!(board.content.contains("time"), "{board:?}");
        };
        let click = self.ledger.click(&mut self.t.world(), user, &board, &button);
        let next = self.t.answer(click);
        assert!(
            next.id == board.id && next.content != board.content || next.content.contains("over"),
            "{next:?}"
        );
    }
}
