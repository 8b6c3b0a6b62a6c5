//! A game's own thread: its name, and the message that leads to it.

use super::{View, Voice, board, facts, link};
use crate::game::{Game, InteractionId};
use crate::rules::Variant;
use crate::words::say;

/// Gives the name for a game's thread. A mention would not be drawn there, so a number tells it apart.
pub fn thread_name(variant: Variant, asked_by: InteractionId, voice: Voice) -> String {
    say!(
        voice,
        "thread-name",
        game = facts::kind(variant),
        id = format!("#{:04}", asked_by.created_at().0 % 10_000)
    )
}

/// Gives the answer in the channel, which links to the board or else says how to get it.
pub fn thread_made(game: &Game, has_board: bool, voice: Voice) -> View {
    let (key, voice) = (
        if has_board { "thread-made" } else { "thread-without-board" },
        voice.themed(game.theme()),
    );
    let thread = format!("<#{}>", game.place.channel.0);
    View::public(say!(
        voice,
        key,
        players = board::heading(game, voice),
        link = link(game),
        thread = thread
    ))
}
