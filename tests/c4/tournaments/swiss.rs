//! A tournament's card, and the rounds of a Swiss and a round robin.

use c4::sandbox::{Channel, Fault};

use super::{announcement, boards, open, win};
use crate::support::*;

#[test]
fn the_card_takes_joins_and_only_the_host_or_a_moderator_starts_or_cancels() {
    let mut t = Table::new();
    assert_private(&t.say(BOB, "/c4 tournament standings"), BOB, "no tournament in this channel");
    let card = open(&t, "rounds:9 clock:30s", 2..=3);
    assert_eq!(buttons(&card), "Join Leave Start / Manage");
    assert_public(&card, "Hosted by Player 1 · up to 9 rounds · 30 seconds a move\n");
    assert_public(&card, "**Players (2):** Player 2, Player 3\n");
    assert_private(&t.press(BOB, &card, "Join"), BOB, "already in");
    assert_private(&t.press(4, &card, "Leave"), 4, "not in this tournament");
    assert_private(&t.press(BOB, &card, "Start"), BOB, "Only the tournament's host");
    assert_private(&t.say(BOB, "/c4 tournament cancel"), BOB, "Only the tournament's host");
    assert_private(&t.say(BOB, "/c4 tournament create"), BOB, "already has a tournament");
    assert_public(&t.press(BOB, &card, "Leave"), "Players (1)");
    assert_private(&t.press(ALICE, &card, "Start"), ALICE, "at least 2");
    assert_private(&t.say(CAROL, "/c4 tournament withdraw"), CAROL, "You've left");
    t.once_it_says(&card, "nobody yet");
    t.channel = SIDE;
    assert_private(&t.say(ALICE, "/c4 tournament create"), ALICE, "already hosting");
    t.channel = MAIN;
    assert_public(&t.say(MODERATOR, "/c4 tournament cancel"), "<@98> cancelled");
    assert_eq!(buttons(&t.once_it_says(&card, "was cancelled")), "");
    assert_private(&t.follow_up(t.tap(BOB, &card, "Join")), BOB, "is over");
    t.channel = SIDE;
    t.say(ALICE, "/c4 tournament create");
    t.channel = MAIN;
    t.say(BOB, "/c4 tournament create");
    let ask = || t.say(ALICE, "/c4 tournament cancel");
    assert_private(&t.press(ALICE, &ask(), "No"), ALICE, "Nothing changed");
    let question = ask();
    assert_private(&question, ALICE, "tournament** in <#702>?");
    assert_private(&t.press(ALICE, &question, "Yes, cancel it"), ALICE, "in <#702> is cancelled");
    assert_public(&t.say(BOB, "/c4 tournament cancel"), "<@2> cancelled");
    assert_public(&t.press(MODERATOR, &open(&t, "rounds:9", 2..=4), "Start"), "Round 1 of 2");
}

#[test]
fn a_crowd_that_joins_at_once_is_all_on_the_card() {
    let t = Table::new();
    let card = open(&t, "", 1..=40);
    let clicks: Vec<u64> = (41..=55).map(|player| t.tap(player, &card, "Join")).collect();
    assert_public(&t.once_it_says(&card, "Players (55)"), " and 30 more");
    t.until(|world| {
        clicks.iter().all(|it| world.interactions[it].response.is_some()).then_some(())
    });
}

#[test]
fn players_with_one_name_each_have_a_line_and_a_name_keeps_its_case() {
    let t = Table::new();
    (1..=5).for_each(|id| t.world().users.get_mut(&id).unwrap().name = "alex".into());
    t.press(ALICE, &open(&t, "", 1..=5), "Start");
    assert!(!announcement(&t, "alex").content.contains("Alex"));
    let standings = t.say(ALICE, "/c4 tournament standings");
    assert_eq!(standings.content.matches("alex").count(), 5, "{}", standings.content);
}

#[test]
fn a_name_stays_text() {
    let t = Table::new();
    let card = open(&t, "name:**@everyone** <@2> [a](https://b.c) \u{202e}`x", 2..=2);
    assert_public(&card, r"🏆 **\*\*\@everyone\*\* \<\@2\> \[a\]\(https\:\/\/b\.c\) \`x**");
    assert!(t.pings().is_empty());
}

#[test]
fn creating_is_refused_with_the_missing_permission_named() {
    let mut t = Table::new();
    let usual = Channel::default();
    for (place, words) in [
        (Channel { muted: true, ..usual }, "**Send Messages**"),
        (Channel { muted: true, parent: Some(SIDE), ..usual }, "**Send Messages in Threads**"),
        (Channel { locked: true, parent: Some(SIDE), ..usual }, "**Manage Threads**"),
        (Channel { hidden: true, ..usual }, "**View Channel**"),
    ] {
        t.world().channels.insert(MAIN, place);
        assert_private(&t.say(ALICE, "/c4 tournament create"), ALICE, words);
    }
    t.channel = DM;
    assert_private(&t.say(ALICE, "/c4 tournament create"), ALICE, "belongs to a server");
}

