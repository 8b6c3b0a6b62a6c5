//! The analysis board, on which one plays both sides, and a position shared from it.

use serenity::all::CreateButton;

use super::forecast;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{
    Grid, RenderContext, button, columns, facts, in_new_message, keycap, name_or_mention, small,
};
use crate::engine::Forecast;
use crate::model::{PlayedMove, UserId};
use crate::rules::Position;
use crate::services::reviews::Practice;
use crate::words::say;

pub fn page(
    position: &Position,
    forecast: &Forecast,
    played: &[PlayedMove],
    render: RenderContext,
) -> View {
    let title = say!(render, "analysis-title", moves = moves(position, render));
    let mut below = forecast::or_result(position, forecast, render);
    below.extend((!played.is_empty()).then(|| played_here(position, played, render)));
    View::private(Grid::new(position, render).between(&[title], &below))
        .with_rows(columns(position, &LearnButton::Analyze(position.clone()), true))
        .with_row(buttons(position, render))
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

/// Back, Play from here and Share. One that leads nowhere is disabled, so the others stay in place.
fn buttons(position: &Position, render: RenderContext) -> [CreateButton; 3] {
    let back = button(LearnButton::Analyze(position.rewound(1)), say!(render, "button-back"));
    let practice = Practice::from_here(position.clone()).map(LearnButton::Practice);
    let play = practice.as_ref().map_or_else(|| "none".to_owned(), in_new_message);
    let share = in_new_message(LearnButton::Share(position.clone()));
    [
        back.disabled(position.played() == 0),
        button(play, say!(render, "button-play-from-here")).disabled(practice.is_none()),
        button(share, say!(render, "button-share")),
    ]
}
