//! Leagues beside each other, their two games a pair, and their end.

use super::hosting::choose;
use super::{all_saying, open, podium, skip_to, win, withdraw};
use crate::support::database::on_both_engines;
use crate::support::*;

pub const LEAGUE: &str = "format:round-robin clock:1d";

on_both_engines!(
    a_channel_and_a_host_can_run_divisions_beside_another_event,
    games_that_are_left_at_the_end_score_for_nobody,
);

#[track_caller]
pub fn league_boards(t: &Table, count: usize) -> Vec<Message> {
    all_saying(t, "🏆 League\n", count)
}

fn a_channel_and_a_host_can_run_divisions_beside_another_event(db: &Database) {
    let t = Table::on(db);
    let [upper, _lower] = ["A", "B"].map(|name| open(&t, &format!("{LEAGUE} name:{name}"), 2..=3));
    let cup = open(&t, "name:Cup", 4..=4);
    assert_public(&cup, "**Cup**");
    let page = t.press(ALICE, &upper, "Manage");
    assert_private(&choose(&t, ALICE, &page, "clock", "5m"), ALICE, "already hosting");
    let which = t.say(ALICE, "/c4 tournament edit name:First");
    assert_private(&which, ALICE, "**3.** 🏆 **A**");
    t.say(ALICE, "/c4 tournament edit name:First number:3");
    t.once_it_says(&upper, "**First**");
    let question = t.say(ALICE, "/c4 tournament cancel");
    assert_private(&question, ALICE, "1) Cancel 🏆 **Cup**");
    t.press(ALICE, &question, "1) Yes, cancel it");
    t.once_it_says(&cup, "cancelled");
    assert_private(&choose(&t, ALICE, &page, "clock", "5m"), ALICE, "round robin · 5 minutes");
    for _ in 0..4 {
        open(&t, LEAGUE, 2..=2);
    }
    assert_private(&t.say(BOB, &format!("/c4 tournament create {LEAGUE}")), BOB, "5 leagues");
}

#[test]
fn the_standings_of_one_division_lead_to_the_others() {
    let t = Table::new();
    for (name, players) in [("A", 1..=2), ("B", 3..=4)] {
        t.press(ALICE, &open(&t, &format!("{LEAGUE} name:{name}"), players), "Start");
    }
    assert!(all_saying(&t, "Last day", 2).iter().all(|it| !it.content.contains("played")));
    let own = t.say(BOB, "/c4 tournament standings");
    assert_public(&own, "🏆 **A**");
    assert_private(&t.press(BOB, &own, "B"), BOB, "Player 3");
}

#[test]
fn with_two_games_each_pair_has_both_colours_and_one_opening() {
    let t = Table::new();
    let card =
        t.press(ALICE, &open(&t, &format!("{LEAGUE} games:2 opening:balanced"), 1..=3), "Start");
    let boards = league_boards(&t, 6);
    for board in &boards {
        let [red, yellow] = players(board);
        let other = boards.iter().find(|it| players(it) == [yellow, red]).unwrap();
        assert!(pieces(board) >= 3 && grid(board) == grid(other));
    }
    let mine = t.press(BOB, &card, "My games");
    assert_eq!(mine.content.matches("discord.com/channels").count(), 4);
    assert_private(&t.say(BOB, "/c4 tournament withdraw"), BOB, "every game that you have left");
    withdraw(&t, BOB);
    t.once_it_says(&card, "Games played: 4 of 6");
}

fn games_that_are_left_at_the_end_score_for_nobody(db: &Database) {
    let t = Table::on(db);
    let end = t.world().now().as_secs() + 7 * 24 * 3600;
    let card = t.press(ALICE, &open(&t, &format!("{LEAGUE} weeks:1"), 1..=3), "Start");
    let (mut slow, quick): (Vec<_>, Vec<_>) =
        league_boards(&t, 3).into_iter().partition(|it| !players(it).contains(&ALICE));
    for board in &quick {
        win(&t, board, ALICE);
    }
    let mut slow = slow.remove(0);
    for column in "12345671".chars() {
        slow = t.play(slow, &column.to_string());
        t.skip(20 * 3600);
    }
    slow = t.play(slow, "2");
    skip_to(&t, end + 60);
    assert_public(&podium(&t, 1), "score for nobody.\n🥇 Player 1 · **2** points\n");
    t.say(players(&slow)[0], "/c4 resign");
    jobs::wait_until_none_due(&t, db);
    let standings = t.press(BOB, &t.now(&card), "Standings");
    assert_eq!(standings.content.matches("**0** points").count(), 2, "{}", standings.content);
}
