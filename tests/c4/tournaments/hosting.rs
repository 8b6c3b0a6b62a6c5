//! Mending a tournament that has been posted, and what happens when few come.

use super::{
    CREATE_EVENTS, all_saying, announcement, arena_board, boards, grant_bot, open, podium, posts,
    skip_to, win, withdraw,
};
use crate::settings::privacy::{delete, everything};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    the_host_changes_the_terms_and_the_entrants_stay,
    entrants_are_told_once_of_a_new_time_and_of_a_cancellation,
    someone_who_is_removed_cannot_come_back,
    regulars_are_entered_each_time_until_they_miss_two,
    two_who_come_play_a_match,
);

/// Uses a menu of the page behind a card.
#[track_caller]
pub fn choose(t: &Table, user: u64, page: &Message, field: &str, value: &str) -> Message {
    let id = page.controls().find_map(|it| it["custom_id"].as_str()?.strip_suffix(field));
    t.pick(user, page, &format!("{}{field}", &id.unwrap()[2..]), &[value])
}

fn the_host_changes_the_terms_and_the_entrants_stay(db: &Database) {
    let mut t = Table::on(db);
    let card = open(&t, "rounds:2 opening:balanced clock:1d", 2..=3);
    assert_public(&card, "The host hasn't joined");
    assert_private(&t.press(BOB, &card, "Manage"), BOB, "Only the tournament's host");
    let page = t.press(ALICE, &card, "Manage");
    t.restart_after(5);
    let page = choose(&t, ALICE, &page, "format", "arena");
    assert_private(&page, ALICE, "30-minute arena · 3 minutes each");
    let page = choose(&t, ALICE, &choose(&t, ALICE, &page, "clock", "30s"), "board", "6x5");
    assert_private(&t.say(BOB, "/c4 tournament edit name:Mine"), BOB, "Only the tournament's host");
    assert_private(&t.say(ALICE, "/c4 tournament edit"), ALICE, "Give a new **name**");
    assert_private(&t.say(ALICE, "/c4 tournament edit name:Quick cup"), ALICE, "**Quick cup**");
    let card = t.once_it_says(&card, "Quick cup");
    assert_public(&card, "30-minute arena · 30 seconds a move · 6x5\n");
    assert_public(&card, "Player 2, Player 3");
    t.press(ALICE, &card, "Start");
    assert_eq!(grid(&arena_board(&t, 1)).len(), 5);
    assert_private(&choose(&t, ALICE, &page, "clock", "5m"), ALICE, "already started");
}

fn entrants_are_told_once_of_a_new_time_and_of_a_cancellation(db: &Database) {
    let mut t = Table::on(db);
    grant_bot(&t, CREATE_EVENTS);
    let card = open(&t, "starts:in 2 hours", 2..=4);
    t.say(4, "/c4 prefs pings:never");
    t.say(ALICE, "/c4 tournament edit starts:in 5 hours");
    let start = deadline(&t.say(ALICE, "/c4 tournament edit name:Late cup starts:in 3 hours"));
    t.restart_after(31);
    let moved = announcement(&t, "It now starts on");
    assert!(moved.content.contains(&format!("<t:{start}:F>")) && moved.pings == ["<@2>", "<@3>"]);
    t.once(&card, |now| deadline(now) == start);
    t.until(|world| {
        let names: Vec<_> = world.guilds.events.values().map(|it| it["name"].clone()).collect();
        (names == ["Late cup"]).then_some(())
    });
    skip_to(&t, start - 290);
    announcement(&t, "⏰");
    t.say(ALICE, "/c4 tournament cancel");
    assert_eq!(announcement(&t, "was cancelled").pings, ["<@2>", "<@3>"]);
    jobs::wait_until_none_due(&t, db);
    assert_eq!(posts(&t).len(), 3);
}

