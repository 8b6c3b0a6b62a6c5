//! A game's replay.

use super::{Attachment, File, View, Voice, board, facts, small};
use crate::commentary;
use crate::lobby::Past;
use crate::words::say;

/// Gives the public message with a game's GIF, or else the private one with its moves and the reason.
pub fn replay(past: &Past, gif: Attachment, [public, private]: [Voice; 2]) -> View {
    let voice = if gif.is_ok() { public } else { private };
    let (position, game) = (&past.position, past.game.as_ref());
    let mut lines =
        vec![say!(voice, "replay-title", result = facts::result(position, game, voice))];
    lines.extend(game.map(|game| board::heading(game, voice)));
    match gif {
        Ok(gif) => {
            lines.push(small(&facts::reference(position, game, voice)));
            let file = File::new("replay.gif", &commentary::replay_text(position, &voice), gif);
            View::public(lines.join("\n")).attaching(Some(file))
        }
        Err(why) => {
            lines.extend([facts::reference(position, game, voice), why.reason(voice)]);
            View::private(lines.join("\n"))
        }
    }
}
