//! `c4 export` and `c4 import`.

use std::fs;

use crate::releases::storage::assert_keeps;
use crate::support::database::on_both_engines;
use crate::support::*;

/// An export in format 1, with every phase and ending. Later releases must read it as it is.
pub const FORMAT_1: &str = include_str!("../formats/export-1.jsonl");

/// Every kind of line that format 2 added.
const FORMAT_2: &str = include_str!("../formats/export-2.jsonl");

/// Every kind of line that format 3 added, and games with its new fields.
const FORMAT_3: &str = include_str!("../formats/export-3.jsonl");

/// The lines that format 4 added.
pub const FORMAT_4: &str = include_str!("../formats/export-4.jsonl");

on_both_engines!(
    an_export_of_the_fourth_format_comes_back_the_same,
    an_export_of_the_third_format_is_kept_or_refused_whole,
    games_move_here_from_a_running_bot_on_sqlite_and_go_on,
    an_export_of_the_first_format_comes_back_the_same,
    an_export_of_the_second_format_is_kept_or_refused_whole,
    a_database_of_the_first_version_is_migrated_whole,
    a_bad_line_is_named_and_nothing_is_imported,
    an_import_needs_a_database_with_no_games,
);

fn in_the_present_format(export: &str) -> String {
    format!("{{\"c4-export\":{{\"format\":4}}}}\n{}", export.split_once('\n').unwrap().1)
}

fn import(db: &Database, bytes: impl AsRef<[u8]>) -> (bool, String) {
    db.program(&["import", "in"]).file("in", bytes).run("")
}

fn games_move_here_from_a_running_bot_on_sqlite_and_go_on(db: &Database) {
    let source = Database::sqlite();
    let mut t = Table::on(&source);
    t.game("1212121");
    let board = t.timed_game("3+2", "4453");
    t.skip_stored(60, &source);
    let export = source.export();
    t.bot.kill();
    let (succeeded, log) = import(db, &export);
    assert!(
        succeeded && log.contains("created a new") && log.ends_with("\nImported 2 games.\n"),
        "{log}"
    );
    assert_eq!(db.export(), export);
    t.bot.command.env("DATABASE_URL", &db.url);
    t.restart_after(3600);
    assert_public(&t.press(ALICE, &board, "1"), "🔴 2:0");
    assert_eq!(db.games(), ["1212121 red", "44531 playing"]);
}

fn an_export_of_the_first_format_comes_back_the_same(db: &Database) {
    assert!(db.program(&["import"]).run(FORMAT_1).0);
    assert_eq!(db.export(), in_the_present_format(FORMAT_1));
}

fn an_export_of_the_second_format_is_kept_or_refused_whole(db: &Database) {
    let last_try = FORMAT_2.lines().rfind(|line| line.starts_with("{\"try")).unwrap();
    for (text, why) in [
        (FORMAT_2.replace("[[0,1,4]", "[[0,-1,4]"), "line 7: its parts do not fit"),
        (FORMAT_2.replace(last_try, &[last_try; 2].join("\n")), "repeats an earlier line"),
        (FORMAT_2.replace("\"bye\":3", "\"bye\":5"), "line 12: its parts"),
        (FORMAT_2.replace("60000", "0"), "line 11: its parts"),
        (FORMAT_2.replace("\"games\":1,", "\"games\":0,"), "line 11: its parts"),
    ] {
        let (succeeded, log) = import(db, text);
        assert!(!succeeded && log.contains(why), "{log}");
    }
    assert!(import(db, FORMAT_2).0);
    assert_keeps(db, FORMAT_2);
    assert!(import(db, FORMAT_2).1.contains("already holds"));
}

fn an_export_of_the_third_format_is_kept_or_refused_whole(db: &Database) {
    for (text, why) in [
        (FORMAT_3.replace("Zoë", &"x".repeat(31)), "line 11: its parts do not fit"),
        (FORMAT_3.replace("\"player\":\"2\"", "\"player\":\"1\""), "line 12: it repeats"),
        (FORMAT_3.replace("\"id\":\"902\"", "\"id\":\"901\""), "line 15: it repeats"),
    ] {
        let (succeeded, log) = import(db, text);
        assert!(!succeeded && log.contains(why), "{log}");
    }
    assert!(import(db, FORMAT_3).0);
    assert_keeps(db, FORMAT_3);
}