#[test]
fn entrants_are_told_of_a_start_that_moves_back_to_a_time_that_it_had() {
    let t = Table::new();
    // A day that is not near, whenever this runs.
    let days = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    let day = days[usize::try_from(t.world().now().as_secs() / 86_400 % 7).unwrap()];
    open(&t, &format!("starts:{day} 19:00"), 2..=3);
    for (count, time) in (1..).zip(["20:00", "21:00", "20:00"]) {
        let edit = format!("/c4 tournament edit starts:{day} {time}");
        let start = deadline(&t.say(ALICE, &edit));
        t.skip(31);
        let news = all_saying(&t, "It now starts on", count).pop().unwrap();
        assert!(news.content.contains(&format!("<t:{start}:F>")), "{news:?}");
    }
}

fn someone_who_is_removed_cannot_come_back(db: &Database) {
    const EVE: u64 = 987_654_321_987_654_321;
    let t = Table::on(db);
    t.world().users.insert(EVE, c4::sandbox::User::default());
    let card = t.press(EVE, &open(&t, "format:arena", 1..=2), "Join");
    let remove = |user: u64| {
        choose(&t, MODERATOR, &t.press(MODERATOR, &card, "Manage"), "person", &user.to_string())
    };
    assert_private(&remove(CAROL), MODERATOR, "isn't in this tournament");
    assert_private(&t.press(MODERATOR, &remove(EVE), "Yes, remove"), MODERATOR, "has been removed");
    assert_private(
        &t.press(EVE, &t.once_it_says(&card, "Players (2)"), "Join"),
        EVE,
        "were removed",
    );
    delete(&t, EVE);
    assert!(!everything(db).contains(&EVE.to_string()));
    let (running, board) = (t.press(ALICE, &card, "Start"), arena_board(&t, 1));
    t.press(MODERATOR, &remove(BOB), "Yes, remove");
    t.once_it_says(&board, "<@2> resigned");
    assert_private(&t.press(BOB, &running, "Join"), BOB, "were removed");
}

#[test]
fn a_host_cannot_win_a_rated_game_by_removing_the_opponent() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let card = t.press(ALICE, &open(&t, "format:round-robin", 1..=2), "Start");
    let board = t.play(boards(&t, 1, 1).remove(0), "1122");
    let question = choose(&t, ALICE, &t.press(ALICE, &card, "Manage"), "person", "2");
    t.press(ALICE, &question, "Yes, remove");
    jobs::wait_until_none_due(&t, &db);
    let rest = if players(&board)[0] == BOB { "334" } else { "73736363" };
    assert_public(&t.play(t.now(&board), rest), "Congratulations <@2>");
}

#[test]
fn an_arenas_clock_suits_its_length() {
    let t = Table::new();
    for (host, channel, minutes, clock) in
        [(ALICE, MAIN, 5, "30 seconds"), (BOB, SIDE, 15, "3 minutes each")]
    {
        let line = format!("/c4 tournament create format:arena minutes:{minutes}");
        assert_public(&t.say_in(host, channel, &line), clock);
    }
}

fn regulars_are_entered_each_time_until_they_miss_two(db: &Database) {
    let t = Table::on(db);
    let first =
        t.say(ALICE, "/c4 tournament create format:arena minutes:5 starts:in 1 hour repeat:daily");
    let mut card = t.press(CAROL, &t.press(BOB, &first, "Join every time"), "Join every time");
    assert_public(&card, "Player 2 🔁, Player 3 🔁");
    // Being resigned to shows that Bob came. Carol never makes a move.
    for (day, left) in [(1, "(2):** "), (2, "(1):** Player 2 🔁\n")] {
        let start = deadline(&card);
        skip_to(&t, start - 290);
        assert_eq!(all_saying(&t, "⏰", day)[day - 1].pings.len(), 2);
        skip_to(&t, start);
        let board = arena_board(&t, day);
        t.press(CAROL, &t.press(CAROL, &board, "Resign"), "Yes, resign");
        t.once_it_says(&board, "Standings:");
        skip_to(&t, start + 330);
        card = all_saying(&t, "Hosted by", day).pop().unwrap();
        assert_public(&card, left);
    }
    assert_public(&t.press(BOB, &card, "Leave"), "nobody yet");
}

