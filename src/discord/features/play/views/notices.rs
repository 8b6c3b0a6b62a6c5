//! The public messages besides the board: pings, since an edit notifies nobody, and threads.

use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, channel_link, facts, link, mention, relative, role_mention, with_ttt_commands,
};
use crate::lobby::Ping;
use crate::model::{Game, Names, Player, RoleId, UserId};
use crate::words::say;

/// <https://docs.discord.com/developers/resources/channel#start-thread-without-message>
const MAX_THREAD_NAME_LEN: usize = 100;

/// `None` for a challenge, whose board carries the ping.
pub fn ping(game: &Game, ping: Ping, render: RenderContext) -> Option<View> {
    let link = link(game);
    let player = mention(ping.user());
    let text = match ping {
        Ping::Challenged(_) => return None,
        Ping::Accepted { by, .. } => {
            say!(render, "challenge-accepted", starter = player, opponent = mention(by), link)
        }
        Ping::Paired(_) => say!(render, "ping-paired", player, link),
        Ping::Turn(_) => say!(render, "ping-turn", player, link),
        Ping::Rematch(_) => say!(render, "ping-rematch", player, link),
        Ping::Warning(_) => {
            say!(render, "ping-warning", player, due = relative(game.clock.due), link)
        }
    };
    Some(View::public(text).pinging([ping.user()]))
}

/// The ping for a challenge whose board could not carry it.
pub fn challenged(game: &Game, user: UserId, render: RenderContext) -> View {
    let text = say!(render, "ping-challenge", player = mention(user), link = link(game));
    View::public(text).pinging([user])
}

pub fn looking(game: &Game, role: RoleId, render: RenderContext) -> View {
    let text = say!(render, "ping-looking", role = role_mention(role), link = link(game));
    View::public(text).pinging_role(role)
}

/// Names the starter first. Discord draws no markup in a thread's name, so nothing is escaped.
pub fn thread_name(game: &Game, names: &Names, render: RenderContext) -> String {
    let [starter, opponent] = [game.terms.starter(), game.terms.starter().other()].map(|side| {
        match game.seats[side] {
            Some(Player::Person(user)) => {
                names.get(&user).cloned().unwrap_or_else(|| "?".to_owned())
            }
            // The thread is kept for games at other levels.
            Some(Player::Computer(_)) => "🤖".to_owned(),
            _ => facts::name(game, side, render),
        }
    });
    let name = say!(render, "thread-name", starter, opponent, game = facts::kind(game.variant()));
    name.chars().take(MAX_THREAD_NAME_LEN).collect()
}

/// The answer in the channel, which links to the board or else says how to get it.
pub fn thread_made(game: &Game, has_board: bool, render: RenderContext) -> View {
    let key = if has_board { "thread-made" } else { "thread-without-board" };
    let players = facts::heading(game, render);
    let thread = channel_link(game.place.channel);
    let text = say!(render, key, players, link = link(game), thread);
    View::public(if game.variant().pieces_fall() { text } else { with_ttt_commands(text) })
}
