//! What a release stored opens whole. Later releases may add tables, columns, lines and fields.

use c4::engine::Level;
use serde_json::Value;

use super::recording::{Recording, another, import, parse_lines, releases, releases_folder};
use crate::support::database::on_both_engines;
use crate::support::*;

/// The tables and columns that only a running bot needs, and that an export leaves out.
const NOT_EXPORTED: [&str; 6] =
    ["channels", "erasures", "interactions", "interaction", "leased_until", "failures"];

/// The marks of pending work that have become jobs: tables, columns, lines and fields.
const NOW_JOBS: [&str; 9] = [
    "owed_boards",
    "owed-board",
    "due_at",
    "idle_since",
    "announced",
    "claimed_until",
    "needs_card",
    "needs_reminder",
    "is_listed",
];

/// The analysis board's counts, their queue and SQLite's counter for that. An import queues every
/// game afresh, and the button "analysis move" shows that the counts come back.
const COUNTED_AGAIN: [&str; 3] = ["move_counts", "uncounted", "sqlite_sequence"];

on_both_engines!(
    the_database_is_migrated_whole,
    the_database_is_exported_as_it_is,
    the_export_is_imported_whole,
    pending_work_becomes_jobs_by_migration_and_by_import,
    a_start_ends_no_game_and_loses_nothing,
    a_best_win_is_still_against_the_same_level,
);

fn the_database_is_migrated_whole(engine: &Database) {
    for recording in Recording::all(engine) {
        let (old, new) = (recording.database(), recording.database());
        new.upgrade();
        assert_has_rows(&new, &old, &[]);
        assert_has_lines(&new, &records(&recording.export()));
    }
}

fn the_database_is_exported_as_it_is(engine: &Database) {
    for recording in Recording::all(engine) {
        let db = recording.database();
        let version = || db.number("SELECT max(version) FROM _sqlx_migrations");
        let before = version();
        assert_has_lines(&db, &records(&recording.export()));
        assert!(version() == before && import(&another(engine), &db.export()).0);
    }
}

fn the_export_is_imported_whole(engine: &Database) {
    for release in releases() {
        let (recording, db) = (Recording::of(&release, &Database::sqlite()), another(engine));
        let (succeeded, log) = import(&db, &recording.export());
        assert!(succeeded, "{log}");
        assert_has_rows(&db, &recording.database(), &[&NOT_EXPORTED[..], &COUNTED_AGAIN].concat());
        assert_has_lines(&db, &records(&recording.export()));
    }
}

fn pending_work_becomes_jobs_by_migration_and_by_import(engine: &Database) {
    let recording = Recording::of(&releases_folder().join("4e19064"), engine);
    let (migrated, imported) = (recording.database(), another(engine));
    migrated.upgrade();
    assert!(import(&imported, &recording.export()).0);
    let all = |db: &Database| db.column("SELECT job FROM jobs");
    assert!(all(&migrated).iter().all(|job| all(&imported).contains(job)));
    for kind in
        ["draw-board", "end-break", "archive-thread", "post-daily", "run-tournament", "remind"]
    {
        assert!(jobs::count(&migrated, kind) > 0, "{kind}");
    }
}

fn a_start_ends_no_game_and_loses_nothing(engine: &Database) {
    for recording in Recording::all(engine) {
        let now = recording.now();
        let db = recording.database_as_of(now);
        let mut t = recording.start_bot(&db);
        t.say(ALICE, "/c4 help");
        t.bot.kill();
        let mut records = records(&recording.export_as_of(now));
        // Old uptime is pruned, and jobs get done.
        records.retain(|line| line.get("uptime").is_none() && line.get("job").is_none());
        records.iter_mut().filter_map(|line| line.get_mut("game")).for_each(forget_deadline);
        assert_has_lines(&db, &records);
    }
}

