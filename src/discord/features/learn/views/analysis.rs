//! The analysis board, on which one plays both sides, and a position shared from it.

use serenity::all::CreateButton;

use super::{forecast, threats};
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{
    Grid, RenderContext, button, columns, facts, in_new_message, keycap, name_or_mention, small,
};
use crate::engine::{Forecast, Marks};
use crate::model::{PlayedMove, UserId};
use crate::rules::Position;
use crate::words::say;

/// With `has_threats`, it marks and explains them.
pub fn page(
    forecast: &Forecast,
    played: &[PlayedMove],
    has_threats: bool,
    render: RenderContext,
) -> View {
    let position = &forecast.position;
    let title = say!(render, "analysis-title", moves = moves(position, render));
    let marks = has_threats.then(|| Marks::of_threats(position));
    let mut below = if has_threats { threats::lines(forecast, render) } else { Vec::new() };
    below.extend(forecast::or_result(forecast, render));
    below.extend((!played.is_empty()).then(|| played_here(position, played, render)));
    View::private(Grid::new(position, render).showing(marks.as_ref()).between(&[title], &below))
        .with_rows(columns(position, &LearnButton::Analyze(position.clone()), true))
        .with_row(buttons(position, has_threats, render))
}

/// It has none of the engine's view. Each person opens that for themselves, if fair play allows.
pub fn shared(position: &Position, user: UserId, name: &str, render: RenderContext) -> View {
    let player = name_or_mention(user, Some(name));
    let title = say!(render, "analysis-shared", player);
    let text = Grid::new(position, render).between(&[title], &[small(&moves(position, render))]);
    View::public(text).with_row([analyze_button(position, render)])
}

/// Opens a position on the analysis board.
pub fn analyze_button(position: &Position, render: RenderContext) -> CreateButton {
    button(in_new_message(LearnButton::Analyze(position.clone())), say!(render, "button-analyze"))
}

fn moves(position: &Position, render: RenderContext) -> String {
    match position.played() {
        0 => say!(render, "analysis-empty"),
        _ => facts::reference(position, None, render),
    }
}

fn played_here(position: &Position, played: &[PlayedMove], render: RenderContext) -> String {
    let entry = |it: &PlayedMove| {
        let columns: String = it.columns.iter().copied().map(keycap).collect();
        say!(render, "analysis-played-move", columns, games = it.games, percent = it.percent)
    };
    let moves = played.iter().map(entry).collect::<Vec<_>>().join(" · ");
    let side = facts::piece_and_colour(position.variant(), position.turn(), render);
    small(&say!(render, "analysis-played", side, moves))
}

/// One that leads nowhere is disabled, so the others stay in place.
fn buttons(position: &Position, has_threats: bool, render: RenderContext) -> [CreateButton; 4] {
    let back = button(LearnButton::Analyze(position.rewound(1)), say!(render, "button-back"));
    let threats = button(LearnButton::Threats(position.clone()), say!(render, "button-threats"));
    let play = in_new_message(LearnButton::PlayOn(position.turn(), position.clone()));
    let share = in_new_message(LearnButton::Share(position.clone()));
    let is_over = position.outcome().is_some();
    [
        back.disabled(position.played() == 0),
        threats.disabled(has_threats || is_over),
        button(play, say!(render, "button-practice")).disabled(is_over),
        button(share, say!(render, "button-share")),
    ]
}
