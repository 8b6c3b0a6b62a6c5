//! Playing on against the computer from any position.

use serenity::all::CreateButton;

use super::forecast;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, button, columns, facts};
use crate::engine::{Forecast, Level};
use crate::rules::Outcome;
use crate::services::reviews::Practice;
use crate::words::say;

/// Either the person is to move, perhaps with a hint, or the game has ended.
pub fn page(practice: &Practice, hint: Option<&Forecast>, render: RenderContext) -> View {
    let Practice { position, start, side, level } = practice;
    let you = facts::piece_and_colour(position.variant(), *side, render);
    let computer = facts::computer(*level, render);
    let title = say!(render, "practice-title", number = start + 1, side = you, computer);
    let below = match hint {
        Some(hint) => forecast::or_result(position, hint, render),
        None => vec![status(practice, render)],
    };
    let mut buttons = vec![undo(practice, render)];
    if position.outcome().is_none() {
        let ask = button(LearnButton::PracticeHint(practice.clone()), say!(render, "button-hint"));
        buttons.extend([ask.disabled(hint.is_some()), change_level(practice, render)]);
    }
    let columns = columns(position, &LearnButton::Practice(practice.clone()), true);
    let text = Grid::new(position, render).between(&[title], &below);
    View::private(text).with_rows(columns).with_row(buttons)
}

fn status(Practice { position, side, .. }: &Practice, render: RenderContext) -> String {
    match position.outcome() {
        None => say!(render, "practice-turn", piece = render.piece(position.variant(), *side)),
        Some(Outcome::Win(winner)) if winner == *side => say!(render, "practice-won"),
        Some(Outcome::Win(_)) => say!(render, "practice-lost"),
        Some(Outcome::Draw) => say!(render, "ended-full"),
    }
}

/// Takes back the person's last move, and any reply to it.
fn undo(practice: &Practice, render: RenderContext) -> CreateButton {
    let depth = if practice.position.turn() == practice.side { 2 } else { 1 };
    let can_undo = practice.position.played() >= practice.start + depth;
    let position = practice.position.rewound(if can_undo { depth.into() } else { 0 });
    let id = LearnButton::Practice(Practice { position, ..*practice });
    button(id, say!(render, "button-undo")).disabled(!can_undo)
}

/// Goes to the next level down, and from the weakest back to the strongest.
fn change_level(practice: &Practice, render: RenderContext) -> CreateButton {
    let weaker = Level::NAMED.into_iter().rfind(|&level| level < practice.level);
    let level = weaker.unwrap_or(Level::strongest(practice.position.variant()));
    let label = say!(render, if weaker.is_some() { "button-easier" } else { "button-hardest" });
    button(LearnButton::Practice(Practice { level, ..practice.clone() }), label)
}
