//! An arena's card, boards and pauses.

use std::time::Duration;

use c4::sandbox::Fault;

use super::{arena_board, open, posts, soon, win};
use crate::support::*;

fn start(t: &Table, players: u64) -> Message {
    t.press(ALICE, &open(t, "format:arena minutes:10", 1..=players), "Start")
}

#[test]
fn people_pause_and_come_back_from_the_card() {
    let t = Table::new();
    let card = start(&t, 2);
    assert_eq!(buttons(&card), "Join Pause My board Standings / Manage");
    t.assert_left(&card, 600);
    let first = arena_board(&t, 1);
    assert_private(&t.press(BOB, &card, "Pause"), BOB, "You're paused");
    assert_private(&t.press(CAROL, &card, "Pause"), CAROL, "not in this tournament");
    let [red, yellow] = players(&first);
    let last =
        t.once_it_says(&win(&t, &first, red), "🏆 Standings: 🔴 #1, 2 points · 🟡 #2, 0 points");
    assert_eq!(last.content.lines().count(), 12);
    t.skip(30);
    assert_public(
        &t.once_it_says(&card, "Leaders"),
        &format!("**1.** Player {red} · **2** points"),
    );
    assert_public(&t.say(ALICE, "/c4 tournament standings"), " · paused");
    assert_eq!(posts(&t).len(), 2);
    assert_private(&t.press(BOB, &card, "Join"), BOB, "You're in");
    assert_eq!(players(&arena_board(&t, 2)), [yellow, red]);
}

#[test]
fn a_forfeited_board_says_how_to_come_back_and_why_the_winner_has_no_points_yet() {
    let t = Table::new();
    start(&t, 2);
    let board = arena_board(&t, 1);
    t.skip(61);
    let board =
        t.once_it_says(&board, "🟡 #1, 0 points · A win by forfeit counts once you've moved");
    assert_public(&board, "is paused until they press **Join**");
    assert_eq!(board.content.lines().count(), 11);
}

#[test]
fn withdrawing_resigns_the_game_and_joining_again_keeps_the_points() {
    let t = Table::new();
    let card = start(&t, 2);
    win(&t, &arena_board(&t, 1), BOB);
    let second = arena_board(&t, 2);
    assert_private(&super::withdraw(&t, BOB), BOB, "press **Join**");
    t.once_it_says(&second, "<@2> resigned");
    t.press(BOB, &card, "Join");
    t.skip(30);
    arena_board(&t, 3);
    assert_public(&t.say(BOB, "/c4 tournament standings"), "Player 2 · **2** points · playing");
}

#[test]
fn a_friend_who_resigns_at_once_gives_no_streak_and_is_told_to_wait() {
    let t = Table::new();
    start(&t, 2);
    for (number, wait) in [(1, 30), (2, 60), (3, 120)] {
        let board = arena_board(&t, number);
        t.press(BOB, &t.press(BOB, &board, "Resign"), "Yes, resign");
        let end = t.once_it_says(&board, &format!("#1, {} points", 2 * number));
        assert_public(&end, "gave up early, and waits longer");
        t.skip(wait);
    }
}

#[test]
fn a_board_that_would_wait_for_the_channel_follows_a_click_of_its_own_players() {
    let mut t = Table::new();
    t.expected.push(0);
    let card = super::open(&t, "format:arena", 1..=8);
    t.inject("POST /api/v10/webhooks", Fault::Status(500));
    t.press(ALICE, &card, "Start");
    arena_board(&t, 4);
    assert_eq!(posts(&t).len(), 5);
    let world = t.world();
    let clicks = world.interactions.values();
    let followed: Vec<_> = clicks
        .flat_map(|click| click.follow_ups.iter().map(|id| (click.user, &world.messages[id])))
        .collect();
    assert!(followed.len() >= 2);
    for (user, board) in followed {
        assert!(players(board).contains(&user) && board.pings.len() == 2, "{board:?}");
    }
}

#[test]
fn the_card_is_edited_no_more_than_every_ten_seconds() {
    let t = Table::new();
    let card = start(&t, 2);
    (1..=6).for_each(|number| drop(win(&t, &arena_board(&t, number), ALICE)));
    soon(&t, "the leader's points", |_| {
        t.now(&card).content.contains("Player 1 · **20** points 🔥").then_some(())
    });
    let world = t.world();
    let edits = world.exchanges.iter().filter(|it| it.body.to_string().contains("under way"));
    let times: Vec<_> =
        edits.filter(|it| it.body.to_string().contains("Hosted by")).map(|it| it.at).collect();
    // The bot learns of a skipped second only from the next interaction, so an edit can fall in between.
    let least = Duration::from_secs(8);
    assert!(times.len() > 2 && times.windows(2).all(|it| it[1] >= it[0] + least), "{times:?}");
}

#[test]
fn after_time_is_up_nobody_joins_and_with_no_moves_nobody_has_a_medal() {
    let t = Table::new();
    let card = start(&t, 2);
    arena_board(&t, 1);
    t.skip(600);
    let podium = super::podium(&t, 1);
    assert_public(&podium, "there are no medals");
    assert!(podium.attachments.is_empty());
    assert_private(&t.press(CAROL, &card, "Join"), CAROL, "is over");
}
