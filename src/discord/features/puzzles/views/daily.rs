//! The daily puzzle's post in a server, and a person's result.

use serenity::all::{ButtonStyle, CreateButton};

use super::sentences;
use crate::discord::features::puzzles::button::PuzzleButton;
use crate::discord::http::View;
use crate::discord::render::{
    Grid, RenderContext, button, in_new_message, name_or_mention, relative, small,
};
use crate::model::puzzles::{AttemptResult, DailyTally, Day};
use crate::services::puzzles::{DailyResult, DuePost};
use crate::words::say;

/// The most wrong moves that get a cross each.
const MAX_CROSSES: u32 = 9;

/// The day's position for everyone, and how yesterday's went if anybody here opened it.
pub fn post(due: &DuePost, render: RenderContext) -> View {
    let position = due.puzzle.position();
    let above = [
        say!(render, "puzzle-daily", date = due.day.to_string()),
        sentences::goal(&position, due.puzzle.goal(), render),
    ];
    let DailyTally { opened, solved, first_try } = due.yesterday;
    let yesterday = || small(&say!(render, "daily-yesterday", opened, solved, first = first_try));
    let text =
        Grid::new(&position, render).between(&above, (opened > 0).then(yesterday).as_slice());
    View::public(text).with_row([solve_button(due.day, render)])
}

/// Someone's result, for everyone. It shows no move, and no part of the board.
pub fn shared(daily: &DailyResult, name: &str, render: RenderContext) -> View {
    let player = name_or_mention(daily.attempt.key.player, Some(name));
    let mut lines = vec![say!(render, "daily-shared", player, date = daily.day.to_string())];
    lines.extend(score(daily, render));
    View::public(lines.join("\n")).with_row([solve_button(daily.day, render)])
}

/// A result as its owner sees it.
pub(super) fn own_result(daily: &DailyResult, render: RenderContext) -> Vec<String> {
    let mut lines = score(daily, render);
    let key = if daily.is_past { "daily-next-ready" } else { "daily-next" };
    lines.push(small(&say!(render, key, when = relative(daily.ends_at))));
    lines
}

pub(super) fn share_button(daily: &DailyResult, render: RenderContext) -> CreateButton {
    let id = in_new_message(PuzzleButton::Share(daily.day));
    button(id, say!(render, "button-share")).style(ButtonStyle::Success)
}

fn solve_button(day: Day, render: RenderContext) -> CreateButton {
    let id = in_new_message(PuzzleButton::Solve(day));
    button(id, say!(render, "button-solve")).style(ButtonStyle::Primary)
}

/// A cross for each wrong move, how the puzzle ended, and any streak.
fn score(daily: &DailyResult, render: RenderContext) -> Vec<String> {
    let misses = daily.attempt.misses;
    let crosses = "❌".repeat(misses.min(MAX_CROSSES) as usize);
    let key = match daily.attempt.result {
        AttemptResult::Solved if misses == 0 => "daily-first-try",
        AttemptResult::Solved => "daily-solved",
        _ => "daily-shown",
    };
    let mut lines = vec![say!(render, key, crosses, misses)];
    lines.extend((daily.streak > 0).then(|| say!(render, "daily-streak", days = daily.streak)));
    lines
}
