//! The daily puzzle's streak and result.

use serenity::all::{ButtonStyle as Style, CreateButton};

use super::pages::button;
use super::puzzle::PuzzleView;
use super::{RenderContext, View, mention, relative, small};
use crate::discord::page_id::Page;
use crate::engine::puzzle::Puzzle;
use crate::model::AttemptResult;
use crate::services::puzzles::{DailyResult, PuzzleState};
use crate::words::say;

/// The most wrong moves that get a square each.
const MOST_SQUARES: u32 = 9;

/// Gives the day's puzzle with the streak at stake, or the result of someone who has finished it.
pub fn daily(puzzle: &Puzzle, daily: &DailyResult, render: RenderContext) -> View {
    let at_stake = Some(daily.day).filter(|_| daily.attempt.result == AttemptResult::Open);
    let puzzle_view = PuzzleView::of(PuzzleState::new(puzzle, at_stake), puzzle.length, render);
    if at_stake.is_some() {
        return puzzle_view
            .task((daily.streak > 0).then(|| say!(render, "daily-at-stake", days = daily.streak)));
    }
    let title = say!(render, "daily-done", date = daily.day.to_string());
    let buttons =
        vec![share(daily, render), puzzle_view.again("button-play-again"), puzzle_view.next()];
    View::private([vec![title], result(daily, render)].concat().join("\n")).with_row(buttons)
}

/// Gives the question before a daily's answer. The safe reply stands where See the answer did.
pub fn confirm_giving_up(puzzle_state: &PuzzleState, render: RenderContext) -> View {
    let reply = |shows_answer: bool, key: &str| {
        button(
            &Page::Puzzle(PuzzleState { shows_answer, ..puzzle_state.clone() }).here(),
            say!(render, key),
        )
    };
    let replies = vec![
        reply(false, "button-keep-trying"),
        reply(true, "button-show-answer").style(Style::Danger),
    ];
    View::private(say!(render, "daily-give-up")).with_row(replies)
}

/// Gives the public message with someone's result. It shows no move, and no part of the board.
pub fn shared_result(daily: &DailyResult, render: RenderContext) -> View {
    let (player, date) = (mention(daily.attempt.key.player), daily.day.to_string());
    let mut lines =
        vec![say!(render, "daily-shared", player = player, date = date), squares(daily, render)];
    lines.extend(streak(daily, render));
    lines.push(small(&say!(render, "daily-invite")));
    View::public(lines.join("\n"))
}

/// Gives the lines of a result, as its owner sees it.
pub(super) fn result(daily: &DailyResult, render: RenderContext) -> Vec<String> {
    let next = small(&say!(render, "daily-next", when = relative(daily.day.end())));
    [squares(daily, render)].into_iter().chain(streak(daily, render)).chain([next]).collect()
}

/// Gives the button that posts a result.
pub(super) fn share(daily: &DailyResult, render: RenderContext) -> CreateButton {
    button(&Page::Share(daily.day).opened(), say!(render, "button-share")).style(Style::Success)
}

/// Gives a mark for each wrong move and one for the end, and the same in words.
fn squares(daily: &DailyResult, render: RenderContext) -> String {
    let misses = daily.attempt.misses;
    let key =
        if daily.attempt.result == AttemptResult::Solved { "daily-solved" } else { "daily-shown" };
    say!(render, key, crosses = "❌".repeat(misses.min(MOST_SQUARES) as usize), misses = misses)
}

/// Gives the streak, if there is one.
fn streak(daily: &DailyResult, render: RenderContext) -> Option<String> {
    (daily.streak > 0).then(|| say!(render, "daily-streak", days = daily.streak))
}
