//! Who is paired with whom between servers, and when.

use c4::sandbox::Channel;

use super::*;
use crate::support::database::on_both_engines;

on_both_engines!(
    the_nearest_rating_goes_first_and_the_range_widens_until_anyone_will_do,
    a_crowd_is_paired_once_each_and_nobody_with_themselves,
    colours_even_out_and_the_eleventh_game_of_a_day_is_casual,
    three_missed_first_moves_in_a_row_cost_ten_minutes,
    a_block_keeps_two_people_apart_both_ways_until_it_is_lifted,
);

/// Gives a person a rating between servers, and a channel in a server of their own with their id.
fn rate(t: &Table, db: &Database, user: u64, points: u64) {
    t.world().channels.insert(user, Channel { guild: 5000 + user, ..Channel::default() });
    let (value, now) = (points * 1000, t.world().now().as_millis());
    let tally = r#"{"wins":1,"draws":0,"losses":0}"#;
    db.run(&format!(
        r#"INSERT INTO ratings VALUES ({user}, 0, 1, 2, {value}, 0, '{{"guild":null,"season":1,"player":"{user}","games":2,
        "rating":{{"value":{value},"deviation":60000,"volatility":60000,"at":{now}}},
        "record":{{"red":{tally},"yellow":{tally}}},"streak":0,"best_streak":0,"history":[]}}')"#
    ));
}

/// Waits until the searches have been looked through again.
fn assert_still_waiting(t: &Table, messages: &[&Message]) {
    jobs::wait_for_round(t, "pair-searches");
    for message in messages {
        assert_public(&t.now(message), "is looking");
    }
}

fn the_nearest_rating_goes_first_and_the_range_widens_until_anyone_will_do(db: &Database) {
    let t = two_servers(db);
    for (user, points) in [(11, 1910), (12, 2080), (13, 2000), (14, 400), (15, 3500)] {
        rate(&t, db, user, points);
    }
    let [lower, higher] = [11, 12].map(|user| search(&t, db, user, user, ""));
    assert_public(&higher, "1 other person is looking");
    assert_public(&search(&t, db, 13, 13, ""), &format!("{STRANGER} (2080)"));
    let [lowest, alice] = [(14, 14), (ALICE, MAIN)].map(|(user, at)| search(&t, db, user, at, ""));
    assert_still_waiting(&t, &[&lower, &alice]);
    t.skip(17);
    t.once_it_says(&alice, "(1910)");
    t.skip(14);
    assert_public(&t.now(&lowest), "is looking");
    assert_public(&search(&t, db, 15, 15, ""), "(400)");
}

#[test]
fn only_the_same_board_and_clock_are_paired_and_one_casual_search_makes_a_casual_game() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let first = search(&t, &db, ALICE, MAIN, "");
    let others =
        [(BOB, "clock:30s"), (CAROL, "board:6x5")].map(|(user, it)| search(&t, &db, user, FAR, it));
    t.skip(31);
    assert_still_waiting(&t, &[&first, &others[0], &others[1]]);
    let board = search(&t, &db, EVE, DM, "rated:false");
    assert!(board.content.contains(STRANGER) && !board.content.contains("Rated"), "{board:?}");
    assert!(!t.once_it_says(&first, STRANGER).content.contains("Rated"));
    assert_still_waiting(&t, &[&others[0], &others[1]]);
}

fn a_crowd_is_paired_once_each_and_nobody_with_themselves(db: &Database) {
    let t = two_servers(db);
    let old = search(&t, db, ALICE, MAIN, "");
    assert_public(&search(&t, db, ALICE, FAR, ""), "Nobody else is looking");
    t.once_it_says(&old, "withdrawn");
    t.world()
        .channels
        .extend((2..=30).map(|id| (id, Channel { guild: 5000 + id, ..Channel::default() })));
    let sent: Vec<u64> =
        (2..=30).map(|id| t.world().type_command(id, id, SEARCH).unwrap()).collect();
    for id in sent {
        t.once_it_says(&t.answer(id), STRANGER);
    }
    let pairs = "SELECT count(DISTINCT a.red) + count(DISTINCT b.yellow) FROM games a
                 JOIN games b ON b.id = a.linked AND a.id = b.linked AND a.red <> b.yellow";
    assert_eq!([pairs, "SELECT count(linked) FROM games"].map(|sql| db.number(sql)), [30, 30]);
}

