//! Buttons, and lists that have pages.

use std::fmt::Display;

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::button_id::ID_PREFIX;
use super::context::RenderContext;
use crate::rules::Position;
use crate::services::league::Paging;
use crate::words::say;

/// <https://docs.discord.com/developers/components/reference#action-row>
const BUTTONS_PER_ROW: usize = 5;

/// A grey button. `id` is its name and arguments, as `button_id.rs` describes them.
pub fn button(id: impl Display, label: String) -> CreateButton {
    CreateButton::new(format!("{ID_PREFIX}{id}")).label(label).style(ButtonStyle::Secondary)
}

/// Splits buttons evenly over as few rows as Discord allows.
pub fn even_rows(buttons: impl Iterator<Item = CreateButton>) -> Vec<CreateActionRow> {
    let buttons: Vec<CreateButton> = buttons.collect();
    let per_row = buttons.len().div_ceil(buttons.len().div_ceil(BUTTONS_PER_ROW).max(1)).max(1);
    buttons.chunks(per_row).map(|row| CreateActionRow::Buttons(row.to_vec())).collect()
}

/// A button for each column, whose id is `id` with that move added.
///
/// Where no move can be made they stay, disabled, so that no other button comes under a second tap.
pub fn columns(position: &Position, id: &impl Display, can_move: bool) -> Vec<CreateActionRow> {
    let can_move = can_move && position.outcome().is_none();
    even_rows(position.variant().moves().map(|choice| {
        button(format!("{id}{}", choice.number()), choice.number().to_string())
            .style(if can_move { ButtonStyle::Primary } else { ButtonStyle::Secondary })
            .disabled(!can_move || position.landing(choice).is_err())
    }))
}

/// Previous, Next and any extra button. A list of one page has none.
pub fn pager<T: Display>(
    paging: Paging,
    id: impl Fn(u16) -> T,
    extra: Option<CreateButton>,
    render: RenderContext,
) -> Vec<CreateButton> {
    let previous = paging.page.checked_sub(1);
    let next = paging.page.checked_add(1).filter(|_| paging.has_more);
    if previous.or(next).is_none() {
        return Vec::new();
    }
    let turn = |to: Option<u16>, key: &str| {
        button(id(to.unwrap_or(paging.page)), say!(render, key)).disabled(to.is_none())
    };
    let turns = [turn(previous, "button-previous"), turn(next, "button-next")];
    turns.into_iter().chain(extra).collect()
}

/// Marks the caller's own line in a page of a ranking, or adds it if it is on another page.
pub fn with_own_line(
    mut lines: Vec<String>,
    own: Option<String>,
    render: RenderContext,
) -> Vec<String> {
    if let Some(own) = own {
        // Two people with one name can have the same line, and both must stay.
        let marked = say!(render, "own-place", line = own.as_str());
        match lines.iter_mut().find(|line| **line == own) {
            Some(line) => *line = marked,
            None => lines.push(marked),
        }
    }
    lines
}
