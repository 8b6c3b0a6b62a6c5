//! Answering a request that changed no game, and mending a board that may have misled the player.

use std::sync::Arc;

use super::button::{GameButton, GameClick};
use super::views::prompts;
use crate::discord::boards::{Boards, Target};
use crate::discord::features::Shared;
use crate::discord::interaction::{Command, Failure, Handled, Input, RequestContext, Value};
use crate::lobby::Lobby;
use crate::model::{GameKey, Refusal};
use crate::runtime::RequestError;

pub struct Explainer {
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
}

impl Explainer {
    pub fn new(shared: &Shared) -> Self {
        Self { lobby: shared.lobby.clone(), boards: shared.boards.clone() }
    }

    pub async fn explain(
        &self,
        ctx: &RequestContext,
        input: &Input<'_>,
        error: RequestError,
    ) -> Handled {
        match input {
            Input::Command(command) => self.explain_command(ctx, command, error).await,
            Input::Click(click) => {
                let click = GameClick::parse(ctx, click).ok_or(Failure::NoHandler)?;
                self.explain_click(ctx, &click, error).await
            }
        }
    }

    async fn explain_command(
        &self,
        ctx: &RequestContext,
        command: &Command<'_>,
        error: RequestError,
    ) -> Handled {
        match (error, command.optional("column", Value::as_i64)) {
            (RequestError::Refused(refusal), _) => self.refuse_command(ctx, refusal).await,
            (RequestError::Fault(error), Some(_)) => ctx.explain_unsaved(&error, "move").await,
            (RequestError::Fault(error), None) => ctx.explain_unsaved(&error, "other").await,
            (RequestError::Ambiguous { games, has_own }, Some(column)) => {
                match prompts::which_challenge(&games, column, has_own, ctx.next_render()) {
                    Ok(question) => ctx.send(question).await,
                    Err(refusal) => ctx.refuse(refusal, None).await,
                }
            }
            (error, _) => ctx.explain(error).await,
        }
    }

    async fn explain_click(
        &self,
        ctx: &RequestContext,
        click: &GameClick<'_>,
        error: RequestError,
    ) -> Handled {
        use GameButton::{Pick, Play, Replay, Review};
        match (error, click.button) {
            (RequestError::Refused(refusal), _) => self.refuse_click(ctx, click, refusal).await,
            (error, Review | Replay) => ctx.explain(error).await,
            (RequestError::Fault(error), Play { .. } | Pick(_)) => {
                ctx.explain_unsaved(&error, "move").await
            }
            (RequestError::Fault(error), _) => ctx.explain_unsaved(&error, "other").await,
            (error, _) => ctx.explain(error).await,
        }
    }

    /// If the refusal is about the board, that is also brought up to date, or posted again.
    async fn refuse_command(&self, ctx: &RequestContext, refusal: Refusal) -> Handled {
        use Refusal::{AlreadyPlaying, ColumnFull, GameOver, NotYourTurn, StarterMovesFirst};
        self.refuse(ctx, refusal, None).await?;
        let is_about_board = matches!(
            refusal,
            AlreadyPlaying(_) | ColumnFull | GameOver | NotYourTurn | StarterMovesFirst
        );
        if is_about_board
            && !ctx.access.is_forced_private
            && let Some(game) = self.lobby.cached_for(ctx.caller)
        {
            self.boards.show(&ctx.reply, game, Target::Current, None).await?;
        }
        Ok(())
    }

    /// Mends the clicked board, and links to the current one if the player was behind.
    async fn refuse_click(
        &self,
        ctx: &RequestContext,
        click: &GameClick<'_>,
        refusal: Refusal,
    ) -> Handled {
        // After a placeholder, the token edits that and no longer the clicked board.
        if click.is_on_board() && ctx.reply.is_unanswered() && refusal != Refusal::UnknownButton {
            self.boards.repair(&ctx.reply, click.game, click.click).await?;
        }
        let is_behind =
            matches!(refusal, Refusal::Stale | Refusal::GameOver | Refusal::OfferLapsed);
        self.refuse(ctx, refusal, is_behind.then_some(click.game)).await
    }

    /// Links to the game that the refusal names, or else to `game`.
    async fn refuse(
        &self,
        ctx: &RequestContext,
        refusal: Refusal,
        game: Option<GameKey>,
    ) -> Handled {
        let key = match refusal {
            Refusal::AlreadyPlaying(id) => Some(GameKey { channel: ctx.caller.place.channel, id }),
            _ => game,
        };
        ctx.refuse(refusal, key.and_then(|key| self.lobby.cached(key)).as_ref()).await
    }
}
