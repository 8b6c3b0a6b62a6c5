//! Getting better: reviews, replays, analyses, practice games and puzzles.

mod button;
mod commands;
mod views;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, HasCommands, Input, RequestContext, Subcommands,
};
use crate::discord::render::RenderContext;
use crate::engine::puzzle::Difficulty;
use crate::model::{Game, Theme};
use crate::picture;
use crate::rules::Position;
use crate::runtime::{RequestError, SearchKind, Workers};
use crate::services::puzzles::{PuzzleState, Puzzles};
use crate::services::reviews::{PastGame, PastGameSelector, Practice, Reviews};
use crate::services::settings::SettingsService;
use button::LearnButton;

pub struct LearnFeature {
    reviews: Reviews,
    puzzles: Puzzles,
    settings: SettingsService,
    workers: Arc<Workers>,
}

#[async_trait]
impl Feature for LearnFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["analyze"] => {
                let position = commands::position(command)?;
                self.analyze(ctx, SearchKind::Analysis, position, self.own_render(ctx).await).await
            }
            ["review"] => self.review(ctx, commands::past_game(command)).await,
            ["replay"] => self.replay(ctx, commands::past_game(command)).await,
            ["puzzle"] => ctx.send(self.deal(ctx, commands::difficulty(command)?).await?).await,
            ["daily"] => self.daily(ctx).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LearnButton::parse)? {
            LearnButton::Step(count, game) | LearnButton::Jump(count, game) => {
                ctx.defer_if_slow(click.id.opens, self.step(ctx, count, game)).await?
            }
            LearnButton::Practice(practice) => {
                ctx.defer_if_slow(click.id.opens, self.practise(ctx, practice)).await?
            }
            LearnButton::Hint(position) => {
                let render = self.own_render(ctx).await;
                return self.analyze(ctx, SearchKind::Hint, position, render).await;
            }
            LearnButton::Puzzle(state) => {
                ctx.defer_if_slow(click.id.opens, self.judge(ctx, state)).await?
            }
            LearnButton::GiveUp(state) => {
                ctx.defer_if_slow(click.id.opens, self.give_up(ctx, state)).await?
            }
            LearnButton::NextPuzzle(difficulty) => self.deal(ctx, difficulty).await?,
            LearnButton::Share(day) => {
                let result = self.puzzles.finished_daily(ctx.caller.user, day).await?;
                let all_have_commands = ctx.access.has_commands == HasCommands::Everyone;
                views::daily::shared(&result, &ctx.name, all_have_commands, ctx.public)
            }
        };
        ctx.show(click, view).await
    }

    /// `/c4 analyze` can write to a live game, to mark it as aided.
    async fn explain(&self, ctx: &RequestContext, input: &Input<'_>, why: RequestError) -> Handled {
        match (input, why) {
            (Input::Command(command), RequestError::Fault(error))
                if command.path == ["analyze"] =>
            {
                ctx.explain_unsaved(&error, "other").await
            }
            (_, why) => ctx.explain(why).await,
        }
    }
}

impl LearnFeature {
    pub fn new(shared: &Shared) -> Self {
        let Shared { runtime, lobby, events, .. } = shared;
        Self {
            reviews: Reviews::new(runtime, lobby.clone()),
            puzzles: Puzzles::new(runtime),
            settings: SettingsService::new(runtime, lobby.clone(), events.clone()),
            workers: runtime.workers.clone(),
        }
    }

    /// Shows privately how each move turns out. It defers first, since that can take seconds.
    pub async fn analyze(
        &self,
        ctx: &RequestContext,
        kind: SearchKind,
        position: Position,
        render: RenderContext,
    ) -> Handled {
        let slot = self.workers.reserve(ctx.caller.user)?;
        ctx.reply.defer(true).await?;
        let forecast = self.reviews.forecast(ctx.caller.user, slot, kind, position.clone()).await?;
        ctx.send(views::analysis::forecast(&position, &forecast, render)).await
    }

