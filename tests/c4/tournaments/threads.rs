//! A tournament's boards in a thread of its own.

use c4::sandbox::Channel;

use super::{all_saying, announcement, arena_board, boards, open, posts, win};
use crate::support::*;

#[test]
fn with_over_eight_the_boards_go_in_a_thread_and_the_channel_keeps_the_card_and_the_podium() {
    let mut t = Table::new();
    let card = t.press(ALICE, &open(&t, "name:Winter *cup* rounds:1", 1..=9), "Start");
    let round = boards(&t, 1, 4);
    let thread = round[0].channel;
    assert_eq!(t.world().channel_names[&thread], "Winter *cup*");
    t.once_it_says(&card, &format!("The boards are in <#{thread}>"));
    let [red, _] = players(&round[0]);
    assert_private(&t.say(red, "/c4 board"), red, &format!("/{thread}/"));
    assert_private(&t.say(red, "/c4 drop 1"), red, &format!("/{thread}/"));
    t.play(t.once(&round[0], |board| pieces(board) == 1), "212121");
    t.channel = thread;
    assert_public(&t.say(red, "/c4 tournament standings"), &format!("Player {red} · **1** point"));
    assert_private(&t.press(red, &announcement(&t, "Round 1 of 1"), "Standings"), red, "playing");
    for board in &round[1..] {
        win(&t, board, players(board)[0]);
    }
    let podium = super::podium(&t, 1);
    let in_channel: Vec<u64> = t.world().seen_by(50, MAIN).map(|it| it.id).collect();
    assert_eq!(in_channel, [card.id, podium.id]);
    t.skip(601);
    t.until(|world| world.channels[&thread].archived.then_some(()));
}

#[test]
fn eight_stay_in_the_channel_unless_threads_are_on_and_so_do_more_where_the_bot_may_make_none() {
    for (players, threads, no_threads, expected) in
        [(8, false, false, 0), (3, true, false, 1), (9, true, true, 0)]
    {
        let t = Table::new();
        t.world().channels.insert(MAIN, Channel { no_threads, ..Channel::default() });
        t.set(&format!("threads {threads}"));
        t.press(ALICE, &open(&t, "", 1..=players), "Start");
        let is_in_thread = boards(&t, 1, 1)[0].channel != MAIN;
        assert_eq!(
            (usize::from(is_in_thread), t.world().channel_names.len()),
            (expected, expected)
        );
    }
}

#[test]
fn no_thread_is_made_once_the_last_round_has_its_boards() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "rounds:1", 1..=4), "Start");
    let round = boards(&t, 1, 2);
    t.set("threads true");
    for board in &round {
        win(&t, board, players(board)[0]);
    }
    super::podium(&t, 1);
    assert!(t.world().channel_names.is_empty());
}

#[test]
fn an_arena_that_grows_past_eight_moves_to_a_thread() {
    let t = Table::new();
    let card = t.press(ALICE, &open(&t, "format:arena", 1..=8), "Start");
    assert!(all_saying(&t, "🏆 Arena\n", 4).iter().all(|it| it.channel == MAIN));
    t.press(9, &card, "Join");
    t.press(10, &card, "Join");
    assert_ne!(arena_board(&t, 5).channel, MAIN);
}

#[test]
fn deleting_the_thread_calls_the_tournament_off_and_its_series_goes_on() {
    let mut t = Table::new();
    t.expected.push(10003);
    t.set("threads true");
    let card = open(&t, "format:arena starts:in 1h repeat:daily", 1..=2);
    assert_private(&t.press(BOB, &card, "Start now"), BOB, "Only the tournament's host");
    let question = t.press(ALICE, &card, "Start now");
    assert_private(&question, ALICE, "Start now? There will then be none on <t:");
    assert_eq!(buttons(&t.now(&card)), "Join Leave Start now / Join every time Manage");
    assert_private(&t.press(ALICE, &question, "Yes, start now"), ALICE, "has started");
    t.once_it_says(&card, "under way");
    let thread = arena_board(&t, 1).channel;
    t.world().delete_channel(thread);
    assert_eq!(announcement(&t, "its thread was deleted").channel, MAIN);
    announcement(&t, "Every day");
    assert_eq!(posts(&t).iter().filter(|it| it.channel == MAIN).count(), 2);
}
