//! Playing someone from another server, of whom nothing is given away.

use c4::sandbox::GUILD;

use super::*;
use crate::settings::privacy::{delete, everything};
use crate::support::database::on_both_engines;

on_both_engines!(
    a_whole_game_is_rated_on_one_ladder_and_gives_nobody_away,
    when_a_channel_or_a_server_goes_its_player_resigns_and_the_game_stays_in_history,
    deleting_ones_data_resigns_and_leaves_the_strangers_history_whole,
    an_export_carries_a_search_and_a_game_in_play_and_half_a_game_is_refused,
);

const RESIGNED: &str = "A player from another server resigned";

/// Asserts that nothing that Alice can see tells of Eve, her server or her game.
fn assert_eve_is_unknown(t: &Table, db: &Database) {
    let game = db.number(&format!("SELECT id FROM games WHERE channel = {FAR}"));
    let signs = [EVE.to_string(), "Evangeline".into(), FAR_GUILD.to_string(), format!("{game:x}")];
    let data = t.file_in(&t.say(ALICE, "/c4 privacy")).2;
    let mut seen = format!("{:?}", t.world().seen_by(ALICE, MAIN).collect::<Vec<_>>());
    seen += &String::from_utf8(data).unwrap();
    for sign in signs.into_iter().chain([format!("\"{FAR}\""), format!("/{FAR}/")]) {
        assert!(!seen.contains(&sign), "{sign} is in {seen}");
    }
}

fn a_whole_game_is_rated_on_one_ladder_and_gives_nobody_away(db: &Database) {
    let t = two_servers(db);
    let mut game = Boards::pair(&t, db, "");
    assert_eq!(game.messages[1].pings, [format!("<@{EVE}>")]);
    let ping = posted(&t, MAIN, &game.messages[0], "your game has begun");
    game.play(&t, "1212");
    t.until(|world| world.deleted.get(&ping.id).map(drop));
    assert_private(&t.say_in(EVE, FAR, "/c4 analyze 4"), EVE, "rated or tournament game");
    assert_private(&t.say(ALICE, "/c4 games"), ALICE, STRANGER);
    game.messages[0] = t.say(ALICE, "/c4 drop 1");
    t.once(&game.messages[1], |board| pieces(board) == 5);
    game.play(&t, "21");
    assert_public(&game.messages[0], "Congratulations <@1>");
    assert_public(&game.messages[1], "A player from another server wins");
    assert!(
        game.messages
            .iter()
            .all(|it| it.content.contains("🔴 1662 (+162, new)\n🟡 1338 (-162, new)"))
    );
    assert_eq!(db.column("SELECT guild FROM ratings"), ["0"; 2]);
    assert_public(
        &t.say(ALICE, "/c4 stats"),
        "No rated games here yet.\n🌍 Rating between servers: **1662 (new)**",
    );
    assert!(!t.say(BOB, "/c4 stats player:<@1>").content.contains("1662 ("));
    assert_private(&t.say(ALICE, "/c4 history"), ALICE, &format!("Beat {STRANGER}"));
    assert_private(&t.press(ALICE, &game.messages[0], "Review"), ALICE, "Review: Red won");
    assert_public(&t.press(ALICE, &game.messages[0], "Replay"), STRANGER);
    t.press(ALICE, &game.messages[0], "Don't pair us again");
    assert_eve_is_unknown(&t, db);
}

#[test]
fn a_move_is_one_request_for_each_board_and_each_board_has_its_own_language_and_pieces() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    t.world().users.get_mut(&EVE).unwrap().locale = Some("de");
    t.say_in(EVE, FAR, "/c4 prefs theme:fruit pings:never");
    t.say(ALICE, "/c4 prefs pings:never");
    let own = search(&t, &db, ALICE, MAIN, "");
    let other = search(&t, &db, EVE, FAR, "");
    assert_public(
        &other,
        &format!("🍎 jemand von einem anderen Server (1500, neu) vs. 🍋 <@{EVE}>"),
    );
    let own = t.once_it_says(&own, "🔴 <@1> vs 🟡 a player from another server (1500, new)");
    let before = t.world().exchanges.len();
    t.press(ALICE, &own, "4");
    t.press(EVE, &t.once_it_says(&other, "dein Zug endet"), "4");
    t.once(&own, |board| pieces(board) == 2);
    assert_eq!(t.world().exchanges.len() - before, 4);
    assert!(t.pings().is_empty());
}

