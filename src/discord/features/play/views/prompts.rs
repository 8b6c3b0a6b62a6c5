//! What one player is asked or told privately.

use serenity::all::{ButtonStyle, CreateActionRow};

use crate::discord::features::play::button::GameButton;
use crate::discord::http::View;
use crate::discord::render::{
    BUTTONS_PER_ROW, RenderContext, button, channel_link, even_rows, facts, link, mention,
};
use crate::model::{Game, GameId, Refusal};
use crate::words::say;

/// So many links fit in a message.
const MAX_THREADS_LISTED: usize = 8;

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

pub fn blocked(game: GameId, render: RenderContext) -> View {
    let unblock = button(GameButton::Unblock.id(game), say!(render, "button-unblock"));
    View::private(say!(render, "blocked")).with_row([unblock])
}

/// The answer to a command that has changed a game in one of the channel's threads.
pub fn done_in_thread(game: &Game, render: RenderContext) -> View {
    let thread = channel_link(game.place.channel);
    let way_there = say!(render, "go-to-thread", link = link(game), thread);
    View::private(format!("{} {way_there}", say!(render, "answer-done")))
}

/// Lists the threads that a typed command could be meant for.
pub fn which_thread(games: &[Game], render: RenderContext) -> View {
    let line = |game: &Game| {
        let players = facts::heading(game, render.themed(game.theme()));
        let thread = channel_link(game.place.channel);
        say!(render, "thread-made", players, link = link(game), thread)
    };
    let mut lines = vec![say!(render, "ask-which-thread")];
    lines.extend(games.iter().take(MAX_THREADS_LISTED).map(line));
    View::private(lines.join("\n"))
}

/// The message `key` and a link to the board, where a new board would be hidden from the opponent.
pub fn board_stays(game: &Game, key: &str, render: RenderContext) -> View {
    View::private([say!(render, key), say!(render, "board-stays", link = link(game))].join("\n"))
}

/// Tells someone who has made an open challenge of one like it in another channel.
pub fn same_challenge(other: &Game, render: RenderContext) -> View {
    let starter = facts::name(other, other.starter(), render);
    let channel = channel_link(other.place.channel);
    View::private(say!(render, "same-challenge", starter, channel, link = link(other)))
}

/// Asks which game a typed command is for. Each comes with the button that does it there.
pub fn which_game(choices: &[(&Game, GameButton)], command: &str, render: RenderContext) -> View {
    let mut lines = vec![say!(render, "ask-which-game", command)];
    let mut buttons = Vec::new();
    for (number, (game, pick)) in (1u8..).zip(choices) {
        let players = facts::heading(game, render.themed(game.theme()));
        let moves = say!(render, "move-count", count = game.position.played());
        lines.push(say!(render, "ask-which-game-line", number, players, moves));
        let label = say!(render, "button-pick", number);
        buttons.push(button(pick.id_as_choice(game.id), label).style(ButtonStyle::Primary));
    }
    View::private(lines.join("\n")).with_rows(even_rows(buttons.into_iter()))
}

/// Closes that question. The board stays where it is, since a new one would come under a second tap.
pub fn done_in_game(game: &Game, render: RenderContext) -> View {
    let way_there = say!(render, "go-to-board", link = link(game));
    View::private(format!("{} {way_there}", say!(render, "answer-done")))
}

/// Asks which challenge a typed column accepts. It is refused if no board has that column.
pub fn which_challenge(
    games: &[Game],
    column: i64,
    has_own: bool,
    render: RenderContext,
) -> Result<View, Refusal> {
    let widest = games.iter().max_by_key(|game| game.variant().width());
    let pick = GameButton::Pick(widest.ok_or(Refusal::NoGame)?.column(column)?);
    let mut lines = vec![say!(render, "ask-which", column)];
    let mut buttons = Vec::new();
    for (number, game) in (1u8..).zip(games) {
        let starter = game.person(game.starter()).map(mention);
        let is_early = game.position.turn() == game.starter();
        let key = if is_early { "ask-which-early" } else { "ask-which-line" };
        let board = facts::board_title(game.variant(), render);
        lines.push(say!(render, key, number, starter, board));
        let label = say!(render, "button-pick", number);
        buttons.push(button(pick.id(game.id), label).style(ButtonStyle::Primary));
    }
    lines.extend(has_own.then(|| say!(render, "ask-which-own")));
    let rows = buttons.chunks(BUTTONS_PER_ROW).map(|row| CreateActionRow::Buttons(row.to_vec()));
    Ok(View::private(lines.join("\n")).with_rows(rows.collect()))
}
