//! For an admin: who is off the leaderboard.

use crate::discord::http::View;
use crate::discord::render::{RenderContext, mention, name_or_mention, small};
use crate::model::{Profile, UserId};
use crate::words::say;

/// So many of the longest names fit in a message.
const MAX_LISTED: usize = 20;

/// `change` is whom the admin has just named, and whether they were taken off.
pub fn view(change: Option<(UserId, bool)>, players: &[Profile], render: RenderContext) -> View {
    let mut lines = Vec::from_iter(change.map(|(player, is_off)| {
        let key = if is_off { "hidden-taken-off" } else { "hidden-put-back" };
        say!(render, key, player = mention(player))
    }));
    lines.push(say!(render, "hidden-title", count = players.len()));
    lines.extend((1..=MAX_LISTED).zip(players).map(|(number, it)| {
        format!("**{number}.** {}", name_or_mention(it.player, Some(&it.name)))
    }));
    lines.push(small(&say!(render, "hidden-note")));
    View::private(lines.join("\n"))
}
