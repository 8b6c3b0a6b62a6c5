//! Rated games: their terms, and what their results do.

use c4::sandbox::Channel;

use crate::support::database::on_both_engines;
use crate::support::*;

/// Red wins in seven moves.
const WIN: &str = "1212121";

on_both_engines!(
    a_result_is_rated_once_and_shown_with_the_change,
    games_that_end_together_are_each_counted_once,
    a_result_and_its_ratings_are_stored_together_or_not_at_all,
    a_commit_that_can_never_win_gives_up_in_time,
    after_ten_rated_games_in_a_day_a_pairs_games_are_casual,
);

fn ratings(db: &Database) -> Vec<String> {
    db.column("SELECT player || ' ' || games || ' ' || ((rating + 500) / 1000) FROM ratings ORDER BY player LIMIT 99")
}

fn a_result_is_rated_once_and_shown_with_the_change(db: &Database) {
    let mut t = Table::on(db);
    let challenge = t.say(ALICE, "/c4 start <@2>");
    assert_public(&challenge, "🏅 Rated");
    let end = t.play(challenge, WIN);
    // Glickman's formulas give 1662.3 and a deviation of 290.3 for a first win over another newcomer.
    assert_public(&end, "Ratings: 🔴 1662 (+162, new)\n🟡 1338 (-162, new)");
    assert!(db.column("SELECT state FROM ratings")[0].contains("\"deviation\":2903"));
    t.restart_after(60);
    t.press(ALICE, &end, "Rematch");
    let rematch = t.press(BOB, &end, "Rematch");
    assert_public(&t.once_it_says(&end, "rematch has started"), "1662 (+162, new)");
    assert_eq!(ratings(db), ["1 1 1662", "2 1 1338"]);
    assert_public(&t.play(rematch, WIN), "Ratings: 🔴 1567 (+229, new)\n🟡 1433 (-229, new)");
}

fn games_that_end_together_are_each_counted_once(db: &Database) {
    let mut t = Table::on(db);
    let start = |opponent: u64| {
        t.channel = 1000 + opponent;
        t.world().channels.insert(t.channel, Channel::default());
        t.play(t.say(ALICE, &format!("/c4 start <@{opponent}>")), &WIN[..6])
    };
    let boards: Vec<Message> = (2..8).map(start).collect();
    let clicks: Vec<u64> =
        boards.iter().chain(&boards).map(|board| t.tap(ALICE, board, "1")).collect();
    for click in clicks {
        t.answer(click);
    }
    let shift = |board: &Message| {
        let end = t.once_it_says(board, "Ratings:").content;
        end.split_once(" (+").unwrap().1.split_once([',', ')']).unwrap().0.parse::<u64>().unwrap()
    };
    let gained: u64 = boards.iter().map(shift).sum();
    assert_eq!(ratings(db)[0], format!("1 6 {}", 1500 + gained));
    assert_eq!(db.number("SELECT sum(games) FROM ratings"), 12);
}

fn a_result_and_its_ratings_are_stored_together_or_not_at_all(db: &Database) {
    let mut t = Table::on(db);
    t.errors.push("the database failed");
    let board = t.rated_game(&WIN[..6]);
    db.run(db.pick(
        "CREATE TRIGGER fail BEFORE INSERT ON ratings WHEN NEW.player = 2 BEGIN SELECT RAISE(ABORT, 'no'); END",
        "ALTER TABLE ratings ADD CONSTRAINT fail CHECK (player <> 2)",
    ));
    assert_private(&t.press(ALICE, &board, "1"), ALICE, "did not count");
    assert_eq!((db.games(), ratings(db)), (vec!["121212 playing".to_owned()], vec![]));
    db.run(db.pick("DROP TRIGGER fail", "ALTER TABLE ratings DROP CONSTRAINT fail"));
    assert_public(&t.press(ALICE, &board, "1"), "1662 (+162, new)");
    assert_eq!(ratings(db), ["1 1 1662", "2 1 1338"]);
}

fn a_commit_that_can_never_win_gives_up_in_time(db: &Database) {
    let mut t = Table::on(db);
    t.errors.push("the database failed");
    t.rated_game(WIN);
    let board = t.play(t.say(ALICE, "/c4 start <@3>"), &WIN[..6]);
    db.run("UPDATE ratings SET games = 7");
    assert_private(&t.refusal(t.tap(ALICE, &board, "1")), ALICE, "did not count");
    db.run("UPDATE ratings SET games = 1");
    assert_public(&t.press(ALICE, &board, "1"), "Ratings:");
}

fn after_ten_rated_games_in_a_day_a_pairs_games_are_casual(db: &Database) {
    let mut t = Table::on(db);
    for _ in 0..9 {
        assert_public(&t.rated_game(WIN), "Ratings:");
    }
    let waiting = t.say(ALICE, "/c4 start <@2>");
    assert_public(&waiting, "Rated");
    t.channel = SIDE;
    let tenth = t.rated_game("12");
    assert_public(&t.play(waiting, WIN), "Casual: over the limit of 10 rated games");
    let end = t.play(tenth, &WIN[2..]);
    t.press(ALICE, &end, "Rematch");
    let capped = t.play(t.press(BOB, &end, "Rematch"), WIN);
    assert_public(&capped, "Casual: over the limit");
    assert_public(&t.say(BOB, "/c4 start <@1>"), "Casual: over the limit");
    assert_public(&t.say(BOB, "/c4 start <@3>"), "Rated");
    assert_eq!(db.column("SELECT games FROM ratings"), ["10", "10"]);
    // The redraw of the replaced challenge may still be on its way.
    t.expected.push(50027);
    t.skip(24 * 3600);
    assert_public(&t.say(BOB, "/c4 start <@1>"), "Rated");
    t.press(ALICE, &capped, "Rematch");
    assert_public(&t.press(BOB, &capped, "Rematch"), "Rated");
}

