//! Discord, or whatever is in front of it, turns the bot away: on every route, or on one.

use std::thread::sleep;
use std::time::{Duration, Instant};

use c4::sandbox::{BanShape, Channel, Fault, Routes, User};

use crate::support::*;

const HOUR: Duration = Duration::from_hours(1);

/// Sends a command that is to get no answer.
fn send_in_vain(t: &mut Table) {
    let sent = t.send(MODERATOR, "/c4 help");
    t.lost.push(sent);
}

/// Alice is to move in one game. In another, a move is made during the ban.
fn assert_nobody_pays(shape: BanShape, routes: Routes) {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    // An answer that was held back can arrive too late, just as the ban ends.
    t.expected.push(10062);
    let waiting = t.timed_game("30s", "44");
    let moved = t.click_as([4, 5], t.say_in(4, SIDE, "/c4 start <@5> clock:30s"), "33");
    t.world().ban(shape, routes, HOUR);
    let click = t.tap(4, &moved, "1");
    t.lost.push(click);
    t.bot.wait_for_page("/healthz", "\"rest\":false");
    t.world().skip(Duration::from_mins(20));
    for _ in 0..80 {
        send_in_vain(&mut t);
        sleep(Duration::from_millis(100));
    }
    assert_eq!(db.games(), ["331 playing", "44 playing"]);
    let health = t.bot.get("/healthz");
    assert!(health.contains("503") && health.contains("\"answers\""), "{health}");
    let (before, began) = (t.world().invalid_requests(), Instant::now());
    for _ in 0..100 {
        send_in_vain(&mut t);
        sleep(Duration::from_millis(40));
    }
    let sent = (t.world().invalid_requests() - before) as u64;
    assert!(sent <= 4 + 2 * began.elapsed().as_secs(), "{sent}");
    t.world().bans.lift();
    t.bot.wait_for_page("/healthz", "200 OK");
    assert_eq!(pieces(&t.press(ALICE, &waiting, "1")), 3);
    let moved = t.once(&moved, |now| pieces(now) == 3);
    assert_eq!(pieces(&t.press(5, &moved, "1")), 4);
    t.skip(31);
    t.once_it_says(&waiting, "<@2> ran out of time");
}

#[test]
fn a_ban_in_json_with_no_headers_costs_nobody() {
    assert_nobody_pays(BanShape::Json, Routes::All);
}

#[test]
fn a_ban_in_html_costs_nobody() {
    assert_nobody_pays(BanShape::Html, Routes::All);
}

#[test]
fn a_ban_that_is_global_by_its_header_costs_nobody() {
    assert_nobody_pays(BanShape::GlobalHeader, Routes::All);
}

#[test]
fn a_ban_that_looks_like_any_rate_limit_costs_nobody() {
    assert_nobody_pays(BanShape::RateLimit, Routes::All);
}

#[test]
fn a_ban_that_looks_like_the_global_limit_costs_nobody() {
    assert_nobody_pays(BanShape::GlobalLimit, Routes::All);
}

#[test]
fn a_ban_that_only_a_warning_meets_costs_nobody() {
    for shape in [BanShape::Json, BanShape::GlobalLimit] {
        let db = Database::sqlite();
        let t = Table::on(&db);
        let board = t.timed_game("5m", "44");
        t.skip(237);
        t.world().ban(shape, Routes::All, HOUR);
        t.bot.wait_for_page("/healthz", "\"rest\":false");
        t.world().skip(Duration::from_mins(10));
        t.world().bans.lift();
        assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
    }
}

#[test]
fn a_ban_by_403_costs_nobody() {
    assert_nobody_pays(BanShape::Forbidden, Routes::All);
}

#[test]
fn a_block_on_callbacks_alone_costs_nobody() {
    assert_nobody_pays(BanShape::Json, Routes::Callbacks);
}

