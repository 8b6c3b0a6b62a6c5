//! The daily puzzle's post in a server, and the reminders of it.

use serenity::all::{ButtonStyle, CreateButton};

use super::sentences;
use crate::discord::features::learn::replay_button;
use crate::discord::features::puzzles::button::PuzzleButton;
use crate::discord::http::View;
use crate::discord::render::{
    Grid, RenderContext, button, escape, facts, in_new_message, in_new_message_if, listed_name,
    mention, small,
};
use crate::model::UserId;
use crate::model::puzzles::{DailySolver, Reminder};
use crate::rules::Side;
use crate::services::puzzles::posts::{DuePost, LastWeek};
use crate::words::say;

const MAX_NAMED: usize = 10;

pub fn post(due: &DuePost, render: RenderContext) -> View {
    let position = due.puzzle.position();
    let above = [
        say!(render, "puzzle-daily", date = due.day.to_string()),
        sentences::goal(&position, due.puzzle.goal(), render),
    ];
    let mut below = Vec::from_iter(
        (due.streak > 0).then(|| say!(render, "daily-server-streak", days = due.streak)),
    );
    below.extend(yesterday(&due.yesterday, render));
    below.extend(due.last_week.iter().flat_map(|week| last_week(week, render)).flatten());
    below.push(small(&say!(render, "daily-naming")));
    let solve =
        button(in_new_message(PuzzleButton::SolveNamed(due.day)), say!(render, "button-solve"));
    let remind = button(in_new_message(PuzzleButton::Remind(true)), say!(render, "button-remind"));
    let best = due.last_week.as_ref().and_then(|week| week.best.as_ref());
    let replay = best.map(|game| replay_button(game.id, render));
    View::public(Grid::new(&position, render).between(&above, &below))
        .with_row([solve.style(ButtonStyle::Primary), remind].into_iter().chain(replay))
}

pub fn reminder(people: &[UserId], render: RenderContext) -> View {
    let mentions = people.iter().copied().map(mention).collect::<Vec<_>>().join(" ");
    View::public(say!(render, "daily-reminder", people = mentions))
        .pinging(people.iter().copied())
        .with_row([stop_button(true, render)])
}

pub fn reminder_set(is_on: bool, render: RenderContext) -> View {
    let text = if is_on {
        say!(render, "daily-reminder-on", days = Reminder::LASTS_DAYS)
    } else {
        say!(render, "daily-reminder-off")
    };
    View::private(text).with_row(is_on.then(|| stop_button(false, render)))
}

fn stop_button(opens: bool, render: RenderContext) -> CreateButton {
    button(in_new_message_if(PuzzleButton::Remind(false), opens), say!(render, "button-pings-off"))
}

fn yesterday(solvers: &[DailySolver], render: RenderContext) -> Option<String> {
    let name = |solver: &DailySolver| {
        let star = if solver.is_first_try { "🌟\u{a0}" } else { "" };
        Some(format!("{star}{}", escape(solver.name.as_ref()?)))
    };
    let names: Vec<_> = solvers.iter().filter_map(name).take(MAX_NAMED).collect();
    let (count, more) = (solvers.len(), solvers.len() - names.len());
    let key = if names.is_empty() { "daily-yesterday" } else { "daily-yesterday-names" };
    (count > 0).then(|| say!(render, key, count, names = names.join(", "), more))
}

fn last_week(week: &LastWeek, render: RenderContext) -> [Option<String>; 3] {
    let climber = week.climber.map(|(user, points)| {
        say!(render, "week-climber", player = listed_name(user, &week.names), points)
    });
    let best = week.best.as_ref().map(|game| {
        let name = |side| {
            let person = game.person(side).map(|user| listed_name(user, &week.names));
            person.unwrap_or_else(|| facts::name(game, side, render))
        };
        let players = say!(render, "heading", red = name(Side::Red), yellow = name(Side::Yellow));
        say!(render, "week-best", players)
    });
    [Some(say!(render, "week-games", count = week.games)), climber, best]
}
