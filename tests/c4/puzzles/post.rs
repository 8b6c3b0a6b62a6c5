//! The daily's post in a server: when it comes, whom it names and pings, and the week's three lines.

use c4::sandbox::{Channel, Fault};

use super::{DAY, miss, next_noon, solve};
use crate::settings::privacy::delete;
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    it_is_posted_once_a_day_with_how_yesterdays_went_here,
    it_names_only_those_who_solved_it_from_the_post_and_keeps_the_servers_streak,
    only_those_who_asked_are_pinged_until_they_stop_or_stay_away,
    mondays_sums_up_a_week_in_which_anything_was_played,
);

fn posts(t: &Table) -> Vec<Message> {
    t.world()
        .messages
        .values()
        .filter(|it| {
            it.channel == SIDE && it.content.contains("Daily puzzle ·") && it.only_for.is_none()
        })
        .map(readable)
        .collect()
}

/// Waits until this many have been posted, and gives the last.
#[track_caller]
fn nth_post(t: &Table, count: usize) -> Message {
    t.bot.wait_until("the daily's post", || posts(t).len() >= count);
    assert_eq!(posts(t).len(), count);
    posts(t).pop().unwrap()
}

/// Turns the post on at noon of a Tuesday, and gives that day's.
fn first_post(t: &mut Table) -> Message {
    next_noon(t);
    while t.world().now().as_secs() / DAY % 7 != 5 {
        t.skip(DAY);
    }
    t.set("daily-channel 702");
    nth_post(t, 1)
}

/// Gives the next day's post, once the bot has done all that goes with it.
#[track_caller]
fn next_post(t: &Table, db: &Database) -> Message {
    jobs::wait_until_none_due(t, db);
    let count = posts(t).len();
    t.skip(DAY);
    let post = nth_post(t, count + 1);
    jobs::wait_until_none_due(t, db);
    post
}

fn it_is_posted_once_a_day_with_how_yesterdays_went_here(db: &Database) {
    let mut t = Table::on(db);
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    next_noon(&mut t);
    t.say(ADMIN, "/c4-admin timezone zone:Tokyo");
    // It is 21:00 there, so a channel alone would bring that day's at once.
    t.inject("POST /api/v10/channels", Fault::Status(400));
    t.set("daily-channel 702");
    t.until(|world| world.faults.is_empty().then_some(()));
    assert_private(&t.set("daily-hour 22"), ADMIN, "in <#702>. The next comes");
    t.skip(3600);
    let first = nth_post(&t, 1);
    assert!(first.pings.is_empty() && !first.content.contains("yesterday"), "{first:?}");
    let puzzle = t.press(ALICE, &first, "Solve");
    assert_eq!(grid(&puzzle), grid(&first));
    solve(&t, ALICE, puzzle);
    solve(&t, BOB, t.press(BOB, &miss(&t, BOB, &t.say(BOB, "/c4 daily")), "Try again"));
    t.say(CAROL, "/c4 daily");
    solve(&t, 4, t.say_in(4, 900, "/c4 daily"));
    t.world().messages.retain(|_, it| it.only_for.is_none());
    t.bot.wait_until("the post to be noted", || db.export().contains("daily_posted"));
    // The bot is down at the hour, and Discord then fails at first.
    t.inject("POST /channels", Fault::Status(503));
    t.expected.push(0);
    t.restart_after(DAY + 3600);
    let second = nth_post(&t, 2);
    assert_public(&second, "streak: 1 day\nSolved yesterday by 🌟 Player 1 and 1 more.\n");
    assert_ne!(grid(&second), grid(&first));
    assert_private(&t.press(5, &first, "Solve"), 5, "That day is over");
    assert_private(&t.set("daily-hour 8"), ADMIN, "The next comes");
    assert_private(&t.set("daily-off"), ADMIN, "is off");
    t.skip(2 * DAY);
    t.bot.wait_until("old days to go", || db.number("SELECT count(*) FROM daily_players") == 0);
    assert_eq!(posts(&t).iter().filter(|it| it.only_for.is_none()).count(), 2);
}

