//! A game's replay.

use super::{File, Picture, View, board, facts, small};
use crate::commentary;
use crate::lobby::Past;
use crate::words::{Words, say};

/// Gives the public message with a game's GIF, or else the private one with its moves and the reason.
pub fn replay(past: &Past, gif: Picture, words: &Words) -> View {
    let (position, game) = (&past.position, past.game.as_ref());
    let mut lines =
        vec![say!(words, "replay-title", result = facts::result(position, game, words))];
    lines.extend(game.map(|game| board::heading(game, words)));
    match gif {
        Ok(gif) => {
            lines.push(small(&facts::reference(position, game, words)));
            let file = File::new("replay.gif", &commentary::replay_text(position, words), gif);
            View::public(lines.join("\n")).attaching(Some(file))
        }
        Err(why) => {
            lines.extend([facts::reference(position, game, words), why.reason(words)]);
            View::private(lines.join("\n"))
        }
    }
}
