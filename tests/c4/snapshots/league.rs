//! Rated games, stats, history and the leaderboard.

use c4::sandbox::Channel;

use super::{RED_WINS, Transcript, records};
use crate::support::*;

#[test]
fn rated_games() {
    let t = Transcript::with_records([records::rating(3, 1600, 60), records::rating(4, 1450, 60)]);
    let board = t.play(t.show_command(ALICE, "/c4 start <@2>"), "12");
    t.show("After two moves", &board);
    t.show("Red wins", &t.play(board, &RED_WINS[2..]));
    t.play(t.show_command(ALICE, "/c4 start <@2>"), "12");
    t.show_command(ALICE, "/c4 resign");
    t.rated_game("1212");
    t.show_command(MODERATOR, "/c4 stop <@1>");
    let established = t.press(4, &t.show_command(CAROL, "/c4 open"), "Join");
    t.show("A game between established players", &t.play(established, RED_WINS));
    t.assert_matches("league_rated_games");
}

#[test]
fn the_daily_limit() {
    let t = Transcript::new();
    for _ in 0..10 {
        t.rated_game(RED_WINS);
    }
    t.note("After ten rated games between the same two");
    t.show_command(ALICE, "/c4 start <@2>");
    t.assert_matches("league_daily_limit");
}

#[test]
fn stats() {
    let mut t = Transcript::with_records([
        records::rating(ALICE, 1620, 60),
        records::win_over_the_computer(),
        records::attempt(ALICE, None, "1", "solved"),
    ]);
    t.show_command(BOB, "/c4 stats");
    t.show_command(ALICE, "/c4 stats");
    t.show_command(ALICE, "/c4 leaderboard");
    t.note("<@2> beats <@3>");
    t.play(t.say(BOB, "/c4 start <@3>"), RED_WINS);
    t.show_command(CAROL, "/c4 stats player:<@2>");
    t.note("The bot lacks Attach Files");
    t.enter_new_channel(Channel { no_files: true, ..Channel::default() });
    t.show_command(ALICE, "/c4 stats");
    t.assert_matches("league_stats");
}

#[test]
fn history() {
    let t = Transcript::with_records([records::win_over_the_computer()]);
    t.show_command(BOB, "/c4 history");
    t.rated_game(RED_WINS);
    t.play(t.say(BOB, "/c4 start <@1> board:5x4"), RED_WINS);
    t.click_through(t.say(ALICE, "/ttt start <@2>"), "123546879");
    t.game("44");
    t.say(MODERATOR, "/c4 stop <@1>");
    t.game(RED_WINS);
    t.show_press(ALICE, &t.show_command(ALICE, "/c4 history"), "Next");
    t.assert_matches("league_history");
}

#[test]
fn leaderboard() {
    let deviation = |player| if player < 24 { 60 } else { 200 };
    let rating = |player| records::rating(player, 1300 + 10 * player, deviation(player));
    let t = Transcript::with_records((11..=35).map(rating));
    let first = t.show_command(20, "/c4 leaderboard");
    t.show_press(ALICE, &first, "Next");
    t.show_press(25, &first, "My place");
    t.note("A new season begins");
    t.set("season");
    t.show_command(ALICE, "/c4 leaderboard");
    t.show_command(11, "/c4 leaderboard season:1");
    t.rated_game(RED_WINS);
    t.show_command(ALICE, "/c4 leaderboard");
    t.assert_matches("league_leaderboard");
}

#[test]
fn taking_someone_off_the_leaderboard() {
    let t = Transcript::new();
    t.rated_game(RED_WINS);
    for words in ["take-off player:<@1>", "take-off number:5", "put-back", "put-back number:1"] {
        t.show_command(ADMIN, &format!("/c4-admin leaderboard {words}"));
    }
    t.set("ratings false");
    t.show_command(CAROL, "/c4 leaderboard");
    t.assert_matches("league_taking_off");
}
