//! Work that comes after an answer gets done, whatever fails meanwhile.

use c4::sandbox::Fault;

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{announcement, arena_board, boards, open, win};

on_both_engines!(
    a_card_that_could_not_be_edited_loses_its_buttons_even_after_a_kill,
    a_ping_whose_deletion_failed_goes_even_after_a_kill,
    a_turn_ping_that_failed_comes_even_after_a_kill,
    a_job_that_another_process_has_taken_is_left_to_it,
    a_tournament_starts_on_time_while_pruning_fails,
    a_match_that_ended_just_before_a_kill_loses_its_next_game_button,
    a_process_that_finds_a_newer_version_on_its_database_exits,
);

fn fail(t: &Table, request: &str) {
    (0..100).for_each(|_| t.inject(request, Fault::Status(503)));
}

/// Waits for a job to fail, and then kills the bot and starts it again with Discord mended.
fn restart_after_failure(t: &mut Table, kind: &str) {
    t.bot.wait_for_log(&format!("the job {kind} failed"));
    t.bot.kill();
    t.world().faults.clear();
    t.restart_after(20);
}

fn a_card_that_could_not_be_edited_loses_its_buttons_even_after_a_kill(db: &Database) {
    let mut t = Table::on(db);
    let card = open(&t, "", 1..=3);
    fail(&t, "PATCH /api/v10/channels");
    t.say(ALICE, "/c4 tournament cancel");
    restart_after_failure(&mut t, "draw-card");
    assert_eq!(buttons(&t.once_it_says(&card, "was cancelled")), "");
}

/// Has Alice create a tournament whose answer Discord never takes.
fn create_unanswered(t: &mut Table) {
    let command = {
        let mut world = t.world();
        let command = world.type_command(ALICE, MAIN, "/c4 tournament create").unwrap();
        let token = world.interactions[&command].token.clone();
        world.faults.extend((0..100).map(|_| (token.clone(), Fault::Status(503))));
        command
    };
    t.lost.push(command);
}

#[test]
fn a_first_card_that_failed_is_posted_in_its_channel() {
    let mut t = Table::new();
    create_unanswered(&mut t);
    assert_public(&t.press(BOB, &announcement(&t, "nobody yet"), "Join"), "Players (1)");
}

#[test]
fn a_tournament_that_can_have_no_card_frees_its_host_and_its_channel() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.expected.push(0);
    t.inject("POST /api/v10/channels", Fault::Status(400));
    create_unanswered(&mut t);
    t.bot.wait_until("a cancellation", || {
        db.column("SELECT stage FROM tournaments") == ["cancelled"]
    });
    assert_public(&t.say(ALICE, "/c4 tournament create"), "nobody yet");
}

#[test]
fn a_series_card_that_was_refused_is_posted_once_its_channel_is_mended() {
    let mut t = Table::new();
    t.expected.push(50013);
    t.say(ALICE, "/c4 tournament create starts:in 1h repeat:daily");
    t.world().channels.get_mut(&MAIN).unwrap().muted = true;
    t.skip(3600);
    t.bot.wait_for_log("a card was refused");
    t.world().channels.get_mut(&MAIN).unwrap().muted = false;
    t.skip(300);
    announcement(&t, "nobody yet");
}

fn a_ping_whose_deletion_failed_goes_even_after_a_kill(db: &Database) {
    let mut t = Table::on(db);
    t.say(ALICE, "/c4 prefs pings:turns");
    let board = t.timed_game("1d", "4");
    let ping = t.follow_up(t.tap(BOB, &board, "1"));
    let noted = format!("SELECT count(*) FROM games WHERE state LIKE '%{}%'", ping.id);
    t.bot.wait_until("the ping to be stored", || db.number(&noted) == 1);
    fail(&t, "DELETE");
    t.press(ALICE, &t.now(&board), "1");
    restart_after_failure(&mut t, "delete-ping");
    t.until(|world| world.deleted.get(&ping.id).map(drop));
}

#[test]
fn a_reply_that_overtakes_its_ping_leaves_none_behind() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.say(ALICE, "/c4 prefs pings:turns");
    let board = t.timed_game("1d", "4");
    t.inject("/callback", Fault::LateAnswer(std::time::Duration::from_millis(900)));
    let click = t.tap(BOB, &board, "1");
    t.press(ALICE, &t.answer(click), "1");
    jobs::wait_for_round(&t, "poll-jobs");
    jobs::wait_until_none_due(&t, &db);
    assert_eq!(t.world().seen_by(CAROL, MAIN).count(), 1);
}

