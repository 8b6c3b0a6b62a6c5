//! Reviews, practice, puzzles and the daily.

use super::driver::{CASUAL, Driver, Game};
use crate::learn::lessons::finish;
use crate::puzzles::solve;
use crate::support::*;

/// Gives someone who has solved the first day's puzzle.
pub fn first_daily(d: &mut Driver) -> u64 {
    let [daily_player] = d.new_channel();
    solve(&d.t, daily_player, d.t.say(daily_player, "/c4 daily"));
    daily_player
}

pub fn record(d: &mut Driver, daily_player: u64) {
    review(d);
    puzzles(d);
    lessons(d);
    themes_and_streaks(d);
    second_daily(d, daily_player);
}

fn review(d: &mut Driver) {
    let Game { red, board, .. } = d.game(CASUAL, "4455667");
    d.keep("review", red, &board, "Review");
    let review = d.t.press(red, &board, "Review");
    d.keep("open the steps", red, &review, "Step through");
    d.keep("open the way out", red, &review, "Move 4");
    let first = d.t.press(red, &review, "Step through");
    d.keep("next mistake", red, &first, "Next mistake");

    let step = d.t.press(red, &first, "Next mistake");
    d.keep("next step", red, &step, "Next");
    d.keep("practise at my level", red, &step, "Play on");
    let practice = d.t.press(red, &step, "Play on");
    d.keep("practise below my level", red, &practice, "Easier");
    d.keep("practice move", red, &practice, "1");
    d.keep("practice hint", red, &practice, "Hint");
}

fn puzzles(d: &mut Driver) {
    let [player] = d.new_channel();
    solve(&d.t, player, d.t.say(player, "/c4 puzzle"));
    d.t.press(player, &d.t.say(player, "/c4 puzzle difficulty:hard"), "See the answer");

    let puzzle = d.t.say(player, "/c4 puzzle difficulty:medium");
    d.keep("puzzle, right move", player, &puzzle, &try_columns(d, player, &puzzle, "✅").0);
    d.keep("puzzle, wrong move", player, &puzzle, &try_columns(d, player, &puzzle, "❌").0);
    d.keep("puzzle, answer", player, &puzzle, "See the answer");
    let solved = solve(&d.t, player, d.t.say(player, "/c4 puzzle difficulty:medium"));
    d.keep("next puzzle", player, &solved, "Next puzzle");
}

fn lessons(d: &mut Driver) {
    let [player] = d.new_channel();
    finish(&d.t, player, d.t.say(player, "/c4 puzzle mode:lessons"));
    d.keep("lesson move", player, &d.t.say(player, "/c4 puzzle mode:lessons"), "4");
}

fn themes_and_streaks(d: &mut Driver) {
    let [player, on_streak] = d.new_channel();
    let solved = solve(&d.t, player, d.t.say(player, "/c4 puzzle theme:stacked"));
    d.keep("next puzzle, theme", player, &solved, "Next puzzle");
    let first = solve(&d.t, on_streak, d.t.say(on_streak, "/c4 puzzle mode:streak"));
    d.keep("skip a puzzle", on_streak, &d.t.press(on_streak, &first, "Next puzzle"), "Skip");
}

fn second_daily(d: &mut Driver, daily_player: u64) {
    let [trying, quitter] = d.new_channel();
    let daily = d.t.say(daily_player, "/c4 daily");
    try_columns(d, daily_player, &daily, "❌");
    let solved = solve(&d.t, daily_player, daily);
    d.keep("daily, share", daily_player, &solved, "Share");

    let ask = |d: &Driver, user| d.t.press(user, &d.t.say(user, "/c4 daily"), "See the answer");
    d.t.press(quitter, &ask(d, quitter), "Yes, show it");

    let daily = d.t.say(trying, "/c4 daily");
    d.keep("daily, right move", trying, &daily, &try_columns(d, trying, &daily, "✅").0);
    d.keep("daily, give up", trying, &daily, "See the answer");
    d.keep("daily, answer", trying, &ask(d, trying), "Yes, show it");
}

/// Presses each column until the answer has these words, and gives that column and answer.
fn try_columns(d: &Driver, user: u64, puzzle: &Message, words: &str) -> (String, Message) {
    let free = puzzle.controls().take(7).filter(|button| button["disabled"] != true);
    let mut answers = free
        .map(|button| button["label"].as_str().unwrap())
        .map(|label| (label.to_owned(), d.t.press(user, puzzle, label)));
    answers.find(|(_, answer)| answer.content.contains(words)).expect(&puzzle.content)
}
