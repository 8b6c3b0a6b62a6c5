//! What an admin, or the host, can do about one person.

use c4::sandbox::Channel;

use crate::settings::privacy::delete;
use crate::support::database::on_both_engines;
use crate::support::*;

const WIN: &str = "1212121";

on_both_engines!(
    a_bar_holds_in_its_server_through_a_kill_a_deletion_and_an_export,
    a_rating_is_reset_only_after_a_question,
    the_host_blocks_a_person_or_a_server_and_lifts_that
);

fn act(t: &Table, player: u64, action: &str) -> Message {
    let person = t.pick(ADMIN, &t.panel("players"), "admin:person", &[&player.to_string()]);
    t.pick(ADMIN, &person, "admin:act", &[action])
}

fn a_bar_holds_in_its_server_through_a_kill_a_deletion_and_an_export(db: &Database) {
    let mut t = Table::on(db);
    let (finished, open) = (t.rated_game(WIN), t.say(CAROL, "/c4 open clock:1d"));
    let card = t.say(4, "/c4 tournament create");
    assert_public(&t.press(ALICE, &card, "Join"), "**Players (1):**");
    assert_private(&act(&t, ALICE, "bar"), ADMIN, "Barred");
    t.once_it_says(&card, "**Players (0):**");
    t.restart_after(5);
    assert_private(&t.panel("players"), ADMIN, "Barred from games (1): Player 1");
    let typed = ["start <@2>", "open", "computer", "tournament create"]
        .map(|it| t.say(ALICE, &format!("/c4 {it}")));
    let pressed = [(&finished, "Rematch"), (&open, "Join"), (&card, "Join")]
        .map(|(on, label)| t.refusal(t.tap(ALICE, on, label)));
    typed.iter().chain(&pressed).for_each(|refusal| assert_private(refusal, ALICE, "barred you"));
    assert!(
        String::from_utf8(t.file_in(&t.say(ALICE, "/c4 privacy")).2)
            .unwrap()
            .contains(r#""barred":true"#)
    );
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    assert_public(&t.say_in(ALICE, 900, "/c4 computer"), "Computer");
    delete(&t, ALICE);
    assert_private(&t.say(ALICE, "/c4 computer"), ALICE, "barred you");

    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    let mut t = Table::on(&copy);
    // This Discord has none of the boards.
    t.expected.push(10008);
    assert_private(&t.say(ALICE, "/c4 computer"), ALICE, "barred you");
    act(&t, ALICE, "unbar");
    assert_public(&t.say(ALICE, "/c4 computer"), "Computer");
}

fn a_rating_is_reset_only_after_a_question(db: &Database) {
    let t = Table::on(db);
    t.rated_game(WIN);
    let leaderboard = || t.say(CAROL, "/c4 leaderboard");
    t.press(ADMIN, &act(&t, ALICE, "reset"), "No");
    assert_public(&leaderboard(), "Player 1 **1662");
    act(&t, BOB, "take-off");
    assert_public(&leaderboard(), "1 player\n");
    act(&t, BOB, "put-back");
    assert_private(
        &t.press(ADMIN, &act(&t, ALICE, "reset"), "Yes, reset it"),
        ADMIN,
        "again at 1500",
    );
    assert_public(&leaderboard(), "1 player\n**1.** Player 2");
    assert_private(&t.say(ALICE, "/c4 history"), ALICE, "Beat");
    assert_public(&t.rated_game(WIN), "Ratings:");
    assert_public(&leaderboard(), "(new)** · 1 game");
}

fn the_host_blocks_a_person_or_a_server_and_lifts_that(db: &Database) {
    let mut t = Table::on(db);
    let block = |args: &[&str]| db.program(&[&["block"], args].concat()).run("");
    let wait_for = |t: &Table, user, words| {
        t.bot.wait_until(words, || {
            // One person may ask only so often.
            std::thread::sleep(std::time::Duration::from_millis(100));
            t.say(user, "/c4 games").content.contains(words)
        });
    };
    assert!(block(&["1"]).0);
    wait_for(&t, ALICE, "has blocked you");
    assert_private(&t.say(ALICE, "/c4 privacy"), ALICE, "What I store");
    assert_public(&t.say(BOB, "/c4 open"), "wants to play");
    assert!(block(&["800"]).0 && block(&["--lift", "1"]).0);
    assert_eq!(block(&[]), (true, "800\n".to_owned()));
    t.restart_after(5);
    assert_private(&t.say(ALICE, "/c4 computer"), ALICE, "blocked this server");
    assert_public(&t.say_in(ALICE, DM, "/c4 computer"), "Computer");
    assert!(db.export().contains(r#"{"blocked":"800"}"#) && block(&["--lift", "800"]).0);
    wait_for(&t, BOB, "Your open challenge");
    assert!(!block(&["someone"]).0);
}