#[test]
fn boards_are_edited_while_callbacks_are_blocked() {
    let mut t = Table::new();
    let mut board = t.game("44");
    t.world().ban(BanShape::Html, Routes::Callbacks, HOUR);
    for user in [ALICE, BOB, ALICE] {
        let click = t.tap(user, &board, "1");
        t.lost.push(click);
        board = t.once(&board, |now| pieces(now) > pieces(&board));
    }
}

#[test]
fn play_and_clocks_go_on_while_follow_ups_are_blocked() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    for user in [ALICE, BOB] {
        t.say(user, "/c4 prefs pings:turns");
    }
    let mut board = t.timed_game("1d", "44");
    t.world().ban(BanShape::Html, Routes::FollowUps, HOUR);
    // Each of these moves is followed by a ping.
    for column in ["1", "2", "3", "5"] {
        board = t.play(board, column);
        sleep(Duration::from_secs(1));
    }
    t.bot.wait_for_page("/healthz", "\"blocked\":[\"follow-ups\"]");
    t.bot.wait_for_page("/metrics", "c4_blocked_routes 1\n");
    assert!(t.bot.get("/healthz").contains("200 OK"));
    let quick = t.click_as([4, 5], t.say_in(4, SIDE, "/c4 start <@5>"), "33");
    let pinged = t.pings().len();
    t.skip(260);
    t.bot.wait_until("the warning to go through the channel", || t.pings().len() > pinged);
    t.skip(41);
    t.once_it_says(&quick, "<@4> ran out of time");
    t.world().bans.lift();
    sleep(Duration::from_secs(2));
    t.play(board, "6");
    t.bot.wait_for_page("/metrics", "c4_blocked_routes 0\n");
}

#[test]
fn play_goes_on_and_clocks_stand_while_the_bots_token_is_blocked() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let expiring = t.say_in(4, SIDE, "/c4 start <@5> clock:1d");
    t.world().ban(BanShape::Forbidden, Routes::BotToken, 48 * HOUR);
    t.skip(86_401);
    t.bot.wait_for_page("/healthz", "\"rest\":false");
    let board = t.timed_game("30s", "44");
    t.skip_at_once(100);
    jobs::wait_for_round(&t, "poll-jobs");
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
    t.world().bans.lift();
    t.bot.wait_for_page("/healthz", "200 OK");
    t.once_it_says(&expiring, "expired");
}

#[test]
fn a_board_that_a_block_keeps_back_stops_its_clock_for_as_long_as_that_lasts() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    let board = t.timed_game("30s", "44");
    t.world().ban(BanShape::Forbidden, Routes::WebhookMessages, HOUR);
    (0..3).for_each(|_| t.inject("callback", Fault::Status(500)));
    let click = t.tap(ALICE, &board, "1");
    t.lost.push(click);
    t.bot.wait_for_page("/healthz", "\"blocked\":[\"answer-edits\"]");
    assert!(t.bot.get("/healthz").contains("200 OK"));
    // The token lasts 15 minutes, and then the board is drawn through its channel.
    for _ in 0..2 {
        t.skip_at_once(500);
        jobs::wait_for_round(&t, "poll-jobs");
    }
    let board = t.once(&board, |now| pieces(now) == 3);
    t.assert_left(&board, 30);
}

#[test]
fn refusals_keep_to_an_allowance_and_other_routes_go_on() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    t.expected.push(50001);
    for id in 1000..1350 {
        t.world().users.insert(id, User::default());
        t.world().channels.insert(id, Channel { hidden: true, ..Channel::default() });
        t.say_in(id, id, "/c4 start <@1> clock:1d");
    }
    t.skip(86_401);
    t.bot.wait_for_page("/healthz", "\"blocked\":[\"edits\"]");
    (0..3).for_each(|_| jobs::wait_for_round(&t, "poll-jobs"));
    assert_eq!(pieces(&t.game("44")), 2);
    // The allowance begins with 200, and up to 64 more were on their way.
    assert!(t.world().invalid_requests() < 310, "{}", t.world().invalid_requests());
}
