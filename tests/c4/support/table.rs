//! The real bot against the local Discord, with people to play it.

use std::collections::{BTreeMap, HashSet};
use std::panic::Location;
use std::time::Duration;

use c4::sandbox::{Channel, Discord, Exchange, Fault, Message, TOKEN, User, World};
use parking_lot::{Mutex, MutexGuard};
use tokio::runtime::Runtime;

use super::program::Program;
use super::wait::{source_at, wait_for_future};
use super::{Database, readable, schema, tiles};

/// People are 1 to 99, and a mention of Alice is `<@1>`.
pub const ALICE: u64 = 1;
pub const BOB: u64 = 2;
pub const CAROL: u64 = 3;
pub const ADMIN: u64 = 97;
pub const MODERATOR: u64 = 98;
pub const OTHER_BOT: u64 = 99;

pub const MAIN: u64 = 701;
pub const SIDE: u64 = 702;
pub const DM: u64 = 703;

/// Discord lets a bot in once in this time, so this much is skipped before each start.
pub const BETWEEN_STARTS: Duration = Duration::from_secs(5);

/// The start of 2015 in milliseconds, from which Discord's ids count.
const EPOCH: u64 = 1_420_070_400_000;

pub const WITH_METRICS: [&str; 2] = ["--http-addr", "127.0.0.1:0"];

/// The names in the ids of the buttons that the bot ignores just after some other press.
const GUARDED: [&str; 13] = [
    "clue",
    "winner",
    "together",
    "rematch",
    "other-level",
    "next",
    "replay",
    "block",
    "share",
    "puzzle",
    "answer",
    "give-up",
    "skip",
];

/// A local Discord with people and channels, usable from a test that is not async.
pub struct Server {
    pub discord: Discord,
    pub runtime: Runtime,
}

impl Server {
    pub fn new() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let discord = runtime.block_on(Discord::start()).unwrap();
        let mut world = discord.world();
        world.users.extend((1..=OTHER_BOT).map(|id| {
            let permissions = u64::from(id == MODERATOR) << 13 | u64::from(id == ADMIN) << 5;
            (
                id,
                User {
                    name: format!("Player {id}"),
                    is_bot: id == OTHER_BOT,
                    permissions,
                    ..User::default()
                },
            )
        }));
        world.channels.extend(
            [MAIN, SIDE, DM].map(|id| (id, Channel { is_dm: id == DM, ..Channel::default() })),
        );
        tiles::add(&mut world, 1_500_000_000_000_000_000);
        drop(world);
        Self { discord, runtime }
    }

    /// Gives the program, pointed at this Discord but with no token yet.
    pub fn program(&self, args: &[&str]) -> Program {
        self.point_at(Program::new(args))
    }

    /// Gives the bot, on a database and with `/metrics` on.
    pub fn bot(&self, database: &str) -> Program {
        self.bot_at(env!("CARGO_BIN_EXE_c4"), database)
    }

    /// Like [`Self::bot`], with the build at this path.
    pub fn bot_at(&self, c4: &str, database: &str) -> Program {
        let program = Program::of(c4, &["--token", TOKEN, "--http-addr", "127.0.0.1:0"]);
        self.point_at(program).env("DATABASE_URL", database)
    }

    fn point_at(&self, program: Program) -> Program {
        self.discord.world().skip(BETWEEN_STARTS);
        program.env("DISCORD_API_URL", &self.discord.url())
    }
}

/// A running bot. The messages that it gives are [`readable`]. When this is dropped, everything that the bot did is audited.
pub struct Table {
    pub bot: Program,
    pub server: Server,
    /// Where commands are typed.
    pub channel: u64,
    /// The error codes that this test expects the bot to meet.
    pub expected: Vec<u32>,
    /// The interactions that this test expects to go unanswered.
    pub lost: Vec<u64>,
    /// The words of the errors that this test expects in the log.
    pub errors: Vec<&'static str>,
    own_database: Option<Database>,
    interactions_before_start: usize,
    /// Who has pressed which button of which message.
    pressed: Mutex<HashSet<(u64, u64, String)>>,
    /// The last guarded button that was pressed, and how many interactions that made.
    last_guarded: Mutex<(String, usize)>,
}

impl Table {
    /// Gives a bot on PostgreSQL if the tests have one, and else on its default database.
    #[track_caller]
    pub fn new() -> Self {
        if std::env::var_os("C4_TEST_POSTGRES").is_none() {
            return Self::by_default(&WITH_METRICS);
        }
        let db = Database::postgres();
        let mut table = Self::on(&db);
        table.own_database = Some(db);
        table
    }

