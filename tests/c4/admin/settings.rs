//! Each setting, and what it does.

use c4::sandbox::{Channel, Fault, GUILD};

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments;

const WIN: &str = "1212121";
const THREAD: u64 = 750;

on_both_engines!(
    settings_outlast_a_restart_and_a_backup_and_a_move_never_reads_them,
    a_new_season_starts_afresh_and_keeps_the_old_standings
);

fn settings_outlast_a_restart_and_a_backup_and_a_move_never_reads_them(db: &Database) {
    let mut t = Table::on(db);
    assert_private(&t.say(ADMIN, "/c4-admin show"), ADMIN, "are played in any channel");
    t.set("clock 30s");
    t.set("channels 701");
    t.restart_after(5);
    assert_private(&t.say(ADMIN, "/c4-admin show"), ADMIN, "are played in <#701>.");
    assert!(db.export().contains("\"channels\":[\"701\"]"));
    assert_public(&t.say(CAROL, "/c4 open clock:1d"), "1 day a move");
    let board = t.say(ALICE, "/c4 start <@2>");
    assert_public(&board, "30 seconds a move");
    let board = t.play(board, "12");
    // Taking a seat notes a language, after the answer.
    t.wait_for_requests();
    db.run("DROP TABLE houses; DROP TABLE prefs");
    assert_public(&t.play(board, &WIN[2..]), "Ratings:");
}

fn a_new_season_starts_afresh_and_keeps_the_old_standings(db: &Database) {
    let t = Table::on(db);
    t.rated_game(WIN);
    assert_private(&t.press(ADMIN, &t.panel_at("season"), "No"), ADMIN, "season: **1**");
    let (question, second) = (t.panel_at("season"), t.panel_at("season"));
    t.world().users.get_mut(&ADMIN).unwrap().permissions = 0;
    assert_private(
        &t.press(ADMIN, &question, "Yes, start a new season"),
        ADMIN,
        "needs the Manage Server",
    );
    t.world().users.get_mut(&ADMIN).unwrap().permissions = 1 << 3;
    assert_private(&t.press(ADMIN, &question, "Yes, start a new season"), ADMIN, "season: **2**");
    assert_private(&t.press(ADMIN, &second, "Yes, start a new season"), ADMIN, "already ended");
    assert_public(&t.say(ALICE, "/c4 leaderboard"), "no players\n-# Season 2");
    assert_public(&t.rated_game(WIN), "🔴 1662 (+162, new)");
    assert_public(&t.say(CAROL, "/c4 leaderboard"), "**1.** Player 1 **1662 (new)** · 1 game");
    let old = t.say(CAROL, "/c4 leaderboard season:1");
    assert_public(&old, "Final standings of season 1");
    assert_public(&old, "**1.** Player 1 **1662 (new)** · 1 game");
    assert_private(&t.say(CAROL, "/c4 leaderboard season:3"), CAROL, "The present one is season 2");
}

#[test]
fn it_is_hidden_from_others_and_checked_again() {
    let t = Table::new();
    let command = t.world().application.commands[&None]
        .iter()
        .find(|it| it["name"] == "c4-admin")
        .cloned()
        .unwrap();
    assert!(
        command["default_member_permissions"] == "32"
            && command["contexts"] == serde_json::json!([0])
    );
    for line in ["show", "timezone zone:Tokyo"] {
        let refusal = t.say(MODERATOR, &format!("/c4-admin {line}"));
        assert_private(&refusal, MODERATOR, "needs the Manage Server");
    }
    let panel = t.panel_at("ratings");
    t.world().users.get_mut(&ADMIN).unwrap().permissions = 0;
    for (id, values) in [("admin:set:ratings", &["false"][..]), ("admin:daily", &[])] {
        assert_private(&t.pick(ADMIN, &panel, id, values), ADMIN, "needs the Manage Server");
    }
    assert_eq!(t.now(&panel).content, panel.content);
    assert_public(&t.say(ALICE, "/c4 start <@2>"), "Rated");
}

#[test]
fn games_begin_only_in_the_chosen_channels_and_their_threads() {
    let mut t = Table::new();
    let (finished, live) = (t.game(WIN), t.say(CAROL, "/c4 computer"));
    t.set("channels 702");
    for command in ["start <@2>", "open", "computer", "tournament create"] {
        assert_private(
            &t.say(ALICE, &format!("/c4 {command}")),
            ALICE,
            "settings keep games to certain channels. Play in <#702>.",
        );
    }
    assert_private(&t.press(ALICE, &finished, "Rematch"), ALICE, "Play in <#702>");
    assert_eq!(t.press(CAROL, &live, "4").only_for, None);
    t.world().channels.insert(THREAD, Channel { parent: Some(SIDE), ..Channel::default() });
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    for channel in [SIDE, THREAD, 900] {
        t.channel = channel;
        assert_public(&t.say(ALICE, "/c4 open"), "wants to play");
    }
    t.channel = MAIN;
    t.set("channels");
    assert_public(&t.say(ALICE, "/c4 open"), "wants to play");
}

#[test]
fn only_the_chosen_roles_take_a_seat_or_host() {
    let t = Table::new();
    t.world().users.get_mut(&ALICE).unwrap().roles.push(5);
    t.set("hosts moderators");
    assert_private(
        &t.say(ALICE, "/c4 tournament create"),
        ALICE,
        "may create tournaments: People with Manage Messages.",
    );
    t.set("host-role 5");
    assert_private(&t.say(MODERATOR, "/c4 tournament create"), MODERATOR, "tournaments: <@&5>.");
    let challenge = t.game("4");
    t.set("roles 5");
    let card = t.say(ALICE, "/c4 tournament create");
    for refusal in
        [t.say(BOB, "/c4 computer"), t.press(BOB, &challenge, "4"), t.press(BOB, &card, "Join")]
    {
        assert_private(
            &refusal,
            BOB,
            "one of these roles: <@&5>. Ask an admin for one, or play me in a DM",
        );
    }
    t.set(&format!("roles 5 {GUILD}"));
    assert_eq!(pieces(&t.press(BOB, &challenge, "4")), 2);
}

