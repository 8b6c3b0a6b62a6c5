//! A game between two servers that different processes serve.

use std::mem::swap;

use super::*;
use crate::settings::privacy::delete;
use crate::support::database::on_both_engines;
use crate::support::program::Program;

on_both_engines!(
    a_game_and_its_rematch_are_played_across_two_processes,
    either_process_can_be_killed_and_its_downtime_is_charged_to_nobody,
    a_crowd_on_two_processes_is_paired_once_each,
    nobody_is_paired_with_a_process_that_is_down_until_it_is_back,
);

/// Gives the table of the usual server's process, and the far server's process.
fn two_processes(db: &Database) -> (Table, Program) {
    let server = Server::new();
    add_second_server(&server);
    let t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    let far = t.server.bot(&db.url).env("C4_SHARDS", "1/2").start();
    far.wait_for_log("commands registered");
    (t, far)
}

/// Lets time pass, and shows the far process that it has too.
fn skip_both(t: &Table, seconds: u64) {
    t.skip(seconds);
    t.say_in(MODERATOR, FAR, "/c4 help");
}

fn a_game_and_its_rematch_are_played_across_two_processes(db: &Database) {
    let (mut t, far) = two_processes(db);
    let mut game = Boards::pair(&t, db, "");
    let ping = posted(&t, MAIN, &game.messages[0], "your game has begun");
    game.play(&t, "12");
    t.until(|world| world.deleted.get(&ping.id).map(drop));
    let boards = |t: &Table| {
        t.world().exchanges.iter().filter(|it| it.body.to_string().contains(" vs ")).count()
    };
    let before = boards(&t);
    game.play(&t, "1212");
    assert_eq!(boards(&t) - before, 8);
    game.play(&t, "1").press(&t, 0, "Rematch");
    let other = t.press(EVE, &game.messages[1], "Rematch");
    let own = posted(&t, MAIN, &game.messages[1], &format!("{STRANGER} (1338, new)"));
    let mut rematch = Boards::of(&t, [(ALICE, own), (EVE, other)]);
    rematch.play(&t, "1234");
    // A DM belongs to the other process than Eve's game.
    t.channel = DM;
    delete(&t, EVE);
    t.once_it_says(rematch.board_of(ALICE), "A player from another server resigned");
    assert_eq!(db.column("SELECT player || ' ' || games FROM ratings"), ["1 2"]);
    assert!(!far.log().contains("ERROR"), "{}", far.log());
}

fn either_process_can_be_killed_and_its_downtime_is_charged_to_nobody(db: &Database) {
    let (mut t, mut other) = two_processes(db);
    let mut game = Boards::pair(&t, db, "");
    game.play(&t, "1234");
    for (mover, channel) in [(0, MAIN), (1, FAR)] {
        other.kill();
        t.press(game.players[mover], &t.now(&game.messages[mover]), "5");
        t.world().skip(std::time::Duration::from_hours(1));
        t.say_in(MODERATOR, channel, "/c4 help");
        swap(&mut t.bot, &mut other);
        t.restart_after(5);
        t.once(&game.messages[1 - mover], |board| pieces(board) == 5 + mover);
        let now = t.world().now().as_secs();
        for board in &game.messages {
            t.assert_left(&t.once(board, |it| deadline(it) > now), 300);
        }
    }
    skip_both(&t, 301);
    t.once_it_says(&game.messages[0], "<@1> ran out of time");
    t.once_it_says(&game.messages[1], "A player from another server ran out of time");
    assert_eq!(db.games(), ["123455 yellow"; 2]);
}

fn nobody_is_paired_with_a_process_that_is_down_until_it_is_back(db: &Database) {
    let (mut t, mut other) = two_processes(db);
    let waiting = search(&t, db, EVE, FAR, "");
    other.kill();
    t.skip_at_once(100);
    let own = search(&t, db, ALICE, MAIN, "");
    assert_public(&own, "is looking");
    swap(&mut t.bot, &mut other);
    t.restart_after(5);
    t.say(MODERATOR, "/c4 help");
    Boards::of(&t, [(ALICE, own), (EVE, waiting)]).play(&t, "44");
}

fn a_crowd_on_two_processes_is_paired_once_each(db: &Database) {
    let (t, _far) = two_processes(db);
    let place = |id: u64| Channel { guild: (id << 22) + 1, ..Channel::default() };
    t.world().channels.extend((1..=40).map(|id| (id, place(id))));
    let sent: Vec<u64> =
        (1..=40).map(|id| t.world().type_command(id, id, SEARCH).unwrap()).collect();
    for id in sent {
        t.once_it_says(&t.answer(id), STRANGER);
    }
    let linked = "SELECT count(*) FROM games a JOIN games b ON b.id = a.linked AND a.id = b.linked";
    assert_eq!((db.number(linked), db.games().len()), (40, 40));
}
