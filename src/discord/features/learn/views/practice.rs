//! Playing on against the computer from a point of a review.

use serenity::all::CreateButton;

use super::parts::{columns, piece_and_colour};
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, button, facts, grid, in_new_message};
use crate::engine::Level;
use crate::rules::Outcome;
use crate::services::reviews::Practice;
use crate::words::say;

/// Either the person is to move, or the game has ended.
pub fn board(practice: &Practice, render: RenderContext) -> View {
    let Practice { position, start, side, level } = practice;
    let you = piece_and_colour(position, *side, render);
    let computer = facts::computer(*level, render);
    let mut lines = vec![say!(render, "practice-title", number = start + 1, side = you, computer)];
    lines.extend(grid::lines(position, render));
    lines.push(match position.outcome() {
        None => say!(render, "practice-turn", piece = render.piece(position.variant(), *side)),
        Some(Outcome::Win(winner)) if winner == *side => say!(render, "practice-won"),
        Some(Outcome::Win(_)) => say!(render, "practice-lost"),
        Some(Outcome::Draw) => say!(render, "ended-full"),
    });
    let mut buttons = vec![undo(practice, render)];
    if position.outcome().is_none() {
        let hint = in_new_message(LearnButton::Hint(position.clone()));
        buttons.extend([button(hint, say!(render, "button-hint")), change_level(practice, render)]);
    }
    let columns = columns(position, &LearnButton::Practice(practice.clone()), true);
    View::private(lines.join("\n")).with_rows(columns).with_row(buttons)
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
    let weaker = Level::ALL.into_iter().take_while(|&level| level != practice.level).last();
    let level = weaker.unwrap_or(Level::Perfect);
    let label = say!(render, if weaker.is_some() { "button-easier" } else { "button-hardest" });
    button(LearnButton::Practice(Practice { level, ..practice.clone() }), label)
}
