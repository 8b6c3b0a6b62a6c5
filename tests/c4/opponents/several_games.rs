//! Several games in one channel: which replace each other, and `/c4 games`.

use c4::sandbox::Channel;

use crate::support::*;

/// Has Alice begin a casual `1d` game against someone, and gives the board after these moves.
pub fn slow_game(t: &Table, opponent: u64, moves: &str) -> Message {
    t.play(t.say(ALICE, &format!("/c4 start <@{opponent}> clock:1d rated:false")), moves)
}

#[test]
fn a_challenge_replaces_a_quick_one_or_one_to_the_same_person_and_no_other() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let [_, to_carol, quick] = ["<@2> clock:1d", "<@3> clock:1d", "<@4>"]
        .map(|it| t.say(ALICE, &format!("/c4 start {it}")));
    t.say(ALICE, "/c4 start <@3> clock:30s");
    for replaced in [to_carol, quick] {
        t.once_it_says(&replaced, "withdrawn");
    }
    assert_eq!(db.number("SELECT sum(yellow) FROM games WHERE status = 'challenge'"), BOB + CAROL);
}

#[test]
fn the_list_has_your_turn_first_with_deadlines_and_links_and_a_dm_lists_every_server() {
    let t = Table::new();
    assert_private(&t.say(ALICE, "/c4 games"), ALICE, "no games");
    t.world().channels.insert(720, Channel { guild: 900, ..Channel::default() });
    t.say_in(ALICE, 720, "/c4 computer");
    let open = t.say_in(ALICE, SIDE, "/ttt open");
    let theirs = slow_game(&t, BOB, "111");
    let invitation = t.say(4, "/c4 start <@1>");
    let own = slow_game(&t, CAROL, "22");
    let list = t.say(ALICE, "/c4 games");
    let expected =
        [("Your turn", own), ("challenged", invitation), ("Their turn", theirs), ("open", open)];
    assert_eq!((list.only_for, list.content.lines().count()), (Some(ALICE), 5));
    for (line, (words, board)) in list.content.lines().skip(1).zip(expected) {
        let link = format!("/800/{}/{}>", board.channel, board.id);
        assert!(line.contains(words) && line.contains(&link), "{line}");
        assert_same_deadline(line, &board);
    }
    assert_private(&t.say_in(ALICE, DM, "/c4 games"), ALICE, "/900/720/");
}

#[test]
fn a_long_list_has_pages() {
    let t = Table::new();
    for _ in 0..7 {
        t.say(ALICE, "/c4 computer");
    }
    let first = t.say(ALICE, "/c4 games");
    let last = t.press(ALICE, &first, "Next");
    assert_eq!([&first, &last].map(|page| page.content.lines().count()), [7, 2]);
    assert_eq!(buttons(&last), "Previous (Next)");
}
