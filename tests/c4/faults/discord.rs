//! Requests that fail, and boards that can no longer be reached.

use std::time::Duration;

use c4::sandbox::{Channel, Fault, GUILD, World};

use crate::support::*;

const HANG: Duration = Duration::from_mins(5);

/// Gives how many requests have had this in their path, without any probes of the callback route.
fn sent(t: &Table, path: &str) -> usize {
    t.world().exchanges.iter().filter(|sent| sent.path.contains(path) && !is_probe(sent)).count()
}

fn passing_faults() -> [Fault; 6] {
    let limit = Fault::RateLimit(Duration::from_millis(300));
    [
        limit,
        Fault::Status(503),
        Fault::Delay(HANG),
        Fault::LateAnswer(HANG),
        Fault::Drop,
        Fault::LostAnswer,
    ]
}

#[test]
fn a_clicked_move_is_one_request() {
    let t = Table::new();
    let board = t.game("44");
    let before = sent(&t, "");
    t.click_through(board, "121212");
    t.say(ALICE, "/c4 help");
    assert_eq!(sent(&t, "") - before, 7);
}

#[test]
fn a_move_gets_through_any_one_passing_fault_and_counts_once() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(40060);
    let (mut board, moves) = (t.game("15"), "15677373141347");
    for (fault, at) in passing_faults().into_iter().zip((2..).step_by(2)) {
        t.inject("callback", fault);
        let clicked = t.press(ALICE, &board, &moves[at..=at]);
        t.until(|world| world.faults.is_empty().then_some(()));
        t.inject("callback", fault);
        board = t.say(BOB, &format!("/c4 drop {}", &moves[at + 1..at + 2]));
        assert_eq!(pieces(&board), at + 2, "{fault:?}");
        t.once(&clicked, is_old_copy);
    }
    assert_eq!(db.games(), [format!("{moves} playing")]);
}

#[test]
fn a_time_out_is_drawn_through_any_one_passing_fault() {
    let t = Table::new();
    let boards: Vec<_> = (10..16).map(|user| t.say(user, "/c4 start <@1>")).collect();
    // A challenge's own last edit must not meet a fault, or its time would be given back.
    t.wait_for_boards();
    for fault in passing_faults() {
        t.inject("PATCH", fault);
    }
    t.skip(301);
    for board in &boards {
        t.once_it_says(board, "expired");
    }
}

#[test]
fn a_429_is_waited_out_for_as_long_as_it_says() {
    let t = Table::new();
    t.inject("callback", Fault::RateLimit(Duration::from_millis(800)));
    let help = t.send(ALICE, "/c4 help");
    t.answer(help);
    assert!(t.world().interactions[&help].response.unwrap().1 >= Duration::from_millis(800));
    assert_eq!(sent(&t, "callback"), 2);
}

#[test]
fn no_attempt_begins_after_discords_deadline_and_the_board_is_still_mended() {
    let mut t = Table::new();
    let board = t.game("44");
    let before = sent(&t, "callback");
    t.inject("callback", Fault::RateLimit(Duration::from_secs(4)));
    let click = t.tap(ALICE, &board, "1");
    t.lost.push(click);
    t.once(&board, |now| pieces(now) == 3);
    t.bot.wait_for_log("was not delivered");
    t.say(BOB, "/c4 help");
    assert_eq!(sent(&t, "callback") - before, 2, "the one attempt, and the help");
}

#[test]
fn a_board_that_an_outage_of_discords_left_behind_is_drawn_when_that_ends() {
    let mut t = Table::new();
    let board = t.game("44");
    for request in ["callback", "callback", "PATCH"].repeat(3) {
        t.inject(request, Fault::Status(503));
    }
    let click = t.tap(ALICE, &board, "1");
    t.lost.push(click);
    t.once(&board, |now| pieces(now) == 3);
}

#[test]
fn retries_are_bounded_and_a_refusal_gets_none() {
    for (status, attempts) in [(500, 3), (429, 3), (403, 3), (400, 1), (404, 1)] {
        let t = Table::new();
        t.say(ALICE, "/c4 open clock:1d");
        (0..attempts).for_each(|_| t.inject("PATCH", Fault::Status(status)));
        t.skip(86_401);
        t.bot.wait_for_log("could not be edited");
        assert!(t.world().faults.is_empty(), "{status}");
        t.wait_for_boards();
        let by_its_job = usize::from(attempts > 1);
        assert_eq!(sent(&t, "/channels"), attempts + by_its_job, "{status}");
    }
}

