//! The buttons and lines that the private pages share.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::{RenderContext, controls};
use crate::commentary;
use crate::discord::page_id::{Page, PageId};
use crate::rules::{Move, Position, Side};
use crate::services::league::Paging;
use crate::words::say;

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
pub fn side(position: &Position, side: Side, render: RenderContext) -> String {
    let variant = position.variant();
    format!("{} {}", render.piece(variant, side), commentary::side_name(variant, side, &render))
}

/// Gives Previous, Next and perhaps one more button, unless the list has only one page.
pub fn pager(
    paging: Paging,
    id: impl Fn(u16) -> PageId,
    extra: Option<CreateButton>,
    render: RenderContext,
) -> Option<CreateActionRow> {
    let way = |to: Option<u16>, key: &str| {
        button(&id(to.unwrap_or(paging.page)), say!(render, key)).disabled(to.is_none())
    };
    let (previous, next) =
        (paging.page.checked_sub(1), paging.page.checked_add(1).filter(|_| paging.has_more));
    let buttons =
        [way(previous, "button-previous"), way(next, "button-next")].into_iter().chain(extra);
    previous.or(next).map(|_| CreateActionRow::Buttons(buttons.collect()))
}

/// Gives a page of a ranking with the asker's own line marked, or added if it is on another page.
pub fn with_own(mut lines: Vec<String>, own: Option<String>, render: RenderContext) -> Vec<String> {
    if let Some(own) = own {
        let place = lines.iter().position(|line| *line == own).unwrap_or(lines.len());
        lines.retain(|line| *line != own);
        lines.insert(place, say!(render, "own-place", line = own));
    }
    lines
}