#[test]
fn a_full_channel_and_a_players_other_game_block_nothing() {
    let t = Table::new();
    let other = t.game("44");
    (11..35).for_each(|user| drop(t.say(user, "/c4 open clock:1d")));
    t.press(ALICE, &open(&t, "", 1..=4), "Start");
    let all = boards(&t, 1, 2);
    let board = all.iter().find(|board| players(board).contains(&ALICE)).unwrap();
    let [red, yellow] = players(board);
    assert_eq!(board.pings, [red.min(yellow), red.max(yellow)].map(|id| format!("<@{id}>")));
    assert_eq!(buttons(&t.press(red, board, "1")), "1 2 3 4 / 5 6 7 / Offer draw Resign My board");
    t.play(t.now(board), "2");
    let link = t.say(ALICE, "/c4 board");
    assert_private(&link, ALICE, "Tournament, round 1");
    assert_private(&link, ALICE, "[Go to the current board]");
    assert_eq!(pieces(&t.press(ALICE, &other, "4")), 3);
    t.press(ALICE, &t.press(ALICE, &other, "Resign"), "Yes, resign");
    t.say(11, "/c4 resign");
    assert_public(&t.say(40, "/c4 open"), "wants to play");
}

#[test]
fn no_clock_runs_until_the_board_is_posted() {
    let mut t = Table::new();
    t.expected.push(50013);
    let card = open(&t, "clock:30s", 1..=4);
    t.skip(15 * 60);
    t.world().channels.insert(MAIN, Channel { muted: true, ..Channel::default() });
    t.inject("POST /api/v10/webhooks", Fault::Status(403));
    t.press(ALICE, &card, "Start");
    t.bot.wait_for_log("board was refused");
    t.skip(45);
    for command in ["/c4 drop 4", "/c4 board", "/c4 resign"] {
        assert_private(&t.say(ALICE, command), ALICE, "Your clock hasn't started");
    }
    t.world().channels.insert(MAIN, Channel::default());
    t.inject("POST /api/v10/channels", Fault::LostAnswer);
    t.skip(15);
    // No time is skipped from here, so that the 30 seconds are real.
    let posted = t.until(|world| {
        let boards: Vec<Message> =
            world.messages.values().filter(|it| it.content.contains(" vs ")).cloned().collect();
        (boards.len() == 2).then_some(boards)
    });
    t.assert_left(&posted[1], 30);
    assert_eq!(pieces(&t.play(posted[0].clone(), "44")), 2);
}

#[test]
fn a_long_rate_limit_is_waited_out() {
    let t = Table::new();
    t.inject("POST /api/v10/channels", Fault::RateLimit(std::time::Duration::from_mins(2)));
    t.press(ALICE, &open(&t, "", 1..=3), "Start");
    t.bot.wait_for_log("will be tried again");
    t.skip(100);
    t.skip(20);
    boards(&t, 1, 1);
    let posts: Vec<_> = t
        .world()
        .exchanges
        .iter()
        .filter(|it| it.path.ends_with("/messages"))
        .map(|it| it.at)
        .collect();
    assert!(posts[1] >= posts[0] + std::time::Duration::from_secs(119), "{posts:?}");
}

#[test]
fn one_that_is_never_started_expires() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let card = open(&t, "", 1..=3);
    db.run(
        "UPDATE tournaments SET state = json_set(state, '$.created_at', created_at - 7 * 86400000)",
    );
    t.press(4, &card, "Join");
    assert_eq!(buttons(&t.once_it_says(&card, "was cancelled")), "");
}

#[test]
fn a_deleted_channel_ends_its_tournament_and_frees_the_host() {
    let mut t = Table::new();
    t.expected.extend([10003, 10008]);
    t.press(ALICE, &open(&t, "", 1..=8), "Start");
    announcement(&t, "Round 1");
    t.world().delete_channel(MAIN);
    t.channel = SIDE;
    t.bot.wait_until("the host to be free to create another tournament", || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        t.skip(1);
        t.say(ALICE, "/c4 tournament create").only_for.is_none()
    });
}

#[test]
fn cancelling_stops_young_games_and_lets_those_that_count_be_played_out() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "", 1..=4), "Start");
    let round = boards(&t, 1, 2);
    let (counts, young) = (t.play(round[0].clone(), "1212"), t.play(round[1].clone(), "12"));
    t.say(ALICE, "/c4 tournament cancel");
    t.once_it_says(&young, "The tournament was cancelled");
    assert_public(&t.play(counts, "121"), "Ratings:");
    assert_public(&t.say(BOB, "/c4 tournament standings"), "was cancelled");
}

