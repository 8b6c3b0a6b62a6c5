//! The files that were recorded with a release, and starting today's bot on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use c4::sandbox::{Channel, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::*;

/// A button that the release posted, who is to press it, and where.
#[derive(Serialize, Deserialize)]
pub struct Button {
    pub name: String,
    pub id: String,
    pub user: u64,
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
        let lines: Vec<Value> = parse_lines(&self.export());
        let end = lines.iter().filter_map(|line| line["uptime"]["until"].as_u64()).max().unwrap();
        end.max(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis().try_into().unwrap())
    }

    /// Gives the database with its open tournaments made, and its servers left, at `now`.
    ///
    /// Those expire after 7 and 30 days even while the bot is down. No other date is changed.
    pub fn database_as_of(&self, now: u64) -> Database {
        let db = self.database();
        db.run(&format!(
            "UPDATE guilds SET removed_at = {now} WHERE removed_at IS NOT NULL;
             UPDATE tournaments SET created_at = {now}, due_at = due_at + ({now} - created_at),
                 state = replace(state, CAST(created_at AS TEXT), '{now}') WHERE stage = 'open'"
        ));
        db
    }

    /// Gives the export with the same dates changed as in [`Self::database_as_of`].
    pub fn export_as_of(&self, now: u64) -> String {
        let renew = |text: &str| {
            let line: Value = serde_json::from_str(text).unwrap();
            let date = match &line["tournament"] {
                open if open["stage"] == "open" => open["created_at"].as_u64(),
                _ => line["guild"]["removed_at"].as_u64(),
            };
            date.map_or(text.to_owned(), |date| text.replace(&date.to_string(), &now.to_string()))
        };
        self.export().lines().map(renew).collect::<Vec<_>>().join("\n")
    }

    /// Starts today's bot on `db`, in a Discord that has the recorded channels and messages.
    pub fn start_bot(&self, db: &Database) -> Table {
        let server = Server::new();
        self.restore(&mut server.discord.world());
        let mut t = Table::with(server.bot(&db.url), server);
        // The last boards are redrawn, even in a server that has since removed the bot.
        t.expected.push(50001);
        t
    }

    fn restore(&self, world: &mut World) {
        world.user_install = true;
        world.skip(Duration::from_millis(self.now()).saturating_sub(world.now()));
        for saved in parse_lines(&self.read("channels.jsonl")) {
            let SavedChannel { id, guild, parent, is_dm, user_install, removed } = saved;
            let usual = Channel::default();
            let channel = Channel { is_dm, parent, guild, removed, user_install, ..usual };
            world.channels.insert(id, channel);
        }
        for saved in parse_lines(&self.read("messages.jsonl")) {
            let SavedMessage { id, channel, only_for, content, components } = saved;
            let blank = Message::default();
            let message = Message { id, channel, content, components, only_for, ..blank };
            world.messages.insert(id, message);
        }
    }

    fn read(&self, name: &str) -> String {
        let path = self.folder.join(name);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }
}