fn a_turn_ping_that_failed_comes_even_after_a_kill(db: &Database) {
    let mut t = Table::on(db);
    t.say(ALICE, "/c4 prefs pings:turns");
    let board = t.timed_game("1d", "4");
    fail(&t, "POST /api/v10/webhooks");
    fail(&t, "POST /api/v10/channels");
    t.press(BOB, &board, "1");
    restart_after_failure(&mut t, "send-ping");
    jobs::wait_until_none_due(&t, db);
    // Bob's is the challenge.
    assert_eq!(t.pings(), ["<@2>", "<@1>"]);
    t.press(ALICE, &t.now(&board), "1");
    t.until(|world| (world.seen_by(CAROL, MAIN).count() == 1).then_some(()));
}

#[test]
fn a_turn_ping_that_failed_comes_before_the_challenge_is_accepted_too() {
    let t = Table::new();
    t.say(BOB, "/c4 prefs pings:turns");
    let board = t.say(ALICE, "/c4 start <@2> clock:1d");
    fail(&t, "POST /api/v10/webhooks");
    t.press(ALICE, &board, "1");
    t.bot.wait_for_log("a ping was not delivered");
    t.world().faults.clear();
    t.bot.wait_until("the ping", || t.pings() == ["<@2>", "<@2>"]);
}

fn a_job_that_another_process_has_taken_is_left_to_it(db: &Database) {
    let mut t = Table::on(db);
    t.expected.extend([10008, 10015]);
    t.say(ALICE, "/c4 prefs pings:turns");
    let board = t.timed_game("1d", "41");
    t.wait_for_requests();
    t.inject("DELETE", Fault::Delay(std::time::Duration::from_secs(3)));
    t.press(ALICE, &board, "1");
    t.until(|world| world.faults.is_empty().then_some(()));
    // This is the mark of a process that takes the job, and then dies.
    db.run("UPDATE jobs SET due_at = -1");
    t.until(|world| world.exchanges.iter().filter(|it| it.method == "DELETE").nth(1).map(drop));
}

fn a_tournament_starts_on_time_while_pruning_fails(db: &Database) {
    let mut t = Table::on(db);
    t.errors.push("daily_players");
    open(&t, "format:arena starts:in 4m", 1..=2);
    db.run("DROP TABLE daily_players");
    t.skip(100);
    t.bot.wait_for_page("/metrics", r#"c4_jobs_total{kind="prune",outcome="failed"}"#);
    t.skip(140);
    arena_board(&t, 1);
}

fn a_match_that_ended_just_before_a_kill_loses_its_next_game_button(db: &Database) {
    let mut t = Table::on(db);
    let first = win(&t, &t.say(ALICE, "/c4 start <@2> games:2"), ALICE);
    (0..10).for_each(|_| t.inject("PATCH", Fault::Drop));
    t.skip(601);
    t.bot.wait_until("the match to end", || db.number("SELECT count(break_until) FROM games") == 0);
    t.bot.kill();
    t.world().faults.clear();
    t.restart_after(20);
    assert!(!buttons(&t.once_it_says(&first, "with no winner")).contains("Next game"));
}

fn a_process_that_finds_a_newer_version_on_its_database_exits(db: &Database) {
    let mut t = Table::on(db);
    t.game("44");
    db.run(
        "INSERT INTO _sqlx_migrations
         SELECT 1000, description, installed_on, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    );
    assert!(t.bot.wait().success() && t.bot.log().contains("a newer version"));
    assert_eq!(db.games(), ["44 playing"]);
}

#[test]
fn a_board_is_posted_again_if_the_answer_makes_no_sense() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let card = open(&t, "", 1..=4);
    jobs::wait_until_none_due(&t, &db);
    // The first post is the round's announcement.
    t.inject("POST /api/v10/channels", Fault::Delay(std::time::Duration::ZERO));
    t.inject("POST /api/v10/channels", Fault::Status(200));
    t.press(ALICE, &card, "Start");
    t.bot.wait_for_log("the job post-boards failed");
    assert_eq!(boards(&t, 1, 2).len(), 2);
}