#[test]
fn offers_and_a_rematch_cross_and_a_seat_is_needed_on_both_sides() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let mut game = Boards::pair(&t, &db, "");
    game.play(&t, "121").press(&t, 0, "Undo");
    assert_public(&game.messages[1], "A player from another server asks to take back");
    assert!(game.press(&t, 1, "Allow undo").messages.iter().all(|board| pieces(board) == 2));
    game.play(&t, "12121").press(&t, 1, "Rematch");
    assert_public(&game.messages[0], "A player from another server wants a rematch");
    t.press(EVE, &t.say_in(BOB, FAR, "/c4 open"), "Join");
    assert_private(
        &t.refusal(t.tap(ALICE, &game.messages[0], "Rematch")),
        ALICE,
        "can't take a rematch",
    );
    let last = t.say_in(EVE, FAR, "/c4 resign");
    let own = t.press(ALICE, &game.messages[0], "Rematch");
    assert_public(&own, &format!("🔴 {STRANGER} (1338, new) vs 🟡 <@1> · 🏅 Rated"));
    let other = posted(&t, FAR, &last, &format!("{STRANGER} (1662, new)"));
    assert_public(&posted(&t, FAR, &other, "your game has begun"), &other.id.to_string());
    t.once_it_says(&game.messages[1], "rematch has started");
    Boards::of(&t, [(ALICE, own), (EVE, other)]).play(&t, "44");
}

#[test]
fn the_player_to_move_is_pinged_and_warned_in_their_own_channel_and_loses_on_time() {
    let db = Database::sqlite();
    let mut t = two_servers(&db);
    t.expected.push(50027);
    t.say(ALICE, "/c4 prefs pings:turns");
    let mut game = Boards::pair(&t, &db, "clock:1d");
    game.play(&t, "44");
    let ping = posted(&t, MAIN, &game.messages[0], "it's your turn");
    game.play(&t, "445");
    t.until(|world| world.deleted.get(&ping.id).map(drop));
    t.skip(23 * 3600);
    let warning = posted(&t, FAR, &game.messages[1], "your time runs out");
    t.skip(3601);
    t.once_it_says(&game.messages[0], "A player from another server ran out of time");
    t.until(|world| world.deleted.get(&warning.id).map(drop));
    assert_eq!(db.games(), ["44445 red"; 2]);
}

#[test]
fn a_moderator_who_stops_a_game_resigns_it_for_their_own_side() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let mut game = Boards::pair(&t, &db, "");
    game.play(&t, "1234");
    t.world().users.get_mut(&ALICE).unwrap().permissions = 1 << 13;
    assert_private(&t.say_in(ALICE, FAR, &format!("/c4 stop <@{EVE}>")), ALICE, "game of your own");
    assert_private(&t.say(MODERATOR, &format!("/c4 stop <@{EVE}>")), MODERATOR, "has no game");
    assert_private(&t.refusal(t.tap(EVE, &game.messages[0], "4")), EVE, "not your game");
    t.say_in(MODERATOR, FAR, &format!("/c4 stop <@{EVE}>"));
    assert_public(&t.once_it_says(&game.messages[0], RESIGNED), "🔴 1662 (+162, new)");
}

fn when_a_channel_or_a_server_goes_its_player_resigns_and_the_game_stays_in_history(db: &Database) {
    let mut t = two_servers(db);
    t.expected.extend([10003, 10008, 50001, 50027]);
    let mut game = Boards::pair(&t, db, "");
    game.play(&t, "1234");
    t.world().delete_channel(FAR);
    t.once_it_says(game.board_of(ALICE), RESIGNED);
    add_second_server(&t.server);
    let mut game = Boards::pair(&t, db, "");
    game.play(&t, "1234");
    t.world().set_removed(FAR_GUILD, true);
    let board = t.once_it_says(game.board_of(ALICE), RESIGNED);
    t.bot.wait_until("the removal to be stored", || {
        db.number("SELECT count(removed_at) FROM guilds") == 1
    });
    t.restart_after(31 * 86_400);
    t.bot.wait_until("the server's games to go", || {
        db.column("SELECT guild FROM games") == [GUILD.to_string(), GUILD.to_string()]
    });
    assert_eq!(
        t.say(ALICE, "/c4 history").content.matches(&format!("Beat {STRANGER} · 1")).count(),
        2
    );
    assert_public(&t.press(ALICE, &board, "Replay"), STRANGER);
    assert_private(
        &t.refusal(t.tap(ALICE, &board, "Don't pair us again")),
        ALICE,
        "no longer know",
    );
}

