//! Stats, history and the leaderboard.

use c4::sandbox::Channel;

use crate::support::database::on_both_engines;
use crate::support::*;

const WIN: &str = "1212121";

on_both_engines!(
    stats_have_the_rating_the_record_and_a_chart,
    history_pages_through_past_games_and_leads_to_each,
    the_leaderboard_has_the_established_first_and_always_the_askers_place,
);

fn stats_have_the_rating_the_record_and_a_chart(db: &Database) {
    let mut t = Table::on(db);
    t.rated_game(WIN);
    t.play(t.say(ALICE, "/c4 start <@2> first:opponent"), "71217121");
    t.rated_game("1212");
    t.say(ALICE, "/c4 resign");
    let stats = t.say(BOB, "/c4 stats player:<@1>");
    for words in [
        " (new)**, ranked 2 of 2",
        "As Red: 1 won, 0 drawn, 1 lost\n🟡 As Yellow: 1 won, 0 drawn, 0 lost",
        "Wins in a row: 0 now, 2 at best",
        "Against <@2>: 2 won, 0 drawn, 1 lost",
        "Puzzles solved: 0",
    ] {
        assert_public(&stats, words);
    }
    let (name, alt_text, _) = t.file_in(&stats);
    assert!(
        stats.pings.is_empty() && name == "rating.png" && alt_text.contains("over 3 rated games")
    );
    assert_private(&t.say(BOB, "/c4 stats player:<@99>"), BOB, "Bots have no");
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    t.channel = 900;
    assert_public(
        &t.say(BOB, "/c4 stats player:<@1>"),
        "No rated games here yet.\n⚔️ Against <@2>: 0 won",
    );
    assert_public(&t.say(ALICE, "/c4 leaderboard"), "no players");
    assert_private(&t.say(ALICE, "/c4 history"), ALICE, "no finished games");
    t.channel = DM;
    assert_private(&t.say(ALICE, "/c4 leaderboard"), ALICE, "belongs to a server");
}

fn history_pages_through_past_games_and_leads_to_each(db: &Database) {
    let t = Table::on(db);
    let first = t.rated_game(WIN);
    for _ in 0..5 {
        t.play(t.say(BOB, "/c4 start <@1> board:5x4"), WIN);
    }
    let page = t.say(CAROL, "/c4 history player:<@1>");
    assert_private(&page, CAROL, "**5.** 🟡 Lost to <@2> · 5x4 · Casual · <t:");
    assert!(
        buttons(&page).starts_with("Replay 1")
            && buttons(&page).ends_with("Review 5 / (Previous) Next")
    );
    let older = t.press(CAROL, &page, "Next");
    assert_private(&older, CAROL, "**1.** 🔴 Beat <@2> · 1662 (+162, new) · <t:");
    assert_eq!(buttons(&older), "Replay 1 / Review 1 / Previous (Next)");
    assert_private(&t.press(CAROL, &older, "Review 1"), CAROL, "Review: Red won after 7");
    assert_public(&t.press(CAROL, &older, "Replay 1"), game_id(&first));
    assert_eq!(t.press(CAROL, &older, "Previous").content, page.content);
}

/// Gives players 11 to 35 a rating of 1000 plus ten times their id. From 24 up they are provisional.
fn import_ratings(db: &Database) {
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let line = |player: u64| {
        let (value, deviation) =
            (1_000_000 + 10_000 * player, if player < 24 { 109_900 } else { 200_000 });
        let tally = serde_json::json!({ "wins": 0, "draws": 9, "losses": 0 });
        serde_json::json!({ "rating": {
            "guild": "800", "season": 1, "player": player.to_string(), "games": 18, "streak": 0, "best_streak": 0,
            "rating": { "value": value, "deviation": deviation, "volatility": 60_000, "at": now },
            "record": { "red": tally, "yellow": tally }, "history": [[0, 1500, now], [18, value / 1000, now]],
        }})
        .to_string()
    };
    let lines = (11..=35).map(line).collect::<Vec<_>>().join("\n");
    let export =
        format!("{{\"c4-export\":{{\"format\":2}}}}\n{lines}\n{{\"end\":{{\"games\":0}}}}");
    assert!(db.program(&["import"]).run(export).0);
}

fn the_leaderboard_has_the_established_first_and_always_the_askers_place(db: &Database) {
    import_ratings(db);
    let t = Table::on(db);
    let first = t.say(24, "/c4 leaderboard");
    assert_public(&first, "25 players\n**1.** <@23> **1230** · 18 games\n");
    assert_public(&first, "**10.** <@14> **1140** · 18 games\n👉 **25.** <@24> **1240 (new)**");
    let second = t.press(ALICE, &first, "Next");
    assert_private(
        &second,
        ALICE,
        "**13.** <@11> **1110** · 18 games\n**14.** <@35> **1350 (new)**",
    );
    assert_private(&second, ALICE, "<@1> has no rating here yet");
    let own = t.press(25, &first, "My place");
    assert_private(&own, 25, "players\n**21.** <@28>");
    assert_eq!(buttons(&own), "Previous (Next) My place");
    assert_eq!((t.press(25, &own, "Previous").id, t.now(&first).content), (own.id, first.content));
    assert!(t.pings().is_empty());
    assert_public(&t.say(23, "/c4 stats"), "Rating **1230**, ranked 1 of 25");
    // A day away takes a deviation of 109.9 past 110.
    t.skip(24 * 3600 + 60);
    assert_public(&t.say(23, "/c4 stats"), "Rating **1230 (new)**, ranked 13 of 25");
}

/// Plays the first free column against `beginner` until Alice wins, doing `help` in each game.
fn beat_the_computer(t: &Table, help: impl Fn(&Message) -> Message) {
    loop {
        let mut board = help(&t.press(ALICE, &t.say(ALICE, "/c4 computer level:beginner"), "1"));
        while !buttons(&board).contains("Rematch") {
            let free = board.controls().find(|button| button["disabled"] != true).unwrap();
            board = t.once(&t.press(ALICE, &board, free["label"].as_str().unwrap()), |now| {
                !now.content.contains("thinking")
            });
        }
        if board.content.contains("Congratulations") {
            return;
        }
        t.skip(30);
    }
}

#[test]
fn a_win_over_the_computer_counts_only_without_a_hint_an_analysis_or_an_undo() {
    let t = Table::new();
    let replied = |board: &Message| t.once_it_says(board, "your turn");
    beat_the_computer(&t, |board| t.press(ALICE, &replied(board), "Undo"));
    beat_the_computer(&t, |board| {
        t.press(ALICE, &replied(board), "Hint");
        t.now(board)
    });
    beat_the_computer(&t, |board| {
        let column = grid(&replied(board))[5]
            .chars()
            .position(|cell| cell == '🟡')
            .map_or(1, |index| index + 1);
        t.say(ALICE, &format!("/c4 analyze 7{}", 8 - column));
        t.now(board)
    });
    assert_public(&t.say(ALICE, "/c4 stats"), "No win against the computer");
    beat_the_computer(&t, replied);
    assert_public(&t.say(ALICE, "/c4 stats"), "Best win without help: Computer (Beginner)");
}
