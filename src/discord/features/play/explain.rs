//! Answering a request that changed no game, and mending a board that may have misled the player.

use super::button::{GameButton, GameClick};
use super::new_game::NewGame;
use super::typed::{self, Typed};
use super::views::which_game;
use crate::discord::boards::{Boards, Target};
use crate::discord::interaction::{Command, Failure, Handled, Input, RequestContext};
use crate::discord::render::with_ttt_commands;
use crate::model::{Game, GameKey, Refusal};
use crate::runtime::RequestError;

pub struct Explainer<'a> {
    ctx: &'a RequestContext,
    boards: &'a Boards,
    is_tic_tac_toe: bool,
}

impl<'a> Explainer<'a> {
    pub fn new(ctx: &'a RequestContext, boards: &'a Boards, input: &Input<'_>) -> Self {
        let is_tic_tac_toe = match input {
            Input::Command(command) => command.is_tic_tac_toe(),
            Input::Click(click) => GameClick::parse(ctx, click)
                .and_then(|click| ctx.lobby.cached(click.game))
                .is_some_and(|game| !game.variant().pieces_fall()),
        };
        Self { ctx, boards, is_tic_tac_toe }
    }

    pub async fn explain(&self, input: &Input<'_>, why: RequestError) -> Handled {
        let click = match input {
            Input::Command(command) => return self.explain_command(command, why).await,
            Input::Click(click) => click,
        };
        let Some((id, _)) = click.id.game() else { return self.explain_typed(why, "other").await };
        if matches!(why, RequestError::Refused(Refusal::UnknownButton)) {
            let game = self.ctx.lobby.find(self.ctx.caller, id).await.ok();
            return self.ctx.refuse_button(click, game.as_ref()).await;
        }
        self.explain_click(&GameClick::parse(self.ctx, click).ok_or(Failure::NoHandler)?, why).await
    }

    async fn explain_command(&self, command: &Command<'_>, why: RequestError) -> Handled {
        match why {
            RequestError::WhichGame(games) => self.ask_which_game(command, &games).await,
            why if command.path == ["drop"] => self.explain_typed(why, "move").await,
            why => self.explain_typed(why, "other").await,
        }
    }

    /// For a command, or a button that stands for one. `what` names it if it was not saved.
    async fn explain_typed(&self, why: RequestError, what: &str) -> Handled {
        let Self { ctx, .. } = self;
        match why {
            RequestError::Refused(refusal @ Refusal::AlreadyPlaying(id)) => {
                let game = GameKey { channel: ctx.caller.place.channel, id };
                self.refuse_command(refusal, game, true).await
            }
            RequestError::Refused(refusal) => self.refuse(refusal, None).await,
            RequestError::RefusedIn { refusal, game, needs_link } => {
                self.refuse_command(refusal, game, needs_link).await
            }
            RequestError::Fault(error) => ctx.explain_unsaved(&error, what).await,
            why => ctx.explain(why).await,
        }
    }

    /// Offers the games in which the command makes sense. If there are none, it says why.
    async fn ask_which_game(&self, command: &Command<'_>, games: &[Game]) -> Handled {
        let Self { ctx, .. } = self;
        let typed = Typed::parse(command).ok_or(Failure::NoHandler)?;
        let mut picks =
            games.iter().map(|game| Ok((game, typed.as_button(game, ctx.caller.user)?)));
        let choices: Vec<_> = picks.clone().flatten().collect();
        if choices.is_empty() {
            let refusal = picks.find_map(Result::err);
            return self.refuse(refusal.unwrap_or(Refusal::NoGame), None).await;
        }
        let text = typed::as_text(command);
        ctx.send(which_game::question(choices, &text, ctx.next_render())).await
    }

    async fn explain_click(&self, click: &GameClick<'_>, why: RequestError) -> Handled {
        use GameButton::{Current, Play, Replay, Review};
        let ctx = self.ctx;
        match (why, click.button) {
            (RequestError::Refused(refusal), _) => self.refuse_click(click, refusal).await,
            (why, Current | Review | Replay) => ctx.explain(why).await,
            (RequestError::Fault(error), Play { .. }) => ctx.explain_unsaved(&error, "move").await,
            (RequestError::Fault(error), _) => ctx.explain_unsaved(&error, "other").await,
            (why, _) => ctx.explain(why).await,
        }
    }

    /// If the refusal is about the board, that is also brought up to date, or posted again.
    async fn refuse_command(&self, refusal: Refusal, game: GameKey, needs_link: bool) -> Handled {
        use Refusal::{AlreadyPlaying, BetweenGames, ColumnFull, GameOver, NotYourTurn};
        let Self { ctx, .. } = self;
        self.refuse(refusal, needs_link.then_some(game)).await?;
        let is_about_board = matches!(
            refusal,
            AlreadyPlaying(_) | BetweenGames | ColumnFull | GameOver | NotYourTurn
        );
        let is_here = game.channel == ctx.caller.place.channel && !ctx.access.is_forced_private;
        let has_board = ctx.lobby.cached(game).is_some_and(|game| !game.awaits_board());
        if is_about_board && is_here && has_board {
            self.boards.show(&ctx.reply, game, Target::Current, None).await?;
        }
        Ok(())
    }

    /// Mends the clicked board, and links to the current one if the player was behind.
    async fn refuse_click(&self, click: &GameClick<'_>, refusal: Refusal) -> Handled {
        // After a placeholder, the token edits that and no longer the clicked board. A crowd's
        // late votes would all wait for the board, and then use up the channel's follow-ups.
        let is_crowds = self
            .ctx
            .lobby
            .cached(click.game)
            .is_some_and(|game| game.has_team() && game.message == Some(click.click.message));
        if click.is_on_board() && self.ctx.reply.is_unanswered() && !is_crowds {
            self.boards.repair(&self.ctx.reply, click.game, click.click).await?;
        }
        let is_behind = matches!(
            refusal,
            Refusal::Stale | Refusal::BetweenGames | Refusal::GameOver | Refusal::OfferLapsed
        );
        self.refuse(refusal, is_behind.then_some(click.game)).await
    }

    /// Links to the game that the refusal names, or else to `game`.
    async fn refuse(&self, refusal: Refusal, game: Option<GameKey>) -> Handled {
        let key = match refusal {
            Refusal::AlreadyPlaying(id) | Refusal::AlreadyTogether(id) => {
                Some(GameKey { channel: self.ctx.caller.place.channel, id })
            }
            _ => game,
        };
        let game = key.and_then(|key| self.ctx.lobby.cached(key));
        let is_ttt = game.as_ref().map_or(self.is_tic_tac_toe, |it| !it.variant().pieces_fall());
        let reason = self.ctx.reason(refusal);
        let reason = if is_ttt { with_ttt_commands(reason) } else { reason };
        let offer = (refusal == Refusal::NotYourGame).then(|| NewGame::buttons(self.ctx.private));
        let view = self.ctx.refusal(reason, game.as_ref());
        self.ctx.send(view.with_row(offer.into_iter().flatten())).await
    }
}
