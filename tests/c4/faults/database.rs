//! The database is down, locked or full.

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::relay::{Network, Relay};
use crate::support::*;
use crate::tournaments::win;

on_both_engines!(
    while_it_is_locked_nothing_counts_and_everyone_is_told,
    a_change_to_several_games_is_all_or_nothing
);

/// Gives a table on which the database is expected to fail.
fn table(bot: Program, server: Server) -> Table {
    let mut t = Table::with(bot, server);
    t.errors.push("the database failed");
    t
}

/// Asserts that Alice's move is turned down until `mend` has run, and then counts once.
///
/// The local Discord takes no first response after 3 s, so an answer is one in time.
#[track_caller]
fn assert_move_waits(t: &Table, db: &Database, board: &Message, mend: impl FnOnce()) {
    assert_private(&t.refusal(t.tap(ALICE, board, "1")), ALICE, "your move did not count");
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "your move did not count");
    assert_private(&t.say(CAROL, "/c4 open"), CAROL, "did not go through");
    let posted = t.say(BOB, "/c4 board");
    assert_eq!(pieces(&posted), 2, "{posted:?}");
    t.bot.wait_for_page("/healthz", "503");
    mend();
    t.bot.wait_for_page("/healthz", "200 OK");
    assert_eq!(db.games(), ["44 playing"]);
    // A refusal reads the store, which must not bring back the board from before the outage.
    t.press(BOB, &posted, "2");
    assert_eq!(pieces(&t.press(ALICE, &t.now(&posted), "2")), 3);
    assert_eq!(db.games(), ["442 playing"]);
}

fn while_it_is_locked_nothing_counts_and_everyone_is_told(db: &Database) {
    let server = Server::new();
    let t = table(server.bot(&db.url), server);
    let (board, lock) = (t.game("44"), db.lock());
    let crowd: Vec<_> = (10..40).map(|user| (user, t.send(user, "/c4 computer"))).collect();
    for (user, sent) in crowd {
        assert_private(&t.answer(sent), user, "did not go through");
    }
    assert_move_waits(&t, db, &board, || drop(lock));
}

fn a_change_to_several_games_is_all_or_nothing(db: &Database) {
    let server = Server::new();
    let t = table(server.bot(&db.url), server);
    let (own, other) = (t.say(BOB, "/c4 open clock:30s"), t.say(ALICE, "/c4 open"));
    db.run(db.pick(
        "CREATE TRIGGER fail BEFORE UPDATE ON games WHEN NEW.status = 'lapsed' BEGIN SELECT RAISE(ABORT, 'no'); END",
        "ALTER TABLE games ADD CONSTRAINT fail CHECK (status <> 'lapsed')",
    ));
    assert_private(&t.press(BOB, &other, "Join"), BOB, "did not go through");
    assert_eq!(db.games(), ["- challenge", "- challenge"]);
    db.run(db.pick("DROP TRIGGER fail", "ALTER TABLE games DROP CONSTRAINT fail"));
    assert_public(&t.press(BOB, &other, "Join"), "<@1>, your turn");
    t.once_it_says(&own, "withdrawn");
}

/// A limit on the size of files makes every write to the log fail, as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn while_the_disk_is_full_nothing_counts_and_nothing_is_damaged() {
    let (db, server) = (Database::sqlite(), Server::new());
    let shell = Program::of("sh", &["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_c4")]);
    let bot = shell
        .env("DISCORD_API_URL", &server.discord.url())
        .env("DISCORD_TOKEN", c4::sandbox::TOKEN);
    let mut t = table(bot.env("DATABASE_URL", &db.url).env("C4_HTTP_ADDR", "127.0.0.1:0"), server);
    let limit = |bytes: &str| {
        let args = ["--pid", &t.bot.id().to_string(), &format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(args).status().unwrap().success());
    };
    let board = t.game("44");
    t.bot.wait_for_log("backed up the database");
    limit("40000");
    assert_move_waits(&t, &db, &board, || limit("unlimited"));
    t.restart_after(5);
    assert_eq!(pieces(&t.say(BOB, "/c4 drop 2")), 4);
}

mod over_a_network {
    use super::*;

