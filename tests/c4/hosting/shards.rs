//! Shards, and several processes on one database.

use std::time::Duration;

use c4::sandbox::{BanShape, Channel, GatewayFault, Routes, TOKEN};

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

/// A channel whose server is on shard 1 of 2, and 3 of 4. The usual server is always on shard 0.
const FAR: u64 = 710;

on_both_engines!(
    two_processes_side_by_side_load_and_time_only_their_own_games,
    two_processes_on_one_shard_apply_and_answer_everything_once,
    a_board_that_two_processes_drew_out_of_order_ends_up_current,
    a_process_mends_the_old_board_that_another_drew_before_it_died,
    a_process_takes_over_games_that_it_never_heard_of,
    the_number_of_shards_can_change_with_games_in_progress,
    the_bot_takes_more_shards_when_discord_wants_them,
);

fn server() -> Server {
    let server = Server::new();
    server.discord.world().channels.insert(FAR, Channel { guild: 3 << 22, ..Channel::default() });
    server
}

/// Starts a further process, and waits until it serves.
fn join(t: &Table, db: &Database, shards: &str) -> Program {
    let bot = t.server.bot(&db.url).env("C4_SHARDS", shards).start();
    bot.wait_for_log("commands registered");
    bot
}

#[track_caller]
fn assert_clean(bot: &Program) {
    let log = bot.log();
    assert!(
        [TOKEN, "interaction-token", "ERROR", "panicked"].iter().all(|sign| !log.contains(sign)),
        "{log}"
    );
}

#[test]
fn shards_follow_discords_advice() {
    let server = server();
    server.discord.world().gateway.advised_shards = 2;
    let mut t = Table::with(server.program(&["--token", TOKEN]), server);
    t.until(|world| (world.gateway.connected() == [[0, 2], [1, 2]]).then_some(()));
    for channel in [MAIN, FAR] {
        t.channel = channel;
        assert_eq!(pieces(&t.game("44")), 2);
    }
}

#[test]
fn shards_identify_as_many_at_a_time_as_discord_allows() {
    let server = server();
    server.discord.world().gateway.advised_shards = 8;
    server.discord.world().gateway.max_concurrency = 4;
    // One at a time, they would need 35 s.
    let t = Table::with(server.program(&["--token", TOKEN]), server);
    t.until(|world| (world.gateway.connected().len() == 8).then_some(()));
    assert_eq!(t.world().gateway.identifies_used, 8, "none was too early");
}

fn the_bot_takes_more_shards_when_discord_wants_them(db: &Database) {
    let server = server();
    let mut t = Table::with(server.bot(&db.url).timeout(wait::TIMER_TIMEOUT), server);
    let near = t.game("44");
    t.channel = FAR;
    let far = t.timed_game("30s", "44");
    for (shards, code, column) in [(2, 4011, "1"), (4, 4010, "2")] {
        let mut world = t.world();
        world.gateway.advised_shards = shards;
        world.gateway.required_shards = 2;
        world.gateway.max_concurrency = shards;
        world.gateway.inject_fault(GatewayFault::Close(code));
        drop(world);
        t.bot.wait_for_log(&format!("Discord wants {shards} shards"));
        assert!(t.bot.get("/healthz").contains("503"));
        if shards == 2 {
            t.world().ban(BanShape::Json, Routes::All, Duration::from_hours(1));
            t.bot.wait_for_log("Could not reach Discord");
            t.world().bans.lift();
        }
        t.world().skip(Duration::from_mins(10));
        t.bot.wait_for_page("/metrics", &format!("c4_shards_up {shards}\n"));
        for board in [&near, &far] {
            t.click_through(t.now(board), &column.repeat(2));
        }
    }
    assert_eq!(db.games(), ["441122 playing"; 2]);
    assert_eq!(t.world().gateway.identifies_used, 1 + 2 + 4);
    t.bot.wait_for_page("/metrics", "c4_live_games 2\n");
    t.skip(31);
    t.once_it_says(&far, "<@1> ran out of time");
}

#[test]
fn chosen_shards_that_discord_turns_down_end_the_program_with_advice() {
    for (required, concurrency, chosen) in [(4, 1, "0-1/2"), (0, 4, "0/6")] {
        let server = server();
        let mut world = server.discord.world();
        world.gateway.advised_shards = 4;
        world.gateway.required_shards = required;
        world.gateway.max_concurrency = concurrency;
        drop(world);
        let (succeeded, log) = server.program(&["--token", TOKEN, "--shards", chosen]).run("");
        assert!(
            !succeeded && log.contains("advises 4 in all") && log.contains("C4_SHARDS"),
            "{log}"
        );
    }
}

