//! The local Discord that the tests start from, with its people and channels.

use std::time::Duration;

use c4::sandbox::{Channel, Discord, TOKEN, User};
use tokio::runtime::Runtime;

use super::program::Program;
use super::tiles;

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

pub const WITH_METRICS: [&str; 2] = ["--http-addr", "127.0.0.1:0"];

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
        let program = Program::of(c4, &[["--token", TOKEN], WITH_METRICS].concat());
        self.point_at(program).env("DATABASE_URL", database)
    }

    fn point_at(&self, program: Program) -> Program {
        self.discord.world().skip(BETWEEN_STARTS);
        program.env("DISCORD_API_URL", &self.discord.url())
    }
}
