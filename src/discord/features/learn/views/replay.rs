//! A game's replay: in public with its GIF, or else in private with its moves.

use crate::commentary;
use crate::discord::http::{File, View};
use crate::discord::render::{NotAttached, RenderContext, facts, small};
use crate::services::reviews::PastGame;
use crate::words::say;

pub fn with_gif(past: &PastGame, gif: Vec<u8>, render: RenderContext) -> View {
    let mut lines = title(past, render);
    lines.push(small(&facts::reference(&past.position, past.game.as_ref(), render)));
    let file = File::new("replay.gif", &commentary::replay_text(&past.position, &render), gif);
    View::public(lines.join("\n")).attaching(Some(file))
}

pub fn without_gif(past: &PastGame, why: NotAttached, render: RenderContext) -> View {
    let mut lines = title(past, render);
    lines.push(facts::reference(&past.position, past.game.as_ref(), render));
    lines.push(why.reason(render));
    View::private(lines.join("\n"))
}

fn title(PastGame { position, game }: &PastGame, render: RenderContext) -> Vec<String> {
    let result = facts::result(position, game.as_ref(), render);
    let mut lines = vec![say!(render, "replay-title", result)];
    lines.extend(game.as_ref().map(|game| facts::heading(game, render)));
    lines
}