#[test]
fn one_games_rate_limit_holds_up_no_other() {
    let t = Table::new();
    let (slow, quick) = (t.game("44"), t.say(CAROL, "/c4 open"));
    t.inject("PATCH", Fault::RateLimit(Duration::from_secs(8)));
    t.say(ALICE, "/c4 drop 1");
    t.until(|world| world.faults.is_empty().then_some(()));
    t.say(CAROL, "/c4 drop 1");
    t.once(&quick, is_old_copy);
    assert!(!is_old_copy(&t.now(&slow)));
}

#[test]
fn many_time_outs_at_once_keep_to_the_global_limit_and_heed_a_global_429() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    // An edit in flight meets this when time is skipped.
    t.expected.push(50027);
    let boards: Vec<_> = (1..=90)
        .map(|user| {
            t.channel = 1000 + user;
            t.world().channels.insert(t.channel, Channel::default());
            t.say(user, "/c4 start <@95> clock:1d")
        })
        .collect();
    t.skip(86_401);
    for board in &boards {
        t.once_it_says(board, "expired");
    }
    let boards = [1, 2].map(|user| t.say(user, "/c4 start <@95> clock:1d"));
    let tile_checks = sent(&t, "/emojis");
    t.skip(901);
    // The skip wakes a check of the tiles, which the 429 could not stop once it was on its way.
    t.bot.wait_until("the tiles to be checked", || sent(&t, "/emojis") > tile_checks);
    t.inject("PATCH", Fault::GlobalRateLimit(Duration::from_secs(1)));
    t.say(1, "/c4 board");
    t.bot.wait_for_page("/metrics", "outcome=\"rate_limited\"");
    t.say(2, "/c4 board");
    for board in &boards {
        t.once_it_says(board, "newer board");
    }
}

/// Has Alice run out of time while `mishap` keeps her board from being edited, and gives that board.
fn unseen_loss(
    db: &Database,
    codes: &[u32],
    mishap: impl FnOnce(&mut World, &Message),
) -> (Table, Message) {
    let mut t = Table::on(db);
    t.expected.extend(codes);
    let board = t.game("44");
    mishap(&mut t.world(), &board);
    t.channel = DM;
    t.skip(if codes.contains(&50027) { 301 } else { 901 });
    t.bot.wait_for_log("could not be edited");
    assert_eq!(db.games(), ["44 yellow"]);
    t.channel = MAIN;
    (t, board)
}

fn main_channel(world: &mut World) -> &mut Channel {
    world.channels.get_mut(&MAIN).unwrap()
}

#[test]
fn after_the_board_is_deleted_the_next_command_posts_the_result() {
    let db = Database::sqlite();
    let (t, _) = unseen_loss(&db, &[10008], |world, board| drop(world.messages.remove(&board.id)));
    let typed = t.send(ALICE, "/c4 drop 1");
    assert_private(&t.answer(typed), ALICE, "game is over");
    assert_public(&t.follow_up(typed), "<@1> ran out of time");
}

#[test]
fn a_click_on_a_board_that_has_just_been_deleted_posts_a_new_one() {
    let mut t = Table::new();
    t.expected.push(10008);
    let board = t.game("44");
    t.world().messages.remove(&board.id);
    assert_eq!(pieces(&t.press(BOB, &t.press(ALICE, &board, "1"), "1")), 4);
}

#[test]
fn with_an_old_token_and_no_permission_the_next_click_shows_the_result() {
    let db = Database::sqlite();
    let (t, board) = unseen_loss(&db, &[50001], |world, _| main_channel(world).hidden = true);
    assert_public(&t.press(BOB, &board, "1"), "<@1> ran out of time");
}

#[test]
fn in_an_archived_thread_the_next_click_posts_the_result() {
    let db = Database::sqlite();
    let (t, board) = unseen_loss(&db, &[50083], |world, _| main_channel(world).archived = true);
    assert_public(&t.press(BOB, &board, "1"), "<@1> ran out of time");
    t.once(&board, is_old_copy);
}

#[test]
fn once_the_bot_is_let_back_in_the_next_click_shows_the_result() {
    let db = Database::sqlite();
    let (t, board) = unseen_loss(&db, &[50027, 50001], |world, _| world.set_removed(GUILD, true));
    assert_eq!(sent(&t, "/messages/"), 2, "the token, and then the channel");
    t.world().set_removed(GUILD, false);
    assert_public(&t.press(BOB, &board, "1"), "<@1> ran out of time");
}
