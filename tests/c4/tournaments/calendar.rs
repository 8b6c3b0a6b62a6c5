//! Tournaments that start by themselves, series, and the server's calendar.

use std::time::Duration;

use c4::sandbox::{Fault, GUILD};
use jiff::tz::TimeZone;

use super::{
    CREATE_EVENTS, all_saying, announcement, arena_board, grant_bot, open, play_short_arena, posts,
    skip_to,
};
use crate::support::database::on_both_engines;
use crate::support::*;

const DAY: u64 = 24 * 3600;

on_both_engines!(
    a_weekly_series_runs_for_three_weeks_across_a_change_of_the_clocks,
    with_two_processes_nothing_is_posted_or_started_twice,
);

fn events(t: &Table) -> Vec<serde_json::Value> {
    let world = t.world();
    world.guilds.events_in(GUILD, world.now()).cloned().collect()
}

#[track_caller]
fn wait_for_events(t: &Table, count: usize) {
    t.until(|world| (world.guilds.events_in(GUILD, world.now()).count() == count).then_some(()));
}

/// Gives a bot whose Discord has reached the Wednesday eleven days before Berlin's clocks next change.
fn before_a_clock_change(db: &Database, berlin: &TimeZone) -> Table {
    let server = Server::new();
    let now = server.discord.world().now().as_secs();
    let after = jiff::Timestamp::from_second((now + 12 * DAY).try_into().unwrap()).unwrap();
    let change = berlin.following(after).next().unwrap().timestamp().as_second().unsigned_abs();
    server.discord.world().skip(Duration::from_secs(change - 11 * DAY - now));
    Table::with(server.bot(&db.url), server)
}

/// Plays the week with this number, from 0, through a kill an hour before its start.
fn play_week(t: &mut Table, card: &Message, week: usize, [winner, loser]: [u64; 2]) {
    let start = deadline(card);
    t.press(winner, card, "Join");
    t.press(loser, card, "Join");
    skip_to(t, start - 3600);
    t.restart_after(5);
    skip_to(t, start - 300);
    assert_eq!(all_saying(t, "⏰", week + 1)[week].pings.len(), 2);
    wait_for_events(t, 1);
    skip_to(t, start);
    assert_public(&play_short_arena(t, week + 1, winner, loser), &format!("🥇 Player {winner} "));
}

fn a_weekly_series_runs_for_three_weeks_across_a_change_of_the_clocks(db: &Database) {
    let berlin = TimeZone::get("Europe/Berlin").unwrap();
    let mut t = before_a_clock_change(db, &berlin);
    grant_bot(&t, CREATE_EVENTS);
    t.say(ADMIN, "/c4-admin timezone Berlin");
    let mut card = t.say(
        ALICE,
        "/c4 tournament create format:arena minutes:5 starts:friday 20:00 repeat:weekly",
    );
    let mut starts = Vec::new();
    for (week, (winner, loser)) in
        [(ALICE, BOB), (CAROL, BOB), (ALICE, CAROL)].into_iter().enumerate()
    {
        starts.push(deadline(&card));
        play_week(&mut t, &card, week, [winner, loser]);
        card = announcement(&t, "nobody yet");
    }
    let wall_clock = |&start: &u64| {
        let start = jiff::Timestamp::from_second(start.try_into().unwrap()).unwrap();
        berlin.to_datetime(start).strftime("%A %H:%M").to_string()
    };
    assert_eq!(starts.iter().map(wall_clock).collect::<Vec<_>>(), ["Friday 20:00"; 3]);
    assert_eq!([1, 2].map(|week| (starts[week] - starts[week - 1]).abs_diff(7 * DAY)), [0, 3600]);
    let table = t.say(BOB, "/c4 tournament standings");
    assert_public(
        &table,
        "**1.** Player 1 · **4** points · 🥇 2\n**2.** Player 3 · **2** points · 🥇 1\n👉 **3.** Player 2 · **0** points\n",
    );
    assert_private(&t.press(BOB, &table, "Join"), BOB, "You're in");
    wait_for_events(&t, 1);
    assert_public(&t.say(ALICE, "/c4 tournament cancel"), "It won't repeat.");
    wait_for_events(&t, 0);
    assert_eq!(
        db.column("SELECT stage FROM tournaments ORDER BY created_at"),
        ["finished", "finished", "finished", "cancelled"]
    );
    announcement(&t, "was cancelled.\n<@2>");
    // A reminder, a start, a board, a podium and a card each week, and that ping.
    assert_eq!((posts(&t).len(), t.world().guilds.events.len()), (3 * 5 + 1, 3));
}

