//! Writing a recording's files.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Serialize;
use serde_json::Value;

use super::driver::Driver;
use crate::releases::recording::{SavedChannel, SavedMessage};
use crate::support::*;

pub fn save_database(db: &Database, folder: &Path) {
    if db.is_postgres() {
        fs::write(folder.join("dump.sql"), dump(db)).unwrap();
    } else {
        db.run("PRAGMA wal_checkpoint(TRUNCATE)");
        fs::copy(db.folder.path().join("c4.db"), folder.join("database.sqlite")).unwrap();
    }
}

/// Gives a dump with none of psql's own commands, so that any client can load it.
fn dump(db: &Database) -> String {
    let output =
        Command::new("pg_dump").args(["--inserts", "--no-owner", &db.url]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let sql = String::from_utf8(output.stdout).unwrap();
    sql.split_inclusive('\n').filter(|line| !line.starts_with('\\')).collect()
}

pub fn save_discord(driver: &Driver, folder: &Path) {
    let world = driver.t.world();
    let channels = world.channels.iter().map(|(&id, channel)| SavedChannel {
        id,
        guild: channel.guild,
        parent: channel.parent,
        is_dm: channel.is_dm,
        user_install: channel.user_install,
        removed: channel.removed,
    });
    let messages =
        world.messages.values().filter_map(|&Message { id, channel, only_for, .. }| {
            let kept = driver.messages.get(&id);
            let Message { content, components, .. } = kept.cloned().unwrap_or_default();
            let saved = SavedMessage { id, channel, only_for, content, components };
            (kept.is_some() || only_for.is_none()).then_some(saved)
        });
    save_lines(&folder.join("channels.jsonl"), channels);
    save_lines(&folder.join("messages.jsonl"), messages);
    save_lines(&folder.join("buttons.jsonl"), driver.buttons.iter());
}

pub fn save_commands(commands: &[Value], release: &Path) {
    let mut commands = Value::from(commands);
    drop_ids_and_translations(&mut commands);
    fs::write(release.join("commands.json"), format!("{commands:#}\n")).unwrap();
}

fn drop_ids_and_translations(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_ids_and_translations),
        Value::Object(fields) => {
            let ids = ["id", "application_id", "guild_id", "version"];
            fields.retain(|name, _| !ids.contains(&&**name) && !name.ends_with("_localizations"));
            fields.values_mut().for_each(drop_ids_and_translations);
        }
        _ => {}
    }
}

fn save_lines(path: &Path, items: impl Iterator<Item = impl Serialize>) {
    let lines = items.map(|item| serde_json::to_string(&item).unwrap() + "\n");
    fs::write(path, lines.collect::<String>()).unwrap();
}
