//! The daily puzzle's streak and result.

use serenity::all::{ButtonStyle as Style, CreateButton};

use super::pages::button;
use super::puzzle::Sheet;
use super::{View, mention, relative, small};
use crate::discord::page::Page;
use crate::engine::puzzle::Puzzle;
use crate::game::TryResult;
use crate::lobby::{Daily, Solving};
use crate::words::{Words, say};

/// The most wrong moves that get a square each.
const MOST_SQUARES: u32 = 9;

/// Gives the day's puzzle with the streak at stake, or the result of someone who has finished it.
pub fn daily(puzzle: &Puzzle, daily: &Daily, words: &Words) -> View {
    let at_stake = Some(daily.day).filter(|_| daily.record.result == TryResult::Open);
    let sheet = Sheet::of(Solving::new(puzzle, at_stake), puzzle.length, words);
    if at_stake.is_some() {
        return sheet
            .task((daily.streak > 0).then(|| say!(words, "daily-at-stake", days = daily.streak)));
    }
    let title = say!(words, "daily-done", date = daily.day.to_string());
    let buttons = vec![share(daily, words), sheet.again("button-play-again"), sheet.next()];
    View::private([vec![title], result(daily, words)].concat().join("\n")).with_row(buttons)
}

/// Gives the question before a daily's answer. The safe reply stands where See the answer did.
pub fn confirm_giving_up(solving: &Solving, words: &Words) -> View {
    let reply = |guided: bool, key: &str| {
        button(&Page::Puzzle(Solving { guided, ..solving.clone() }).here(), say!(words, key))
    };
    let replies = vec![
        reply(false, "button-keep-trying"),
        reply(true, "button-show-answer").style(Style::Danger),
    ];
    View::private(say!(words, "daily-give-up")).with_row(replies)
}

/// Gives the public message with someone's result. It shows no move, and no part of the board.
pub fn shared_result(daily: &Daily, words: &Words) -> View {
    let (player, date) = (mention(daily.record.key.player), daily.day.to_string());
    let mut lines =
        vec![say!(words, "daily-shared", player = player, date = date), squares(daily, words)];
    lines.extend(streak(daily, words));
    lines.push(small(&say!(words, "daily-invite")));
    View::public(lines.join("\n"))
}

/// Gives the lines of a result, as its owner sees it.
pub(super) fn result(daily: &Daily, words: &Words) -> Vec<String> {
    let next = small(&say!(words, "daily-next", when = relative(daily.day.end())));
    [squares(daily, words)].into_iter().chain(streak(daily, words)).chain([next]).collect()
}

/// Gives the button that posts a result.
pub(super) fn share(daily: &Daily, words: &Words) -> CreateButton {
    button(&Page::Share(daily.day).opened(), say!(words, "button-share")).style(Style::Success)
}

/// Gives a mark for each wrong move and one for the end, and the same in words.
fn squares(daily: &Daily, words: &Words) -> String {
    let misses = daily.record.misses;
    let key = if daily.record.result == TryResult::Solved { "daily-solved" } else { "daily-shown" };
    say!(words, key, crosses = "❌".repeat(misses.min(MOST_SQUARES) as usize), misses = misses)
}

/// Gives the streak, if there is one.
fn streak(daily: &Daily, words: &Words) -> Option<String> {
    (daily.streak > 0).then(|| say!(words, "daily-streak", days = daily.streak))
}
