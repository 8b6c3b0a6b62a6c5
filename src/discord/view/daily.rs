//! The daily puzzle's streak and result.

use serenity::all::{ButtonStyle as Style, CreateButton};

use super::pages::button;
use super::puzzle::Sheet;
use super::{View, Voice, mention, relative, small};
use crate::discord::page_id::Page;
use crate::engine::puzzle::Puzzle;
use crate::game::AttemptResult;
use crate::lobby::{Daily, Solving};
use crate::words::say;

/// The most wrong moves that get a square each.
const MOST_SQUARES: u32 = 9;

/// Gives the day's puzzle with the streak at stake, or the result of someone who has finished it.
pub fn daily(puzzle: &Puzzle, daily: &Daily, voice: Voice) -> View {
    let at_stake = Some(daily.day).filter(|_| daily.record.result == AttemptResult::Open);
    let sheet = Sheet::of(Solving::new(puzzle, at_stake), puzzle.length, voice);
    if at_stake.is_some() {
        return sheet
            .task((daily.streak > 0).then(|| say!(voice, "daily-at-stake", days = daily.streak)));
    }
    let title = say!(voice, "daily-done", date = daily.day.to_string());
    let buttons = vec![share(daily, voice), sheet.again("button-play-again"), sheet.next()];
    View::private([vec![title], result(daily, voice)].concat().join("\n")).with_row(buttons)
}

/// Gives the question before a daily's answer. The safe reply stands where See the answer did.
pub fn confirm_giving_up(solving: &Solving, voice: Voice) -> View {
    let reply = |guided: bool, key: &str| {
        button(&Page::Puzzle(Solving { guided, ..solving.clone() }).here(), say!(voice, key))
    };
    let replies = vec![
        reply(false, "button-keep-trying"),
        reply(true, "button-show-answer").style(Style::Danger),
    ];
    View::private(say!(voice, "daily-give-up")).with_row(replies)
}

/// Gives the public message with someone's result. It shows no move, and no part of the board.
pub fn shared_result(daily: &Daily, voice: Voice) -> View {
    let (player, date) = (mention(daily.record.key.player), daily.day.to_string());
    let mut lines =
        vec![say!(voice, "daily-shared", player = player, date = date), squares(daily, voice)];
    lines.extend(streak(daily, voice));
    lines.push(small(&say!(voice, "daily-invite")));
    View::public(lines.join("\n"))
}

/// Gives the lines of a result, as its owner sees it.
pub(super) fn result(daily: &Daily, voice: Voice) -> Vec<String> {
    let next = small(&say!(voice, "daily-next", when = relative(daily.day.end())));
    [squares(daily, voice)].into_iter().chain(streak(daily, voice)).chain([next]).collect()
}

/// Gives the button that posts a result.
pub(super) fn share(daily: &Daily, voice: Voice) -> CreateButton {
    button(&Page::Share(daily.day).opened(), say!(voice, "button-share")).style(Style::Success)
}

/// Gives a mark for each wrong move and one for the end, and the same in words.
fn squares(daily: &Daily, voice: Voice) -> String {
    let misses = daily.record.misses;
    let key =
        if daily.record.result == AttemptResult::Solved { "daily-solved" } else { "daily-shown" };
    say!(voice, key, crosses = "❌".repeat(misses.min(MOST_SQUARES) as usize), misses = misses)
}

/// Gives the streak, if there is one.
fn streak(daily: &Daily, voice: Voice) -> Option<String> {
    (daily.streak > 0).then(|| say!(voice, "daily-streak", days = daily.streak))
}
