//! A tournament's card, announcements, boards and standings.

use c4::sandbox::{Channel, Fault};
use serde_json::json;

use super::{RED_WINS, Transcript, records};
use crate::support::*;
use crate::tournaments::{announcement, arena_board, boards, podium, win};

/// Posts the card of an imported tournament, whose pairings are the same in every run.
fn post_card(t: &Transcript) -> Message {
    t.say(ALICE, "/c4 tournament standings")
}

/// A round's boards are posted all at once, so they can arrive in any order.
fn two_boards(t: &Transcript, round: usize) -> Vec<Message> {
    let mut boards = boards(t, round, 2);
    boards.sort_by_key(players);
    boards
}

#[test]
fn before_the_start() {
    let mut t = Transcript::new();
    let card = t.show_command(ALICE, "/c4 tournament create");
    t.press(BOB, &card, "Join");
    t.show_press(CAROL, &card, "Join");
    t.show_press(BOB, &card, "Leave");
    t.show_command(CAROL, "/c4 tournament withdraw");
    t.show_command(MODERATOR, "/c4 tournament cancel");
    t.show("The card", &t.once_it_says(&card, "was cancelled"));
    t.show_command(ALICE, "/c4 tournament create rounds:1 clock:1d name:*Winter* cup @everyone");
    t.channel = SIDE;
    t.show_press(ALICE, &t.show_command(ALICE, "/c4 tournament cancel"), "Yes, cancel it");
    t.assert_matches("tournament_before_the_start");
}

#[test]
fn two_rounds() {
    let t = Transcript::with_records([records::tournament(5, 2)]);
    let card = t.show_press(ALICE, &post_card(&t), "Start");
    t.show("The first announcement", &announcement(&t, "Round 1 of 2"));
    let round = two_boards(&t, 1);
    t.show("A board", &round[0]);
    t.show("Red wins", &t.play(round[0].clone(), RED_WINS));
    t.show_command(BOB, "/c4 tournament standings");
    t.skip(61);
    t.show("Nobody moves on the other board", &t.once_it_says(&round[1], "forfeits"));
    t.show("The second announcement", &announcement(&t, "Round 2 of 2"));
    let round = two_boards(&t, 2);
    let quitter = players(&round[0])[0];
    t.show_press(quitter, &t.show_command(quitter, "/c4 tournament withdraw"), "Yes, withdraw");
    t.show("Their board", &t.once_it_says(&round[0], "resigned"));
    let [red, yellow] = players(&round[1]);
    t.press(yellow, &t.press(red, &round[1], "Offer draw"), "Accept draw");
    let podium = podium(&t, 1);
    t.show("After a draw on the other board", &podium);
    t.show_press(BOB, &podium, "Standings");
    t.show("The card", &t.once_it_says(&card, "has finished"));
    t.assert_matches("tournament_two_rounds");
}

#[test]
fn cancelled_in_a_round() {
    let t = Transcript::with_records([records::tournament(3, 2)]);
    let card = t.press(ALICE, &post_card(&t), "Start");
    let round = boards(&t, 1, 1);
    t.show_command(ALICE, "/c4 tournament cancel");
    t.show("A board", &t.once_it_says(&round[0], "was cancelled"));
    t.show("The card", &t.once_it_says(&card, "was cancelled"));
    t.assert_matches("tournament_cancelled");
}

#[test]
fn ended_early() {
    let mut record = records::tournament_after_one_round(3, 2);
    record["tournament"]["entrants"][1] = json!({ "player": null, "withdrawn": true });
    record["tournament"]["entrants"][2]["withdrawn"] = json!(true);
    let t = Transcript::with_records([record]);
    t.show("One player is left", &podium(&t, 1));
    t.assert_matches("tournament_ended_early");
}

#[test]
fn many_players() {
    let t = Transcript::with_records([records::tournament_after_one_round(24, 1)]);
    t.show("Twelve share first place", &podium(&t, 1));
    let first = t.show_command(24, "/c4 tournament standings");
    t.show_press(BOB, &t.show_press(BOB, &first, "Next"), "Next");
    t.assert_matches("tournament_many_players");
}

#[test]
fn full_and_then_started() {
    let mut t = Transcript::with_records([records::tournament(128, 1)]);
    t.world().users.insert(129, c4::sandbox::User::default());
    let card = t.show_command(ALICE, "/c4 tournament standings");
    t.show_press(129, &card, "Join");
    t.note("It starts, but the bot lacks Send Messages");
    t.expected.push(50013);
    t.world()
        .channels
        .insert(MAIN, Channel { muted: true, no_threads: true, ..Channel::default() });
    t.inject("POST /api/v10/webhooks", Fault::Status(403));
    t.press(ALICE, &card, "Start");
    t.until(|world| world.exchanges.iter().any(|sent| sent.rejected.is_some()).then_some(()));
    t.show_command(ALICE, "/c4 board");
    t.show("<@129> presses Join", &t.follow_up(t.tap(129, &card, "Join")));
    t.assert_matches("tournament_full");
}

#[test]
fn a_weekly_arena() {
    let mut record = records::tournament(2, 1);
    let at = records::now_in_millis() + 400_000;
    record["tournament"]["format"] =
        json!({ "name": "Game night", "system": { "arena": { "minutes": 5 } }, "pace": "3+2" });
    record["tournament"]["schedule"] = json!({
        "starts_at": at, "assumes_utc": true, "needs_card": true, "needs_reminder": true, "is_listed": false,
        "series": { "id": "1", "repeat": "weekly", "zone": "UTC", "first_at": at, "empty_in_a_row": 0 },
    });
    let t = Transcript::with_records([record]);
    let card = announcement(&t, "Every week");
    t.show("The card", &card);
    t.skip(100);
    t.show("Five minutes before", &announcement(&t, "⏰"));
    t.skip(300);
    let board = arena_board(&t, 1);
    let start = announcement(&t, "Each board will ping you");
    t.show("It starts", &start);
    t.show("A board", &board);
    t.show_press(BOB, &t.once_it_says(&card, "under way"), "Pause");
    t.show("Its end", &t.once_it_says(&win(&t, &board, ALICE), "Standings:"));
    t.skip(10);
    t.show("The card", &t.once_it_says(&card, "Leaders"));
    t.show_press(BOB, &t.now(&card), "Standings");
    t.skip(300);
    t.show("The podium", &podium(&t, 1));
    let next = announcement(&t, "nobody yet");
    t.show("The next card", &next);
    let table = t.show_command(BOB, "/c4 tournament standings");
    t.show_press(BOB, &table, "Join");
    t.show_press(BOB, &table, "Past results");
    t.show_press(ALICE, &t.press(CAROL, &next, "Join"), "Start now");
    t.show_command(ALICE, "/c4 tournament cancel");
    t.assert_matches("tournament_weekly_arena");
}

#[test]
fn a_league() {
    let t = Transcript::new();
    let card = t.show_command(ALICE, "/c4 tournament create format:round-robin clock:1d games:2");
    let page = t.show_press(ALICE, &t.press(BOB, &card, "Join"), "Manage");
    t.show(
        "<@1> picks <@2>",
        &crate::tournaments::hosting::choose(&t, ALICE, &page, "person", "2"),
    );
    t.show_command(ALICE, "/c4 tournament edit name:Division A starts:in 2 days");
    t.assert_matches("tournament_league");
}