    /// Gives a game of two moves, on a bot that reaches PostgreSQL through a relay.
    fn game(db: &Database) -> (Table, Relay, Message) {
        let server = Server::new();
        let relay = Relay::new(&server, &db.url);
        let t = table(server.bot(&relay.url), server);
        let board = t.game("44");
        (t, relay, board)
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn while_postgres_is_down_or_hangs_nothing_counts() {
        for trouble in [Network::Down, Network::Hung] {
            let db = Database::postgres();
            let (t, relay, board) = game(&db);
            relay.set(trouble);
            assert_move_waits(&t, &db, &board, || relay.set(Network::Up));
        }
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn one_read_that_times_out_in_postgres_is_no_outage() {
        let db = Database::postgres();
        let (t, _relay, _) = game(&db);
        let _lock = db.hold("BEGIN; LOCK TABLE tries");
        assert_private(&t.say(CAROL, "/c4 puzzle"), CAROL, "database");
        t.skip_stored(10, &db);
        assert!(t.bot.get("/healthz").contains("200 OK"));
        assert_eq!(db.number("SELECT count(*) FROM uptime"), 1);
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn while_postgres_is_full_nothing_counts() {
        let db = Database::postgres();
        let (t, _relay, board) = game(&db);
        db.run(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
             CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON games EXECUTE FUNCTION no_room();
             CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON uptime EXECUTE FUNCTION no_room()",
        );
        assert_move_waits(&t, &db, &board, || db.run("DROP FUNCTION no_room CASCADE"));
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn a_commit_that_postgres_never_confirms_is_said_to_be_so_and_reloaded() {
        // A value follows its length. The digits alone can also be part of an id.
        let moves = "\0\0\0\x03441";
        for (trouble, stored) in
            [(Network::DownAfter(moves), "441"), (Network::DownBefore(moves), "44")]
        {
            let db = Database::postgres();
            let (t, relay, board) = game(&db);
            relay.set(trouble);
            assert_private(&t.press(ALICE, &board, "1"), ALICE, "your move could not be confirmed");
            assert_private(&t.say(BOB, "/c4 board"), BOB, "can't reach my database");
            relay.set(Network::Up);
            t.once(&board, |now| pieces(now) == stored.len());
            assert_eq!(db.games(), [format!("{stored} playing")]);
            // Once the version has moved on, the lost write can no longer land.
            t.bot.wait_until("a new version", || db.number("SELECT version FROM games") > 2);
            let next = [ALICE, BOB][stored.len() % 2];
            assert_eq!(pieces(&t.say(next, "/c4 drop 7")), stored.len() + 1);
        }
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn a_row_locked_in_postgres_stops_that_games_clock_and_no_other_game() {
        let db = Database::postgres();
        let (t, _relay, board) = game(&db);
        let other = t.press(4, &t.say(CAROL, "/c4 open"), "Join");
        let lock = db.hold("BEGIN; SELECT * FROM games WHERE red = 1 FOR UPDATE");
        let (stuck, free) = (t.tap(ALICE, &board, "1"), t.tap(CAROL, &other, "1"));
        assert_eq!(pieces(&t.answer(free)), 1);
        assert_private(&t.answer(stuck), ALICE, "did not count");
        let [stuck, free] = [stuck, free].map(|id| t.world().interactions[&id].response.unwrap().1);
        assert!(free < stuck);
        t.skip(600);
        t.bot.wait_for_nth(3, "the database failed");
        drop(lock);
        t.assert_left(&t.once(&board, |now| now.content != board.content), 300);
    }

    #[test]
    #[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
    fn a_row_locked_in_postgres_stops_the_clock_of_a_matchs_break() {
        let (db, server) = (Database::postgres(), Server::new());
        let t = table(server.bot(&db.url), server);
        let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
        let lock = db.hold("BEGIN; SELECT * FROM games FOR UPDATE");
        assert_private(&t.press(BOB, &first, "Next game"), BOB, "did not go through");
        t.skip(700);
        t.bot.wait_for_nth(3, "the database failed");
        drop(lock);
        let extended = t.once(&first, |now| now.content != first.content);
        assert_public(&t.press(BOB, &extended, "Next game"), "Game 2 of 2");
    }
}