#[test]
fn resigning_a_draw_and_a_loss_on_time_count_once_each_has_moved_twice() {
    let t = Table::new();
    t.rated_game("121");
    assert_public(&t.say(BOB, "/c4 resign"), "Not rated");
    t.rated_game("1212");
    assert_public(&t.say(MODERATOR, "/c4 stop <@1>"), "Not rated, since it has no result");
    t.play(t.say(MODERATOR, "/c4 start <@3>"), "1212");
    assert_private(
        &t.say(MODERATOR, "/c4 stop <@3>"),
        MODERATOR,
        "can't stop a rated or tournament game of your own",
    );
    t.rated_game("1212");
    t.say(ALICE, "/c4 draw");
    assert_public(&t.say(BOB, "/c4 draw"), "🔴 1500 (+0, new)\n🟡 1500 (+0, new)");
    t.rated_game("1212");
    assert_public(&t.say(ALICE, "/c4 resign"), "Ratings: 🔴 13");
    let board = t.rated_game("1212");
    t.skip(301);
    assert_public(&t.once_it_says(&board, "<@1> ran out of time"), "Ratings:");
    assert_public(
        &t.say(ALICE, "/c4 stats"),
        "As Red: 0 won, 1 drawn, 2 lost\n🟡 As Yellow: 0 won, 0 drawn, 0 lost",
    );
}

#[test]
fn only_classic_games_between_people_are_rated() {
    let t = Table::new();
    assert_public(&t.say(ALICE, "/c4 start <@2> rated:false"), "-# Casual · ");
    for command in ["/c4 start <@2> rated:false", "/c4 start <@2> board:6x5"] {
        assert!(!t.play(t.say(ALICE, command), WIN).content.contains("Rat"));
    }
    assert_private(&t.say(ALICE, "/c4 open board:6x5 rated:true"), ALICE, "Only classic games");
    let computer = t.press(ALICE, &t.say(ALICE, "/c4 open"), "Play the computer");
    assert!(!computer.content.contains("Rated") && buttons(&computer).contains("Undo"));
    assert_public(&t.say(ALICE, "/c4 stats"), "No rated games");
}

#[test]
fn a_rated_game_with_a_short_clock_allows_no_engine_anywhere() {
    let mut t = Table::new();
    t.channel = DM;
    let review = t.say(ALICE, "/c4 review game:4455667");
    let weak = t.press(ALICE, &review, "Play on");
    let practice = (0..6).fold(weak, |page, _| t.press(ALICE, &page, "Next level"));
    let strong = t.say(ALICE, "/c4 computer level:expert");
    t.channel = MAIN;
    t.rated_game("77");
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    t.channel = 900;
    for command in
        ["analyze 1", "review game:1212121", "computer level:expert", "computer level:perfect"]
    {
        assert_private(
            &t.say(ALICE, &format!("/c4 {command}")),
            ALICE,
            "You're in a rated or tournament game",
        );
    }
    for (message, label) in
        [(&strong, "Hint"), (&review, "Step through"), (&practice, "4"), (&practice, "Hint")]
    {
        assert_private(
            &t.press(ALICE, message, label),
            ALICE,
            "You're in a rated or tournament game",
        );
    }
    assert_eq!(pieces(&t.now(&strong)), 0);
    assert_private(&t.press(ALICE, &strong, "4"), ALICE, "You're in a rated or tournament game");
    assert_public(&t.say(ALICE, "/c4 computer level:hard"), "Computer (Hard)");
    assert_private(&t.say(CAROL, "/c4 analyze 77"), CAROL, "to move");
    t.channel = MAIN;
    t.say(ALICE, "/c4 resign");
    assert_private(&t.press(ALICE, &strong, "Hint"), ALICE, "Play column");
}

#[test]
fn a_daily_game_closes_only_its_own_position_its_mirror_image_and_what_follows() {
    let mut t = Table::new();
    t.play(t.say(ALICE, "/c4 start <@2> clock:1d"), "1234");
    t.channel = DM;
    for command in [
        "analyze 1234",
        "analyze 3412",
        "analyze 7654",
        "analyze 123455",
        "analyze 557654",
        "review game:12345",
    ] {
        assert_private(
            &t.say(BOB, &format!("/c4 {command}")),
            BOB,
            "position of one of your rated or tournament games",
        );
    }
    for moves in ["2143", "4444"] {
        assert_private(&t.say(BOB, &format!("/c4 analyze {moves}")), BOB, "to move");
    }
    assert_public(&t.say(BOB, "/c4 computer level:perfect"), "Computer (Perfect)");
    t.channel = SIDE;
    t.press(4, &t.press(CAROL, &t.say(CAROL, "/c4 open clock:1d"), "3"), "Join");
    t.channel = DM;
    t.say(4, "/c4 computer level:perfect");
    assert_private(&t.say(4, "/c4 drop 5"), 4, "position of one of your rated or tournament games");
    assert_public(&t.say(4, "/c4 drop 4"), "Computer (Perfect)");
}
