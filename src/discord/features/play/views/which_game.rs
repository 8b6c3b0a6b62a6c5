//! The question which game a typed command is for.

use std::cmp::Reverse;

use serenity::all::ButtonStyle;

use super::{board, matches, terms};
use crate::discord::features::play::button::GameButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, button, channel_link, dotted, even_rows, facts};
use crate::model::{Game, Phase};
use crate::rules::Side;
use crate::words::say;

/// So many lines fit in a message. Challenges are left out first, and then the games that have been still for longest.
const MAX_CHOICES: usize = 10;

/// Each game comes with the button that does the command there.
pub fn question(
    mut choices: Vec<(&Game, GameButton)>,
    command: &str,
    render: RenderContext,
) -> View {
    choices.sort_by_key(|(game, _)| (game.is_challenge(), Reverse(game.clock.adjusted_at)));
    choices.truncate(MAX_CHOICES);
    // The games then come in the same order each time that the question is asked.
    choices.sort_by_key(|(it, _)| {
        (it.seats.computer().is_some(), Side::BOTH.map(|side| it.person(side)), it.id.0)
    });
    let mut lines = vec![say!(render, "ask-which-game", command)];
    let mut buttons = Vec::new();
    let games: Vec<&Game> = choices.iter().map(|&(game, _)| game).collect();
    for ((number, (game, pick)), text) in (1u8..).zip(choices).zip(distinct_lines(&games, render)) {
        lines.push(say!(render, "ask-which-game-line", number, game = text));
        let label = say!(render, "button-pick", number);
        buttons.push(button(pick.id_as_choice(game.id), label).style(style(pick)));
    }
    View::private(lines.join("\n")).with_rows(even_rows(buttons.into_iter()))
}

/// Red if it ends the game.
fn style(pick: GameButton) -> ButtonStyle {
    use GameButton::{Cancel, Concede, Decline, ResignNow, Stop};
    match pick {
        Cancel | Concede | Decline | ResignNow | Stop => ButtonStyle::Danger,
        _ => ButtonStyle::Primary,
    }
}

/// Games that would read the same each name their channel or thread.
fn distinct_lines(games: &[&Game], render: RenderContext) -> Vec<String> {
    let all: Vec<String> = games.iter().map(|game| line(game, render)).collect();
    let distinct = |(game, own): (&&Game, &String)| {
        let is_repeated = all.iter().filter(|&other| other == own).count() > 1;
        dotted([Some(own.clone()), is_repeated.then(|| channel_link(game.place.channel))])
    };
    games.iter().zip(&all).map(distinct).collect()
}

fn line(game: &Game, render: RenderContext) -> String {
    let render = render.themed(game.theme());
    match game.phase {
        Phase::Challenge { .. } => board::challenge(game, render),
        Phase::Playing(_) => {
            let moves = say!(render, "move-count", count = game.position.played());
            dotted([Some(facts::heading(game, render)), Some(moves), terms::label(game, render)])
        }
        Phase::Over { .. } => {
            let whole = say!(render, "which-match", score = matches::score(game, render));
            dotted([Some(whole), facts::unusual_board(game.variant(), render)])
        }
    }
}
