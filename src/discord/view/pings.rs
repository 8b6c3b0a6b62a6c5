//! The messages that exist to notify someone, since an edit never does.

use super::{RenderContext, View, link, mention};
use crate::lobby::Ping;
use crate::model::{Game, UserId};
use crate::words::say;

/// Gives the message for a ping, unless the board itself carries it.
pub fn ping(game: &Game, ping: Ping, render: RenderContext) -> Option<View> {
    let (user, text) = match ping {
        Ping::Challenged(_) => return None,
        Ping::Accepted { starter, by } => (
            starter,
            say!(
                render,
                "challenge-accepted",
                starter = mention(starter),
                opponent = mention(by),
                link = link(game)
            ),
        ),
        Ping::Turn(user) => {
            (user, say!(render, "ping-turn", player = mention(user), link = link(game)))
        }
    };
    Some(View::public(text).pinging(Some(user)))
}

/// Gives the ping for a challenge whose board could not carry it.
pub fn ping_challenged(game: &Game, user: UserId, render: RenderContext) -> View {
    View::public(say!(render, "ping-challenge", player = mention(user), link = link(game)))
        .pinging([user])
}

/// Gives the private message that says whether someone is now pinged on their turn.
pub fn pings_toggled(game: &Game, user: UserId, render: RenderContext) -> View {
    let is_on = game.side_of(user).is_some_and(|side| game.clock.pings[side]);
    View::private(say!(render, if is_on { "pings-on" } else { "pings-off" }))
}
