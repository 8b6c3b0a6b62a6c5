//! What is stored, and what a restart does.

use std::fs;
use std::time::Duration;

use c4::sandbox::{Fault, TOKEN};

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    every_kind_of_game_goes_on_after_a_kill_and_its_old_buttons_work,
    a_move_is_stored_before_it_is_shown,
    finished_games_are_kept_with_their_moves,
    a_computer_that_was_to_move_does_so_after_a_restart,
    a_move_that_a_kill_kept_from_being_shown_is_drawn_unasked,
    a_newer_database_is_refused_and_left_untouched,
    a_game_that_cannot_be_read_is_refused_and_left_untouched,
    a_database_that_has_gone_back_in_time_is_followed,
);

fn every_kind_of_game_goes_on_after_a_kill_and_its_old_buttons_work(db: &Database) {
    let mut t = Table::on(db);
    let playing = t.game("4453");
    let offered = t.press(ALICE, &playing, "Offer draw");
    let open = t.say(CAROL, "/c4 open board:9x7");
    let squares = t.press(5, &t.say(5, "/ttt start <@6>"), "5");
    t.channel = SIDE;
    let ended = t.press(BOB, &t.game("1212121"), "Rematch");
    t.channel = DM;
    let alone = t.say(ALICE, "/c4 computer level:easy");
    t.restart_after(5);
    assert_public(&t.press(BOB, &offered, "Accept draw"), "agreed to a draw");
    assert_public(&t.press(4, &open, "Join"), "<@3> vs 🟡 <@4> · 9x7");
    assert_eq!(buttons(&t.press(6, &squares, "1")).split(" / ").next(), Some("O 2 3"));
    assert_public(&t.press(ALICE, &ended, "Rematch"), "🔴 <@2>, your turn");
    t.once(&t.press(ALICE, &alone, "4"), |board| pieces(board) == 2);
}

/// Has Alice click column 3, and kills the bot as it answers.
fn kill_before_showing(t: &mut Table, board: &Message) {
    (0..3).for_each(|_| t.inject("callback", Fault::Delay(Duration::from_mins(5))));
    let click = t.tap(ALICE, board, "3");
    t.until(|world| (world.faults.len() < 3).then_some(()));
    t.bot.kill();
    t.lost.push(click);
    t.world().faults.clear();
}

fn a_move_is_stored_before_it_is_shown(db: &Database) {
    let mut t = Table::on(db);
    let board = t.game("44");
    kill_before_showing(&mut t, &board);
    assert_eq!((db.games(), pieces(&t.now(&board))), (vec!["443 playing".to_owned()], 2));
    t.restart_after(5);
    let again = t.tap(ALICE, &board, "3");
    assert_private(&t.refusal(again), ALICE, "out of date");
    assert_eq!(pieces(&t.press(BOB, &t.now(&board), "3")), 4);
}

fn a_move_that_a_kill_kept_from_being_shown_is_drawn_unasked(db: &Database) {
    let mut t = Table::on(db);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    let board = t.game("44");
    t.skip_stored(60, db);
    kill_before_showing(&mut t, &board);
    t.restart_after(5);
    assert_public(&t.once(&board, |now| pieces(now) == 3), "<@2>, your turn");
}

fn finished_games_are_kept_with_their_moves(db: &Database) {
    let mut t = Table::on(db);
    t.game("1212121");
    t.game("45");
    t.say(ALICE, "/c4 resign");
    t.press(BOB, &t.game("7"), "Decline");
    t.skip(3600);
    t.restart_after(5);
    assert_eq!(db.games(), ["1212121 red", "45 yellow", "7 lapsed"]);
    assert_public(&t.say(BOB, "/c4 board"), "<@1> resigned");
    let everything = db.export();
    assert!(everything.contains("1212121") && !everything.contains("token"));
}

fn a_computer_that_was_to_move_does_so_after_a_restart(db: &Database) {
    let mut t = Table::on(db);
    let board = t.say(ALICE, "/c4 computer");
    t.say(ALICE, "/c4 help");
    let is_stored = || db.number("SELECT count(message) FROM games") == 1;
    t.bot.wait_until("the board's id to be stored", is_stored);
    t.bot.kill();
    db.run("UPDATE games SET moves = '4', version = 1, interaction = NULL");
    t.restart_after(5);
    assert_public(&t.once(&board, |board| pieces(board) == 2), "<@1>, your turn");
}

/// Asserts that the bot refuses a database, and changes nothing that `contents` gives.
#[track_caller]
fn assert_refused<T: PartialEq>(db: &Database, words: &str, contents: impl Fn() -> T) {
    let (server, before) = (Server::new(), contents());
    let (succeeded, log) = server.bot(&db.url).run("");
    assert!(!succeeded && log.contains(words), "{log}");
    assert!(contents() == before && server.discord.world().gateway.identifies.is_empty());
}

fn a_newer_database_is_refused_and_left_untouched(db: &Database) {
    Table::on(db).game("44");
    db.run("UPDATE _sqlx_migrations SET version = 99 WHERE version = 1; DROP TABLE channels");
    let file = || fs::read(db.folder.path().join("c4.db")).ok();
    assert_refused(db, "newer version", || {
        (file(), db.column("SELECT version FROM _sqlx_migrations"), db.games())
    });
    assert!(!db.program(&["export"]).run("").0 && !db.program(&["import"]).run("").0);
}

