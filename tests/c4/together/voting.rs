//! Casting votes, and when a vote closes.

use super::{play_teams, play_turn, vote};
use crate::support::database::on_both_engines;
use crate::support::*;

const DAY: u64 = 24 * 3600;

on_both_engines!(
    votes_are_shown_can_be_changed_and_are_played_when_the_time_is_up,
    a_first_vote_picks_a_side_and_a_side_waits_only_for_its_own,
    a_slow_game_takes_an_hour_a_move_and_comes_back_down_once_a_day,
    a_vote_goes_through_an_export,
);

fn votes_are_shown_can_be_changed_and_are_played_when_the_time_is_up(db: &Database) {
    let t = Table::on(db);
    t.set("threads true");
    let board = t.say(ALICE, "/c4 together");
    assert_public(&board, "🔴 Everyone vs 🟡 Computer (Easy)\n");
    assert_eq!((board.channel, buttons(&board).as_str()), (MAIN, "1 2 3 4 / 5 6 7"));
    vote(&t, ALICE, &board, "1");
    t.assert_left(&t.once_it_says(&board, "Votes: 1️⃣×1"), 8);
    assert_private(&t.say(BOB, "/c4 drop 7"), BOB, "You voted for column 7");
    vote(&t, ALICE, &board, "2");
    let open = t.once_it_says(&board, "Votes: 7️⃣×1 · 2️⃣×1");
    assert_eq!(open.content.lines().count(), board.content.lines().count());
    t.skip(9);
    let second = t.once(&board, |now| pieces(now) == 2);
    assert!(grid(&second)[5].ends_with('🔴') && second.content.ends_with("No votes yet"));
    assert_private(&t.press(CAROL, &open, "3"), CAROL, "your vote didn't count");

    vote(&t, ALICE, &board, "4");
    t.assert_left(&t.once_it_says(&board, "Votes: 4️⃣×1"), 20);
    t.skip(21);
    t.once(&board, |now| pieces(now) == 4);
    // Bob let that turn go by, so Alice is alone, and waits for nobody.
    assert_eq!(pieces(&play_turn(&t, &[ALICE], &board, "1")), 6);
    assert!(t.pings().is_empty());
}

fn a_first_vote_picks_a_side_and_a_side_waits_only_for_its_own(db: &Database) {
    let mut t = Table::on(db);
    let board = t.say(ALICE, "/c4 together against:each-other");
    assert_public(&board, "🔴 Team Red: press a number to vote.\n-# A vote now puts you");
    play_turn(&t, &[ALICE, BOB, CAROL], &board, "1");
    // Yellow has nobody, so one of them may change sides.
    let reds = play_turn(&t, &[BOB], &board, "2");
    assert_private(&t.press(BOB, &reds, "2"), BOB, "the other team");
    vote(&t, ALICE, &board, "1");
    t.once_it_says(&board, "Votes: 1️⃣×1");
    t.restart_after(5);
    assert_private(&t.say(BOB, "/c4 drop 3"), BOB, "the other team");
    vote(&t, CAROL, &board, "1");
    t.skip(21);
    t.once(&board, |now| pieces(now) == 3);
    let full = play_teams(&t, [&[BOB], &[ALICE, CAROL]], &board, "1111");
    assert_eq!(buttons(&full), "(1) 2 3 4 / 5 6 7");
    assert_private(&t.say(BOB, "/c4 drop 1"), BOB, "full");
    assert_private(&t.say(BOB, "/c4 drop 8"), BOB, "7");
}

#[test]
fn the_starter_plays_everyone_else_with_moves_of_their_own() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 together against:me");
    assert_public(&board, "🔴 <@1> vs 🟡 Everyone\n");
    assert_private(&t.press(BOB, &board, "4"), BOB, "not your turn");
    let theirs = t.press(ALICE, &board, "4");
    assert_private(&t.press(ALICE, &theirs, "4"), ALICE, "not your turn");
    assert_public(&play_turn(&t, &[BOB], &board, "3"), "<@1>, your turn ends");
    for (user, line) in [(ALICE, "draw"), (ALICE, "undo"), (BOB, "resign"), (BOB, "hint")] {
        assert_private(&t.say(user, &format!("/c4 {line}")), user, "no hints or offers");
    }
    t.once_it_says(&t.say(ALICE, "/c4 resign"), "resigned. 🎉 Everyone wins!\n2 people played.");
}

fn a_slow_game_takes_an_hour_a_move_and_comes_back_down_once_a_day(db: &Database) {
    let mut t = Table::on(db);
    t.expected.push(50027);
    let board = t.say(ALICE, "/c4 together clock:1d");
    for count in [2, 4] {
        vote(&t, ALICE, &board, "1");
        t.assert_left(&t.once_it_says(&board, "voting ends"), 3600);
        t.skip(3601);
        t.once(&board, |now| pieces(now) == count);
    }
    let boards = |t: &Table| t.world().messages.values().filter(|it| it.only_for.is_none()).count();
    t.skip(DAY - 3 * 3600);
    jobs::wait_until_none_due(&t, db);
    assert_eq!(boards(&t), 1);
    t.skip(2 * 3600);
    t.once(&board, is_old_copy);
    let newest =
        t.until(|world| world.messages.values().rfind(|it| it.only_for.is_none()).cloned());
    assert_eq!((boards(&t), pieces(&newest)), (2, 4));
    vote(&t, BOB, &newest, "2");
    t.once_it_says(&newest, "Votes: 2️⃣×1");
    assert!(t.pings().is_empty());
}