fn an_export_of_the_fourth_format_comes_back_the_same(db: &Database) {
    let without_exclusions: Vec<&str> =
        FORMAT_4.lines().filter(|it| !it.contains("hash")).collect();
    assert!(
        import(db, without_exclusions.join("\n").replace("900", "5")).0 && import(db, FORMAT_4).0
    );
    assert_eq!(db.export(), FORMAT_4);
}

/// Gives the statement with which the first version stored a game of an export.
fn first_version_row(game: &serde_json::Value) -> String {
    let id = |name: &str| game[name].as_str().unwrap_or("NULL");
    let (key, state) = (u64::from_str_radix(id("id"), 16).unwrap(), &game["state"]);
    let ended_at = &state["phase"]["over"]["at"];
    format!(
        "INSERT INTO games VALUES ({key}, {}, {}, {}, {}, {}, '{}', '{}', '{state}', {}, 'void', {ended_at}, NULL)",
        id("guild"),
        id("channel"),
        id("message"),
        id("red"),
        id("yellow"),
        id("board"),
        id("moves"),
        game["version"]
    )
}

fn a_database_of_the_first_version_is_migrated_whole(db: &Database) {
    db.migrate_to_first_version();
    let lines = || FORMAT_1.lines().filter(|line| line.starts_with("{\"game\""));
    for line in lines() {
        db.run(&first_version_row(
            &serde_json::from_str::<serde_json::Value>(line).unwrap()["game"],
        ));
    }
    assert!(db.export().lines().filter(|line| line.starts_with("{\"game\"")).eq(lines()));
    assert!(import(db, FORMAT_2).1.contains("already holds"));
    assert_eq!(db.number("SELECT max(version) FROM _sqlx_migrations"), 1);
    db.upgrade();
    assert!(db.export().lines().filter(|line| line.starts_with("{\"game\"")).eq(lines()));
    assert_eq!(db.column("SELECT id FROM guilds"), ["800"]);
    let mut t = Table::on(db);
    // The boards of these games are not in this Discord.
    t.expected.extend([10003, 10008]);
    assert_private(&t.say(ALICE, "/c4 history"), ALICE, "**5.**");
}

fn a_bad_line_is_named_and_nothing_is_imported(db: &Database) {
    db.upgrade();
    let lines: Vec<&str> = FORMAT_1.lines().collect();
    let with = |index: usize, line: &str| {
        [&lines[..index], &[line], &lines[index + 1..]].concat().join("\n")
    };
    let (playing, last) = (lines[3], lines.len());
    for (text, number, why) in [
        (with(3, &playing[..40]), 4, "not a line of an export"),
        (with(3, &playing.replace("\"4453\"", "\"4483\"")), 4, "move 3"),
        (with(3, &playing.replace("\"4453\"", "\"1212121\"")), 4, "do not fit its phase"),
        (
            with(3, &playing.replace("\"yellow\":\"2\"", "\"yellow\":\"1\"")),
            4,
            "players do not fit",
        ),
        (with(3, &playing.replace("7x6", "7x7")), 4, "no such board"),
        (with(3, &playing.replace("\"board\"", "\"bored\"")), 4, "unknown field"),
        (with(4, playing), 5, "same id"),
        (
            with(4, &playing.replace("\"id\":\"", "\"id\":\"f")),
            5,
            "another quick game in that channel",
        ),
        (with(3, &"x".repeat(3 << 20)), 4, "2 MiB"),
        (with(0, "{\"c4-export\":{\"format\":99}}"), 1, "newer version"),
        (with(0, playing), 1, "begins with"),
        (String::new(), 1, "begins with"),
        (with(3, ""), last, "it counts"),
        (lines[..5].join("\n"), 6, "cut short"),
        (format!("{FORMAT_1}{playing}"), last + 1, "after the"),
    ] {
        let (succeeded, log) = import(db, text);
        assert!(
            !succeeded && log.contains(&format!("line {number}: ")) && log.contains(why),
            "{why}: {log}"
        );
        assert!(db.column("SELECT id FROM games UNION ALL SELECT shard FROM uptime").is_empty());
    }
}

