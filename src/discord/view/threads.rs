//! A game's own thread: its name, and the message that leads to it.

use super::{RenderContext, View, board, facts, link};
use crate::model::{Game, InteractionId};
use crate::rules::Variant;
use crate::words::say;

/// Gives the name for a game's thread. A mention would not be drawn there, so a number tells it apart.
pub fn thread_name(variant: Variant, asked_by: InteractionId, render: RenderContext) -> String {
    say!(
        render,
        "thread-name",
        game = facts::kind(variant),
        id = format!("#{:04}", asked_by.created_at().0 % 10_000)
    )
}

/// Gives the answer in the channel, which links to the board or else says how to get it.
pub fn thread_made(game: &Game, has_board: bool, render: RenderContext) -> View {
    let (key, render) = (
        if has_board { "thread-made" } else { "thread-without-board" },
        render.themed(game.theme()),
    );
    let thread = format!("<#{}>", game.place.channel.0);
    View::public(say!(
        render,
        key,
        players = board::heading(game, render),
        link = link(game),
        thread = thread
    ))
}
