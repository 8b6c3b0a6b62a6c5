//! The files that were recorded with a release, and starting today's bot on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use c4::sandbox::{Channel, Role, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::calendar::Delay;
use crate::support::*;
use crate::tournaments::{MANAGE_ROLES, grant_bot};

pub const CHAMPION_ROLE: u64 = 602;
const ADMINS_ROLE: u64 = 607;

/// A button that the release posted, who is to press it, and where.
#[derive(Serialize, Deserialize)]
pub struct Button {
    pub name: String,
    pub id: String,
    pub user: u64,
    /// The first release stored no names.
    pub user_name: Option<String>,
    pub channel: u64,
    pub message: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedChannel {
    pub id: u64,
    pub guild: u64,
    pub parent: Option<u64>,
    pub is_dm: bool,
    pub user_install: bool,
    pub removed: bool,
}

/// Only a message with one of the listed buttons keeps its content and components.
#[derive(Serialize, Deserialize)]
pub struct SavedMessage {
    pub id: u64,
    pub channel: u64,
    pub only_for: Option<u64>,
    pub content: String,
    pub components: Vec<Value>,
}

/// What one release did on one engine.
pub struct Recording {
    pub folder: PathBuf,
}

pub fn releases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/c4/releases")
}

/// Gives the folder of each recorded release.
pub fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(releases_folder()).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = entries.filter(|it| it.is_dir() && !it.ends_with("recorder")).collect();
    assert!(!found.is_empty());
    found
}

pub fn parse_lines<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs `c4 import`, and gives whether it succeeded and what it printed.
pub fn import(db: &Database, export: &str) -> (bool, String) {
    db.program(&["import", "in"]).file("in", export).run("")
}

/// Gives an empty database of the same engine.
pub fn another(db: &Database) -> Database {
    if db.is_postgres() { Database::postgres() } else { Database::sqlite() }
}

/// Makes the champion's role, and lets the bot and the admin give it.
pub fn add_roles(t: &Table) {
    grant_bot(t, MANAGE_ROLES);
    let role = |position, permissions| Role { name: "role", position, permissions, managed: false };
    let mut world = t.world();
    world.guilds.roles.extend([(CHAMPION_ROLE, role(2, 0)), (ADMINS_ROLE, role(7, MANAGE_ROLES))]);
    world.users.get_mut(&ADMIN).unwrap().roles.push(ADMINS_ROLE);
}

impl Recording {
    pub fn of(release: &Path, engine: &Database) -> Self {
        Self { folder: release.join(engine.pick("sqlite", "postgres")) }
    }

    /// Gives every release's recording on one engine.
    pub fn all(engine: &Database) -> Vec<Self> {
        releases().iter().map(|release| Self::of(release, engine)).collect()
    }

    pub fn export(&self) -> String {
        self.read("export.jsonl")
    }

    pub fn buttons(&self) -> Vec<Button> {
        parse_lines(&self.read("buttons.jsonl"))
    }

    /// Gives a copy of the database, exactly as the release left it.
    pub fn database(&self) -> Database {
        if self.folder.ends_with("postgres") {
            let db = Database::postgres();
            db.run(&self.read("dump.sql"));
            return db;
        }
        let db = Database::sqlite();
        fs::copy(self.folder.join("database.sqlite"), db.folder.path().join("c4.db")).unwrap();
        db
    }

    /// Gives the present, in milliseconds. The recorder skips a day, so a new recording ends in the
    /// future, and then its end counts as the present.
    pub fn now(&self) -> u64 {
        self.end().max(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis().try_into().unwrap())
    }

    /// Gives the database with whatever goes by the calendar as far off at `now` as it was at the
    /// recording's end. `calendar.rs` lists those dates, and no other is changed.
    pub fn database_as_of(&self, now: u64) -> Database {
        let db = self.database();
        Delay(now - self.end()).apply_to_database(&db, &self.export());
        db
    }

    /// Gives the export with the same dates changed as in [`Self::database_as_of`].
    pub fn export_as_of(&self, now: u64) -> String {
        Delay(now - self.end()).apply_to_export(&self.export())
    }

    /// Starts today's bot on `db`, in a Discord that has the recorded channels and messages.
    pub fn start_bot(&self, db: &Database) -> Table {
        let server = Server::new();
        self.restore(&mut server.discord.world());
        let mut t = Table::with(server.bot(&db.url), server);
        // The last boards are redrawn, even in a server that has since removed the bot.
        t.expected.push(50001);
        // They go at 40 a second, which a stall of a fifth of a second bunches into a global 429.
        t.expected.push(0);
        t
    }

    fn restore(&self, world: &mut World) {
        world.application.user_install = true;
        world.skip(Duration::from_millis(self.now()).saturating_sub(world.now()));
        for saved in parse_lines(&self.read("channels.jsonl")) {
            let SavedChannel { id, guild, parent, is_dm, user_install, removed } = saved;
            let usual = Channel::default();
            let channel = Channel { is_dm, parent, guild, removed, user_install, ..usual };
            world.channels.insert(id, channel);
            // The bot made every thread, and the local Discord knows those by their names.
            world.channel_names.extend(parent.map(|_| (id, "Thread".to_owned())));
        }
        for saved in parse_lines(&self.read("messages.jsonl")) {
            let SavedMessage { id, channel, only_for, content, components } = saved;
            let blank = Message::default();
            let message = Message { id, channel, content, components, only_for, ..blank };
            world.messages.insert(id, message);
        }
    }

    fn end(&self) -> u64 {
        let lines: Vec<Value> = parse_lines(&self.export());
        lines.iter().filter_map(|line| line["uptime"]["until"].as_u64()).max().unwrap()
    }

    fn read(&self, name: &str) -> String {
        let path = self.folder.join(name);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }
}