#[test]
fn a_removal_that_the_bot_missed_ends_the_game_when_it_is_back() {
    let db = Database::sqlite();
    let mut t = two_servers(&db);
    t.expected.push(50001);
    let mut game = Boards::pair(&t, &db, "");
    game.play(&t, "12345");
    t.bot.kill();
    t.world().set_removed(FAR_GUILD, true);
    t.restart_after(600);
    t.once_it_says(game.board_of(ALICE), RESIGNED);
}

#[test]
fn a_strangers_move_posts_the_board_anew_if_it_was_deleted_or_its_thread_archived() {
    let db = Database::sqlite();
    let mut t = two_servers(&db);
    t.expected.extend([10008, 50083]);
    t.world().channels.get_mut(&FAR).unwrap().parent = Some(FAR + 1);
    let game = Boards::pair(&t, &db, "clock:1d");
    t.world().channels.get_mut(&FAR).unwrap().archived = true;
    t.press(ALICE, &game.messages[0], "4");
    let reposted = posted(&t, FAR, &game.messages[1], "your turn");
    t.press(EVE, &reposted, "4");
    t.world().messages.remove(&reposted.id);
    t.say(ALICE, "/c4 drop 4");
    assert_eq!(pieces(&posted(&t, FAR, &reposted, "your turn")), 3);
}

fn deleting_ones_data_resigns_and_leaves_the_strangers_history_whole(db: &Database) {
    let mut t = two_servers(db);
    let mut first = Boards::pair(&t, db, "");
    first.play(&t, "1").press(&t, 0, "Offer draw").press(&t, 1, "Accept draw");
    let mut game = Boards::pair(&t, db, "");
    game.play(&t, "1234");
    for user in [ALICE, EVE] {
        t.press(user, first.board_of(user), "Don't pair us again");
    }
    t.channel = DM;
    delete(&t, EVE);
    t.once_it_says(game.board_of(ALICE), RESIGNED);
    assert!(!everything(db).contains(&EVE.to_string()));
    assert_private(
        &t.say_in(ALICE, MAIN, "/c4 history"),
        ALICE,
        &format!("Beat {STRANGER} · 1662 (+162, new)"),
    );
}

fn an_export_carries_a_search_and_a_game_in_play_and_half_a_game_is_refused(db: &Database) {
    let old = Database::sqlite();
    let mut t = two_servers(&old);
    let mut first = Boards::pair(&t, &old, "");
    first.play(&t, "1212121");
    let mut game = Boards::pair(&t, &old, "");
    t.press(ALICE, first.board_of(ALICE), "Don't pair us again");
    game.play(&t, "44");
    let waiting = search(&t, &old, BOB, SIDE, "");
    t.bot.signal("TERM");
    assert!(t.bot.wait().success());
    let export = old.export();
    let is_far_half = |line: &&str| line.contains(r#""channel":"710""#) && line.contains("playing");
    let half: Vec<&str> = export.lines().filter(|line| !is_far_half(line)).collect();
    let half = half.join("\n").replace(r#""games":5"#, r#""games":4"#);
    let import = |text: &str| db.program(&["import", "in.jsonl"]).file("in.jsonl", text).run("");
    assert!(
        matches!(import(&half), (false, log) if log.contains("lacks the game that it is linked to"))
    );
    assert!(import(&export).0);
    assert_eq!(db.export(), export);
    t.bot.command.env("DATABASE_URL", &db.url);
    t.restart_after(5);
    game.play(&t, "55");
    search(&t, db, CAROL, FAR, "");
    t.once_it_says(&waiting, STRANGER);
}