fn two_processes_side_by_side_load_and_time_only_their_own_games(db: &Database) {
    // They start together on an empty database, and Discord lets only one in at first.
    let server = server();
    let [near, far] = ["0/2", "1-1/2"].map(|shards| server.bot(&db.url).env("C4_SHARDS", shards));
    let (mut t, mut other) = (Table::of(near.start(), server), far.start());
    t.bot.wait_for_log("commands registered");
    other.wait_for_log("commands registered");
    let near = t.game("44");
    t.channel = FAR;
    let far = t.game("445");
    other.kill();
    t.channel = MAIN;
    t.restart_after(5);
    assert!(t.bot.log().contains("shards 0-0/2, with 1 live games"));
    t.skip(600);
    t.once_it_says(&near, "ran out of time");
    assert_eq!(db.games(), ["44 yellow", "445 playing"]);
    assert_clean(&other);
    let other = join(&t, db, "1/2");
    assert!(other.log().contains("with 1 live games"));
    assert_eq!(pieces(&t.press(BOB, &far, "1")), 4);
}

fn two_processes_on_one_shard_apply_and_answer_everything_once(db: &Database) {
    let mut t = Table::on(db);
    // Both answer whatever changes nothing, and Discord takes the first.
    t.expected.push(40060);
    let board = t.game("44");
    let new = join(&t, db, "0/1");
    t.click_through(board, "1256");
    t.say(ALICE, "/c4 drop 7");
    let board = t.say(BOB, "/c4 drop 7");
    let (open, alone) = (t.say(CAROL, "/c4 open clock:30s"), t.say(20, "/c4 computer"));
    let joins = [4, 5, 6].map(|user| t.tap(user, &open, "Join"));
    assert!(joins.map(|join| t.answer(join)).iter().any(|answer| answer.id == open.id));
    t.once(&t.press(20, &alone, "4"), |board| pieces(board) == 2);
    t.skip_at_once(31);
    t.once_it_says(&open, "no result");
    t.bot.signal("TERM");
    assert!(t.bot.wait().success());
    assert_eq!(pieces(&t.press(ALICE, &board, "3")), 9);
    // Versions would not do, since a board that is late adds one.
    let moves = db.column("SELECT length(moves) FROM games ORDER BY red");
    assert_eq!(moves, ["9", "1", "2"]);
    assert_eq!(t.pings(), ["<@2>"]);
    assert!(t.world().messages.values().all(|message| !message.content.contains("Sorry")));
    assert_clean(&new);
}

/// A new process takes a move alone, and then the old one's last edit lands again.
/// Gives the table of the old one, which is paused, and the new one and the board.
fn draw_out_of_order(db: &Database) -> (Table, Program, Message) {
    let mut t = Table::on(db);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    t.expected.push(40060);
    let board = t.game("441");
    // A process is known to others by its stored uptime.
    t.skip_stored(6, db);
    let new = join(&t, db, "0/1").timeout(wait::TIMER_TIMEOUT);
    t.bot.freeze();
    t.press(BOB, &board, "2");
    t.world().messages.insert(board.id, board.clone());
    (t, new, board)
}

fn a_board_that_two_processes_drew_out_of_order_ends_up_current(db: &Database) {
    let (t, new, board) = draw_out_of_order(db);
    t.bot.signal("CONT");
    t.once(&board, |now| pieces(now) == 4);
    assert_clean(&new);
}

fn a_process_mends_the_old_board_that_another_drew_before_it_died(db: &Database) {
    let (mut t, new, board) = draw_out_of_order(db);
    t.bot = new;
    t.once(&board, |now| pieces(now) == 4);
}

fn a_process_takes_over_games_that_it_never_heard_of(db: &Database) {
    let mut t = Table::on(db);
    t.world().gateway.state = c4::sandbox::GatewayState::Down;
    let new = t.server.bot(&db.url).start();
    new.wait_for_log("with 0 live games");
    let board = t.game("44");
    t.skip_stored(100, db);
    t.bot.kill();
    t.world().gateway.state = c4::sandbox::GatewayState::Up;
    new.wait_for_log("commands registered");
    new.wait_for_page("/metrics", "c4_live_games 1\n");
    t.skip_at_once(220);
    t.once_it_says(&board, "<@1> ran out of time");
    assert_clean(&new);
}

fn the_number_of_shards_can_change_with_games_in_progress(db: &Database) {
    let server = server();
    let mut t = Table::with(server.bot(&db.url), server);
    let near = t.game("44");
    t.channel = DM;
    let direct = t.say(CAROL, "/c4 computer");
    t.channel = FAR;
    t.game("445");
    t.skip_stored(100, db);
    t.bot.command.env("C4_SHARDS", "0/4");
    t.restart_after(3600);
    let other = join(&t, db, "3/4");
    assert!(t.bot.log().contains("with 2 live games") && other.log().contains("with 1 live games"));
    assert_eq!(pieces(&t.press(ALICE, &near, "1")), 3);
    t.once(&t.press(CAROL, &direct, "1"), |board| pieces(board) == 2);
    let far = t.say(BOB, "/c4 board");
    t.assert_left(&far, 200);
    t.skip_at_once(201);
    t.once_it_says(&far, "<@2> ran out of time");
    assert_clean(&other);
}