fn a_game_that_cannot_be_read_is_refused_and_left_untouched(db: &Database) {
    Table::on(db).game("44");
    let id = format!("game {:x}", db.number("SELECT id FROM games"));
    for damage in ["moves = '48'", "moves = '44', state = '{'"] {
        db.run(&format!("UPDATE games SET {damage}"));
        assert_refused(db, &id, || db.column("SELECT moves || state || version FROM games"));
    }
}

fn a_database_that_has_gone_back_in_time_is_followed(db: &Database) {
    let t = Table::on(db);
    let early = t.game("44");
    db.run("CREATE TABLE earlier AS SELECT * FROM games");
    let late = t.click_through(early, "12");
    db.run("UPDATE earlier SET interaction = NULL; DELETE FROM games; INSERT INTO games SELECT * FROM earlier");
    let mended = t.press(ALICE, &late, "7");
    assert_eq!(pieces(&t.press(ALICE, &mended, "7")), 3);
    assert_eq!(db.games(), ["447 playing"]);
}

#[test]
fn a_damaged_file_is_refused_and_left_untouched() {
    let db = Database::sqlite();
    Table::on(&db).game("44");
    db.run("PRAGMA wal_checkpoint(TRUNCATE)");
    let path = db.folder.path().join("c4.db");
    let sound = fs::read(&path).unwrap();
    let scribbled = [&sound[..12_288], &vec![7; 16_384], &sound[28_672..]].concat();
    for bytes in [&scribbled, &sound[..sound.len() / 2], "not a database ".repeat(99).as_bytes()] {
        fs::write(&path, bytes).unwrap();
        assert_refused(&db, "damaged", || fs::read(&path).unwrap());
    }
}

#[test]
fn the_default_store_is_a_file_in_wal_mode_that_holds_no_token() {
    let t = Table::plain();
    t.game("4453");
    t.say(ALICE, "/c4 drop 1");
    let read = |name: &str| fs::read(t.bot.folder.path().join(name)).unwrap();
    assert_eq!(read("c4.db")[18..20], [2, 2], "the header says WAL");
    let bytes = String::from_utf8_lossy(&[read("c4.db"), read("c4.db-wal")].concat()).into_owned();
    assert!(
        bytes.contains("44531") && !bytes.contains("interaction-token") && !bytes.contains(TOKEN)
    );
}

#[test]
fn a_long_log_is_copied_and_restarts_and_the_database_stays_locked() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    // On a slow disk, the filler holds the lock for longer than the bot waits.
    t.errors.push("database is locked");
    let board = t.game("44");
    db.run("PRAGMA wal_autocheckpoint = 0; CREATE TABLE filler AS SELECT zeroblob(90000000)");
    t.bot.wait_until("the log to be copied", || db.log_pages().1 == 0);
    // It restarts at a write that no reader is in the way of.
    t.bot.wait_until("the log to restart", || {
        t.say(CAROL, "/c4 open");
        t.say(CAROL, "/c4 resign");
        std::thread::sleep(std::time::Duration::from_millis(200));
        db.log_pages().0 < 1000
    });
    t.click_through(board, "1");
    // A client that found no lock of the bot's would delete the log as it closed.
    assert!(db.games().contains(&"441 playing".to_owned()));
    assert!(db.folder.path().join("c4.db-wal").exists());
}

#[test]
fn soon_after_the_last_move_sqlites_file_holds_everything_without_its_log() {
    let (db, alone) = (Database::sqlite(), Database::sqlite());
    let mut t = Table::on(&db);
    for _ in 0..5 {
        t.game("1212121");
    }
    t.bot.wait_until("the log to be copied", || db.log_pages().1 == 0);
    t.bot.kill();
    fs::copy(db.file("c4.db"), alone.file("c4.db")).unwrap();
    assert_eq!(alone.games(), ["1212121 red"; 5]);
}

#[test]
fn a_path_is_taken_as_it_is_written() {
    let server = Server::new();
    for (url, name) in
        [("sqlite://my 100% #1 é.db", "my 100% #1 é.db"), ("sqlite:a.db?mode=rwc", "a.db")]
    {
        let bot = server.bot(url).start();
        bot.wait_for_log("commands registered");
        assert!(bot.folder.path().join(name).exists());
    }
    let (succeeded, log) = server.bot("sqlite:a-file/c4.db").file("a-file", "").run("");
    assert!(!succeeded && log.contains("a-file/c4.db") && log.contains("DATABASE_URL"), "{log}");
}

#[test]
fn a_server_that_is_not_there_is_named_without_its_password() {
    let (server, port) = (Server::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("postgres://c4:hunter2@{}/c4?odd=hunter2", port.local_addr().unwrap());
    std::thread::spawn(move || drop(port.accept()));
    let (succeeded, log) = server.bot(&url).run("");
    assert!(
        !succeeded && log.contains("Cannot use the PostgreSQL") && !log.contains("hunter2"),
        "{log}"
    );
}
