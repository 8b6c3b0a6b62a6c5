//! The questions that one player is asked privately.

use serenity::all::{ButtonStyle as Style, CreateActionRow};

use super::controls::{BUTTONS_PER_ROW, button, row};
use super::{RenderContext, View, board_title, link, mention};
use crate::discord::button::Button;
use crate::model::{Game, GameId, Refusal};
use crate::rules::Move;
use crate::words::say;

/// Gives the question that stands between the Resign button and a lost game.
pub fn confirm_resignation(game: GameId, render: RenderContext) -> View {
    // The safe answer is on the right, nearest to where the thumb has just pressed Resign.
    let answers = vec![
        (Button::ResignNow, "button-resign-now", Style::Danger),
        (Button::PlayOn, "button-play-on", Style::Secondary),
    ];
    View::private(say!(render, "ask-resign")).with(row(game, answers, render).into_iter().collect())
}

/// Gives the buttons for what is otherwise only typed, for someone who has no commands.
pub fn more(game: GameId, render: RenderContext) -> View {
    let ways = vec![
        (Button::Describe, "button-describe", Style::Secondary),
        (Button::Repost, "button-repost", Style::Secondary),
    ];
    View::private(say!(render, "ask-more")).with(row(game, ways, render).into_iter().collect())
}

/// Gives the answer to a typed action, where a new board would be hidden from the opponent.
pub fn board_stays(game: &Game, is_done: bool, render: RenderContext) -> View {
    let result = say!(render, if is_done { "answer-done" } else { "answer-use-buttons" });
    View::private([result, say!(render, "board-stays", link = link(game))].join("\n"))
}

/// Gives the question of which challenge a typed column accepts, unless none has that column.
pub fn which_challenge(
    games: &[Game],
    column: i64,
    has_own: bool,
    render: RenderContext,
) -> Result<View, Refusal> {
    let choice = column_in_widest(games, column)?;
    let (mut lines, mut buttons) = (vec![say!(render, "ask-which", column = column)], Vec::new());
    for (number, game) in (1u8..).zip(games) {
        let (starter, board) =
            (game.person(game.starter()).map(mention), board_title(game.variant(), render));
        let key = if game.position.turn() == game.starter() {
            "ask-which-early"
        } else {
            "ask-which-line"
        };
        lines.push(say!(render, key, number = number, starter = starter, board = board));
        buttons.push(button(
            game.id,
            Button::Pick(choice),
            say!(render, "button-pick", number = number),
        ));
    }
    lines.extend(has_own.then(|| say!(render, "ask-which-own")));
    let rows = buttons.chunks(BUTTONS_PER_ROW).map(|row| CreateActionRow::Buttons(row.to_vec()));
    Ok(View::private(lines.join("\n")).with(rows.collect()))
}

/// Gives the move for a column number, if the widest of the boards has it.
fn column_in_widest(games: &[Game], column: i64) -> Result<Move, Refusal> {
    let widest = games.iter().max_by_key(|game| game.variant().width());
    widest.ok_or(Refusal::NoGame)?.column(column)
}