/// Takes out of a live game what changes when its downtime is forgiven. The break of a match is
/// forgiven too, and its deadline is in the game before it.
fn forget_deadline(game: &mut Value) {
    if game["state"]["phase"].get("over").is_none() || is_in_break(game) {
        game.as_object_mut().unwrap().remove("version");
        let clock = game["state"]["clock"].as_object_mut().unwrap();
        clock.retain(|field, _| field != "due" && field != "settled");
    }
}

fn is_in_break(game: &Value) -> bool {
    let played = &game["state"]["stakes"]["match"];
    let has_more = played["number"].as_u64() < played["games"].as_u64();
    has_more
        && played["has_lapsed"] != true
        && game["state"]["phase"]["over"]["rematch"] != "agreed"
}

/// Gives an export's lines, less the first, which names its format.
fn records(export: &str) -> Vec<Value> {
    parse_lines(export).split_off(1)
}

/// Asserts that an export has all that an older one had.
pub fn assert_keeps(db: &Database, export: &str) {
    assert_has_lines(db, &records(export));
}

fn assert_has_lines(db: &Database, old: &[Value]) {
    assert_has_all(&records(&db.export()), old, "the export");
}

/// Asserts that `new` has every column of every row of `old`, but for the names in `except`.
fn assert_has_rows(new: &Database, old: &Database, except: &[&str]) {
    let names = |sql: &str| -> Vec<String> {
        let is_kept = |name: &String| ![except, &NOW_JOBS].concat().contains(&name.as_str());
        old.column(sql).into_iter().filter(is_kept).collect()
    };
    let tables = names(old.pick(
        "SELECT name FROM sqlite_schema WHERE type = 'table'",
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
    ));
    for table in tables.iter().filter(|table| *table != "_sqlx_migrations") {
        let columns = names(&old.pick(
            format!("SELECT name FROM pragma_table_info('{table}')"),
            format!(
                "SELECT column_name FROM information_schema.columns
                 WHERE table_schema = 'public' AND table_name = '{table}'"
            ),
        ));
        let old_rows = rows(old, table, &columns);
        assert!(!old_rows.is_empty(), "nothing was recorded in {table}");
        assert_has_all(&rows(new, table, &columns), &old_rows, table);
    }
}

/// Gives each row as an object, with its columns of JSON parsed.
fn rows(db: &Database, table: &str, columns: &[String]) -> Vec<Value> {
    let pairs: Vec<_> = columns.iter().map(|name| format!("'{name}', \"{name}\"")).collect();
    let object = db.pick("json_object", "json_build_object");
    let texts = db.column(&format!("SELECT {object}({}) FROM {table}", pairs.join(", ")));
    let mut rows: Vec<Value> = parse_lines(&texts.join("\n"));
    for value in rows.iter_mut().flat_map(|row| row.as_object_mut().unwrap().values_mut()) {
        if let Some(json) = value.as_str().filter(|text| text.starts_with(['{', '['])) {
            *value = serde_json::from_str(json).unwrap();
        }
    }
    rows
}

fn assert_has_all(new: &[Value], old: &[Value], place: &str) {
    for record in old {
        assert!(new.iter().any(|it| includes(it, record)), "{place} has lost or changed {record}");
    }
}

/// Tells whether `new` is `old`, perhaps with more fields at any depth.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(field, old)| {
            NOW_JOBS.contains(&field.as_str())
                || new.get(field).is_some_and(|new| includes(new, old))
        }),
        // The first release stored no results, and its upgrade fills them in.
        (Value::Object(_), Value::String(old)) => old.is_empty(),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

fn a_best_win_is_still_against_the_same_level(engine: &Database) {
    let recording = Recording::all(engine).into_iter().next().unwrap();
    for (stored, level) in Level::NAMED.into_iter().enumerate() {
        let db = recording.database();
        db.run(&format!("UPDATE games SET beaten = {stored} WHERE beaten IS NOT NULL"));
        db.upgrade();
        assert_eq!(db.number("SELECT max(beaten) FROM games"), level as u64);
    }
}