fn colours_even_out_and_the_eleventh_game_of_a_day_is_casual(db: &Database) {
    let t = two_servers(db);
    for number in 0..11 {
        let mut game = Boards::pair(&t, db, "");
        assert_eq!(game.players[number % 2], ALICE);
        assert!(game.messages.iter().all(|it| it.content.contains("Rated") == (number < 10)));
        game.play(&t, "1234").press(&t, 0, "Offer draw").press(&t, 1, "Accept draw");
    }
    assert_eq!(db.column("SELECT guild || ' ' || games FROM ratings"), ["0 10"; 2]);
}

fn three_missed_first_moves_in_a_row_cost_ten_minutes(db: &Database) {
    let t = two_servers(db);
    for _ in 0..3 {
        let mut game = Boards::pair(&t, db, "clock:30s");
        if game.players[0] == EVE {
            game.play(&t, "4");
        }
        t.skip(31);
        t.once_it_says(
            game.board_of(ALICE),
            "<@1> didn't move in time, so this game has no result",
        );
        t.once_it_says(game.board_of(EVE), "A player from another server didn't move in time");
    }
    assert_eq!(db.number("SELECT count(*) FROM ratings"), 0);
    let refusal = t.say(ALICE, SEARCH);
    assert_private(&refusal, ALICE, "three games in a row");
    t.assert_left(&refusal, 600);
    assert_public(&search(&t, db, EVE, FAR, "clock:1d"), "is looking");
    assert_public(&t.say(ALICE, "/c4 open"), "wants to play");
    t.skip(601);
    assert_public(&t.say(ALICE, SEARCH), "is looking");
}

