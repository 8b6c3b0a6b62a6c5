//! What the bot says when it will not do something.

use c4::sandbox::Channel;
use serde_json::{Value, json};

use super::{RED_WINS, Transcript};
use crate::support::*;

#[test]
fn starting() {
    let mut t = Transcript::new();
    t.say(CAROL, "/c4 prefs challenges:false");
    for line in [
        "/c4 drop 1",
        "/c4 start <@1>",
        "/c4 start <@99>",
        "/c4 start <@3>",
        "/c4 open board:6x5 rated:true",
        "/c4 computer level:perfect board:8x7",
        "/c4 computer board:8x7 opening:balanced",
    ] {
        t.show_command(ALICE, line);
    }
    t.note("<@1> is playing");
    t.game("44");
    t.show_command(ALICE, "/c4 open");
    t.note("In a DM");
    t.channel = DM;
    t.show_command(ALICE, "/c4 open");
    t.show_command(ALICE, "/c4 leaderboard");
    t.show_press(ALICE, &t.say(ALICE, "/c4 computer"), "Undo");
    t.show_command(ALICE, "/c4 draw");
    for _ in 1..10 {
        t.say(ALICE, "/c4 computer");
    }
    t.note("With ten games here");
    t.show_command(ALICE, "/c4 computer");
    t.assert_matches("refusals_starting");
}

#[test]
fn challenges() {
    let t = Transcript::new();
    let challenge = t.game("");
    t.show_press(BOB, &challenge, "Cancel");
    t.show_press(ALICE, &challenge, "Decline");
    t.show_command(ALICE, "/c4 draw");
    t.note("The challenge is cancelled");
    t.press(ALICE, &challenge, "Cancel");
    t.show_press(BOB, &challenge, "4");
    t.note("An open challenge");
    let open = t.say(ALICE, "/c4 open");
    t.note("<@2> joins");
    t.press(BOB, &open, "Join");
    t.show_press(CAROL, &open, "Join");
    t.show_press(ALICE, &open, "Cancel");
    t.assert_matches("refusals_challenges");
}

#[test]
fn moves() {
    let t = Transcript::new();
    let earlier = t.game("44");
    let board = t.click_through(earlier.clone(), "4444");
    t.show_press(BOB, &board, "1");
    t.show_press(CAROL, &board, "1");
    for line in ["/c4 drop 4", "/c4 drop 9", "/ttt resign", "/c4 hint", "/c4 stop <@2>"] {
        t.show_command(ALICE, line);
    }
    t.show_command(MODERATOR, "/c4 stop <@3>");
    t.show("<@1> presses 1 on the board as it was", &t.press(ALICE, &earlier, "1"));
    t.click_through(board.clone(), RED_WINS);
    t.show("<@2> presses 1 after the end", &t.press(BOB, &board, "1"));
    t.note("In tic-tac-toe");
    let squares = t.click_through(t.say(ALICE, "/ttt start <@2>"), "12");
    t.show_command(ALICE, "/c4 drop 3");
    let taken = squares.controls().next().unwrap()["custom_id"].as_str().unwrap();
    t.show("<@1> presses a square that is taken", &t.press_id(ALICE, &squares, taken));
    t.assert_matches("refusals_moves");
}

#[test]
fn offers_and_rematches() {
    let t = Transcript::new();
    let offer = t.press(ALICE, &t.game("1212"), "Offer draw");
    t.note("<@1> has offered a draw");
    t.show_press(BOB, &offer, "Withdraw");
    t.show_command(ALICE, "/c4 draw");
    t.show_press(ALICE, &offer, "Accept draw");
    t.show_command(BOB, "/c4 undo");
    t.note("The game goes on");
    let board = t.click_through(offer.clone(), "12");
    t.show_press(BOB, &offer, "Accept draw");
    let end = t.press(ALICE, &t.click_through(board, "1"), "Rematch");
    t.note("<@1> asks for a rematch, and then plays someone else");
    t.press(CAROL, &t.say(ALICE, "/c4 start <@3>"), "Accept");
    t.show_press(BOB, &end, "Rematch");
    t.note("The rematch starts");
    t.say(ALICE, "/c4 resign");
    t.press(BOB, &end, "Rematch");
    t.once_it_says(&end, "rematch has started");
    t.show_press(BOB, &end, "Rematch");
    t.assert_matches("refusals_offers");
}

#[test]
fn rated_games() {
    let t = Transcript::new();
    t.play(t.say(MODERATOR, "/c4 start <@2>"), "1212");
    for line in ["/c4 undo", "/c4 stop <@2>", "/c4 analyze 4"] {
        t.show_command(MODERATOR, line);
    }
    t.note("With a day a move");
    t.play(t.say(CAROL, "/c4 start <@4> clock:1d"), "1234");
    t.show_command(CAROL, "/c4 analyze 1234");
    t.assert_matches("refusals_rated_games");
}