    /// Gives a bot with no settings but its token.
    #[track_caller]
    pub fn plain() -> Self {
        Self::by_default(&[])
    }

    #[track_caller]
    fn by_default(args: &[&str]) -> Self {
        let server = Server::new();
        Self::with(server.program(args).env("DISCORD_TOKEN", TOKEN), server)
    }

    #[track_caller]
    pub fn on(db: &Database) -> Self {
        let server = Server::new();
        Self::with(server.bot(&db.url), server)
    }

    #[track_caller]
    pub fn with(program: Program, server: Server) -> Self {
        let mut table = Self::of(program, server);
        table.start();
        table
    }

    /// Gives a bot's table, and neither starts it nor waits for it.
    pub fn of(bot: Program, server: Server) -> Self {
        Self {
            bot,
            server,
            channel: MAIN,
            expected: Vec::new(),
            lost: Vec::new(),
            errors: Vec::new(),
            own_database: None,
            interactions_before_start: 0,
            pressed: Mutex::default(),
            last_guarded: Mutex::default(),
        }
    }

    /// Kills the bot if it runs, and starts it again after this many seconds, and at least five.
    #[track_caller]
    pub fn restart_after(&mut self, seconds: u64) {
        self.bot.kill();
        self.world().skip(Duration::from_secs(seconds).max(BETWEEN_STARTS));
        self.start();
    }

    /// Starts the bot, and waits until it has registered its commands and found any whole set of tiles.
    #[track_caller]
    fn start(&mut self) {
        let tiles = tiles::is_whole(&self.world()).then_some(tiles::READY);
        let interactions = self.world().interactions.len();
        self.interactions_before_start = interactions;
        let old_log = self.bot.log();
        self.bot.start_again();
        for words in tiles.into_iter().chain(["commands registered"]) {
            self.bot.wait_for_nth(old_log.matches(words).count() + 1, words);
        }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.server.discord.world()
    }

    /// Gives what `find` finds in Discord, once it does.
    #[track_caller]
    pub fn until<T>(&self, find: impl FnMut(&World) -> Option<T>) -> T {
        let caller = Location::caller();
        self.wait("this condition:", find, || source_at(caller) + &self.newest_messages())
    }

    /// Gives the message that an interaction made or updated, once it has.
    #[track_caller]
    pub fn answer(&self, interaction: u64) -> Message {
        let find = |world: &World| {
            let interaction = &world.interactions[&interaction];
            let original = ever_sent(world, interaction.original?);
            // This is what a slow command's private placeholder says while its public answer is sent.
            if original.content == "…" {
                return Some(readable(ever_sent(world, *interaction.follow_ups.first()?)));
            }
            (!original.loading && !interaction.deferred).then(|| readable(original))
        };
        self.wait("the answer to an interaction", find, || self.describe(interaction))
    }

    /// Gives an interaction's first follow-up message, once there is one.
    #[track_caller]
    pub fn follow_up(&self, interaction: u64) -> Message {
        let find = |world: &World| {
            Some(readable(ever_sent(world, *world.interactions[&interaction].follow_ups.first()?)))
        };
        self.wait("a follow-up to an interaction", find, || self.describe(interaction))
    }

    /// Gives the private answer to a click. It is a follow-up if the click was slow, or also
    /// mended its board.
    #[track_caller]
    pub fn refusal(&self, interaction: u64) -> Message {
        let first = self.answer(interaction);
        if first.only_for.is_some() { first } else { self.follow_up(interaction) }
    }

    /// Gives a message as it is once it passes a test.
    #[track_caller]
    pub fn once(&self, message: &Message, test: impl Fn(&Message) -> bool) -> Message {
        let caller = Location::caller();
        let find = |world: &World| Some(readable(&world.messages[&message.id])).filter(&test);
        self.wait("a message to pass this test:", find, || source_at(caller) + &self.quote(message))
    }

    #[track_caller]
    pub fn once_it_says(&self, message: &Message, words: &str) -> Message {
        let find = |world: &World| {
            Some(readable(&world.messages[&message.id])).filter(|now| now.content.contains(words))
        };
        self.wait(&format!("a message to say {words:?}"), find, || self.quote(message))
    }

    pub fn send(&self, user: u64, line: &str) -> u64 {
        self.world().type_command(user, self.channel, line).unwrap()
    }

    /// Types a command, and gives the answer.
    #[track_caller]
    pub fn say(&self, user: u64, line: &str) -> Message {
        self.answer(self.send(user, line))
    }