#[test]
fn with_no_legal_pairing_left_it_ends_early() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "", 1..=3), "Start");
    let [red, yellow] = players(&t.play(boards(&t, 1, 1).remove(0), "44"));
    let bye = 6 - red - yellow;
    assert_public(&announcement(&t, "Round 1 of 2"), &format!("Player {bye} has a bye"));
    super::withdraw(&t, bye);
    t.say(yellow, "/c4 resign");
    let podium = super::podium(&t, 1);
    assert_public(&podium, "finished early, after round 1");
    assert_public(&podium, &format!("🥇 Player {red} · **1** point\n-# The last win"));
}

#[test]
fn fair_play_holds_in_an_unrated_tournament_game() {
    let t = Table::new();
    t.set("ratings false");
    t.press(ALICE, &open(&t, "", 95..=MODERATOR), "Start");
    let own = boards(&t, 1, 2).into_iter().find(|it| players(it).contains(&MODERATOR)).unwrap();
    t.play(own, "12121");
    assert_private(&t.say(MODERATOR, "/c4 analyze 12121"), MODERATOR, "tournament game, so hints");
    assert_private(&t.say(MODERATOR, "/c4 stop <@98>"), MODERATOR, "can't stop");
}

#[test]
fn a_latecomer_gets_half_a_point_and_an_absentee_holds_the_round_up_for_a_minute() {
    let t = Table::new();
    let card = t.press(ALICE, &open(&t, "", 1..=4), "Start");
    let round = boards(&t, 1, 2);
    t.assert_left(&round[1], 60);
    assert_private(&t.press(5, &card, "Join"), 5, "from the next round");
    let ([winner, _], [absent, _]) = (players(&round[0]), players(&round[1]));
    win(&t, &round[0], winner);
    let standings = t.say(BOB, "/c4 tournament standings");
    assert_public(&standings, &format!("**1.** Player {winner} · **1** point\n"));
    assert_public(&standings, "**2.** Player 5 · **½** point · ½ for joining late\n");
    assert_eq!(standings.content.matches(" · playing").count(), 2);
    t.skip(61);
    let forfeit = t.once_it_says(&round[1], &format!("<@{absent}> didn't make a first move"));
    assert_public(&forfeit, "Not rated, since it ended before both had moved twice.");
    assert!(boards(&t, 2, 2).iter().any(|board| players(board).contains(&5)));
    assert_private(&t.press(6, &card, "Join"), 6, "too late to join");
    assert_eq!(buttons(&t.once_it_says(&card, "Round 2 of 2")), "My board Standings / Manage");
}

#[test]
fn a_day_a_move_has_a_day_for_the_first_move_too() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "clock:1d", 1..=3), "Start");
    t.assert_left(&boards(&t, 1, 1)[0], 24 * 3600);
}

#[test]
fn in_a_round_robin_everyone_meets_once() {
    let t = Table::new();
    let card = t.press(ALICE, &open(&t, "format:round-robin", 1..=5), "Start");
    assert_eq!(buttons(&card), "My board Standings / Manage");
    let mut met = std::collections::BTreeSet::new();
    for board in (1..=5).flat_map(|round| boards(&t, round, 2)) {
        let [red, yellow] = players(&board);
        assert!(met.insert((red.min(yellow), red.max(yellow))));
        win(&t, &board, red.min(yellow));
    }
    let podium = super::podium(&t, 1);
    assert_public(
        &podium,
        "🥇 Player 1 · **4** points\n🥈 Player 2 · **3** points\n🥉 Player 3 · **2** points",
    );
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let t = Table::new();
    for (options, words) in [
        ("minutes:30", "Only an arena takes"),
        ("format:arena rounds:3", "Only a Swiss takes"),
        ("format:round-robin rounds:3", "Only a Swiss takes"),
        ("format:arena clock:1d", "too short for a day a move"),
        ("repeat:weekly", "needs a time"),
        ("starts:8", "morning or evening"),
        ("starts:11:30", "morning or evening"),
        ("starts:friday 10:00", "morning or evening"),
        ("starts:tonight at 10:30", "morning or evening"),
        ("starts:25.1.2020 20:00", "in the past: <t:1579982400:F>"),
        ("starts:2020-01-01 20:00", "in the past: <t:1577908800:F>. I read times in UTC"),
    ] {
        assert_private(&t.say(ALICE, &format!("/c4 tournament create {options}")), ALICE, words);
    }
    t.set("clock 1d");
    assert_public(&open(&t, "format:arena", 1..=1), "30-minute arena · 3 minutes each");
}

#[test]
fn a_win_by_resignation_scores_with_no_move_and_a_medal_needs_a_point_from_the_board() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "rounds:1", 1..=3), "Start");
    let board = t.play(boards(&t, 1, 1).remove(0), "4");
    let [red, yellow] = players(&board);
    t.say(red, "/c4 resign");
    let podium = super::podium(&t, 1);
    assert_public(&podium, &format!("🥇 Player {yellow} · **1** point"));
    assert_eq!(podium.content.matches(['🥇', '🥈', '🥉']).count(), 1, "{podium:?}");
}
