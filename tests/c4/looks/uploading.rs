//! The bot makes its own tiles, once, and no game waits for them.

use std::time::Duration;

use c4::sandbox::{BOT, Emoji, Fault, World};

use crate::support::database::on_both_engines;
use crate::support::*;

const UPLOAD: &str = "POST /api/v10/applications/900/emojis";

fn without_tiles() -> Server {
    let server = Server::new();
    server.discord.world().application.emoji.clear();
    server
}

fn uploads(world: &World) -> usize {
    world.exchanges.iter().filter(|it| it.method == "POST" && it.path.ends_with("/emojis")).count()
}

fn has_tiles(message: &Message) -> bool {
    message.content.contains('①')
}

on_both_engines!(two_processes_make_one_set_and_a_restart_uploads_nothing);

fn two_processes_make_one_set_and_a_restart_uploads_nothing(db: &Database) {
    let server = without_tiles();
    let second = server.bot(&db.url).env("C4_SHARDS", "1/2").start();
    second.wait_for_log("commands registered");
    let mut t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    t.bot.wait_for_log(tiles::READY);
    t.world().channels.get_mut(&SIDE).unwrap().guild = 1 << 22;
    t.world().skip(Duration::from_mins(1));
    t.say_in(BOB, SIDE, "/c4 help");
    second.wait_for_log(tiles::READY);
    t.restart_after(5);
    assert!(has_tiles(&t.game("4")) && has_tiles(&t.say_in(CAROL, SIDE, "/c4 open")));
    let world = t.world();
    assert!(world.application.emoji.values().map(|it| &it.name).eq(tiles::NAMES));
    assert_eq!(uploads(&world), tiles::NAMES.len());
    for id in world.application.emoji.keys() {
        let picture = tiny_skia::Pixmap::decode_png(&world.files[id]).unwrap();
        assert_eq!((picture.width(), picture.height()), (128, 128));
    }
}

#[test]
fn games_go_on_in_unicode_while_discord_refuses_or_limits_the_uploads() {
    let (db, server) = (Database::sqlite(), without_tiles());
    let faults = [Fault::Status(403), Fault::RateLimit(Duration::from_hours(1)), Fault::LostAnswer];
    server.discord.world().faults.extend(faults.map(|fault| (UPLOAD.to_owned(), fault)));
    let t = Table::with(server.bot(&db.url), server);
    t.bot.wait_for_log("403 Forbidden");
    let board = t.timed_game("1d", "44");
    assert_public(&board, "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n➖➖➖🔼➖➖➖\n");
    t.skip(10);
    t.bot.wait_for_log("429 Too Many Requests");
    assert!(t.bot.get("/healthz").contains("200 OK"));
    assert!(!has_tiles(&t.press(ALICE, &board, "5")));
    t.skip(3601);
    t.bot.wait_for_log("tried again: no answer");
    t.skip(60);
    t.bot.wait_for_log(tiles::READY);
    assert!(has_tiles(&t.press(BOB, &t.now(&board), "5")));
    assert_eq!(t.world().application.emoji.len(), tiles::NAMES.len());
}

#[test]
fn a_deleted_tile_is_made_again_and_other_emoji_are_left_alone() {
    let t = Table::new();
    let others = [(1, "red", ALICE), (2, "red_of_old_art", BOT)]
        .map(|(id, name, uploader)| (id, Emoji { name: name.to_owned(), uploader }));
    t.world().application.emoji.extend(others.clone());
    t.world().application.emoji.retain(|_, it| it.name != "gap_");
    t.skip(301);
    t.bot.wait_for_nth(2, tiles::READY);
    let board = t.game("");
    let world = t.world();
    let (id, new) = world.application.emoji.last_key_value().unwrap();
    assert_eq!((new.name.as_str(), uploads(&world)), ("gap_", 1));
    assert_eq!(world.messages[&board.id].content.matches(&format!("<:gap_:{id}>")).count(), 42);
    assert!(others.iter().all(|(id, emoji)| world.application.emoji[id] == *emoji));
}

#[test]
fn a_persons_emoji_with_a_tiles_name_is_never_drawn() {
    let server = Server::new();
    server.discord.world().application.emoji.first_entry().unwrap().get_mut().uploader = ALICE;
    let db = Database::sqlite();
    let mut t = Table::with(server.bot(&db.url), server);
    t.expected.push(50035);
    t.bot.wait_for_log("each name is unique");
    assert!(!has_tiles(&t.game("4")));
}
