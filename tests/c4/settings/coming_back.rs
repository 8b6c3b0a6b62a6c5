//! What someone cannot be rid of by deleting their data and coming back.

use super::privacy::{delete, everything};
use crate::opponents::{Boards, EVE, FAR, search, two_servers};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    deleting_ones_data_does_not_reset_the_ten_rated_games_a_day,
    nor_does_it_reset_them_between_servers,
    a_block_and_a_take_off_outlast_a_deletion_as_a_hash_and_travel_in_an_export,
);

/// Has Alice challenge someone who then resigns, and gives the last board.
fn easy_win(t: &Table, loser: u64) -> Message {
    t.play(t.say(ALICE, &format!("/c4 start <@{loser}>")), "1234");
    t.say(loser, "/c4 resign")
}

fn deleting_ones_data_does_not_reset_the_ten_rated_games_a_day(db: &Database) {
    let mut t = Table::on(db);
    t.play(t.say(CAROL, "/c4 start <@4>"), "1212121");
    for game in 0..10 {
        assert_public(&easy_win(&t, BOB), "Ratings:");
        if game % 4 == 0 {
            delete(&t, BOB);
        }
    }
    assert_public(&easy_win(&t, BOB), "Casual: over the limit");
    delete(&t, BOB);
    assert_public(&t.say(BOB, "/c4 start <@1>"), "Casual: over the limit");
    assert_public(&t.say(ALICE, "/c4 start <@3>"), "Rated");
    t.expected.push(50027);
    t.skip(24 * 3600);
    assert_public(&t.say(ALICE, "/c4 start <@2>"), "Rated");
}

fn nor_does_it_reset_them_between_servers(db: &Database) {
    let t = two_servers(db);
    // After half a minute, a search takes an opponent of any rating.
    let pair = || {
        let waiting = search(&t, db, ALICE, MAIN, "");
        t.skip(31);
        Boards::of(&t, [(ALICE, waiting), (EVE, search(&t, db, EVE, FAR, ""))])
    };
    for _ in 0..10 {
        assert_public(pair().play(&t, "1234").board_of(ALICE), "Rated");
        delete(&t, EVE);
    }
    assert_public(pair().board_of(ALICE), "Casual: over the limit");
}

fn a_block_and_a_take_off_outlast_a_deletion_as_a_hash_and_travel_in_an_export(db: &Database) {
    let old = Database::sqlite();
    let mut t = two_servers(&old);
    let mut game = Boards::pair(&t, &old, "");
    t.press(ALICE, game.play(&t, "1212121").board_of(ALICE), "Don't pair us again");
    t.play(t.say(EVE, "/c4 start <@2>"), "1212121");
    t.say(ADMIN, &format!("/c4-admin leaderboard take-off player:<@{EVE}>"));
    delete(&t, EVE);
    t.bot.kill();
    assert!(db.program(&["import"]).run(old.export()).0);
    t.bot.command.env("DATABASE_URL", &db.url);
    t.restart_after(31);
    let copy = |user| String::from_utf8(t.file_in(&t.say(user, "/c4 privacy")).2).unwrap();
    assert!(copy(EVE).contains(r#""restricted_in":["800"]"#));
    assert!(copy(ALICE).contains(r#""blocked_players":1"#));
    for _ in 0..2 {
        assert!(!everything(db).contains(&EVE.to_string()));
        let waiting = search(&t, db, ALICE, MAIN, "");
        t.skip(31);
        assert_public(&search(&t, db, EVE, FAR, ""), "is looking");
        t.press(ALICE, &waiting, "Cancel");
        t.play(t.say(EVE, "/c4 start <@2>"), "1212121");
        assert_public(&t.say(BOB, "/c4 leaderboard"), "· 1 player");
        delete(&t, EVE);
    }
    delete(&t, ALICE);
    assert_eq!(db.column("SELECT guild FROM exclusions"), ["800"]);
}
