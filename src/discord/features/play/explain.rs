//! Answering a request that changed no game, and mending a board that may have misled the player.

use super::button::{GameButton, GameClick};
use super::commands;
use super::views::prompts;
use crate::discord::boards::{Boards, Target};
use crate::discord::interaction::{Command, Failure, Handled, Input, RequestContext, Value};
use crate::lobby::Lobby;
use crate::model::{Game, GameKey, Refusal};
use crate::runtime::RequestError;

pub struct Explainer<'a> {
    pub ctx: &'a RequestContext,
    pub lobby: &'a Lobby,
    pub boards: &'a Boards,
}

impl Explainer<'_> {
    pub async fn explain(&self, input: &Input<'_>, why: RequestError) -> Handled {
        match input {
            Input::Command(command) => self.explain_command(command, why).await,
            Input::Click(click) => {
                let click = GameClick::parse(self.ctx, click).ok_or(Failure::NoHandler)?;
                self.explain_click(&click, why).await
            }
        }
    }

    async fn explain_command(&self, command: &Command<'_>, why: RequestError) -> Handled {
        let ctx = self.ctx;
        match (why, command.optional("column", Value::as_i64)) {
            (RequestError::Refused(refusal), _) => self.refuse_command(refusal).await,
            (RequestError::Fault(error), Some(_)) => ctx.explain_unsaved(&error, "move").await,
            (RequestError::Fault(error), None) => ctx.explain_unsaved(&error, "other").await,
            (RequestError::Ambiguous { games, has_own }, Some(column)) => {
                match prompts::which_challenge(&games, column, has_own, ctx.next_render()) {
                    Ok(question) => ctx.send(question).await,
                    Err(refusal) => ctx.refuse(refusal, None).await,
                }
            }
            (RequestError::WhichGame(games), _) => self.ask_which_game(command, &games).await,
            (why, _) => ctx.explain(why).await,
        }
    }

    /// A button reaches only its own channel's games, so those in a thread are listed instead.
    async fn ask_which_game(&self, command: &Command<'_>, games: &[Game]) -> Handled {
        let Self { ctx, .. } = self;
        if games.iter().any(|game| game.place != ctx.caller.place) {
            return ctx.send(prompts::which_thread(games, ctx.private)).await;
        }
        let mut picks = games.iter().map(|game| Ok((game, commands::as_button(command, game)?)));
        let choices: Vec<_> = picks.clone().flatten().collect();
        if choices.is_empty() {
            let refusal = picks.find_map(Result::err);
            return ctx.refuse(refusal.unwrap_or(Refusal::NoGame), None).await;
        }
        ctx.send(prompts::which_game(&choices, &commands::as_typed(command), ctx.next_render()))
            .await
    }

    async fn explain_click(&self, click: &GameClick<'_>, why: RequestError) -> Handled {
        use GameButton::{Current, Pick, Play, Replay, Review};
        let ctx = self.ctx;
        match (why, click.button) {
            (RequestError::Refused(refusal), _) => self.refuse_click(click, refusal).await,
            (why, Current | Review | Replay) => ctx.explain(why).await,
            (RequestError::Fault(error), Play { .. } | Pick(_)) => {
                ctx.explain_unsaved(&error, "move").await
            }
            (RequestError::Fault(error), _) => ctx.explain_unsaved(&error, "other").await,
            (why, _) => ctx.explain(why).await,
        }
    }

    /// If the refusal is about the board, that is also brought up to date, or posted again.
    async fn refuse_command(&self, refusal: Refusal) -> Handled {
        use Refusal::{AlreadyPlaying, ColumnFull, GameOver, NotYourTurn};
        self.refuse(refusal, None).await?;
        let is_about_board =
            matches!(refusal, AlreadyPlaying(_) | ColumnFull | GameOver | NotYourTurn);
        if is_about_board
            && !self.ctx.access.is_forced_private
            && let Some(game) = self.lobby.cached_for(self.ctx.caller)
        {
            self.boards.show(&self.ctx.reply, game, Target::Current, None).await?;
        }
        Ok(())
    }

    /// Mends the clicked board, and links to the current one if the player was behind.
    async fn refuse_click(&self, click: &GameClick<'_>, refusal: Refusal) -> Handled {
        // After a placeholder, the token edits that and no longer the clicked board.
        if click.is_on_board()
            && self.ctx.reply.is_unanswered()
            && refusal != Refusal::UnknownButton
        {
            self.boards.repair(&self.ctx.reply, click.game, click.click).await?;
        }
        let is_behind =
            matches!(refusal, Refusal::Stale | Refusal::GameOver | Refusal::OfferLapsed);
        self.refuse(refusal, is_behind.then_some(click.game)).await
    }

    /// Links to the game that the refusal names, or else to `game`.
    async fn refuse(&self, refusal: Refusal, game: Option<GameKey>) -> Handled {
        let key = match refusal {
            Refusal::AlreadyPlaying(id) => {
                Some(GameKey { channel: self.ctx.caller.place.channel, id })
            }
            _ => game,
        };
        self.ctx.refuse(refusal, key.and_then(|key| self.lobby.cached(key)).as_ref()).await
    }
}