fn a_block_keeps_two_people_apart_both_ways_until_it_is_lifted(db: &Database) {
    let t = two_servers(db);
    let mut game = Boards::pair(&t, db, "rated:false");
    let board = game.play(&t, "1212121").board_of(ALICE).clone();
    assert_private(&t.press(BOB, &board, "Don't pair us again"), BOB, "not your game");
    let answer = t.press(ALICE, &board, "Don't pair us again");
    assert_private(&answer, ALICE, "won't pair you two again");
    game.press(&t, 0, "Rematch");
    assert_private(
        &t.refusal(t.tap(EVE, game.board_of(EVE), "Rematch")),
        EVE,
        "can't take a rematch",
    );
    let waiting = [search(&t, db, EVE, FAR, ""), search(&t, db, ALICE, MAIN, "")];
    t.skip(31);
    assert_still_waiting(&t, &[&waiting[0], &waiting[1]]);
    assert!(db.export().contains(&format!(r#"{{"block":{{"player":"1","other":"{EVE}"}}}}"#)));
    t.press(ALICE, &answer, "Allow it again");
    t.once_it_says(&waiting[0], STRANGER);
}

#[test]
fn a_search_can_be_joined_cancelled_or_left_to_lapse_and_the_computer_plays_meanwhile() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let waiting = search(&t, &db, ALICE, MAIN, "");
    assert_private(&t.say(ALICE, "/c4 drop 4"), ALICE, "still looking");
    assert_public(&t.press(BOB, &waiting, "Join"), "<@1> vs 🟡 <@2> · 🏅 Rated");
    assert_public(&t.press(EVE, &search(&t, &db, EVE, FAR, ""), "Cancel"), "cancelled");
    let waiting = search(&t, &db, EVE, FAR, "clock:1d");
    t.assert_left(&waiting, 600);
    t.press(EVE, &waiting, "Play the computer");
    assert_public(&t.say_in(EVE, FAR, "/c4 drop 4"), "Computer");
    t.skip(601);
    let lapsed = t.once_it_says(&waiting, "no opponent");
    let again = t.press(EVE, &lapsed, "Look again");
    t.skip(3);
    assert_public(&t.press(EVE, &again, "Play the computer"), "Computer");
    assert_public(&search(&t, &db, CAROL, MAIN, "clock:1d"), STRANGER);
}

#[test]
fn the_button_turns_ones_own_open_challenge_into_a_search() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let open = t.press(ALICE, &t.say(ALICE, "/c4 open"), "4");
    assert_private(&t.press(BOB, &open, "Look everywhere"), BOB, "Only the person");
    assert_eq!(
        buttons(&t.press(ALICE, &open, "Look everywhere")),
        "Join Play the computer Cancel (Look everywhere)"
    );
    assert_private(&t.refusal(t.tap(ALICE, &open, "Look everywhere")), ALICE, "still looking");
    let other = t.press(EVE, &t.say_in(EVE, FAR, "/c4 open"), "Look everywhere");
    let mut game = Boards::of(&t, [(ALICE, open.clone()), (EVE, other)]);
    for (user, channel) in [(ALICE, MAIN), (EVE, FAR)] {
        assert_eq!(posted(&t, channel, &open, "your game has begun").pings, [format!("<@{user}>")]);
    }
    assert_eq!(pieces(&game.play(&t, "1").messages[1]), 1);
}

#[test]
fn a_search_is_refused_where_it_is_turned_off_or_the_board_could_not_be_edited() {
    let db = Database::sqlite();
    let mut t = two_servers(&db);
    let usual = Channel::default();
    for (place, words) in [
        (Channel { hidden: true, ..usual }, "couldn't update the board here"),
        (Channel { muted: true, ..usual }, "couldn't update the board here"),
        (Channel { no_bot: true, guild: 900, ..usual }, "haven't been added here"),
    ] {
        t.world().channels.insert(SIDE, place);
        assert_private(&t.say_in(BOB, SIDE, SEARCH), BOB, words);
    }
    t.channel = FAR;
    t.set("roles 601");
    t.channel = MAIN;
    assert_private(&t.say_in(BOB, FAR, SEARCH), BOB, "roles");
    let (waiting, open) = (search(&t, &db, ALICE, MAIN, ""), t.say(CAROL, "/ttt open"));
    t.set("cross-server false");
    assert_public(&search(&t, &db, EVE, DM, ""), "is looking");
    assert!(!buttons(&t.once_it_says(&waiting, "wants to play")).contains("everywhere"));
    assert_private(&t.say(BOB, "/ttt open where:everywhere clock:1d"), BOB, "turn off games");
    assert_private(&t.press(CAROL, &open, "Look everywhere"), CAROL, "turn off games");
    assert_eq!(db.number("SELECT count(pool) FROM games"), 1);
}

#[test]
fn a_search_is_withdrawn_once_its_owner_is_in_a_quick_game_however_that_began() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    let challenge = t.say_in(ALICE, SIDE, "/c4 start <@2> clock:30s");
    let waiting = search(&t, &db, ALICE, MAIN, "clock:30s");
    t.press(BOB, &challenge, "Accept");
    assert_public(&search(&t, &db, EVE, FAR, "clock:30s"), "is looking");
    t.once_it_says(&waiting, "withdrawn");
    let [quick, slow] = [(4, "3+2"), (5, "1d")]
        .map(|(user, clock)| search(&t, &db, user, DM, &format!("clock:{clock}")));
    t.press(ALICE, &crate::tournaments::open(&t, "format:arena", 4..=5), "Start");
    t.once_it_says(&quick, "withdrawn");
    assert_public(&t.now(&slow), "is looking");
}