fn it_names_only_those_who_solved_it_from_the_post_and_keeps_the_servers_streak(db: &Database) {
    let mut t = Table::on(db);
    let post = first_post(&mut t);
    assert_public(&post, "Solve it from here to be named");
    t.world().users.get_mut(&BOB).unwrap().name = "**@everyone**".into();
    let second_try = t.press(ALICE, &miss(&t, ALICE, &t.press(ALICE, &post, "Solve")), "Try again");
    solve(&t, ALICE, second_try);
    for user in [BOB, CAROL, 4, 5] {
        solve(&t, user, t.press(user, &post, "Solve"));
    }
    t.say(CAROL, "/c4 prefs named:false");
    t.say(ADMIN, "/c4-admin leaderboard action:take-off player:<@4>");
    delete(&t, 5);
    solve(&t, 6, t.say(6, "/c4 daily"));
    t.press(6, &post, "Solve");
    t.press(7, &post, "Solve");
    t.restart_after(5);
    let post = next_post(&t, db);
    assert_public(&post, r"Solved yesterday by 🌟 \*\*\@everyone\*\*, Player 1 and 3 more.");
    solve(&t, 8, t.say(8, "/c4 daily"));
    assert_public(&next_post(&t, db), "streak: 2 days\nSolved yesterday by 1 person.");
    let lapsed = next_post(&t, db);
    assert!(!lapsed.content.contains("streak") && !lapsed.content.contains("yesterday"));
    assert!(t.pings().is_empty());
}

fn only_those_who_asked_are_pinged_until_they_stop_or_stay_away(db: &Database) {
    let mut t = Table::on(db);
    let post = first_post(&mut t);
    let answers = [ALICE, BOB, CAROL, 4].map(|user| t.press(user, &post, "Remind me"));
    assert_private(&t.press(CAROL, &answers[2], "Stop pinging me"), CAROL, "no longer");
    assert!(db.export().contains(r#"{"reminder":{"guild":"800","player":"4""#));
    delete(&t, 4);
    t.restart_after(5);
    next_post(&t, db);
    assert_eq!(t.pings(), ["<@1>", "<@2>"]);
    // Both asked 14 days ago, and only Alice has opened a puzzle since.
    db.run("UPDATE reminders SET day = day - 13");
    t.say(ALICE, "/c4 daily");
    next_post(&t, db);
    let ping = t.until(|world| world.seen_by(ALICE, SIDE).next_back().cloned());
    assert_eq!(ping.pings, ["<@1>"]);
    assert_private(&t.press(ALICE, &ping, "Stop pinging me"), ALICE, "no longer");
    next_post(&t, db);
    assert_eq!(t.pings().len(), 3);
}

#[test]
fn the_first_to_ask_for_a_reminder_is_not_pinged_for_the_post_that_they_pressed() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    t.inject("POST /api/v10/channels", Fault::LateAnswer(std::time::Duration::from_secs(2)));
    let post = first_post(&mut t);
    t.press(ALICE, &post, "Remind me");
    jobs::wait_until_none_due(&t, &db);
    assert!(t.pings().is_empty(), "{:?}", t.pings());
}

#[test]
fn a_reminder_that_fails_comes_later_with_no_second_post() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    let post = first_post(&mut t);
    t.press(ALICE, &post, "Remind me");
    jobs::wait_until_none_due(&t, &db);
    // The first request is the post.
    t.inject("POST /api/v10/channels", Fault::Delay(std::time::Duration::ZERO));
    (0..100).for_each(|_| t.inject("POST /api/v10/channels", Fault::Status(503)));
    t.skip(DAY);
    t.bot.wait_for_log("failed, and will be tried again");
    t.wait_for_jobs();
    t.bot.kill();
    t.world().faults.clear();
    t.restart_after(900);
    jobs::wait_until_none_due(&t, &db);
    assert_eq!((posts(&t).len(), t.pings()), (2, vec!["<@1>".to_owned()]));
}

fn mondays_sums_up_a_week_in_which_anything_was_played(db: &Database) {
    let mut t = Table::on(db);
    first_post(&mut t);
    let week = |t: &Table, days| (0..days).map(|_| next_post(t, db)).collect::<Vec<_>>();
    t.play(t.say(ALICE, "/c4 start <@2>"), "1212121");
    t.play(
        t.say(CAROL, "/c4 start <@4> rated:false"),
        "156773731413476534472373522264422156165561",
    );
    t.play(t.say(ALICE, "/c4 start <@5>"), "1212121");
    let mut posts = week(&t, 6);
    let monday = posts.pop().unwrap();
    assert_public(&monday, "📊 Last week: 3 games\n📈 Climbed most: Player 1 (+");
    assert_public(&monday, "🏆 Best game: Player 3 vs Player 4\n");
    assert_public(&t.press(6, &monday, "Replay"), "<@3> vs 🟡 <@4>");
    assert_eq!(t.now(&monday).content, monday.content);
    posts.extend(week(&t, 7));
    assert!(posts.iter().all(|post| !post.content.contains("week")));
}
