//! SQLite's daily backups, and `c4 restore`.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use c4::sandbox::TOKEN;
use flate2::read::GzDecoder;

use crate::support::*;

const DAY: u64 = 24 * 3600;

/// Gives the backups in a folder, oldest first.
fn backups_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    let mut found: Vec<_> = files.filter(|it| it.to_str().unwrap().ends_with(".db.gz")).collect();
    found.sort();
    found
}

fn backups(db: &Database) -> Vec<PathBuf> {
    backups_in(&db.file("backups"))
}

fn unzip(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(fs::File::open(path).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

fn check(db: &Database) -> (bool, String) {
    Server::new().program(&["check", "--token", TOKEN, "--database-url", &db.url]).run("")
}

#[track_caller]
fn assert_says((succeeded, log): (bool, String), expected: bool, words: &str) {
    assert!(succeeded == expected && log.contains(words), "no {words:?} in {log}");
}

/// Gives a bot whose newest backup has a finished game, and a live one with this board.
fn backed_up(db: &Database) -> (Table, Message) {
    let t = Table::on(db);
    t.bot.wait_for_log("backed up the database");
    t.game("1212121");
    t.skip(DAY - 600);
    let board = t.timed_game("1d", "44");
    t.skip(600);
    t.bot.wait_for_nth(2, "backed up the database");
    (t, board)
}

fn stop(t: &mut Table) {
    t.bot.signal("TERM");
    assert!(t.bot.wait().success());
}

/// Scribbles over the first page of a table or an index.
fn damage(db: &Database, name: &str) {
    let page = db.number(&format!("SELECT rootpage FROM sqlite_schema WHERE name = '{name}'"));
    let mut bytes = fs::read(db.file("c4.db")).unwrap();
    bytes[usize::try_from(page - 1).unwrap() * 4096..][..4096].fill(7);
    fs::write(db.file("c4.db"), bytes).unwrap();
}

#[test]
fn a_damaged_sqlite_database_comes_back_with_one_command_and_its_games_go_on() {
    let db = Database::sqlite();
    let (mut t, board) = backed_up(&db);
    assert_says(db.program(&["restore"]).run(""), false, "The bot is running");
    stop(&mut t);
    damage(&db, "games");
    let damaged = fs::read(db.file("c4.db")).unwrap();
    assert_says(t.server.bot(&db.url).run(""), false, "run `c4 restore`");
    let (succeeded, log) = db.program(&["restore"]).run("");
    assert!(succeeded, "{log}");
    let set_aside = log.split_once("is now ").unwrap().1.split_once(". Delete").unwrap().0;
    assert!(fs::read(set_aside).unwrap() == damaged);
    t.restart_after(3600);
    assert_public(&t.click_through(t.now(&board), "12121"), "<@2>, your turn");
    assert_eq!(db.games(), ["1212121 red", "4412121 playing"]);
}

#[test]
fn a_restore_sets_sqlites_log_aside_too_and_can_be_undone() {
    let db = Database::sqlite();
    let (mut t, board) = backed_up(&db);
    // An open read keeps these moves from being copied out of the log.
    let reading = db.hold("BEGIN; SELECT count(*) FROM games");
    t.click_through(t.now(&board), "12");
    t.bot.kill();
    let log = fs::read(db.file("c4.db-wal")).unwrap();
    let file = fs::read(db.file("c4.db")).unwrap();
    drop(reading);
    fs::write(db.file("c4.db"), file).and(fs::write(db.file("c4.db-wal"), log)).unwrap();

    let first = backups(&db).remove(0);
    let (_, log) = db.program(&["restore", first.to_str().unwrap()]).run("");
    assert!(!db.games().iter().any(|game| game.starts_with("44")), "{log}");
    let set_aside = log.split_once("is now ").unwrap().1.split_once(". Delete").unwrap().0;
    assert_says(db.program(&["restore", set_aside]).run(""), true, "Restored");
    assert_eq!(db.games(), ["1212121 red", "4412 playing"]);
}

#[test]
fn a_sound_sqlite_copy_beside_a_stale_log_is_not_called_damaged() {
    let db = Database::sqlite();
    let (mut t, board) = backed_up(&db);
    t.click_through(t.now(&board), "1212121");
    t.bot.kill();
    let copy = unzip(&backups(&db)[0]);
    fs::write(db.file("c4.db"), &copy).unwrap();
    for _ in 0..2 {
        assert_says(t.server.bot(&db.url).run(""), false, "it is sound, but the log beside it");
        let log = fs::File::open(db.file("c4.db-wal")).unwrap();
        // This changes the log's ctime, as `chown` does.
        log.set_permissions(log.metadata().unwrap().permissions()).unwrap();
    }
    assert!(fs::read(db.file("c4.db")).unwrap() == copy);
    fs::remove_file(db.file("c4.db-wal")).unwrap();
    assert_says(check(&db), true, "is ready");
}

#[test]
fn a_bad_backup_of_sqlite_is_refused_and_nothing_is_changed() {
    let db = Database::sqlite();
    assert_says(db.program(&["restore"]).run(""), false, "There is no backup");
    stop(&mut backed_up(&db).0);
    let (before, sound) =
        (fs::read(db.file("c4.db")).unwrap(), fs::read(&backups(&db)[1]).unwrap());
    let other = Database::sqlite();
    let made_by = |sql| {
        other.run(sql);
        fs::read(other.file("c4.db")).unwrap()
    };
    for (bytes, why) in [
        (sound[..sound.len() / 2].to_vec(), "Name an earlier backup"),
        ([&before[..4096], &[7; 4096], &before[8192..]].concat(), "it is damaged"),
        (db.export().into_bytes(), "use `c4 import`"),
        (Vec::new(), "not one of c4's backups"),
        (made_by("CREATE TABLE notes (text)"), "not one of c4's backups"),
        (
            made_by(
                "CREATE TABLE games (id); CREATE TABLE _sqlx_migrations AS SELECT 99 AS version",
            ),
            "newer version",
        ),
    ] {
        assert_says(db.program(&["restore", "in"]).file("in", bytes).run(""), false, why);
        assert!(fs::read(db.file("c4.db")).unwrap() == before);
    }
    assert_says(db.program(&["import", "in"]).file("in", sound).run(""), false, "use `c4 restore`");
    let elsewhere = ["restore", "--database-url", "postgres://127.0.0.1:1/c4"];
    assert_says(db.program(&elsewhere).run(""), false, "is for SQLite");
}

#[test]
fn damage_deep_in_sqlite_is_found_by_the_backup_which_keeps_the_good_ones() {
    let db = Database::sqlite();
    let (mut t, _) = backed_up(&db);
    stop(&mut t);
    damage(&db, "reviews");
    let before = backups(&db);
    assert_says(check(&db), false, "run `c4 restore`");
    t.errors.push("was not backed up");
    t.restart_after(8 * DAY);
    t.bot.wait_for_log("the database was not backed up: it is damaged");
    assert!(t.bot.log().contains("run `c4 restore`"));
    assert_eq!(backups(&db), before);
    assert!(age(&t) >= 8 * DAY);
}

fn age(t: &Table) -> u64 {
    let page = t.bot.get("/metrics");
    page.split_once("\nc4_backup_age_seconds ").unwrap().1.lines().next().unwrap().parse().unwrap()
}

#[test]
fn a_week_of_sqlite_backups_is_kept_and_no_other_file_is_touched() {
    let db = Database::sqlite();
    let name = |hours: i64, version: u8| {
        let time = jiff::Timestamp::now() - jiff::SignedDuration::from_hours(hours);
        db.file("backups")
            .join(format!("c4-{}-v{version}.db.gz", time.strftime("%Y-%m-%dT%H%M%SZ")))
    };
    db.upgrade();
    let kept = [name(144, 11), name(49, 10), name(48, 11), name(25, 11)];
    let others = ["other-2020-01-01T000000Z-v11.db.gz", "c4-mine.db.gz"]
        .map(|it| db.file("backups").join(it));
    fs::create_dir_all(db.file("backups/.unfinished/left-by-a-crash")).unwrap();
    for path in [name(400, 11), name(146, 11), name(-2000, 11)].iter().chain(&kept).chain(&others) {
        fs::write(path, "").unwrap();
    }
    let mut t = Table::on(&db);
    t.bot.wait_for_log("backed up the database");
    let mut found = backups(&db);
    found.retain(|path| !others.contains(path));
    assert_eq!((&found[..4], found.len(), backups(&db).len()), (&kept[..], 5, 7));
    assert!(!db.file("backups/.unfinished").exists());
    assert_says(check(&db), true, "backups is 0 h old");
    t.restart_after(600);
    t.bot.wait_for_page("/metrics", "c4_backup_age_seconds");
    assert!((600..700).contains(&age(&t)) && backups(&db).len() == 7);
}

#[test]
fn one_setting_moves_sqlites_backups_or_turns_them_off() {
    let (db, server) = (Database::sqlite(), Server::new());
    let mut t = Table::with(server.bot(&db.url).env("C4_BACKUPS", "Off"), server);
    t.game("44");
    assert!(!t.bot.get("/metrics").contains("backup"));
    t.bot.command.env("C4_BACKUPS", db.file("far/away"));
    t.restart_after(5);
    t.bot.wait_for_log("backed up the database");
    assert_eq!((backups(&db).len(), backups_in(&db.file("far/away")).len()), (0, 1));
    t.errors.push("was not backed up");
    t.bot.command.env("C4_BACKUPS", db.file("c4.db"));
    t.restart_after(5);
    t.bot.wait_for_log("cannot be used");
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 1")), 3);
}

#[test]
fn two_sqlite_databases_can_share_a_folder_of_backups_and_an_import_makes_one() {
    let (one, other) = (Database::sqlite(), Database::sqlite());
    let run = |db: &Database, command, input| {
        db.program(&[command, "--backups", one.file("shared").to_str().unwrap()]).run(input)
    };
    assert_says(run(&one, "import", super::exports::FORMAT_1), true, "Imported");
    assert_says(run(&other, "import", super::exports::FORMAT_4), true, "Imported");
    assert_says(run(&one, "restore", ""), true, &format!("Restored {} games", one.games().len()));
    assert_says(run(&other, "restore", ""), true, "Restored 0 games");
    let _open = one.hold("PRAGMA journal_mode = WAL; SELECT 1 FROM games");
    assert_says(run(&one, "restore", ""), false, "another program has it open");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_missing_disk_gets_no_new_sqlite_file() {
    let db = Database::sqlite();
    std::os::unix::fs::symlink("disk/games.db", db.file("c4.db")).unwrap();
    assert_says(Server::new().bot(&db.url).run(""), false, "Cannot use the SQLite file");
    assert!(!db.file("disk").exists());
}

#[test]
fn sqlite_is_backed_up_before_an_upgrade_or_else_not_upgraded() {
    let (db, server) = (Database::sqlite(), Server::new());
    db.migrate_to_first_version();
    assert_says(check(&db), true, "will be upgraded");
    let nowhere = server.bot(&db.url).env("C4_BACKUPS", "a-file/backups").file("a-file", "");
    assert_says(nowhere.run(""), false, "has to be backed up before it is upgraded");
    let nowhere = db.program(&["check", "--backups", "a-file/backups"]).file("a-file", "");
    assert_says(nowhere.run(""), false, "warning  Backups: a-file/backups cannot be used");
    assert_eq!(db.number("SELECT max(version) FROM _sqlx_migrations"), 1);
    db.run("CREATE TABLE reviews (in_the_way)");
    for _ in 0..2 {
        assert_says(server.bot(&db.url).run(""), false, "table reviews already exists");
        // Names go by the second.
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    assert_eq!(backups(&db).len(), 1);
    db.run("DROP TABLE reviews");
    let mut t = Table::with(server.bot(&db.url), server);
    assert!(t.bot.log().contains("from version 1 to ") && !t.bot.log().contains("created a new"));
    stop(&mut t);
    assert_says(db.program(&["restore"]).run(""), true, "-v1.db.gz");
    assert_eq!(db.number("SELECT max(version) FROM _sqlx_migrations"), 1);
}

#[cfg(unix)]
#[test]
fn with_sqlites_files_deleted_no_move_counts_and_no_empty_database_takes_their_place() {
    for names in [&["c4.db-wal"][..], &["c4.db", "c4.db-wal", "c4.db-shm"]] {
        let db = Database::sqlite();
        let (mut t, board) = backed_up(&db);
        t.errors.push("the database failed");
        for name in names {
            fs::remove_file(db.file(name)).unwrap();
        }
        assert_private(&t.refusal(t.tap(ALICE, &t.now(&board), "1")), ALICE, "did not count");
        t.bot.wait_for_page("/healthz", "\"database\":false");
        t.bot.wait_for_log("deleted or replaced while the bot was running. Restart the bot");
        assert_says(db.program(&["restore"]).run(""), false, "The bot is running");
        stop(&mut t);
        if !db.file("c4.db").exists() {
            assert_says(db.program(&["import"]).run(""), false, "Nothing was imported");
            assert_says(t.server.bot(&db.url).run(""), false, "Run `c4 restore`");
            assert_says(db.program(&["restore"]).run(""), true, "Restored 2 games");
        }
        assert_eq!(db.games(), ["1212121 red", "44 playing"]);
    }
}

#[test]
fn a_gzipped_export_is_imported_into_sqlite_unless_it_is_cut_short() {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packed.write_all(super::exports::FORMAT_1.as_bytes()).unwrap();
    let (packed, db) = (packed.finish().unwrap(), Database::sqlite());
    assert_says(db.program(&["import"]).run(&packed[..packed.len() - 4]), false, "cut short");
    assert_says(db.program(&["import"]).run(&packed), true, "Imported");
    assert_eq!(db.games().len(), super::exports::FORMAT_1.matches("{\"game\"").count());
}
