//! A person's result in the daily puzzle.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::features::puzzles::button::PuzzleButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, in_new_message, name_or_mention, relative, small,
};
use crate::model::puzzles::{AttemptResult, Day};
use crate::services::puzzles::DailyResult;
use crate::words::say;

/// The most wrong moves that get a cross each.
const MAX_CROSSES: u32 = 9;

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