fn an_import_needs_a_database_with_no_games(db: &Database) {
    Table::on(db).game("44");
    let (succeeded, log) = import(db, FORMAT_1);
    assert!(!succeeded && log.contains("already holds games"), "{log}");
    assert_eq!(db.games(), ["44 playing"]);
}

#[test]
fn an_export_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}\r\n", FORMAT_1.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, FORMAT_1.trim_end().into()] {
        let db = Database::sqlite();
        assert!(import(&db, bytes).0);
        assert_eq!(db.export(), in_the_present_format(FORMAT_1));
    }
}

#[test]
fn an_export_makes_no_database_and_replaces_no_file() {
    let db = Database::sqlite();
    let mut nothing = db.program(&["export", "out"]).start();
    assert!(!nothing.wait().success() && nothing.log().contains("c4 has never run on it"));
    assert_eq!(fs::read_dir(db.folder.path()).unwrap().count(), 0);
    assert_eq!(fs::read_dir(nothing.folder.path()).unwrap().count(), 1, "only the log");
    import(&db, FORMAT_1);
    let mut twice = db.program(&["export", "out"]).file("out", "mine").start();
    assert!(!twice.wait().success() && twice.log().contains("exists already"));
    assert_eq!(fs::read_to_string(twice.folder.path().join("out")).unwrap(), "mine");
    assert!(db.program(&["export"]).run("").1.starts_with(&in_the_present_format(FORMAT_1)));
}

#[test]
fn an_import_holds_a_tournaments_name_to_the_commands_limit() {
    let named = |length| {
        let (before, rest) = FORMAT_2.split_once("\"name\":").unwrap();
        format!(
            "{before}\"name\":\"{}\"{}",
            "é".repeat(length),
            &rest[rest.find(",\"rounds").unwrap()..]
        )
    };
    let db = Database::sqlite();
    let (succeeded, log) = import(&db, named(61));
    assert!(
        !succeeded && log.contains("line 12: its tournament's name is over 60 characters"),
        "{log}"
    );
    assert!(import(&db, named(60)).0);
}

/// Today's rules give no medal to someone who withdrew, or who scored only by a bye.
#[test]
fn a_swiss_of_the_first_release_keeps_its_medals() {
    let db = Database::sqlite();
    let swiss = r#"{"tournament":{"id":"c0","guild":"800","channel":"701","version":9,"host":"1",
        "format":{"name":null,"rounds":1,"pace":"5m"},"stage":"finished","created_at":1798190000000,
        "entrants":[{"player":"1","withdrawn":false},{"player":"2","withdrawn":false},{"player":"3","withdrawn":true}],
        "rounds":[{"paired_at":1798190000001,"bye":2,
        "pairs":[{"seats":{"red":0,"yellow":1},"game":"b06","finish":{"played":"draw"}}]}],"announced":2,"card":null}}"#;
    let lines =
        [r#"{"c4-export":{"format":2}}"#, &swiss.replace('\n', ""), r#"{"end":{"games":0}}"#];
    assert!(import(&db, lines.join("\n")).0);
    let t = Table::on(&db);
    assert_public(&t.say(CAROL, "/c4 stats"), "Tournaments won: **1**");
    assert!(!t.say(ALICE, "/c4 stats").content.contains("Tournaments won"));
}

#[test]
fn an_import_edits_no_card_of_a_tournament_that_is_long_over() {
    let db = Database::sqlite();
    assert!(import(&db, FORMAT_2).0);
    assert_eq!(db.column("SELECT stage FROM tournaments"), ["cancelled"]);
    assert_eq!(["run-tournament", "draw-card"].map(|kind| jobs::count(&db, kind)), [1, 0]);
}
