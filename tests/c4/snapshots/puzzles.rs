//! Puzzles and the daily.

use serde_json::json;

use super::{DAY, Transcript, records};
use crate::support::*;

const ALL_PUZZLES: &str = include_str!("../../../src/engine/puzzle/puzzles.txt");

/// Red wins in 2 with column 1. Column 2 wins more slowly, and the others draw.
const EASY: &str = "443543553344";
/// The column that then completes the line.
const EASY_FINISH: &str = "2";
const HARD: &str = "5665546655";

/// 4 October 2024, in days since 1970.
const PAST_DAY: u64 = 20_000;

fn stored_key(moves: &str) -> String {
    format!("{:x}", puzzle_key(moves))
}

/// Dealing is random among unseen puzzles, so Alice has seen all but two, and neither is a daily.
#[test]
fn dealt_puzzles() {
    let all = ALL_PUZZLES.lines().map(|line| line.split(' ').next().unwrap());
    let seen = all.filter(|moves| ![EASY, HARD].contains(moves));
    let attempts = seen.map(|moves| records::attempt(ALICE, None, &stored_key(moves), "open"));
    let t = Transcript::with_records(attempts);
    let puzzle = t.show_command(ALICE, "/c4 puzzle difficulty:easy");
    t.show_press(ALICE, &puzzle, "2");
    let again = t.show_press(ALICE, &t.show_press(ALICE, &puzzle, "3"), "Try again");
    let solved = t.show_press(ALICE, &t.show_press(ALICE, &again, "1"), EASY_FINISH);
    t.show_press(ALICE, &solved, "Next puzzle");
    t.assert_matches("puzzles_dealt");
}

#[test]
fn losing_moves_and_answers() {
    let t = Transcript::new();
    t.show_page(ALICE, "1:puzzle:rated:14:32643331422444");
    t.show_page(ALICE, "1:puzzle:rated:13:14131124456331");
    t.show_page(ALICE, "1:puzzle:rated:13:14131124456332");
    let puzzle = t.press_id(ALICE, &t.say(ALICE, "/c4 help"), &format!("1:puzzle:rated:12:{EASY}"));
    let answer = t.show_press(ALICE, &puzzle, "See the answer");
    t.show_press(ALICE, &t.show_press(ALICE, &answer, "1"), EASY_FINISH);
    t.assert_matches("puzzles_answers");
}

/// A daily's buttons name its day and position, so one from a fixed day can be played on any date.
#[test]
fn a_past_daily() {
    let key = stored_key(EASY);
    let opened = [1, 2, 3, 4].map(|user| records::attempt(user, Some(PAST_DAY), &key, "open"));
    let day_before = records::attempt(ALICE, Some(PAST_DAY - 1), "1", "solved");
    let t = Transcript::with_records(opened.into_iter().chain([day_before]));
    let id = format!("1:puzzle:{PAST_DAY}:12:{EASY}");
    let open = |user| t.press_id(user, &t.say(user, "/c4 help"), &id);
    let solve = |user, puzzle| t.show_press(user, &t.press(user, &puzzle, "1"), EASY_FINISH);
    t.show_press(ALICE, &solve(ALICE, t.show_page(ALICE, &id)), "Share");
    t.show_press(BOB, &open(BOB), "2");
    solve(BOB, open(BOB));
    for column in ["2", "3"] {
        t.press(CAROL, &open(CAROL), column);
    }
    solve(CAROL, open(CAROL));
    let question = t.show_press(4, &open(4), "See the answer");
    t.show_press(4, &solve(4, t.show_press(4, &question, "Yes, show it")), "Share");
    t.assert_matches("puzzles_past_daily");
}

/// It runs at noon tomorrow, so that midnight cannot pass meanwhile.
#[test]
fn todays_daily() {
    let day = records::now_in_millis() / 1000 / DAY + 1;
    let t = Transcript::with_records([
        records::attempt(BOB, Some(day - 1), "1", "solved"),
        records::attempt(CAROL, Some(day), "1", "solved"),
    ]);
    let now = t.world().now().as_secs();
    t.skip(day * DAY + DAY / 2 - now);
    for (user, who) in [(ALICE, "is new"), (BOB, "solved yesterday's"), (CAROL, "solved today's")] {
        let daily = without_the_puzzle(t.say(user, "/c4 daily"), day);
        t.show(&format!("<@{user}>, who {who}, types /c4 daily"), &daily);
    }
    t.assert_matches("puzzles_todays_daily");
}

/// Hides what depends on the date: the position, its length, its full columns and the date.
fn without_the_puzzle(mut daily: Message, day: u64) -> Message {
    let rows = grid(&daily);
    daily = readable(&daily);
    let lines = daily.content.lines().map(|line| match line {
        _ if rows.iter().any(|row| row == line) => "(a row)".to_owned(),
        _ if line.starts_with(['①', '❶']) => "(the numbers)".to_owned(),
        _ if line.contains("streak") => line.to_owned(),
        _ => without_digits_or_side(line),
    });
    daily.content = lines.collect::<Vec<_>>().join("\n");
    let rows = daily.components.iter_mut().map(|row| row["components"].as_array_mut().unwrap());
    for button in rows.flatten() {
        let id = without_position(button["custom_id"].as_str().unwrap(), day);
        button["custom_id"] = json!(id);
        button["disabled"] = json!(false);
    }
    daily
}

fn without_digits_or_side(line: &str) -> String {
    if line.contains("<t:") {
        return line.to_owned();
    }
    let line = line.replace(|c: char| c.is_ascii_digit(), "N").replace(['🔴', '🟡'], "PIECE");
    line.replace("Red", "SIDE").replace("Yellow", "SIDE")
}

fn without_position(id: &str, day: u64) -> String {
    let name_day = |part: &str| if part == day.to_string() { "DAY" } else { part }.to_owned();
    match id.split(':').collect::<Vec<_>>()[..] {
        ["1", "open", "analyze", _] => "1:open:analyze:MOVES".to_owned(),
        ["1", "open", "share", part] => format!("1:open:share:{}", name_day(part)),
        ["1", page, part, _, _] => format!("1:{page}:{}:START:MOVES", name_day(part)),
        _ => id.to_owned(),
    }
}
