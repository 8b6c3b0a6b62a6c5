//! A game's replay: in public with its GIF, or else in private with its moves.

use serenity::all::CreateButton;

use crate::commentary;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::{File, View};
use crate::discord::render::{NotAttached, RenderContext, button, facts, in_new_message, small};
use crate::model::GameId;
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

pub fn replay_button(game: GameId, render: RenderContext) -> CreateButton {
    button(in_new_message(LearnButton::Replay(game)), say!(render, "button-replay"))
}

fn title(PastGame { position, game }: &PastGame, render: RenderContext) -> Vec<String> {
    let result = facts::result(position, game.as_ref(), render);
    let mut lines = vec![say!(render, "replay-title", result)];
    lines.extend(game.as_ref().map(|game| facts::heading(game, render)));
    lines
}
