//! Playing on against the computer from a point of a review.

use serenity::all::{CreateActionRow, CreateButton};

use super::pages::{self, button};
use super::{RenderContext, View, facts, grid};
use crate::discord::page_id::{Page, Practice};
use crate::engine::Level;
use crate::rules::Outcome;
use crate::words::say;

/// Gives a practice game in which the person is to move, or which has ended.
pub fn practice(practice: &Practice, render: RenderContext) -> View {
    let Practice { position, start, side, level } = practice;
    let (you, computer) = (pages::side(position, *side, render), facts::computer(*level, render));
    let mut lines =
        vec![say!(render, "practice-title", number = start + 1, side = you, computer = computer)];
    lines.extend(grid::lines(position, render));
    lines.push(match position.outcome() {
        None => say!(render, "practice-turn", piece = render.piece(position.variant(), *side)),
        Some(Outcome::Win(winner)) if winner == *side => say!(render, "practice-won"),
        Some(Outcome::Win(_)) => say!(render, "practice-lost"),
        Some(Outcome::Draw) => say!(render, "ended-full"),
    });
    let mut rows = pages::columns(position, Page::Practice(practice.clone()));
    rows.push(CreateActionRow::Buttons(controls(practice, render)));
    View::private(lines.join("\n")).with(rows)
}

/// Gives Undo, and while the game goes on, Hint and the button that goes through the levels.
fn controls(practice: &Practice, render: RenderContext) -> Vec<CreateButton> {
    let position = &practice.position;
    let depth = if position.turn() == practice.side { 2 } else { 1 };
    let can_undo = position.played() >= practice.start + depth;
    let earlier = Practice {
        position: position.rewound(if can_undo { depth.into() } else { 0 }),
        ..*practice
    };
    let undo =
        button(&Page::Practice(earlier).here(), say!(render, "button-undo")).disabled(!can_undo);
    let hint = button(&Page::Hint(position.clone()).opened(), say!(render, "button-hint"));
    let help = position.outcome().is_none().then(|| [hint, change_level(practice, render)]);
    [undo].into_iter().chain(help.into_iter().flatten()).collect()
}

/// Gives the button for the next level down, or from the weakest back to the strongest.
fn change_level(practice: &Practice, render: RenderContext) -> CreateButton {
    let weaker = Level::ALL.into_iter().take_while(|&level| level != practice.level).last();
    let (level, key) =
        weaker.map_or((Level::Perfect, "button-hardest"), |level| (level, "button-easier"));
    button(&Page::Practice(Practice { level, ..practice.clone() }).here(), say!(render, key))
}
