//! What practice games and puzzles have in common.

use serenity::all::{ButtonStyle, CreateActionRow};

use crate::commentary;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::render::{RenderContext, button, even_rows};
use crate::rules::{Position, Side};

/// A button for each column, whose id is `id` with that move added. A finished game has none.
pub fn columns(position: &Position, id: &LearnButton) -> Vec<CreateActionRow> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    even_rows(position.variant().moves().map(|choice| {
        button(format!("{id}{}", choice.number()), choice.number().to_string())
            .style(ButtonStyle::Primary)
            .disabled(position.landing(choice).is_err())
    }))
}

pub fn piece_and_colour(position: &Position, side: Side, render: RenderContext) -> String {
    let variant = position.variant();
    format!("{} {}", render.piece(variant, side), commentary::side_name(variant, side, &render))
}
