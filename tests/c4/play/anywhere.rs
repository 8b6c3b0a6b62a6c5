//! User install: chats between people, and servers that have not added the bot.

use std::time::Duration;

use c4::sandbox::{Channel, TOKEN, TypingError};
use serde_json::json;

use crate::support::*;

const WIN: &str = "1212121";

/// Gives a bot with user install, which Alice alone has installed, in a place that has not added it.
fn guest_in(place: Channel) -> Table {
    let server = Server::new();
    let mut world = server.discord.world();
    world.application.user_install = true;
    world.users.get_mut(&ALICE).unwrap().has_app = true;
    world.channels.insert(MAIN, Channel { user_install: true, guild: 801, ..place });
    drop(world);
    Table::with(server.program(&WITH_METRICS).env("DISCORD_TOKEN", TOKEN), server)
}

fn places() -> [Channel; 2] {
    [Channel { is_dm: true, ..Channel::default() }, Channel::default()]
}

#[test]
fn the_commands_are_offered_everywhere_only_if_discord_says_that_user_install_is_on() {
    let reach = |t: &Table| -> Vec<_> {
        t.world().application.commands[&None]
            .iter()
            .map(|it| json!([it["contexts"], it["integration_types"]]))
            .collect()
    };
    assert_eq!(
        json!(reach(&Table::new())),
        json!([[[0, 1], [0]], [[0, 1], [0]], [[0, 1], [0]], [[0], [0]]])
    );
    assert_eq!(
        json!(reach(&guest_in(Channel::default()))),
        json!([[[0, 1, 2], [0, 1]], [[0, 1, 2], [0, 1]], [[0, 1, 2], [0, 1]], [[0], [0]]])
    );
}

#[test]
fn a_friend_with_no_commands_reaches_every_action_by_button_and_the_game_is_casual() {
    for t in places().map(guest_in) {
        assert_eq!(t.world().type_command(BOB, MAIN, "/c4 board"), Err(TypingError::NoSuchCommand));
        let is_dm = t.world().channels[&MAIN].is_dm;
        let advice = if is_dm { "that has added me" } else { "[add me]" };
        assert_private(&t.say(ALICE, "/c4 start <@2> rated:true"), ALICE, advice);
        let board = t.play(t.say(ALICE, "/c4 start <@2> clock:1d"), "1233");
        assert_eq!(buttons(&board), "1 2 3 4 / 5 6 7 / Undo Offer draw Resign Ping me More");
        let board = t.press(ALICE, &t.press(BOB, &board, "Undo"), "Allow undo");
        let more = t.press(BOB, &board, "More");
        assert_private(
            &t.press(BOB, &more, "Describe in words"),
            BOB,
            "Column 3, from the bottom: Red.",
        );
        let again = t.press(BOB, &more, "Post the board again");
        assert_eq!(again.only_for, None);
        t.once(&board, is_old_copy);
        t.press(BOB, &t.press(BOB, &t.play(again, "3"), "Resign"), "Yes, resign");
        let end = t.say(ALICE, "/c4 board");
        assert!(
            !end.content.contains("Rat") && t.press(BOB, &end, "Replay").attachments.len() == 1
        );
        assert_private(&t.press(BOB, &end, "Review"), BOB, "Review:");
        assert_private(
            &t.press(BOB, &t.press(BOB, &end, "More"), "Describe in words"),
            BOB,
            "Column 3",
        );
        t.press(ALICE, &end, "Rematch");
        assert_public(&t.play(t.press(BOB, &end, "Rematch"), WIN), "Congratulations <@2>");
        for command in ["/c4 leaderboard", "/c4 tournament create"] {
            assert_private(&t.say(ALICE, command), ALICE, advice);
        }
    }
}

#[test]
fn anyone_in_a_group_can_join_an_open_game() {
    let t = guest_in(places()[0]);
    assert_public(&t.press(CAROL, &t.say(ALICE, "/ttt open"), "Join"), "❌ <@1> vs 🔵 <@3>");
}

#[test]
fn a_time_out_is_stored_on_time_and_drawn_by_token_or_at_the_next_click() {
    for mut t in places().map(guest_in) {
        let quick = t.play(t.say(ALICE, "/c4 start <@2> clock:30s"), "44");
        t.channel = SIDE;
        t.skip(31);
        t.once_it_says(&quick, "ran out of time");
        t.channel = MAIN;
        let slow = t.play(t.say(ALICE, "/c4 start <@2> clock:1d"), "44");
        t.channel = SIDE;
        t.skip(24 * 3600 + 1);
        let db = rusqlite::Connection::open(t.bot.folder.path().join("c4.db")).unwrap();
        let lost = || {
            db.query_row("SELECT count(*) FROM games WHERE status = 'yellow'", [], |row| {
                row.get::<_, u8>(0)
            })
            .unwrap()
        };
        t.bot.wait_until("both losses to be stored", || lost() == 2);
        t.bot.wait_for_log("token has expired");
        assert_eq!(t.now(&slow).content, slow.content);
        let label = if t.world().channels[&MAIN].is_dm { "1" } else { "More" };
        t.press(BOB, &slow, label);
        assert_public(&t.now(&slow), "<@1> ran out of time");
        assert!(t.world().exchanges.iter().all(|sent| !sent.path.starts_with("/channels")));
    }
}

#[test]
fn where_a_board_would_be_private_no_game_between_people_starts_but_the_computer_plays() {
    let usual = Channel::default();
    for place in [
        Channel { no_outside_apps: true, ..usual },
        Channel { muted: true, ..usual },
        Channel { muted: true, parent: Some(SIDE), ..usual },
    ] {
        let t = guest_in(place);
        for command in ["/c4 start <@2>", "/ttt open"] {
            assert_private(&t.say(ALICE, command), ALICE, "would show the board only to you");
        }
        let board = t.say(ALICE, "/c4 computer level:easy");
        assert_eq!(
            pieces(&t.once(&t.press(ALICE, &board, "4"), |now| pieces(now) == 2)),
            pieces(&t.now(&board))
        );
    }
}

#[test]
fn a_board_that_both_see_is_never_replaced_by_a_private_one() {
    let t = guest_in(Channel::default());
    let board = t.play(t.say(ALICE, "/c4 start <@2>"), "12");
    t.world().channels.get_mut(&MAIN).unwrap().no_outside_apps = true;
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "That changed nothing");
    let end = t.play(board, &WIN[2..]);
    assert_public(&end, "Congratulations <@1>");
    assert_private(&t.press(BOB, &end, "Rematch"), BOB, "would show the board only to you");
}

#[test]
fn a_match_that_nobody_goes_on_with_says_so_through_its_last_click() {
    let t = guest_in(Channel::default());
    let first = t.click_through(t.say(ALICE, "/c4 start <@2> games:2"), WIN);
    for seconds in [60, 541] {
        t.world().skip(Duration::from_secs(seconds));
        t.say(ALICE, "/c4 help");
    }
    t.once_it_says(&first, "The match ends here, with no winner.");
}