    /// Shows privately where a game turned.
    pub async fn review(&self, ctx: &RequestContext, selector: PastGameSelector) -> Handled {
        let place = self.workers.reserve_file(ctx.caller.user)?;
        let render = self.own_render(ctx).await;
        ctx.reply.defer(true).await?;
        let PastGame { position, game } = self.reviews.past_game(ctx.caller, selector).await?;
        let review = self.reviews.review(ctx.caller.user, position).await?;
        let copy = review.clone();
        let chart = ctx.draw(&self.workers, place, move || picture::chart(&copy)).await;
        let view = |chart| views::review::summary(&review, game.as_ref(), chart, render);
        ctx.send_with_file(chart, view).await
    }

    /// Posts a game as a GIF. With no permission for that, it gives the caller the moves.
    pub async fn replay(&self, ctx: &RequestContext, selector: PastGameSelector) -> Handled {
        let place = self.workers.reserve_file(ctx.caller.user)?;
        let own_theme = self.settings.private_theme(ctx.caller.user);
        let (past, own_theme) =
            tokio::join!(self.reviews.past_game(ctx.caller, selector), own_theme);
        let past = past?;
        let has_shapes = own_theme == Theme::Shapes;
        let theme = past.game.as_ref().filter(|_| !has_shapes).map_or(own_theme, Game::theme);
        if ctx.access.upload_limit.is_some() {
            ctx.reply.defer(false).await?;
        }
        let position = past.position.clone();
        let gif = ctx.draw(&self.workers, place, move || picture::replay(&position)).await;
        let private = ctx.next_render().themed(theme);
        ctx.send_with_file(gif, |gif| match gif {
            Ok(gif) => views::replay::with_gif(&past, gif, ctx.public.themed(theme)),
            Err(why) => views::replay::without_gif(&past, why, private),
        })
        .await
    }

    /// A review after `count` moves. Only now are that position's other columns scored.
    async fn step(&self, ctx: &RequestContext, count: u8, game: Position) -> Handled<View> {
        let render = self.own_render(ctx).await;
        let position = game.rewound((game.played() - count).into());
        let review = self.reviews.review(ctx.caller.user, game).await?;
        let forecast = self.reviews.forecast_step(ctx.caller.user, position.clone()).await?;
        Ok(views::review::step(&review, &position, &forecast, render))
    }

    async fn practise(&self, ctx: &RequestContext, mut practice: Practice) -> Handled<View> {
        let render = self.own_render(ctx).await;
        self.reviews.play_practice_reply(&mut practice, ctx.caller.user).await?;
        Ok(views::practice::board(&practice, render))
    }

    async fn deal(&self, ctx: &RequestContext, wanted: Difficulty) -> Handled<View> {
        let render = self.own_render(ctx).await;
        Ok(views::puzzle::dealt(self.puzzles.deal(ctx.caller, wanted).await?, wanted, render))
    }

    async fn judge(&self, ctx: &RequestContext, state: PuzzleState) -> Handled<View> {
        let render = self.own_render(ctx).await;
        let outcome = self.puzzles.judge(ctx.caller.user, &state).await?;
        Ok(views::puzzle::outcome(&state, &outcome, render))
    }

    /// Asks before showing a daily's answer, unless that day's result is already decided.
    async fn give_up(&self, ctx: &RequestContext, state: PuzzleState) -> Handled<View> {
        let render = self.own_render(ctx).await;
        let outcome = self.puzzles.judge(ctx.caller.user, &state).await?;
        match views::puzzle::confirm_giving_up(&state, &outcome, render) {
            Some(question) => Ok(question),
            None => self.judge(ctx, PuzzleState { shows_answer: true, ..state }).await,
        }
    }

    async fn daily(&self, ctx: &RequestContext) -> Handled {
        let render = self.own_render(ctx).await;
        let (puzzle, result) = self.puzzles.open_daily(ctx.caller.user).await?;
        ctx.send(views::puzzle::daily(puzzle, &result, render)).await
    }

    /// A board that only the caller sees has the pieces that they prefer.
    async fn own_render(&self, ctx: &RequestContext) -> RenderContext {
        ctx.private.themed(self.settings.private_theme(ctx.caller.user).await)
    }
}
