//! Puzzles: rated, by theme, in a streak, from one's own games, and the daily.

mod button;
mod commands;
mod poster;
mod views;

pub use poster::post_daily;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::features::learn::LearnFeature;
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::engine::puzzle::{Progress, PuzzleKey};
use crate::model::puzzles::{Day, Selection};
use crate::model::{Refusal, Setting};
use crate::services::puzzles::{
    Dailies, DailyResult, Dealer, Judging, Mistakes, PuzzleState, Source,
};
use crate::services::settings::SettingsService;
use button::PuzzleButton;
use views::page::PuzzlePage;

pub struct PuzzleFeature {
    dealer: Dealer,
    mistakes: Mistakes,
    judging: Judging,
    dailies: Dailies,
    settings: SettingsService,
    /// For the caller's pieces.
    learn: Arc<LearnFeature>,
}

#[async_trait]
impl Feature for PuzzleFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let view = match command.path[..] {
            ["puzzle"] => {
                ctx.defer_if_slow(true, self.deal(ctx, commands::selection(command)?, None)).await?
            }
            ["daily"] => self.daily(ctx, self.dailies.today(ctx.caller)).await?,
            ["admin", "daily"] => self.set_daily_post(ctx, command).await?,
            _ => return Err(Failure::NoHandler),
        };
        ctx.send(view).await
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let opens = click.id.opens;
        let view = match click.button(PuzzleButton::parse)? {
            PuzzleButton::Play(state) => {
                ctx.defer_if_slow(opens, self.judge(ctx, click, state)).await?
            }
            PuzzleButton::GiveUp(state) => {
                ctx.defer_if_slow(opens, self.give_up(ctx, click, state)).await?
            }
            PuzzleButton::Next(wanted) => {
                ctx.defer_if_slow(opens, self.deal(ctx, wanted, None)).await?
            }
            PuzzleButton::Skip(key) => self.deal(ctx, Selection::Streak, Some(key)).await?,
            PuzzleButton::Solve(day) => self.daily(ctx, day).await?,
            PuzzleButton::Share(day) => {
                let result = self.dailies.result(ctx.caller, day).await?;
                let result = result.filter(|it| !it.is_open()).ok_or(Refusal::NothingToShare)?;
                views::daily::shared(&result, &ctx.name, ctx.public)
            }
        };
        ctx.show(click, view).await
    }
}

impl PuzzleFeature {
    pub fn new(shared: &Shared, learn: Arc<LearnFeature>) -> Self {
        let Shared { runtime, lobby, .. } = shared;
        Self {
            dealer: Dealer::new(runtime),
            mistakes: Mistakes::new(runtime, lobby.clone()),
            judging: Judging::new(runtime),
            dailies: Dailies::new(runtime),
            settings: SettingsService::new(runtime, lobby.clone()),
            learn,
        }
    }

    async fn deal(
        &self,
        ctx: &RequestContext,
        wanted: Selection,
        skip: Option<PuzzleKey>,
    ) -> Handled<View> {
        let render = self.learn.own_render(ctx).await;
        if wanted == Selection::Mine {
            let (position, goal) = self.mistakes.deal(ctx.caller).await?;
            let state = PuzzleState::new(position, Source::Dealt(wanted));
            return Ok(PuzzlePage { state, solver: None, render }.task(goal, None));
        }
        let (puzzle, solver) = self.dealer.deal(ctx.caller, wanted, skip).await?;
        Ok(views::page::dealt(puzzle, wanted, &solver, render))
    }

    async fn judge(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        state: PuzzleState,
    ) -> Handled<View> {
        let render = self.learn.own_render(ctx).await;
        let outcome = self.judging.judge(ctx.caller.user, &state, click.message).await?;
        let daily = self.daily_result(ctx, &state).await?;
        Ok(views::page::outcome(&state, &outcome, daily.as_ref(), render))
    }

    /// Asks before showing a daily's answer, unless that day's result is already decided.
    async fn give_up(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        state: PuzzleState,
    ) -> Handled<View> {
        if !self.daily_result(ctx, &state).await?.is_some_and(|daily| daily.is_open()) {
            return self.judge(ctx, click, PuzzleState { shows_answer: true, ..state }).await;
        }
        let outcome = self.judging.judge(ctx.caller.user, &state, click.message).await?;
        let Progress::ToPlay(_, goal) = outcome.progress else {
            return Err(Refusal::UnknownButton.into());
        };
        Ok(PuzzlePage { state, solver: None, render: self.learn.own_render(ctx).await }
            .question(goal))
    }

    async fn daily(&self, ctx: &RequestContext, day: Day) -> Handled<View> {
        let render = self.learn.own_render(ctx).await;
        let puzzle = self.dailies.open(ctx.caller, day).await?;
        let result = self.dailies.result(ctx.caller, day).await?;
        Ok(views::page::daily(puzzle, result.as_ref(), render))
    }

    async fn daily_result(
        &self,
        ctx: &RequestContext,
        state: &PuzzleState,
    ) -> Handled<Option<DailyResult>> {
        let Some(day) = state.day() else { return Ok(None) };
        Ok(self.dailies.result(ctx.caller, day).await?)
    }

    async fn set_daily_post(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled<View> {
        let here = ctx.caller.place.channel;
        let post = commands::daily_post(command, ctx);
        let settings = self.settings.change(ctx.caller, Setting::Daily(post)).await?;
        let may_post = post.is_some_and(|post| post.channel == here) && ctx.access.may_post.is_ok();
        let now = ctx.caller.interaction.created_at();
        Ok(views::daily::saved(&settings, now, may_post, ctx.private))
    }
}
