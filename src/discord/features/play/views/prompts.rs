//! What one player is asked or told privately.

use serenity::all::ButtonStyle;

use crate::discord::features::play::button::GameButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, button, channel_link, dotted, facts, link, small};
use crate::model::{Game, GameId};
use crate::words::say;

/// The safe answer is on the right, nearest to where the thumb has just pressed Resign.
pub fn confirm_resignation(game: GameId, render: RenderContext) -> View {
    let resign = button(GameButton::ResignNow.id(game), say!(render, "button-resign-now"));
    let play_on = button(GameButton::PlayOn.id(game), say!(render, "button-play-on"));
    View::private(say!(render, "ask-resign")).with_row([resign.style(ButtonStyle::Danger), play_on])
}

/// Buttons for what is otherwise only typed, for someone who has no commands.
///
/// Posting again is third, so that a second tap lands on the new board's Resign, which asks first.
pub fn more(game: GameId, render: RenderContext) -> View {
    View::private(say!(render, "ask-more")).with_row([
        button(GameButton::Describe.id(game), say!(render, "button-describe")),
        button(GameButton::Current.id(game), say!(render, "button-current")),
        button(GameButton::Repost.id(game), say!(render, "button-repost")),
    ])
}

pub fn pings(game: GameId, is_on: bool, render: RenderContext) -> View {
    let stop = button(GameButton::PingsOff.id(game), say!(render, "button-pings-off"));
    let key = if is_on { "pings-on" } else { "pings-off" };
    View::private(say!(render, key)).with_row(is_on.then_some(stop))
}

/// What is left of a hint once its move has been made elsewhere.
pub fn old_hint(render: RenderContext) -> View {
    View::private(small(&say!(render, "old-hint")))
}

/// What is left of a hint in which the move was made.
pub fn used_hint(game: &Game, render: RenderContext) -> View {
    let link = say!(render, "go-to-board", link = link(game));
    View::private(small(&dotted([facts::last_move(&game.position, render), Some(link)])))
}

pub fn blocked(game: GameId, render: RenderContext) -> View {
    let unblock = button(GameButton::Unblock.id(game), say!(render, "button-unblock"));
    View::private(say!(render, "blocked")).with_row([unblock])
}

/// The message `key` and a link to the board, where a new board would be hidden from the opponent.
pub fn board_stays(game: &Game, key: &str, render: RenderContext) -> View {
    View::private([say!(render, key), say!(render, "board-stays", link = link(game))].join("\n"))
}

/// Tells someone who has made an open challenge of one like it in another channel.
pub fn same_challenge(other: &Game, render: RenderContext) -> View {
    let starter = facts::name(other, other.terms.starter(), render);
    let channel = channel_link(other.place.channel);
    View::private(say!(render, "same-challenge", starter, channel, link = link(other)))
}