    /// Like [`Self::say`], in another channel.
    #[track_caller]
    pub fn say_in(&self, user: u64, channel: u64, line: &str) -> Message {
        let sent = self.world().type_command(user, channel, line).unwrap();
        self.answer(sent)
    }

    /// A button that the bot guards against a second tap is pressed after 2 s, as a person would.
    #[track_caller]
    pub fn tap(&self, user: u64, message: &Message, label: &str) -> u64 {
        let mut world = self.world();
        if button_id(message, label).split(':').any(|part| GUARDED.contains(&part)) {
            let (count, mut last) = (world.interactions.len(), self.last_guarded.lock());
            let is_repeat = last.0 == label && last.1 == count;
            world.skip(Duration::from_secs(if is_repeat { 0 } else { 2 }));
            *last = (label.to_owned(), count + 1);
        }
        let pressed = world.press(user, message, label);
        pressed.unwrap_or_else(|error| panic!("{label}: {error}: {message:?}"))
    }

    /// Presses a button, and gives the answer. A repeat waits for the bot to finish with the first
    /// press, since until then it would get no answer of its own.
    #[track_caller]
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        if !self.pressed.lock().insert((user, message.id, button_id(message, label).to_owned())) {
            self.wait_for_requests();
        }
        self.answer(self.tap(user, message, label))
    }

    /// Has Alice challenge Bob to a casual game, and gives the board after they have clicked these moves.
    #[track_caller]
    pub fn game(&self, moves: &str) -> Message {
        self.click_through(self.say(ALICE, "/c4 start <@2> rated:false"), moves)
    }

    /// Has Alice challenge Bob to a rated game, and gives the board after these moves.
    #[track_caller]
    pub fn rated_game(&self, moves: &str) -> Message {
        self.play(self.say(ALICE, "/c4 start <@2>"), moves)
    }

    /// Has whoever is to move on a board click each of these moves, and gives the board.
    #[track_caller]
    pub fn play(&self, mut board: Message, moves: &str) -> Message {
        for label in moves.chars() {
            let player = super::players(&board)[super::pieces(&board) % 2];
            board = self.press(player, &board, &label.to_string());
        }
        board
    }

    /// Has Alice and then Bob click moves in turn, and gives the board.
    #[track_caller]
    pub fn click_through(&self, board: Message, moves: &str) -> Message {
        self.click_as([ALICE, BOB], board, moves)
    }

    /// Has two people click moves in turn, in any theme and language, and gives the board.
    #[track_caller]
    pub fn click_as(&self, pair: [u64; 2], mut board: Message, moves: &str) -> Message {
        for (label, user) in moves.chars().zip(pair.into_iter().cycle()) {
            board = self.press(user, &board, &label.to_string());
        }
        board
    }

    /// Has Alice challenge Bob with a clock, and gives the board after these moves.
    #[track_caller]
    pub fn timed_game(&self, clock: &str, moves: &str) -> Message {
        self.click_through(
            self.say(ALICE, &format!("/c4 start <@2> clock:{clock} rated:false")),
            moves,
        )
    }

    /// Gives the name, the alt text and the bytes of a message's one file.
    #[track_caller]
    pub fn file_in(&self, message: &Message) -> (String, String, Vec<u8>) {
        let [file] = &message.attachments[..] else { panic!("{message:?}") };
        let text = |field: &str| file[field].as_str().unwrap().to_owned();
        (
            text("filename"),
            text("description"),
            self.world().files[&text("id").parse().unwrap()].to_vec(),
        )
    }

    /// Gives a message as it is now.
    pub fn now(&self, message: &Message) -> Message {
        readable(&self.world().messages[&message.id])
    }

    /// Asserts that a board's deadline is this many seconds off, less the time that tests take.
    #[track_caller]
    pub fn assert_left(&self, board: &Message, seconds: u64) {
        let left = super::deadline(board).saturating_sub(self.world().now().as_secs());
        assert!((seconds.saturating_sub(10)..=seconds + 1).contains(&left), "{left} s are left");
    }

    /// Lets time pass, and waits until the bot has stored that it was up for it.
    #[track_caller]
    pub fn skip_stored(&self, seconds: u64, db: &Database) {
        self.skip(seconds);
        self.wait_for_uptime(db);
    }

    /// Waits until the bot has stored that it was up for the last interaction.
    #[track_caller]
    pub fn wait_for_uptime(&self, db: &Database) {
        let moment = self.world().interactions.keys().max().map_or(0, |id| (id >> 22) + EPOCH);
        let is_stored = || db.number("SELECT max(last_at) FROM uptime") >= moment;
        self.bot.wait_until("the uptime to be stored", is_stored);
    }

    /// Waits until the bot has done what follows each answer since it started.
    #[track_caller]
    pub fn wait_for_requests(&self) {
        let sent = self.world().interactions.len() - self.interactions_before_start;
        self.bot.wait_until("every request to be counted", || {
            let page = self.bot.get("/metrics");
            let lines = page.lines().filter(|line| line.starts_with("c4_interactions_total"));
            let counts =
                lines.map(|line| line.rsplit_once(' ').unwrap().1.parse::<usize>().unwrap());
            counts.sum::<usize>() >= sent
        });
    }

    #[track_caller]
    pub fn wait_for_boards(&self) {
        self.bot.wait_for_page("/metrics", "\nc4_owed_boards 0\n");
    }

    /// Lets time pass once every board is drawn, since the time of one that is owed is given back.
    #[track_caller]
    pub fn skip(&self, seconds: u64) {
        self.wait_for_boards();
        self.skip_at_once(seconds);
    }

    /// Lets time pass, and has a bystander show the bot that it has.
    #[track_caller]
    pub fn skip_at_once(&self, seconds: u64) {
        self.world().skip(Duration::from_secs(seconds));
        self.say(MODERATOR, "/c4 help");
    }

    pub fn inject(&self, request: &str, fault: Fault) {
        self.world().faults.push((request.to_owned(), fault));
    }

    /// Gives everyone who has been notified so far, in order.
    pub fn pings(&self) -> Vec<String> {
        let world = self.world();
        let all: BTreeMap<_, _> = world.messages.iter().chain(&world.deleted).collect();
        all.into_values().flat_map(|message| message.pings.clone()).collect()
    }

    /// Gives the newest messages, for the report of a failed wait.
    pub fn newest_messages(&self) -> String {
        let world = self.world();
        let newest: Vec<_> = world.messages.values().rev().take(4).map(|it| &it.content).collect();
        format!("The newest messages, last first: {newest:#?}")
    }

    fn quote(&self, message: &Message) -> String {
        format!("It says:\n{}", self.now(message).content)
    }

    fn describe(&self, interaction: u64) -> String {
        let state = format!("{:?}", self.world().interactions[&interaction]);
        format!("{state}\n{}", self.newest_messages())
    }

    #[track_caller]
    fn wait<T>(
        &self,
        what: &str,
        find: impl FnMut(&World) -> Option<T>,
        last_seen: impl FnOnce() -> String,
    ) -> T {
        let Server { discord, runtime } = &self.server;
        let report = || format!("{}\n{}", last_seen(), self.bot.log_tail());
        wait_for_future(what, self.bot.timeout, runtime, discord.until(find), report)
    }

    pub fn audit(&self) {
        let (world, log) = (self.world(), self.bot.log());
        for exchange in world.exchanges.iter().filter(|it| !is_probe(it)) {
            // Asking whether a response was shown, or a channel is there, may get the answer no.
            let is_question = |code| exchange.method == "GET" && [10003, 10015].contains(&code);
            let is_expected = |code| self.expected.contains(&code) || is_question(code);
            let unexpected = exchange.rejected.as_ref().filter(|why| !is_expected(why.code));
            assert!(unexpected.is_none(), "{exchange:#?}");
            assert_eq!(schema::fault_in(&exchange.method, &exchange.path, &exchange.body), None);
        }
        for interaction in world.interactions.values() {
            assert!(
                interaction.response.is_some() || self.lost.contains(&interaction.id),
                "unanswered: {interaction:?}"
            );
        }
        for sign in [TOKEN, "interaction-token", "panicked"] {
            assert!(!log.contains(sign), "{log}");
        }
        for error in log.lines().filter(|line| line.contains("ERROR")) {
            assert!(self.errors.iter().any(|words| error.contains(words)), "{log}");
        }
    }
}

/// After a failed response, the bot tests that route with an empty one, which Discord must refuse.
pub fn is_probe(sent: &Exchange) -> bool {
    sent.path.ends_with("/callback") && sent.body == serde_json::json!({})
}

fn button_id<'a>(message: &'a Message, label: &str) -> &'a str {
    let button = message.controls().find(|it| it["label"] == label);
    button.and_then(|it| it["custom_id"].as_str()).unwrap_or_default()
}

/// Gives a message even if the bot has deleted it since.
fn ever_sent(world: &World, id: u64) -> &Message {
    world.messages.get(&id).unwrap_or_else(|| &world.deleted[&id])
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.audit();
        }
    }
}
