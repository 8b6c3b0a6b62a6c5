//! What practice games and puzzles have in common.

use serenity::all::{ButtonStyle, CreateActionRow};

use crate::commentary;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::render::{RenderContext, button, even_rows};
use crate::rules::{Position, Side};

/// A button for each column, whose id is `id` with that move added.
///
/// Where no move can be made they stay, disabled, so that no other button comes under a second tap.
pub fn columns(position: &Position, id: &LearnButton, can_move: bool) -> Vec<CreateActionRow> {
    let can_move = can_move && position.outcome().is_none();
    even_rows(position.variant().moves().map(|choice| {
        button(format!("{id}{}", choice.number()), choice.number().to_string())
            .style(if can_move { ButtonStyle::Primary } else { ButtonStyle::Secondary })
            .disabled(!can_move || position.landing(choice).is_err())
    }))
}

pub fn piece_and_colour(position: &Position, side: Side, render: RenderContext) -> String {
    let variant = position.variant();
    format!("{} {}", render.piece(variant, side), commentary::side_name(variant, side, &render))
}
