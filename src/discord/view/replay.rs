//! A game's replay.

use super::{Attachment, File, RenderContext, View, board, facts, small};
use crate::commentary;
use crate::services::reviews::PastGame;
use crate::words::say;

/// Gives the public message with a game's GIF, or else the private one with its moves and the reason.
pub fn replay(past: &PastGame, gif: Attachment, [public, private]: [RenderContext; 2]) -> View {
    let render = if gif.is_ok() { public } else { private };
    let (position, game) = (&past.position, past.game.as_ref());
    let mut lines =
        vec![say!(render, "replay-title", result = facts::result(position, game, render))];
    lines.extend(game.map(|game| board::heading(game, render)));
    match gif {
        Ok(gif) => {
            lines.push(small(&facts::reference(position, game, render)));
            let file = File::new("replay.gif", &commentary::replay_text(position, &render), gif);
            View::public(lines.join("\n")).attaching(Some(file))
        }
        Err(why) => {
            lines.extend([facts::reference(position, game, render), why.reason(render)]);
            View::private(lines.join("\n"))
        }
    }
}
