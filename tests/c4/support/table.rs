//! The real bot against the local Discord, with people to play it.

use std::time::Duration;

use c4::sandbox::{Channel, Discord, Fault, Message, TOKEN, User, World};
use parking_lot::MutexGuard;
use tokio::runtime::Runtime;

use super::program::{PATIENCE, Program, poll};
use super::{Database, schema};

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
        drop(world);
        Self { discord, runtime }
    }

    /// Gives the program, pointed at this Discord but with no token yet.
    pub fn program(&self, args: &[&str]) -> Program {
        self.discord.world().skip(BETWEEN_STARTS);
        Program::new(args).env("DISCORD_API_URL", &self.discord.url())
    }

    /// Gives the bot, on a database and with `/metrics` on.
    pub fn bot(&self, database: &str) -> Program {
        let program = self.program(&["--token", TOKEN, "--http-addr", "127.0.0.1:0"]);
        program.env("DATABASE_URL", database)
    }
}

/// A running bot. When this is dropped, everything that the bot did is audited.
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
}

impl Table {
    /// Gives a bot on PostgreSQL if the tests have one, and else with no settings but its token.
    pub fn new() -> Self {
        if std::env::var_os("C4_TEST_POSTGRES").is_none() {
            return Self::plain();
        }
        let db = Database::postgres();
        let mut table = Self::on(&db);
        table.own_database = Some(db);
        table
    }

    pub fn plain() -> Self {
        let server = Server::new();
        Self::with(server.program(&[]).env("DISCORD_TOKEN", TOKEN), server)
    }

    pub fn on(db: &Database) -> Self {
        let server = Server::new();
        Self::with(server.bot(&db.url), server)
    }

    pub fn with(program: Program, server: Server) -> Self {
        let bot = program.start();
        bot.wait_for_log("commands registered");
        Self::of(bot, server)
    }

    /// Gives the table of a bot that has been started.
    pub fn of(bot: Program, server: Server) -> Self {
        Self {
            bot,
            server,
            channel: MAIN,
            expected: Vec::new(),
            lost: Vec::new(),
            errors: Vec::new(),
            own_database: None,
        }
    }

    /// Kills the bot if it runs, and starts it again after this many seconds, and at least five.
    pub fn restart_after(&mut self, seconds: u64) {
        self.bot.kill();
        let starts = self.bot.log().matches("commands registered").count();
        self.world().skip(Duration::from_secs(seconds).max(BETWEEN_STARTS));
        self.bot.start_again();
        self.bot.wait_for_nth(starts + 1, "commands registered");
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.server.discord.world()
    }

    #[track_caller]
    pub fn until<T>(&self, find: impl FnMut(&World) -> Option<T>) -> T {
        let waiting =
            async { tokio::time::timeout(PATIENCE, self.server.discord.until(find)).await };
        let Ok(found) = self.server.runtime.block_on(waiting) else {
            let world = self.world();
            let last: Vec<_> =
                world.messages.values().rev().take(8).map(|it| &it.content).collect();
            panic!("it never happened. The newest messages: {last:#?}\n{}", self.bot.log());
        };
        found
    }

    /// Gives the message that an interaction made or updated, once it has.
    pub fn answer(&self, interaction: u64) -> Message {
        self.until(|world| {
            let interaction = &world.interactions[&interaction];
            let original = &world.messages[&interaction.original?];
            (!original.loading && !interaction.deferred).then(|| original.clone())
        })
    }

    /// Gives an interaction's first follow-up message, once there is one.
    pub fn follow_up(&self, interaction: u64) -> Message {
        self.until(|world| {
            Some(world.messages[world.interactions[&interaction].follow_ups.first()?].clone())
        })
    }

    /// Gives a message as it is once it passes a test.
    #[track_caller]
    pub fn once(&self, message: &Message, test: impl Fn(&Message) -> bool) -> Message {
        self.until(|world| Some(&world.messages[&message.id]).filter(|now| test(now)).cloned())
    }

    #[track_caller]
    pub fn once_it_says(&self, message: &Message, words: &str) -> Message {
        self.once(message, |now| now.content.contains(words))
    }

    pub fn send(&self, user: u64, line: &str) -> u64 {
        self.world().type_command(user, self.channel, line).unwrap()
    }

    /// Types a command, and gives the answer.
    pub fn say(&self, user: u64, line: &str) -> Message {
        self.answer(self.send(user, line))
    }

    #[track_caller]
    pub fn tap(&self, user: u64, message: &Message, label: &str) -> u64 {
        self.world().press(user, message, label).unwrap()
    }

    /// Presses a button, and gives the answer.
    #[track_caller]
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.answer(self.tap(user, message, label))
    }

    /// Has Alice challenge Bob to a casual game, and gives the board after they have clicked these moves.
    pub fn game(&self, moves: &str) -> Message {
        self.click_through(self.say(ALICE, "/c4 start <@2> rated:false"), moves)
    }

    /// Has Alice challenge Bob to a rated game, and gives the board after these moves.
    pub fn rated_game(&self, moves: &str) -> Message {
        self.play(self.say(ALICE, "/c4 start <@2>"), moves)
    }

    /// Has whoever is to move on a board click each of these moves, and gives the board.
    pub fn play(&self, board: Message, moves: &str) -> Message {
        let click = |board: Message, label: char| {
            self.press(
                super::players(&board)[super::pieces(&board) % 2],
                &board,
                &label.to_string(),
            )
        };
        moves.chars().fold(board, click)
    }

    /// Has Alice and then Bob click moves in turn, and gives the board.
    pub fn click_through(&self, board: Message, moves: &str) -> Message {
        let turns = moves.chars().zip([ALICE, BOB].into_iter().cycle());
        turns.fold(board, |board, (label, user)| self.press(user, &board, &label.to_string()))
    }

    /// Has Alice challenge Bob with a clock, and gives the board after these moves.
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
        self.world().messages[&message.id].clone()
    }

    /// Asserts that a board's deadline is this many seconds off, less the time that tests take.
    #[track_caller]
    pub fn assert_left(&self, board: &Message, seconds: u64) {
        let left = super::deadline(board).saturating_sub(self.world().now().as_secs());
        assert!((seconds.saturating_sub(10)..=seconds + 1).contains(&left), "{left} s are left");
    }

    /// Lets time pass, and waits until the bot has stored that it was up for it.
    pub fn skip_stored(&self, seconds: u64, db: &Database) {
        let moment = u64::try_from(self.world().now().as_millis()).unwrap() + seconds * 1000;
        self.skip(seconds);
        poll(|| (db.number("SELECT max(last_at) FROM uptime") >= moment).then_some(())).unwrap();
    }

    /// Lets time pass, and has a bystander show the bot that it has.
    pub fn skip(&self, seconds: u64) {
        self.world().skip(Duration::from_secs(seconds));
        self.say(MODERATOR, "/c4 help");
    }

    pub fn inject(&self, request: &str, fault: Fault) {
        self.world().faults.push((request.to_owned(), fault));
    }

    /// Gives everyone who has been notified so far, in order.
    pub fn pings(&self) -> Vec<String> {
        self.world().messages.values().flat_map(|message| message.pings.clone()).collect()
    }

    fn audit(&self) {
        let (world, log) = (self.world(), self.bot.log());
        for exchange in &world.exchanges {
            let unexpected =
                exchange.rejected.as_ref().filter(|why| !self.expected.contains(&why.code));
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

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.audit();
        }
    }
}
