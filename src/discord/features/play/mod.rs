//! Playing a game: starting it, moving, offers, and every button under its board.

mod button;
mod commands;
mod explain;
mod present;
mod start;
mod views;

pub use button::GameButton;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::boards::{BoardViews, Boards, Target};
use crate::discord::features::Shared;
use crate::discord::features::learn::LearnFeature;
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, Input, RequestContext, Subcommands, Value,
};
use crate::lobby::{Committed, GameSelector, Lobby};
use crate::model::{Action, GameId, OfferKind, Refusal};
use crate::runtime::{RequestError, SearchKind};
use crate::services::reviews::PastGameSelector;
use crate::words::say;
use button::GameClick;
use explain::Explainer;
use present::Presenter;
use start::Starter;

pub const BOARD_VIEWS: BoardViews =
    BoardViews { board: views::board::board, superseded: views::board::superseded };

pub struct PlayFeature {
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
    presenter: Arc<Presenter>,
    starter: Starter,
    /// For Hint, Review and Replay.
    learn: Arc<LearnFeature>,
}

#[async_trait]
impl Feature for PlayFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let own = GameSelector::Own { tic_tac_toe: command.is_tic_tac_toe() };
        let offer = |kind| Action::Offer { kind, revision: None };
        let wants_words = || command.optional("describe", Value::as_bool) == Some(true);
        match command.path[..] {
            [name @ ("start" | "open" | "computer")] => {
                self.starter.start(ctx, commands::game_request(name, command)?).await
            }
            ["drop"] => {
                let column = command.required("column", Value::as_i64)?;
                self.act(ctx, GameSelector::Drop, Action::Drop(column)).await
            }
            ["resign"] => self.act(ctx, own, Action::Resign).await,
            ["draw"] => self.act(ctx, own, offer(OfferKind::Draw)).await,
            ["undo"] => self.act(ctx, own, offer(OfferKind::Undo)).await,
            ["stop"] => self.stop(ctx, command).await,
            ["board"] if wants_words() => self.describe(ctx, own).await,
            ["board"] => match self.presenter.use_buttons_instead(ctx) {
                Some(view) => ctx.send(view).await,
                None => self.repost(ctx, own).await,
            },
            ["hint"] => self.hint(ctx, own).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let click = GameClick::parse(ctx, click).ok_or(Failure::NoHandler)?;
        let id = click.game.id;
        let game = GameSelector::Game(id);
        match click.button {
            GameButton::Rematch if ctx.access.is_forced_private && click.click.is_public => {
                Err(Refusal::BoardWouldBePrivate.into())
            }
            GameButton::TogglePings => self.toggle_pings(ctx, game).await,
            GameButton::Review => self.learn.review(ctx, PastGameSelector::Game(id)).await,
            GameButton::Replay if self.learn.is_double_click(ctx, click.game) => {
                Ok(ctx.reply.defer_update().await?)
            }
            GameButton::Replay => self.learn.replay(ctx, PastGameSelector::Game(id)).await,
            GameButton::More => {
                self.boards.repair(&ctx.reply, click.game, click.click).await?;
                ctx.send(views::prompts::more(id, ctx.private)).await
            }
            GameButton::Describe => self.describe(ctx, game).await,
            GameButton::Repost => self.repost(ctx, game).await,
            GameButton::Hint => self.hint(ctx, game).await,
            GameButton::Resign => self.confirm_resignation(ctx, id).await,
            GameButton::PlayOn => {
                ctx.show(click.click, View::private(say!(ctx.private, "answer-play-on"))).await
            }
            button => {
                let action = button.action().ok_or(Refusal::UnknownButton)?;
                let change = self.lobby.act(ctx.caller, game, action).await?;
                self.presenter.present_click(ctx, change, &click).await
            }
        }
    }

    async fn explain(&self, ctx: &RequestContext, input: &Input<'_>, why: RequestError) -> Handled {
        Explainer { ctx, lobby: &self.lobby, boards: &self.boards }.explain(input, why).await
    }
}

impl PlayFeature {
    pub fn new(shared: &Shared, learn: Arc<LearnFeature>) -> Self {
        let presenter = Arc::new(Presenter::new(shared));
        Self {
            lobby: shared.lobby.clone(),
            boards: shared.boards.clone(),
            starter: Starter::new(shared, presenter.clone()),
            presenter,
            learn,
        }
    }

    /// Applies a typed action, and posts the board anew.
    async fn act(&self, ctx: &RequestContext, game: GameSelector, action: Action) -> Handled {
        if let Some(view) = self.presenter.use_buttons_instead(ctx) {
            return ctx.send(view).await;
        }
        let change = self.lobby.act(ctx.caller, game, action).await?;
        self.presenter.present(ctx, change, Target::New).await
    }

    async fn stop(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        if !ctx.access.member.is_moderator {
            return Err(Refusal::NotModerator.into());
        }
        let player = command.required("player", Value::as_user_id)?.into();
        let change = self.lobby.act(ctx.caller, GameSelector::SeatOf(player), Action::Stop).await?;
        self.presenter.present(ctx, change, Target::New).await
    }

    /// Posts the caller's board again. That also starts the computer's search, if nothing has.
    async fn repost(&self, ctx: &RequestContext, game: GameSelector) -> Handled {
        let game = self.lobby.find(ctx.caller, game).await?;
        if game.side_of(ctx.caller.user).is_none() {
            return Err(Refusal::NotYourGame.into());
        }
        if game.awaits_board() {
            return Err(Refusal::BoardComing.into());
        }
        let unchanged = Committed { game: game.key(), others: Vec::new(), ping: None };
        self.presenter.present(ctx, unchanged, Target::New).await
    }

    async fn describe(&self, ctx: &RequestContext, game: GameSelector) -> Handled {
        let game = self.lobby.find(ctx.caller, game).await?;
        ctx.send(views::describe::describe(&game, ctx.private)).await
    }

    async fn hint(&self, ctx: &RequestContext, game: GameSelector) -> Handled {
        let game = self.lobby.find(ctx.caller, game).await?;
        game.check_hint(ctx.caller.user)?;
        let render = ctx.private.themed(game.theme());
        self.learn.analyze(ctx, SearchKind::Hint, game.position, render).await
    }

    async fn confirm_resignation(&self, ctx: &RequestContext, id: GameId) -> Handled {
        self.lobby.find(ctx.caller, GameSelector::Game(id)).await?.playing_side(ctx.caller.user)?;
        ctx.send(views::prompts::confirm_resignation(id, ctx.private)).await
    }

    async fn toggle_pings(&self, ctx: &RequestContext, game: GameSelector) -> Handled {
        let change = self.lobby.act(ctx.caller, game, Action::TogglePings).await?;
        let game = self.lobby.cached(change.game).ok_or(Refusal::GameOver)?;
        let is_on = game.side_of(ctx.caller.user).is_some_and(|side| game.clock.pings[side]);
        let key = if is_on { "pings-on" } else { "pings-off" };
        ctx.send(View::private(say!(ctx.private, key))).await
    }
}