#[test]
fn learning() {
    let t = Transcript::new();
    for line in [
        "/c4 analyze 1111111",
        "/c4 analyze 12121212",
        "/c4 analyze 448",
        "/c4 analyze d1 d3",
        "/c4 analyze https://example.com/",
        "/c4 puzzle mode:mine",
        "/c4 puzzle mode:mine difficulty:easy",
        "/c4 review",
        "/c4 review game:9f3c07aa41d2b85",
        "/c4 review game:3x3:14253",
        "/c4 stats player:<@99>",
        "/c4 leaderboard season:2",
    ] {
        t.show_command(ALICE, line);
    }
    t.show_page(ALICE, "1:open:share:20000");
    let board = t.say(ALICE, "/c4 computer");
    let button = board.controls().next().unwrap()["custom_id"].as_str().unwrap();
    let review = format!("/c4 review game:{}", button.split(':').nth(1).unwrap());
    t.show("<@1> asks to review a game in play", &t.say(ALICE, &review));
    t.say(ALICE, "/c4 resign");
    t.show("And again after resigning with no move played", &t.say(ALICE, &review));
    t.assert_matches("refusals_learning");
}

#[test]
fn tournaments() {
    let mut t = Transcript::new();
    t.show_command(ALICE, "/c4 tournament standings");
    let card = t.press(BOB, &t.say(ALICE, "/c4 tournament create"), "Join");
    t.note("<@1> has opened a tournament, and <@2> has joined");
    for (user, label) in [(BOB, "Join"), (CAROL, "Leave"), (BOB, "Start"), (ALICE, "Start")] {
        t.show_press(user, &card, label);
    }
    t.show_command(BOB, "/c4 tournament create");
    t.show_command(ALICE, "/c4 tournament create");
    t.note("It is cancelled");
    t.say(ALICE, "/c4 tournament cancel");
    t.show_command(BOB, "/c4 tournament withdraw");
    t.note("In channels where the bot cannot post");
    let usual = Channel::default();
    for channel in [
        Channel { hidden: true, ..usual },
        Channel { muted: true, ..usual },
        Channel { muted: true, parent: Some(SIDE), ..usual },
        Channel { locked: true, parent: Some(SIDE), ..usual },
    ] {
        t.enter_new_channel(channel);
        t.show_command(ALICE, "/c4 tournament create");
    }
    t.assert_matches("refusals_tournaments");
}

#[test]
fn server_settings() {
    let t = Transcript::new();
    t.game("44");
    let set = |setting: &str| {
        t.set(setting);
        t.note(&format!("After the setting {setting}"));
    };
    set("cooldown 3600");
    t.say(4, "/c4 open");
    t.show("<@4> makes a second challenge", &t.say(4, "/c4 open"));
    for (setting, line) in [
        ("ratings false", "/c4 open rated:true"),
        ("hosts managers", "/c4 tournament create"),
        ("max-games 2", "/c4 open"),
        ("max-games 1", "/c4 open"),
        ("channels 701", "/c4 open"),
        ("channels 701 702", "/c4 open"),
    ] {
        set(setting);
        t.show_command(CAROL, line);
    }
    set("max-games 25");
    set("roles 5");
    t.show_command(CAROL, "/c4 open");
    set("channels 702");
    t.show_command(CAROL, "/c4 open");
    t.assert_matches("refusals_server_settings");
}

#[test]
fn changing_settings() {
    let t = Transcript::new();
    t.show_command(ALICE, "/c4-admin show");
    let stale = t.panel("games");
    t.set("channels 701");
    t.show(
        "A list is changed in an older panel",
        &t.pick(ADMIN, &stale, "admin:set:channels", &["702"]),
    );
    t.show("A bot is picked", &t.pick(ADMIN, &t.panel("players"), "admin:person", &["99"]));
    t.assert_matches("refusals_changing_settings");
}

#[test]
fn limits() {
    let mut t = Transcript::new();
    for user in 11..36 {
        t.say(user, "/c4 start <@50>");
    }
    t.show("A 26th game in a channel", &t.say(ALICE, "/c4 open"));
    for (user, line, limit) in [(ALICE, "/c4 open", 10), (BOB, "/c4 computer", 50)] {
        for _ in 0..limit {
            t.enter_new_channel(Channel::default());
            t.say(user, line);
        }
        t.channel = SIDE;
        t.note(&format!("After {line} in {limit} other channels"));
        t.show_command(user, line);
    }
    // The count restarts each minute, which may happen once meanwhile.
    let mut answers = (0..=600).map(|_| t.say(CAROL, "/c4 help"));
    let refusal = answers.find(|answer| answer.components.is_empty());
    t.show("<@3> types /c4 help over and over", &refusal.unwrap());
    t.assert_matches("refusals_limits");
}

#[test]
fn outdated_clients() {
    let t = Transcript::new();
    t.show_page(ALICE, "1:abcdef0123:join");
    let unknown = send_altered(&t, "/c4 help", |command| command["name"] = json!("gone"));
    t.show("A command that the bot does not have", &unknown);
    let long_name = send_altered(&t, "/c4 tournament create name:x", |group| {
        group["options"][0]["options"][0]["value"] = json!("x".repeat(61));
    });
    t.show("A tournament with a name of 61 characters", &long_name);
    t.assert_matches("refusals_outdated_clients");
}

/// Sends a command that an up-to-date client would not, and gives the answer.
fn send_altered(t: &Table, line: &str, alter: impl Fn(&mut Value)) -> Message {
    let mut data = t.world().command_data(MAIN, line).unwrap();
    alter(&mut data["options"][0]);
    let sent = t.world().interact(ALICE, MAIN, None, data);
    t.answer(sent)
}
