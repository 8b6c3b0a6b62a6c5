//! The real bot against the local Discord, with people to play it.

mod actions;
mod answers;
mod audit;
mod time;

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use c4::sandbox::{Fault, Message, TOKEN, World};
use parking_lot::{Mutex, MutexGuard};

use super::program::Program;
use super::{BETWEEN_STARTS, Database, MAIN, Server, WITH_METRICS, readable, tiles};
pub use audit::is_probe;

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

    pub fn inject(&self, request: &str, fault: Fault) {
        self.world().faults.push((request.to_owned(), fault));
    }

    /// Gives everyone who has been notified so far, in order.
    pub fn pings(&self) -> Vec<String> {
        let world = self.world();
        let all: BTreeMap<_, _> = world.messages.iter().chain(&world.deleted).collect();
        all.into_values().flat_map(|message| message.pings.clone()).collect()
    }
}