fn two_who_come_play_a_match(db: &Database) {
    let t = Table::on(db);
    let card = open(&t, "starts:in 1 hour repeat:weekly", 1..=2);
    skip_to(&t, deadline(&card));
    let first = boards(&t, 1, 1).remove(0);
    assert_eq!(buttons(&t.once_it_says(&card, "Match of 2 games")), "My board Standings / Manage");
    win(&t, &first, BOB);
    let second = boards(&t, 2, 1).remove(0);
    assert_eq!(players(&first)[0], players(&second)[1]);
    win(&t, &second, BOB);
    assert_public(&podium(&t, 1), "🥇 Player 2 · **2** points");
    assert_public(&announcement(&t, "Hosted by"), "enough rounds to find a winner");
}

#[test]
fn one_who_comes_alone_is_offered_the_computer() {
    let t = Table::new();
    let card = open(&t, "format:round-robin starts:in 2 minutes", 2..=2);
    skip_to(&t, deadline(&card));
    let off = announcement(&t, "called off");
    assert_eq!(off.pings, ["<@2>"]);
    assert_public(&t.press(BOB, &off, "Play the computer"), "<@2> vs 🟡 Computer");
}

#[test]
fn withdrawing_says_first_what_it_costs_and_takes_nothing_from_someone_who_has_finished() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "rounds:1", 1..=4), "Start");
    let [done, open] = <[Message; 2]>::try_from(boards(&t, 1, 2)).unwrap();
    let ([winner, _], [quitter, _]) = (players(&done), players(&open));
    win(&t, &done, winner);
    assert_private(&t.say(winner, "/c4 tournament withdraw"), winner, "You keep your place");
    let question = t.say(quitter, "/c4 tournament withdraw");
    assert_private(&question, quitter, "is resigned, and you get no medal.");
    assert_private(&t.press(quitter, &question, "No"), quitter, "Nothing changed");
    assert!(!withdraw(&t, quitter).content.contains("Join"));
    assert_public(&podium(&t, 1), &format!("🥇 Player {winner} · **1** point"));
}

#[test]
fn the_card_and_any_board_lead_to_ones_own_in_one_press() {
    let mut t = Table::new();
    t.set("threads true");
    let card = t.press(ALICE, &open(&t, "", 1..=4), "Start");
    let [own, other] = <[Message; 2]>::try_from(boards(&t, 1, 2)).unwrap();
    let ([red, yellow], link) = (players(&own), format!("/{}/{}>", own.channel, own.id));
    t.bot.wait_until("the board", || t.press(yellow, &card, "My board").content.contains(&link));
    t.press(red, &t.press(red, &card, "My board"), "4");
    t.once(&own, |now| pieces(now) == 1);
    t.channel = own.channel;
    t.press(yellow, &t.press(yellow, &other, "My board"), "3");
    t.once(&own, |now| pieces(now) == 2);
    assert_private(&t.press(9, &card, "My board"), 9, "no game in this tournament");
}

#[test]
fn what_is_never_edited_has_no_countdown_and_no_join() {
    let t = Table::new();
    t.press(ALICE, &open(&t, "format:arena", 1..=2), "Start");
    for message in [announcement(&t, "Arena, until"), t.say(BOB, "/c4 tournament standings")] {
        assert!(
            !message.content.contains(":R>") && !buttons(&message).contains("Join"),
            "{message:?}"
        );
    }
}

#[test]
fn every_entrant_of_a_large_one_is_told_that_it_is_called_off() {
    let mut t = Table::new();
    let card = open(&t, "starts:in 10m", 1..=70);
    t.restart_after(3600);
    let told = all_saying(&t, "called off", 2);
    assert_eq!(told.iter().map(|post| post.pings.len()).sum::<usize>(), 70);
    t.once_it_says(&card, "I was offline");
}

#[test]
fn a_blocked_servers_series_waits_until_that_is_lifted() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    let card = open(&t, "starts:in 10m repeat:daily", 1..=2);
    assert!(db.program(&["block", "800"]).run("").0);
    t.restart_after(5);
    for moment in [deadline(&card) - 290, deadline(&card) + 1000] {
        skip_to(&t, moment);
        jobs::wait_until_none_due(&t, &db);
    }
    assert_eq!(posts(&t).len(), 0);
    assert!(db.program(&["block", "--lift", "800"]).run("").0);
    t.restart_after(61);
    announcement(&t, "nobody yet");
}
