//! The public messages besides the board: pings, since an edit notifies nobody, and threads.

use crate::discord::http::View;
use crate::discord::render::{RenderContext, facts, link, mention};
use crate::lobby::Ping;
use crate::model::{Game, InteractionId, UserId};
use crate::rules::Variant;
use crate::words::say;

/// `None` for a challenge, whose board carries the ping.
pub fn ping(game: &Game, ping: Ping, render: RenderContext) -> Option<View> {
    let link = link(game);
    let (user, text) = match ping {
        Ping::Challenged(_) => return None,
        Ping::Accepted { starter: user, by } => {
            let opponent = mention(by);
            (user, say!(render, "challenge-accepted", starter = mention(user), opponent, link))
        }
        Ping::Turn(user) => (user, say!(render, "ping-turn", player = mention(user), link)),
    };
    Some(View::public(text).pinging([user]))
}

/// The ping for a challenge whose board could not carry it.
pub fn challenged(game: &Game, user: UserId, render: RenderContext) -> View {
    let text = say!(render, "ping-challenge", player = mention(user), link = link(game));
    View::public(text).pinging([user])
}

/// Discord draws no mention in a thread's name, so a number tells threads apart.
pub fn thread_name(variant: Variant, request: InteractionId, render: RenderContext) -> String {
    let id = format!("#{:04}", request.created_at().0 % 10_000);
    say!(render, "thread-name", game = facts::kind(variant), id)
}

/// The answer in the channel, which links to the board or else says how to get it.
pub fn thread_made(game: &Game, has_board: bool, render: RenderContext) -> View {
    let key = if has_board { "thread-made" } else { "thread-without-board" };
    let players = facts::heading(game, render.themed(game.theme()));
    let thread = format!("<#{}>", game.place.channel.0);
    View::public(say!(render, key, players, link = link(game), thread))
}
