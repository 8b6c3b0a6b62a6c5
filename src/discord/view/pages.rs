//! The buttons and lines that the private pages share.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::{controls, grid};
use crate::commentary;
use crate::discord::page::{Page, PageId};
use crate::rules::{Move, Position, Side};
use crate::words::Words;

/// Gives a grey button that leads to a page.
pub fn button(id: &PageId, label: String) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(Style::Secondary)
}

/// Gives a button for each column, which leads to `page` with that move added. A finished game has none.
pub fn columns(position: &Position, page: Page) -> Vec<CreateActionRow> {
    let id = page.here();
    let column = |choice: Move| {
        let number = choice.number().to_string();
        CreateButton::new(format!("{id}{number}"))
            .label(number)
            .disabled(position.landing(choice).is_err())
    };
    let rows = controls::spread(&position.variant().moves().map(column).collect::<Vec<_>>());
    position.outcome().map_or(rows, |_| Vec::new())
}

/// Gives a side's piece and its colour's name.
pub fn side(position: &Position, side: Side, words: &Words) -> String {
    let variant = position.variant();
    format!("{} {}", grid::piece(variant, side), commentary::side_name(variant, side, words))
}