fn with_two_processes_nothing_is_posted_or_started_twice(db: &Database) {
    let mut t = Table::on(db);
    // Each keeps to the rate limits by itself, and both answer whatever changes nothing.
    t.expected.extend([0, 40060]);
    let other = t.server.bot(&db.url).start();
    other.wait_for_log("commands registered");
    grant_bot(&t, CREATE_EVENTS);
    t.world().network.latency = Duration::from_millis(100);
    let card = open(&t, "format:arena minutes:5 starts:in 10m repeat:daily", 1..=10);
    wait_for_events(&t, 1);
    skip_to(&t, deadline(&card) - 300);
    announcement(&t, "⏰");
    skip_to(&t, deadline(&card));
    let board = arena_board(&t, 5);
    t.play(board, "1212121");
    arena_board(&t, 6);
    // One process can go on owing a board that the other has drawn, until its own job looks.
    t.skip_at_once(300);
    announcement(&t, "nobody yet");
    wait_for_events(&t, 1);
    t.skip_at_once(11);
    jobs::wait_until_none_due(&t, db);
    assert_eq!(posts(&t).len(), 10, "{:#?}", posts(&t));
    assert_eq!(t.world().channel_names.len(), 1, "threads");
    assert_eq!(t.world().guilds.events.len(), 2, "events");
    assert_eq!(
        db.column("SELECT stage FROM tournaments ORDER BY created_at"),
        ["finished", "open"]
    );
    assert!(!other.log().contains("ERROR"), "{}", other.log());
}

#[test]
fn a_suggested_start_shows_how_it_was_read_and_can_be_picked_in_any_language() {
    let t = Table::new();
    t.world().users.get_mut(&ALICE).unwrap().locale = Some("de");
    t.say(ADMIN, "/c4-admin timezone zone:EST");
    let asked =
        t.world().autocomplete(ALICE, MAIN, "/c4 tournament create starts:Freitag 9").unwrap();
    t.until(|world| world.interactions[&asked].response);
    let both = t.world().interactions[&asked].suggestions.clone().unwrap();
    let names: Vec<_> = both.iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert!(names.len() == 2 && names.iter().all(|it| it.starts_with("Fr. ")), "{names:?}");
    let evening =
        both.iter().find(|it| it["name"].as_str().unwrap().ends_with(", 21:00, New York"));
    let card = t.say(
        ALICE,
        &format!("/c4 tournament create starts:{}", evening.unwrap()["value"].as_str().unwrap()),
    );
    assert!([3600, 2 * 3600].contains(&(deadline(&card) % DAY)), "{card:?}");
}

#[test]
fn times_are_in_utc_until_an_admin_picks_a_zone_from_the_suggestions() {
    let mut t = Table::new();
    let card = t.say(ALICE, "/c4 tournament create starts:20:00");
    assert_public(&card, "read as UTC");
    assert_eq!(deadline(&card) % DAY, 20 * 3600);
    for (typed, first) in [("gmt", "UTC"), ("tok", "Asia/Tokyo"), ("new y", "America/New_York")] {
        let asked = t
            .world()
            .autocomplete(ADMIN, MAIN, &format!("/c4-admin timezone zone:{typed}"))
            .unwrap();
        t.until(|world| world.interactions[&asked].response);
        assert_eq!(t.world().interactions[&asked].suggestions.as_ref().unwrap()[0]["value"], first);
    }
    assert_private(
        &t.say(ADMIN, "/c4-admin timezone Atlantis"),
        ADMIN,
        "don't know that time zone",
    );
    assert_private(&t.say(ADMIN, "/c4-admin timezone Asia/Tokyo"), ADMIN, "**Tokyo**");
    t.channel = SIDE;
    let card = t.say(BOB, "/c4 tournament create starts:8pm");
    assert!(deadline(&card) % DAY == 11 * 3600 && !card.content.contains("UTC"), "{card:?}");
}

#[test]
fn entrants_get_one_ping_unless_they_want_none_and_too_few_call_it_off() {
    let t = Table::new();
    t.say(BOB, "/c4 prefs pings:never");
    let card = open(&t, "starts:in 20m", 1..=2);
    skip_to(&t, deadline(&card) - 300);
    assert_public(&announcement(&t, "⏰"), &format!("/{}>)", card.id));
    t.press(ALICE, &card, "Leave");
    skip_to(&t, deadline(&card));
    announcement(&t, "called off: fewer than 2 players joined");
    assert_eq!(buttons(&t.once_it_says(&card, "called off")), "");
    assert_eq!(t.pings(), ["<@1>"]);
    assert!(t.world().exchanges.iter().all(|it| !it.path.contains("scheduled-events")));
}

#[test]
fn a_full_arena_is_pinged_in_as_many_messages_as_that_takes() {
    let t = Table::new();
    let ids = (0..256).map(|number| 1_000_000_000_000_000_000 + number);
    t.world().users.extend(ids.clone().map(|id| (id, c4::sandbox::User::default())));
    let card = t.say(
        ALICE,
        &format!("/c4 tournament create format:arena starts:in 1h name:{}", "*".repeat(60)),
    );
    ids.for_each(|id| drop(t.press(id, &card, "Join")));
    assert_private(&t.press(BOB, &card, "Join"), BOB, "full, with 256");
    skip_to(&t, deadline(&card) - 300);
    all_saying(&t, "⏰", 4);
    assert_eq!(t.pings().len(), 256);
}

