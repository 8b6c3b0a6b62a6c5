//! Seeded random play through every fault, on two processes that are killed at random moments.
//!
//! The seed fixes the choices, though not how the processes interleave. `C4_SOAK_SEED` changes it.

mod ledger;
mod players;
#[cfg(target_os = "linux")]
mod power;
mod trouble;

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::relay::Relay;
use crate::support::*;
use ledger::Ledger;
use players::Pair;

/// How many games go on at once.
const PAIRS: u64 = 24;

/// The games that have been accepted.
const BEGUN: &str = "SELECT count(*) FROM games WHERE status NOT IN ('challenge', 'lapsed')";

/// The channel and the player to move of each quick game that is that player's only one there.
const QUICK_TO_MOVE: &str = "SELECT channel || ' ' || player FROM (
    SELECT channel, CASE length(replace(moves, '-', '')) % 2 WHEN 0 THEN red ELSE yellow END AS player
    FROM games WHERE status = 'playing' AND state NOT LIKE '%\"1d\"%') AS quick
    WHERE (SELECT count(*) FROM games WHERE channel = quick.channel AND ended_at IS NULL AND player IN (red, yellow)) = 1
    AND NOT EXISTS (SELECT 1 FROM games WHERE channel = quick.channel AND teams = 1)";

on_both_engines!(in_short);

fn in_short(db: &Database) {
    soak(db, 80, 5);
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn in_full_on_sqlite() {
    soak(&Database::sqlite(), 1000, 50);
}

#[test]
#[ignore = "takes a quarter of an hour, and needs PostgreSQL at C4_TEST_POSTGRES"]
fn in_full_on_pg() {
    soak(&Database::postgres(), 1000, 50);
}

struct Soak<'a> {
    t: Table,
    /// The other shard's process. It changes places with the table's.
    other: Program,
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
    let quick = soak.play_until_a_quick_game_is_live();
    soak.assert_nothing_is_stuck(&quick);
    soak.ledger.take(&mut soak.t.world());
    println!("{begun} games, {kills} kills, {}", soak.ledger.audit(db));
    ledger::assert_nobody_is_named_in_another_server(&soak.t.world());
    soak.t.world().interactions.clear();
    // The table audits the log of one process, and so is given each in turn.
    let Soak { mut t, other, .. } = soak;
    t.audit();
    t.bot = other;
}

impl<'a> Soak<'a> {
    fn new(db: &'a Database) -> Self {
        let seed = std::env::var("C4_SOAK_SEED").map_or(4, |seed| seed.parse().unwrap());
        let server = Server::new();
        let relay = db.is_postgres().then(|| Relay::new(&server, &db.url));
        let url = relay.as_ref().map_or(&db.url, |relay| &relay.url);
        let mut t = Table::with(server.bot(url).env("C4_SHARDS", "0/2"), server);
        let other = t.server.bot(url).env("C4_SHARDS", "1/2").timeout(wait::TIMER_TIMEOUT).start();
        other.wait_for_log("commands registered");
        t.errors.push("the database failed");
        t.expected.extend(ledger::EXPLAINED);
        t.bot.timeout = wait::TIMER_TIMEOUT;
        t.world().network.use_real_latency();
        let pairs = (0..PAIRS).map(|index| Pair::new(index, &mut t.world())).collect();
        Self { ledger: Ledger::new(db), t, other, db, relay, rng: Rng::with_seed(seed), pairs }
    }

    /// Has every pair do something at once, amid trouble, and perhaps kills the bot meanwhile.
    fn round(&mut self, kill: bool) {
        if self.rng.bool() {
            std::mem::swap(&mut self.t.bot, &mut self.other);
        }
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

    /// Gives the rows of `QUICK_TO_MOVE`, of which a few rounds can leave none by chance.
    fn play_until_a_quick_game_is_live(&mut self) -> Vec<String> {
        let play = |_| {
            self.assert_everything_is_answered();
            Some(self.db.column(QUICK_TO_MOVE)).filter(|rows| !rows.is_empty())
        };
        (0..10).find_map(play).expect("no quick game would start")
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

    /// Asserts that each quick game in play shows its true board and takes a move, and that all then end.
    fn assert_nothing_is_stuck(&mut self, quick: &[String]) {
        for row in quick {
            let (channel, player) = row.split_once(' ').unwrap();
            self.t.channel = channel.parse().unwrap();
            self.assert_goes_on(player.parse().unwrap());
        }
        self.run_out_every_clock();
        self.t
            .bot
            .wait_until("the votes to go", || self.db.number("SELECT count(*) FROM votes") == 0);
        for bot in [&self.t.bot, &self.other] {
            bot.wait_for_page("/metrics", "c4_owed_boards 0\n");
        }
    }

    /// Skips to the last deadline until no game is left. One skip may not do: a vote that was open
    /// begins a new turn, and time that passed while a board was owed is given back.
    fn run_out_every_clock(&self) {
        let live = || self.db.column("SELECT state FROM games WHERE ended_at IS NULL");
        let have_ended = || {
            let Some(last) = live().iter().map(|state| due(state)).max() else { return Some(()) };
            let left = last.checked_sub(self.t.world().now())?;
            self.skip_on_both(left.as_secs() + 1);
            None
        };
        let report = || {
            let (now, health) = (self.t.world().now(), self.t.bot.get("/healthz"));
            let logs = [&self.t.bot, &self.other].map(Program::log_tail).join("\n");
            format!("At {now:?}: {:#?}\n{health}\n{logs}", live())
        };
        wait::wait_for("every game to end", self.t.bot.timeout, have_ended, report);
    }

    /// Lets time pass, and shows both processes that it has.
    fn skip_on_both(&self, seconds: u64) {
        self.t.world().skip(Duration::from_secs(seconds));
        for pair in self.pairs.iter().step_by(6) {
            self.t.say_in(MODERATOR, pair.channel, "/c4 help");
        }
    }

    /// Has a game's board posted and played on, unless its channel is gone or its time is up.
    fn assert_goes_on(&mut self, player: u64) {
        if !self.t.world().channels.contains_key(&self.t.channel) {
            return;
        }
        let board = self.t.say(player, "/c4 board");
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

/// Gives the deadline in a game's stored state.
fn due(state: &str) -> Duration {
    let state: serde_json::Value = serde_json::from_str(state).unwrap();
    Duration::from_millis(state["clock"]["due"].as_u64().unwrap())
}
