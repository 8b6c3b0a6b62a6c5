//! Names that every device can draw, and taking someone off the leaderboard.

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{announcement, open};

on_both_engines!(
    lists_show_the_name_last_played_with_as_plain_text_until_it_is_erased,
    an_admin_takes_someone_off_the_leaderboard_and_puts_them_back,
);

const RED_WINS: &str = "1212121";

fn rename(t: &Table, user: u64, name: &str) {
    name.clone_into(&mut t.world().users.get_mut(&user).unwrap().name);
}

#[test]
fn a_stranger_can_read_the_names_on_a_board_and_on_private_pages_and_nobody_is_notified() {
    let mut t = Table::new();
    t.say(BOB, "/c4 prefs pings:never");
    let challenge = t.game("");
    t.until(|world| world.unknown_to(CAROL, &challenge).is_empty().then_some(()));
    let board = t.click_through(challenge, RED_WINS);
    assert!(t.world().unknown_to(CAROL, &board).is_empty());
    t.channel = SIDE;
    for line in ["/c4 history player:<@1>", "/c4 stats player:<@2>"] {
        let page = t.say(4, line);
        assert!(page.content.contains("<@2>") && page.mentions.contains(&"<@2>".to_owned()));
    }
    assert!(t.pings().is_empty());
}

fn lists_show_the_name_last_played_with_as_plain_text_until_it_is_erased(db: &Database) {
    let mut t = Table::on(db);
    rename(&t, ALICE, "**@everyone** <@3>");
    let board = t.rated_game("12");
    rename(&t, BOB, "Renamed in mid-game");
    t.play(board, "12121");
    t.restart_after(0);
    let leaders = t.say(CAROL, "/c4 leaderboard");
    assert_public(&leaders, r"**1.** \*\*\@everyone\*\* \<\@3\> **");
    assert_public(&leaders, "**2.** Player 2 **");
    assert!(leaders.mentions.is_empty());
    t.rated_game("12");
    t.bot.wait_until("the new name", || db.export().contains("Renamed in mid-game"));
    let privacy = t.say(BOB, "/c4 privacy");
    assert!(String::from_utf8(t.file_in(&privacy).2).unwrap().contains("Renamed in mid-game"));
    let question = t.press(BOB, &privacy, "Delete my data");
    t.once_it_says(&t.press(BOB, &question, "Yes, delete it all"), "has been deleted");
    assert_eq!(db.column("SELECT player FROM profiles"), ["1"]);
    db.run("DELETE FROM profiles");
    assert_public(&t.say(CAROL, "/c4 leaderboard"), "**1.** <@1> **");
}

#[test]
fn a_tournaments_lists_have_names_and_fit_with_the_longest() {
    let t = Table::new();
    (2..=40).for_each(|user| rename(&t, user, &format!("{user:*<32}")));
    let card = open(&t, "", 2..=40);
    assert_public(&card, "Hosted by Player 1 ");
    assert_public(&card, &format!(", 40{} and 31 more", r"\*".repeat(30)));
    t.press(ALICE, &card, "Start");
    let round = announcement(&t, "Round 1");
    for list in [t.say(2, "/c4 tournament standings"), t.press(2, &round, "Standings"), round] {
        assert!(list.content.contains(r"\*\*") && !list.content.contains("<@"), "{list:?}");
    }
}

fn an_admin_takes_someone_off_the_leaderboard_and_puts_them_back(db: &Database) {
    let mut t = Table::on(db);
    t.rated_game(RED_WINS);
    let admin =
        |t: &Table, options: &str| t.say(ADMIN, &format!("/c4-admin leaderboard {options}"));
    assert_private(&t.say(BOB, "/c4-admin leaderboard take-off number:1"), BOB, "Manage Server");
    for nobody in ["take-off number:3", "put-back number:1"] {
        assert_private(&admin(&t, nobody), ADMIN, "Nobody here has that number");
    }
    assert_private(&admin(&t, "take-off number:1"), ADMIN, "**1.** Player 1");
    t.restart_after(0);
    t.rated_game(RED_WINS);
    let leaders = t.say(ALICE, "/c4 leaderboard");
    assert_public(&leaders, "1 player\n**1.** Player 2 ");
    assert!(!leaders.content.contains("Player 1"), "{leaders:?}");
    assert!(!t.say(ALICE, "/c4 stats").content.contains("ranked"));
    assert!(db.export().contains("\"hidden\":true"));
    assert_private(&admin(&t, "put-back number:1"), ADMIN, "Nobody is off");
    assert_public(&t.say(CAROL, "/c4 leaderboard"), "2 players\n**1.** Player 1 ");
    admin(&t, "take-off player:<@2>");
    assert_public(&t.say(ALICE, "/c4 stats"), "ranked 1 of 1");
}

#[test]
fn the_pages_are_true_after_a_new_season_and_with_ratings_off() {
    let t = Table::new();
    t.rated_game(RED_WINS);
    t.set("season");
    let stats = t.say(BOB, "/c4 stats player:<@1>");
    assert_public(
        &stats,
        "No rated games this season yet.\n⚔️ Against <@2>, in all seasons: 1 won",
    );
    assert_public(&t.say(ALICE, "/c4 leaderboard"), "no rating this season yet");
    t.set("ratings false");
    for line in ["/c4 leaderboard", "/c4 stats"] {
        let page = t.say(ALICE, line);
        assert_public(&page, "Ratings are turned off");
        assert!(!page.content.contains("Get one"));
    }
}

#[test]
fn shapes_reach_history_stats_and_replays_and_no_mark_is_also_a_piece() {
    let t = Table::new();
    let board = t.rated_game(RED_WINS);
    t.say(BOB, "/c4 prefs shapes:true");
    assert_private(&t.say(BOB, "/c4 history"), BOB, "⭐ Lost to");
    assert_public(&t.say(BOB, "/c4 stats"), "⭐ As Yellow");
    assert_public(&t.press(BOB, &board, "Replay"), "🟥 <@1> vs ⭐ <@2>");
    let analysis = t.say(BOB, "/c4 analyze -");
    assert!(analysis.content.contains('✅') && !analysis.content.contains('⭐'), "{analysis:?}");
}
