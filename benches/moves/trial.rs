//! One bot with a local Discord of its own, and people who click.

use std::collections::VecDeque;
use std::fs;
use std::time::{Duration, Instant, SystemTime};

use c4::rules::{Position, Variant};
use c4::sandbox::{Channel, Exchange, Message, World};
use fastrand::Rng;
use serde_json::json;

use crate::floor;
use crate::games::{self, Pair};
use crate::support::program::Program;
use crate::support::{Database, Server};

/// The most interactions that are left unanswered when there is no set pace.
const WINDOW: usize = 32;

/// What has been measured.
#[derive(Default)]
pub struct Tally {
    /// For each clicked move, the time from its event to its answer.
    pub waits: Vec<Duration>,
    /// The moves that took over 6 ms: when each was made, since 1970, and how long it took.
    pub stalls: Vec<(Duration, Duration)>,
    pub starts: usize,
    /// The games that ended with new ratings.
    pub rated: usize,
    pub requests: usize,
    pub cpu: Duration,
}

/// A bot and its players.
pub struct Trial {
    pub bot: Program,
    /// How long it took to come online.
    pub start_up: Duration,
    server: Server,
    /// The floor has none.
    db: Option<Database>,
    pairs: Vec<Pair>,
    rng: Rng,
    sent: usize,
    /// Each unanswered interaction, and the index of its pair.
    open: VecDeque<(u64, usize)>,
    pub tally: Tally,
}

impl Trial {
    /// Starts this build with so many live and finished games.
    pub fn new(live: u64, finished: u64) -> Self {
        Self::of(env!("CARGO_BIN_EXE_c4"), live, finished, |bot, _| bot)
    }

    /// Like [`Self::new`], with the c4 at this path, and a last change before it starts.
    pub fn of(
        c4: &str,
        live: u64,
        finished: u64,
        adjust: impl FnOnce(Program, &Database) -> Program,
    ) -> Self {
        let (server, pairs, mut rng) = setting(live);
        let db = games::database(c4, &pairs, finished, &mut rng);
        let bot = adjust(server.bot_at(c4, &db.url).env("C4_BACKUPS", "off"), &db);
        Self::start(bot, server, Some(db), pairs, rng)
    }

    /// Starts the floor that this flag names.
    pub fn floor(flag: &str, live: u64) -> Self {
        let (server, pairs, rng) = setting(live);
        let bot = Program::of(std::env::current_exe().unwrap(), &[flag, &server.discord.url()]);
        Self::start(bot, server, None, pairs, rng)
    }

    fn start(
        bot: Program,
        server: Server,
        db: Option<Database>,
        pairs: Vec<Pair>,
        rng: Rng,
    ) -> Self {
        let (started, bot) = (Instant::now(), bot.timeout(Duration::from_mins(1)).start());
        bot.wait_for_log(if db.is_some() { "commands registered" } else { "the floor is up" });
        server.discord.world().exchanges.clear();
        Self {
            bot,
            start_up: started.elapsed(),
            server,
            db,
            pairs,
            rng,
            sent: 0,
            open: VecDeque::new(),
            tally: Tally::default(),
        }
    }

    /// Sends this many interactions, to each pair in turn: one every `gap`, or as fast as can be.
    pub fn play(&mut self, count: u32, gap: Option<Duration>) {
        let (started, cpu) = (Instant::now(), self.cpu());
        for index in 0..count {
            std::thread::sleep((gap.unwrap_or_default() * index).saturating_sub(started.elapsed()));
            self.collect(gap.map_or(WINDOW, |_| self.pairs.len() - 1));
            self.send();
        }
        self.collect(0);
        self.tally.cpu += self.cpu().saturating_sub(cpu);
    }

