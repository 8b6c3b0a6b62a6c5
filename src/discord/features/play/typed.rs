//! The commands that are about one game: `drop`, `resign`, `draw`, `undo`, `hint`, `board` and `stop`.

use super::button::GameButton;
use super::present::would_be_hidden;
use super::selected::SelectedGame;
use super::together;
use super::views::prompts;
use crate::discord::interaction::{Command, Handled, Value};
use crate::model::{Action, Game, OfferKind, Refusal, UserId, move_in_column};
use crate::services::selector::Intent;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Drop(i64),
    Resign,
    Offer(OfferKind),
    Hint,
    Board,
    Describe,
    Stop,
}

#[derive(Clone, Copy)]
pub struct Typed {
    pub verb: Verb,
    is_tic_tac_toe: bool,
}

impl Typed {
    /// Returns `None` for any other command.
    pub fn parse(command: &Command<'_>) -> Option<Self> {
        let verb = match command.path[..] {
            ["drop"] => Verb::Drop(command.optional("column", Value::as_i64)?),
            ["resign"] => Verb::Resign,
            ["draw"] => Verb::Offer(OfferKind::Draw),
            ["undo"] => Verb::Offer(OfferKind::Undo),
            ["hint"] => Verb::Hint,
            ["board"] if command.optional("describe", Value::as_bool) == Some(true) => {
                Verb::Describe
            }
            ["board"] => Verb::Board,
            ["stop"] => Verb::Stop,
            _ => return None,
        };
        Some(Self { verb, is_tic_tac_toe: command.is_tic_tac_toe() })
    }

    pub fn intent(self) -> Intent {
        match self.verb {
            Verb::Hint | Verb::Board | Verb::Describe => Intent::Look,
            Verb::Drop(_) => Intent::Move,
            Verb::Resign | Verb::Offer(_) | Verb::Stop => Intent::Settle,
        }
    }

    /// A `/ttt` command leaves Connect Four alone, and tic-tac-toe has no columns.
    pub fn check_kind(self, game: &Game) -> Result<(), Refusal> {
        match (game.variant().pieces_fall(), self.verb) {
            (true, _) if self.is_tic_tac_toe && game.has_deadline() => Err(Refusal::NotTicTacToe),
            (false, Verb::Drop(_)) if game.has_deadline() => Err(Refusal::NoColumns),
            _ => Ok(()),
        }
    }

    /// Carries the command out in the game that it means.
    pub async fn run(self, selected: &SelectedGame<'_>, game: &Game) -> Handled {
        let ctx = selected.ctx;
        let action = match self.verb {
            Verb::Hint => return selected.hint().await,
            Verb::Describe => return selected.describe().await,
            Verb::Stop => Action::Stop,
            _ if would_be_hidden(ctx, game) => {
                return ctx
                    .send(prompts::board_stays(game, "answer-use-buttons", ctx.private))
                    .await;
            }
            Verb::Board => return selected.show_board().await,
            Verb::Drop(column) if ctx.lobby.takes_votes(game.key(), ctx.caller.user) => {
                return together::vote_by_command(ctx, game, column).await;
            }
            Verb::Drop(column) => Action::Drop(column),
            Verb::Offer(kind) => Action::Offer { kind, revision: None },
            Verb::Resign => {
                resignation(game, selected.caller.user).action().unwrap_or(Action::Resign)
            }
        };
        selected.act(action).await
    }

    /// The button that does the same in one game, or why the command makes no sense there.
    pub fn as_button(self, game: &Game, user: UserId) -> Result<GameButton, Refusal> {
        self.check_kind(game)?;
        let revision = game.revision;
        Ok(match self.verb {
            Verb::Resign => resignation(game, user),
            Verb::Board => GameButton::Current,
            Verb::Describe => GameButton::Describe,
            _ if !game.is_live() => return Err(Refusal::BetweenGames),
            Verb::Drop(column) => {
                GameButton::Play { choice: move_in_column(game.variant(), column)?, revision }
            }
            Verb::Stop => GameButton::Stop,
            _ if game.has_team() => return Err(Refusal::OnlyVotes),
            _ if game.is_challenge() => return Err(Refusal::NotAccepted),
            Verb::Offer(kind) => GameButton::Offer { kind, revision },
            Verb::Hint if game.seats.computer().is_none() => {
                return Err(Refusal::HintAgainstPerson);
            }
            Verb::Hint => GameButton::Hint,
        })
    }
}

/// Such as `/c4 drop 3`.
pub fn as_text(command: &Command<'_>) -> String {
    let name = if command.is_tic_tac_toe() { "ttt" } else { "c4" };
    let column = command.optional("column", Value::as_i64).map(|n| format!(" {n}"));
    format!("/{name} {}{}", command.path.join(" "), column.unwrap_or_default())
}

/// Each has its own button, so that a late press cannot give up what the game has become since.
fn resignation(game: &Game, user: UserId) -> GameButton {
    match game.is_challenge() {
        true if game.participant(user).is_invited() => GameButton::Decline,
        true => GameButton::Cancel,
        false if game.break_until().is_some() => GameButton::Concede,
        false => GameButton::ResignNow,
    }
}
