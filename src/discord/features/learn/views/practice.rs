//! Playing on against the computer from any position.

use serenity::all::CreateButton;

use super::forecast;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, button, columns, facts, in_new_message};
use crate::engine::Forecast;
use crate::rules::{Outcome, Position, Side};
use crate::services::reviews::Practice;
use crate::words::{Words, say};

/// Either the person is to move, perhaps with a hint, or the game has ended.
pub fn page(practice: &Practice, hint: Option<&Forecast>, render: RenderContext) -> View {
    let Practice { position, start, side, level } = practice;
    let you = facts::piece_and_colour(position.variant(), *side, render);
    let computer = facts::computer(*level, render);
    let title = say!(render, "practice-title", number = start + 1, side = you, computer);
    let above = [hint.and_then(|hint| forecast::advice(hint, render)).unwrap_or(title)];
    let below =
        hint.map_or_else(|| vec![status(practice, render)], |it| forecast::lines(it, render));
    let mut buttons = vec![undo(practice, render)];
    if position.outcome().is_none() {
        let ask = button(LearnButton::PracticeHint(practice.clone()), say!(render, "button-hint"));
        buttons.extend([ask.disabled(hint.is_some())].into_iter().chain(levels(practice, render)));
    }
    let columns = columns(position, &LearnButton::Practice(practice.clone()), true);
    let text = Grid::new(position, render).between(&above, &below);
    View::private(text).with_rows(columns).with_row(buttons)
}

/// Starts a practice game in a new message, unless the position is finished.
pub fn start_button(position: Position, side: Side, words: &Words) -> Option<CreateButton> {
    let label = say!(words, "button-practice");
    position
        .outcome()
        .is_none()
        .then(|| button(in_new_message(LearnButton::PlayOn(side, position)), label))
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

fn levels(practice: &Practice, render: RenderContext) -> impl Iterator<Item = CreateButton> {
    let harder = practice.level.harder().filter(|level| level.plays(practice.position.variant()));
    let both = [(harder, "button-next-level"), (practice.level.easier(), "button-easier")];
    both.into_iter().filter_map(move |(level, key)| {
        let id = LearnButton::Practice(Practice { level: level?, ..practice.clone() });
        Some(button(id, say!(render, key)))
    })
}