#[test]
fn one_game_a_channel_and_a_cooldown_say_what_to_do_instead() {
    let mut t = Table::new();
    t.set("max-games 1");
    t.set("cooldown 60");
    t.game("44");
    assert_private(
        &t.say(CAROL, "/c4 open"),
        CAROL,
        "allow 1 game in a channel at once. Wait for one to end, or play in another channel",
    );
    t.set("channels 701");
    assert_private(&t.say(CAROL, "/c4 open"), CAROL, "or play in a thread.");
    t.set("channels 701 702");
    assert_private(&t.say(CAROL, "/c4 open"), CAROL, "or play in a thread, or in <#702>.");
    t.channel = SIDE;
    assert_public(&t.say(CAROL, "/c4 open"), "wants to play");
    t.say(CAROL, "/c4 resign");
    let refusal = t.say(ALICE, "/c4 open");
    assert_private(&refusal, ALICE, "settings make you wait between challenges");
    t.assert_left(&refusal, 60);
    assert_public(&t.say(ALICE, "/c4 computer"), "Computer");
    t.say(ALICE, "/c4 resign");
    t.skip(60);
    assert_public(&t.say(ALICE, "/c4 open"), "wants to play");
}

#[test]
fn with_ratings_off_no_new_game_is_rated() {
    let t = Table::new();
    let finished = t.rated_game(WIN);
    t.set("ratings false");
    assert_private(&t.say(ALICE, "/c4 start <@2> rated:true"), ALICE, "settings turn ratings off");
    assert!(!t.rated_game(WIN).content.contains("Rat"));
    t.press(ALICE, &finished, "Rematch");
    assert!(!t.play(t.press(BOB, &finished, "Rematch"), WIN).content.contains("Rat"));
    t.press(ALICE, &tournaments::open(&t, "", 1..=3), "Start");
    assert!(!tournaments::boards(&t, 1, 1)[0].content.contains("Rated"));
}

#[test]
fn a_game_gets_a_thread_that_the_reply_links_to_and_that_is_kept_alive() {
    let mut t = Table::new();
    t.set("threads true");
    assert_private(&t.say(ALICE, "/c4 start <@1>"), ALICE, "against yourself");
    assert!(t.world().channel_names.is_empty());
    let reply = t.say(ALICE, "/c4 start <@2> clock:1d");
    let mut board = t.world().messages.values().find(|it| it.channel != MAIN).cloned().unwrap();
    assert_public(&reply, &format!("/{}/{}>) in <#{0}>", board.channel, board.id));
    assert_eq!(board.pings, ["<@1>", "<@2>"]);
    assert!(t.world().exchanges.iter().any(|sent| sent.body["auto_archive_duration"] == 10080));
    let first = board.id;
    for (hours, is_first) in [(0, true), (0, true), (23, true), (23, true), (23, false), (0, false)]
    {
        t.skip(hours * 3600);
        board = t.play(board, "4");
        assert_eq!(board.id == first, is_first);
    }
    t.channel = board.channel;
    assert_public(&t.say(CAROL, "/c4 computer"), "your turn");
    assert_eq!(t.world().channel_names.len(), 1);
}

#[test]
fn new_threads_do_not_let_someone_be_pinged_over_and_over() {
    let t = Table::new();
    t.set("threads true");
    let pings =
        || t.world().messages.values().filter(|it| it.pings.contains(&"<@2>".to_owned())).count();
    for (wait, expected) in [(0, 1), (0, 1), (301, 2)] {
        t.skip(wait);
        t.say(ALICE, "/c4 start <@2>");
        assert_eq!(pings(), expected);
    }
}

#[test]
fn if_a_thread_takes_no_board_the_opponent_is_pinged_in_the_channel() {
    let t = Table::new();
    t.set("threads true");
    t.inject("/messages", Fault::Status(400));
    let asked = t.send(ALICE, "/c4 start <@2>");
    assert_eq!(t.follow_up(asked).pings, ["<@2>"]);
    assert_public(&t.answer(asked), "/c4 board");
}

#[test]
fn a_refusal_that_fills_a_public_placeholder_is_in_the_servers_language() {
    let t = Table::new();
    t.game("44");
    t.set("threads true");
    t.world().users.get_mut(&ALICE).unwrap().locale = Some("ja");
    t.inject("/threads", Fault::Status(400));
    assert_public(&t.say(ALICE, "/c4 open"), "already");
}

#[test]
fn if_no_thread_can_be_made_the_game_is_in_the_channel_and_still_pings() {
    let t = Table::new();
    t.set("threads true");
    t.inject("/threads", Fault::Status(400));
    let asked = t.send(ALICE, "/c4 start <@2>");
    assert_eq!(t.follow_up(asked).pings, ["<@2>"]);
    assert_eq!(pieces(&t.play(t.answer(asked), "44")), 2);
    t.world().channels.insert(MAIN, Channel { no_threads: true, ..Channel::default() });
    assert_private(
        &t.say(ADMIN, "/c4-admin show"),
        ADMIN,
        "**Rules** · In <#701>, grant me **Create Public Threads**",
    );
    assert_eq!(t.say(CAROL, "/c4 start <@4>").pings, ["<@4>"]);
}
