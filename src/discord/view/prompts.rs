//! The questions that one player is asked privately.

use serenity::all::{ButtonStyle as Style, CreateActionRow};

use super::controls::{BUTTONS_IN_A_ROW, button, row};
use super::{View, board_title, mention};
use crate::discord::button::Button;
use crate::game::{Game, GameId, Refusal};
use crate::rules::Move;
use crate::words::{Words, say};

/// Gives the question that stands between the Resign button and a lost game.
pub fn confirm_resignation(game: GameId, words: &Words) -> View {
    // The safe answer is on the right, nearest to where the thumb has just pressed Resign.
    let answers = vec![
        (Button::ResignNow, "button-resign-now", Style::Danger),
        (Button::PlayOn, "button-play-on", Style::Secondary),
    ];
    View::private(say!(words, "ask-resign")).with(row(game, answers, words).into_iter().collect())
}

/// Gives the question of which challenge a typed column accepts, unless none has that column.
pub fn which_challenge(
    games: &[Game],
    column: i64,
    has_own: bool,
    words: &Words,
) -> Result<View, Refusal> {
    let choice = column_in_widest(games, column)?;
    let (mut lines, mut buttons) = (vec![say!(words, "ask-which", column = column)], Vec::new());
    for (number, game) in (1u8..).zip(games) {
        let (starter, board) =
            (game.person(game.starter()).map(mention), board_title(game.variant(), words));
        let key = if game.position.turn() == game.starter() {
            "ask-which-early"
        } else {
            "ask-which-line"
        };
        lines.push(say!(words, key, number = number, starter = starter, board = board));
        buttons.push(button(
            game.id,
            Button::Pick(choice),
            say!(words, "button-pick", number = number),
        ));
    }
    lines.extend(has_own.then(|| say!(words, "ask-which-own")));
    let rows = buttons.chunks(BUTTONS_IN_A_ROW).map(|row| CreateActionRow::Buttons(row.to_vec()));
    Ok(View::private(lines.join("\n")).with(rows.collect()))
}

/// Gives the move for a column number, if the widest of the boards has it.
fn column_in_widest(games: &[Game], column: i64) -> Result<Move, Refusal> {
    let widest = games.iter().max_by_key(|game| game.variant().width());
    widest.ok_or(Refusal::NoGame)?.column(column)
}