    /// Gives the bot's resident memory, in KiB.
    pub fn memory(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.bot.id())).unwrap();
        status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// Gives the processor time of all the bot's threads, in the kernel too.
    fn cpu(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.bot.id())).unwrap();
        let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
        Duration::from_millis(ticks.map(|ticks| 10 * ticks.parse::<u64>().unwrap()).sum())
    }

    /// Has the next pair click a move, or start again if its game is over.
    fn send(&mut self) {
        let index = self.sent % self.pairs.len();
        let (pair, mut world) = (&mut self.pairs[index], self.server.discord.world());
        let id = if pair.position.outcome().is_some() && self.db.is_some() {
            start(&mut world, pair)
        } else {
            click(&mut world, pair, &mut self.rng)
        };
        self.sent += 1;
        self.open.push_back((id, index));
    }

    /// Takes in the answers that have come, waiting until no more than `most` are open.
    fn collect(&mut self, most: usize) {
        while let Some(&(id, index)) = self.open.front() {
            let is_answered = |world: &World| world.interactions[&id].response.map(drop);
            if self.open.len() <= most && is_answered(&self.server.discord.world()).is_none() {
                return;
            }
            let answer = async {
                tokio::time::timeout(Duration::from_secs(5), self.server.discord.until(is_answered))
                    .await
            };
            self.server
                .runtime
                .block_on(answer)
                .unwrap_or_else(|_| panic!("no answer: {}", self.bot.log()));
            self.note(id, index);
            self.open.pop_front();
        }
    }

    /// Counts an answer, which must be the board that was asked for.
    fn note(&mut self, id: u64, index: usize) {
        let (mut world, pair) = (self.server.discord.world(), &mut self.pairs[index]);
        let interaction = world.interactions.remove(&id).unwrap();
        // Pinging a starter who has waited, and naming a repeated challenge's players, are no part of a move.
        let is_for_start = |sent: &Exchange| {
            let is_naming =
                sent.body["content"].as_str().is_some_and(|it| it.contains(" challenges "));
            let is_ping = sent.method == "DELETE"
                || sent.method == "POST" && sent.path.contains("/webhooks/");
            is_ping || sent.method == "PATCH" && is_naming
        };
        self.tally.requests += world.exchanges.drain(..).filter(|sent| !is_for_start(sent)).count();
        let (board, (kind, wait)) =
            (&world.messages[&interaction.original.unwrap()], interaction.response.unwrap());
        assert_eq!((board.only_for, kind == 7), (None, interaction.clicked.is_some()), "{board:?}");
        if interaction.clicked.is_some() {
            assert!(
                self.db.is_none() || crate::support::pieces(board) == pair.position.moves().len()
            );
            self.tally.rated += usize::from(board.content.contains("Ratings:"));
            if wait > Duration::from_millis(6) {
                let age = world.now().saturating_sub(interaction.made_at);
                let made_at = SystemTime::UNIX_EPOCH.elapsed().unwrap().saturating_sub(age);
                self.tally.stalls.push((made_at, wait));
            }
            return self.tally.waits.push(wait);
        }
        let button = board.controls().next().unwrap()["custom_id"].as_str().unwrap();
        pair.game = u64::from_str_radix(button.split(':').nth(1).unwrap(), 16).unwrap();
        pair.message = board.id;
        pair.swapped = board.content.contains(&format!("🟡 <@{}>", pair.player(0)));
        self.tally.starts += 1;
    }
}

/// Gives a Discord with this many pairs, each in a channel of its own.
fn setting(live: u64) -> (Server, Vec<Pair>, Rng) {
    let (server, mut rng) = (Server::new(), Rng::with_seed(1));
    let pairs: Vec<Pair> = (0..live).map(|number| Pair::new(number, &mut rng)).collect();
    server
        .discord
        .world()
        .channels
        .extend(pairs.iter().map(|pair| (pair.channel, Channel::default())));
    (server, pairs, rng)
}

/// Starts a pair's next game, and gives the interaction.
fn start(world: &mut World, pair: &mut Pair) -> u64 {
    world.messages.remove(&pair.message);
    (pair.position, pair.swapped) = (Position::new(Variant::Classic), false);
    let line = format!("/c4 start <@{}> clock:1d", pair.player(1));
    world.type_command(pair.player(0), pair.channel, &line).unwrap()
}

/// Clicks a pair's next move, and gives the interaction.
fn click(world: &mut World, pair: &mut Pair, rng: &mut Rng) -> u64 {
    if pair.position.outcome().is_some() {
        pair.position = Position::new(Variant::Classic);
    }
    let (revision, choice) = (pair.position.moves().len(), games::play(&mut pair.position, rng));
    let blank = Message { id: pair.message, channel: pair.channel, ..Message::default() };
    world.messages.entry(pair.message).or_insert_with(|| {
        let components = floor::buttons().iter().map(|row| json!(row)).collect();
        Message { content: floor::BOARD.clone(), components, ..blank.clone() }
    });
    let id = format!("1:{:x}:play:{}:{revision}", pair.game, choice.number());
    let data = json!({ "component_type": 2, "custom_id": id });
    world.interact(pair.player(revision), pair.channel, Some(&blank), data)
}
