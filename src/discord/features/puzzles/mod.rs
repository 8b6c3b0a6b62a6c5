//! Puzzles: rated, by theme, in a streak, from one's own games, and the daily.

mod button;
mod commands;
mod poster;
mod views;

pub use button::PuzzleButton;
pub use poster::{post_daily, remind_of_daily};

use serenity::async_trait;

use super::lessons;
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RecentTaps, RequestContext, Subcommands,
};
use crate::engine::puzzle::{Progress, PuzzleKey};
use crate::model::puzzles::{Day, Selection};
use crate::model::{Refusal, SECOND_TAP};
use crate::services::profiles;
use crate::services::puzzles::{
    DailyResult, PuzzleState, Source, dailies, dealer, judging, mistakes,
};
use views::page::PuzzlePage;

#[derive(Default)]
pub struct PuzzleFeature {
    /// Those that solved a puzzle or dealt the next. Each changes all the buttons under the finger.
    changing_taps: RecentTaps,
}

#[async_trait]
impl Feature for PuzzleFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let view = match command.path[..] {
            ["puzzle"] => match commands::selection(command)? {
                Some(wanted) => ctx.defer_if_slow(true, deal(ctx, wanted, None)).await?,
                None => lessons::open(ctx, None).await?,
            },
            ["daily"] => daily(ctx, dailies::today(ctx.runtime(), ctx.caller), false).await?,
            _ => return Err(Failure::NoHandler),
        };
        ctx.send(view).await
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let opens = click.id.opens;
        let button = click.button(PuzzleButton::parse)?;
        if self.is_second_tap(ctx, click, &button) {
            return Ok(ctx.reply.defer_update().await?);
        }
        let view = match button {
            PuzzleButton::Play(state) => {
                ctx.defer_if_slow(opens, self.judge(ctx, click, state)).await?
            }
            PuzzleButton::GiveUp(state) => {
                ctx.defer_if_slow(opens, self.give_up(ctx, click, state)).await?
            }
            PuzzleButton::Hint(state) => ctx.defer_if_slow(opens, hint(ctx, state)).await?,
            PuzzleButton::Next(wanted) => {
                self.changing_taps.add(ctx, click.message);
                ctx.defer_if_slow(opens, deal(ctx, wanted, None)).await?
            }
            PuzzleButton::Skip(key) => deal(ctx, Selection::Streak, Some(key)).await?,
            PuzzleButton::Solve(day) => daily(ctx, day, false).await?,
            PuzzleButton::SolveNamed(day) => daily(ctx, day, true).await?,
            PuzzleButton::Remind(is_on) => {
                dailies::set_reminder(ctx.runtime(), ctx.caller, is_on).await?;
                views::post::reminder_set(is_on, ctx.private)
            }
            PuzzleButton::Today => {
                daily(ctx, dailies::today(ctx.runtime(), ctx.caller), false).await?
            }
            PuzzleButton::Share(day) => share(ctx, day).await?,
        };
        ctx.show(click, view).await
    }
}

impl PuzzleFeature {
    /// Share also comes under the finger of someone who opens a daily that they have finished.
    fn is_second_tap(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        button: &PuzzleButton,
    ) -> bool {
        let has_just_opened =
            ctx.caller.interaction.created_at() < click.message.created_at() + SECOND_TAP;
        has_just_opened && matches!(button, PuzzleButton::Share(_))
            || self.changing_taps.has(ctx, click.message)
    }

    async fn judge(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        state: PuzzleState,
    ) -> Handled<View> {
        let render = ctx.own_render().await;
        let outcome = judging::judge(ctx.runtime(), ctx.caller.user, &state, click.message).await?;
        let daily = daily_result(ctx, &state).await?;
        if let Some(daily) = &daily {
            dailies::note_solved(ctx.runtime(), ctx.caller, daily).await?;
        }
        if matches!(outcome.progress, Progress::Solved(_)) {
            self.changing_taps.add(ctx, click.message);
        }
        Ok(views::page::outcome(&state, &outcome, daily.as_ref(), render))
    }

    /// Asks before showing a daily's answer, unless that day's result is already decided.
    async fn give_up(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        state: PuzzleState,
    ) -> Handled<View> {
        if !daily_result(ctx, &state).await?.is_some_and(|daily| daily.attempt.is_open()) {
            return self.judge(ctx, click, PuzzleState { shows_answer: true, ..state }).await;
        }
        let outcome = judging::judge(ctx.runtime(), ctx.caller.user, &state, click.message).await?;
        let Progress::ToPlay(_, goal) = outcome.progress else {
            return Err(Refusal::UnknownButton.into());
        };
        Ok(PuzzlePage { state, solver: None, render: ctx.own_render().await }.question(goal))
    }
}

async fn deal(ctx: &RequestContext, wanted: Selection, skip: Option<PuzzleKey>) -> Handled<View> {
    let render = ctx.own_render().await;
    if wanted == Selection::Mine {
        let (position, goal) = mistakes::deal(&ctx.lobby, ctx.caller).await?;
        let state = PuzzleState::new(position, Source::Dealt(wanted));
        return Ok(PuzzlePage { state, solver: None, render }.task(goal, None));
    }
    let (puzzle, solver) = dealer::deal(ctx.runtime(), ctx.caller, wanted, skip).await?;
    Ok(views::page::dealt(puzzle, wanted, &solver, render))
}

async fn hint(ctx: &RequestContext, state: PuzzleState) -> Handled<View> {
    let (goal, marks) = judging::hint(ctx.runtime(), ctx.caller.user, &state).await?;
    Ok(PuzzlePage { state, solver: None, render: ctx.own_render().await }.hint(goal, &marks))
}

async fn share(ctx: &RequestContext, day: Day) -> Handled<View> {
    let result = dailies::result(ctx.runtime(), ctx.caller, day).await?;
    let finished = result.filter(|daily| !daily.attempt.is_open());
    Ok(views::daily::shared(&finished.ok_or(Refusal::NothingToShare)?, &ctx.name, ctx.public))
}

async fn daily(ctx: &RequestContext, day: Day, is_from_post: bool) -> Handled<View> {
    let render = ctx.own_render().await;
    let puzzle = dailies::open(ctx.runtime(), ctx.caller, day, is_from_post).await?;
    if is_from_post {
        profiles::note(ctx.runtime(), ctx.caller, &ctx.name).await;
    }
    let result = dailies::result(ctx.runtime(), ctx.caller, day).await?;
    Ok(views::page::daily(puzzle, result.as_ref(), render))
}

async fn daily_result(ctx: &RequestContext, state: &PuzzleState) -> Handled<Option<DailyResult>> {
    let Some(day) = state.day() else { return Ok(None) };
    Ok(dailies::result(ctx.runtime(), ctx.caller, day).await?)
}