#[test]
fn one_that_was_due_while_the_bot_was_down_starts_if_under_15_minutes_late() {
    for (late, words) in [(13, "Arena, until"), (15, "I was offline")] {
        let mut t = Table::new();
        open(&t, "format:arena starts:in 10m", 1..=2);
        t.restart_after((10 + late) * 60);
        assert_eq!(announcement(&t, words).id, posts(&t)[0].id);
    }
}

#[test]
fn a_series_stops_after_three_in_a_row_that_nobody_came_to() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let mut card = t.say(ALICE, "/c4 tournament create starts:in 1h repeat:daily");
    for _ in 0..2 {
        skip_to(&t, deadline(&card));
        t.once_it_says(&card, "called off");
        card = announcement(&t, "Every day");
    }
    skip_to(&t, deadline(&card));
    t.once_it_says(&card, "it won't repeat");
    assert_eq!(db.column("SELECT stage FROM tournaments"), ["cancelled"; 3]);
}

#[test]
fn a_series_does_not_keep_its_host_or_its_channel_from_another_tournament() {
    let t = Table::new();
    let series = t.say(ALICE, "/c4 tournament create starts:in 2h repeat:weekly");
    assert_private(
        &t.say(BOB, "/c4 tournament create starts:in 3h repeat:daily"),
        BOB,
        "that repeats",
    );
    let single = open(&t, "name:Tonight", 2..=2);
    t.press(CAROL, &series, "Join");
    assert_private(&t.say(CAROL, "/c4 tournament withdraw"), CAROL, "You've left");
    t.once_it_says(&series, "nobody yet");
    let which = t.say(ALICE, "/c4 tournament cancel");
    assert_private(&which, ALICE, "1) Cancel 🏆 **Tonight**");
    t.press(ALICE, &which, "1) Yes, cancel it");
    t.once_it_says(&single, "was cancelled");
    assert_public(&t.say(ALICE, "/c4 tournament standings"), "Every week");
}

#[test]
fn a_cancel_in_another_channel_leaves_a_series_alone() {
    let mut t = Table::new();
    let series = t.say(ALICE, "/c4 tournament create starts:in 2h repeat:weekly");
    t.channel = SIDE;
    assert_private(&t.say(ALICE, "/c4 tournament cancel"), ALICE, "no tournament in this channel");
    t.say(BOB, "/c4 tournament create");
    assert_private(&t.say(ALICE, "/c4 tournament cancel"), ALICE, "Only the tournament's host");
    assert_public(&t.press(CAROL, &series, "Join"), "Players (1)");
}

#[test]
fn two_tournaments_with_one_channel_and_start_have_an_event_each() {
    let t = Table::new();
    grant_bot(&t, CREATE_EVENTS);
    let series = t.say(ALICE, "/c4 tournament create name:Weekly starts:in 2h repeat:weekly");
    t.say(BOB, &format!("/c4 tournament create starts:<t:{}>", deadline(&series)));
    wait_for_events(&t, 2);
    t.say(BOB, "/c4 tournament cancel");
    wait_for_events(&t, 1);
    assert_eq!(events(&t)[0]["name"], "Weekly");
}

#[test]
fn a_rate_limit_on_the_calendar_does_not_hold_up_the_start() {
    let t = Table::new();
    grant_bot(&t, CREATE_EVENTS);
    t.inject("POST /api/v10/guilds", Fault::RateLimit(Duration::from_hours(1)));
    let card = open(&t, "format:arena starts:in 2h", 1..=2);
    t.bot.wait_for_log("will be tried again");
    t.press(ALICE, &card, "Start now");
    arena_board(&t, 1);
}

#[test]
fn an_event_is_listed_once_though_an_answer_is_lost_and_goes_if_it_starts_early() {
    let t = Table::new();
    grant_bot(&t, CREATE_EVENTS);
    t.inject("POST /api/v10/guilds", Fault::LostAnswer);
    let card = open(&t, "name:Game night format:arena minutes:45 starts:in 2h", 1..=2);
    t.bot.wait_for_log("will be tried again");
    t.skip(11);
    t.until(|world| {
        (world.exchanges.iter().filter(|it| it.path.ends_with("events")).count() > 2).then_some(())
    });
    let [event] = &events(&t)[..] else { panic!("{:?}", events(&t)) };
    let seconds = |field: &str| {
        event[field]
            .as_str()
            .unwrap()
            .parse::<jiff::Timestamp>()
            .unwrap()
            .as_second()
            .unsigned_abs()
    };
    assert_eq!(
        [seconds("scheduled_start_time"), seconds("scheduled_end_time")],
        [0, 45 * 60].map(|it| deadline(&card) + it)
    );
    assert_eq!(event["name"], "Game night");
    t.press(ALICE, &card, "Start now");
    wait_for_events(&t, 0);
}

#[test]
fn an_event_is_listed_once_the_bot_is_seen_to_have_the_permission() {
    let t = Table::new();
    let card = open(&t, "format:arena starts:in 2h", 1..=1);
    grant_bot(&t, CREATE_EVENTS);
    t.press(BOB, &card, "Join");
    wait_for_events(&t, 1);
}