fn a_vote_goes_through_an_export(db: &Database) {
    let t = Table::on(db);
    let board = t.say(ALICE, "/c4 together against:each-other clock:1d");
    vote(&t, BOB, &board, "5");
    t.once_it_says(&board, "Votes: 5️⃣×1");
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    let mut t = Table::on(&copy);
    // This Discord has none of the boards.
    t.expected.push(10008);
    t.skip(3601);
    t.bot.wait_until("the move", || copy.games() == ["5 playing"]);
    assert_eq!(copy.number("SELECT count(*) FROM votes"), 1);
}

#[test]
fn someone_alone_plays_both_sides_without_waiting() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 together against:each-other");
    assert_public(&play_teams(&t, [&[ALICE], &[ALICE]], &board, "1212121"), "Team Red");
    t.once_it_says(&board, "1 person played");
}

#[test]
fn a_channel_has_one_beside_its_other_games_under_the_servers_limits() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let (own, board) = (t.game("44"), t.say(CAROL, "/c4 together"));
    t.wait_for_requests();
    assert_private(&t.say(4, "/c4 together against:me"), 4, &format!("/{MAIN}/{}>", board.id));
    assert_private(&t.say_in(ALICE, DM, "/c4 together"), ALICE, "belongs to a server");
    t.set("max-games 1");
    t.say_in(5, SIDE, "/c4 computer");
    assert_private(&t.say_in(6, SIDE, "/c4 together"), 6, "allow 1 game");
    t.set("channels 702");
    assert_private(&t.press(CAROL, &board, "4"), CAROL, "<#702>");
    assert_eq!(pieces(&t.play(own, "4")), 3);
}

#[test]
fn a_typed_move_goes_to_the_game_that_was_last_touched() {
    let t = Table::new();
    let own = t.game("44");
    let board = t.say(ALICE, "/c4 together clock:1d");
    let question = t.say(ALICE, "/c4 drop 2");
    let label = if question.content.contains("1**: 🔴 Everyone") { "Game 1" } else { "Game 2" };
    assert_private(&t.press(ALICE, &question, label), ALICE, "You voted for column 2");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "You voted for column 3");
    t.once_it_says(&board, "Votes: 3️⃣×1");
    t.play(own, "11");
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 5")), 5);
    assert_public(&t.say(ALICE, "/c4 resign"), "<@1> resigned");
    let lower = t.say(4, "/c4 board");
    assert_public(&lower, "Votes: 3️⃣×1");
    t.once(&board, is_old_copy);
    let question = t.say(MODERATOR, "/c4 stop <@3>");
    t.press(MODERATOR, &question, "Game 1");
    t.once_it_says(&lower, "stopped this game");
}

#[test]
fn a_channels_game_and_its_threads_are_told_apart() {
    let t = Table::new();
    t.set("threads true");
    t.say(CAROL, "/c4 computer");
    let thread = t.until(|world| world.channel_names.keys().next().copied());
    let boards = [MAIN, thread].map(|it| t.say_in(4, it, "/c4 together clock:1d"));
    let question = t.say(ALICE, "/c4 drop 2");
    for (board, column) in boards.iter().zip(["3", "5"]) {
        assert_private(&question, ALICE, &format!("<#{}>", board.channel));
        vote(&t, ALICE, board, column);
        t.say(ALICE, "/c4 drop 6");
        t.once_it_says(board, "Votes: 6️⃣×1");
    }
}

#[test]
fn the_engine_is_closed_to_a_voter_for_that_position_and_to_nobody_else() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 together against:each-other");
    play_teams(&t, [&[ALICE], &[BOB]], &board, "445");
    for moves in ["445", "443"] {
        assert_private(
            &t.say(BOB, &format!("/c4 analyze {moves}")),
            BOB,
            "playing with the channel",
        );
    }
    assert_eq!(pieces(&t.say(BOB, "/c4 analyze 12")), 2);
    assert_eq!(pieces(&t.say(CAROL, "/c4 analyze 445")), 3);
}

#[test]
fn a_board_that_was_deleted_is_posted_again_at_the_next_vote() {
    let mut t = Table::new();
    t.expected.push(10008);
    let board = t.say(ALICE, "/c4 together clock:1d");
    t.say(BOB, "/c4 drop 3");
    t.once_it_says(&board, "Votes: 3️⃣×1");
    t.world().messages.remove(&board.id);
    t.say(CAROL, "/c4 drop 3");
    t.until(|world| world.messages.values().find(|it| it.content.contains("3️⃣×2")).map(drop));
}

#[test]
fn a_slow_board_that_could_not_come_back_down_is_tried_the_next_day() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.extend([50013, 50027]);
    let board = t.say(ALICE, "/c4 together clock:1d");
    let play_late = |count| {
        t.skip(20 * 3600);
        vote(&t, ALICE, &board, "1");
        t.once_it_says(&board, "voting ends");
        t.skip(3601);
        t.once(&board, |now| pieces(now) == count);
    };
    play_late(2);
    t.world().channels.get_mut(&MAIN).unwrap().muted = true;
    t.skip(3 * 3600);
    t.bot.wait_for_log("was refused");
    t.world().channels.get_mut(&MAIN).unwrap().muted = false;
    play_late(4);
    t.skip(4 * 3600);
    t.once(&board, is_old_copy);
}
