//! Puzzles: rated, by theme, in a streak, from one's own games, and the daily.

mod button;
mod commands;
mod poster;
mod views;

pub use poster::post_daily;

use serenity::async_trait;

use crate::discord::features::{Shared, learn};
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::engine::puzzle::{Progress, PuzzleKey};
use crate::lobby::Lobby;
use crate::model::puzzles::{Day, Selection};
use crate::model::{Refusal, Setting};
use crate::runtime::Runtime;
use crate::services::puzzles::{
    DailyResult, PuzzleState, Source, dailies, dealer, judging, mistakes,
};
use crate::services::settings;
use button::PuzzleButton;
use views::page::PuzzlePage;

pub struct PuzzleFeature {
    pub shared: Shared,
}

#[async_trait]
impl Feature for PuzzleFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let Shared { runtime, lobby, .. } = &self.shared;
        let view = match command.path[..] {
            ["puzzle"] => {
                ctx.defer_if_slow(true, deal(lobby, ctx, commands::selection(command)?, None))
                    .await?
            }
            ["daily"] => daily(runtime, ctx, dailies::today(runtime, ctx.caller)).await?,
            ["admin", "daily"] => set_daily_post(runtime, ctx, command).await?,
            _ => return Err(Failure::NoHandler),
        };
        ctx.send(view).await
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let Shared { runtime, lobby, .. } = &self.shared;
        let opens = click.id.opens;
        let view = match click.button(PuzzleButton::parse)? {
            PuzzleButton::Play(state) => {
                ctx.defer_if_slow(opens, judge(runtime, ctx, click, state)).await?
            }
            PuzzleButton::GiveUp(state) => {
                ctx.defer_if_slow(opens, give_up(runtime, ctx, click, state)).await?
            }
            PuzzleButton::Next(wanted) => {
                ctx.defer_if_slow(opens, deal(lobby, ctx, wanted, None)).await?
            }
            PuzzleButton::Skip(key) => deal(lobby, ctx, Selection::Streak, Some(key)).await?,
            PuzzleButton::Solve(day) => daily(runtime, ctx, day).await?,
            PuzzleButton::Share(day) => {
                let result = dailies::result(runtime, ctx.caller, day).await?;
                let result = result.filter(|it| !it.is_open()).ok_or(Refusal::NothingToShare)?;
                views::daily::shared(&result, &ctx.name, ctx.public)
            }
        };
        ctx.show(click, view).await
    }
}

async fn deal(
    lobby: &Lobby,
    ctx: &RequestContext,
    wanted: Selection,
    skip: Option<PuzzleKey>,
) -> Handled<View> {
    let render = learn::own_render(&lobby.runtime, ctx).await;
    if wanted == Selection::Mine {
        let (position, goal) = mistakes::deal(lobby, ctx.caller).await?;
        let state = PuzzleState::new(position, Source::Dealt(wanted));
        return Ok(PuzzlePage { state, solver: None, render }.task(goal, None));
    }
    let (puzzle, solver) = dealer::deal(&lobby.runtime, ctx.caller, wanted, skip).await?;
    Ok(views::page::dealt(puzzle, wanted, &solver, render))
}

async fn judge(
    runtime: &Runtime,
    ctx: &RequestContext,
    click: &Click<'_>,
    state: PuzzleState,
) -> Handled<View> {
    let render = learn::own_render(runtime, ctx).await;
    let outcome = judging::judge(runtime, ctx.caller.user, &state, click.message).await?;
    let daily = daily_result(runtime, ctx, &state).await?;
    Ok(views::page::outcome(&state, &outcome, daily.as_ref(), render))
}

/// Asks before showing a daily's answer, unless that day's result is already decided.
async fn give_up(
    runtime: &Runtime,
    ctx: &RequestContext,
    click: &Click<'_>,
    state: PuzzleState,
) -> Handled<View> {
    if !daily_result(runtime, ctx, &state).await?.is_some_and(|daily| daily.is_open()) {
        return judge(runtime, ctx, click, PuzzleState { shows_answer: true, ..state }).await;
    }
    let outcome = judging::judge(runtime, ctx.caller.user, &state, click.message).await?;
    let Progress::ToPlay(_, goal) = outcome.progress else {
        return Err(Refusal::UnknownButton.into());
    };
    let render = learn::own_render(runtime, ctx).await;
    Ok(PuzzlePage { state, solver: None, render }.question(goal))
}

async fn daily(runtime: &Runtime, ctx: &RequestContext, day: Day) -> Handled<View> {
    let render = learn::own_render(runtime, ctx).await;
    let puzzle = dailies::open(runtime, ctx.caller, day).await?;
    let result = dailies::result(runtime, ctx.caller, day).await?;
    Ok(views::page::daily(puzzle, result.as_ref(), render))
}

async fn daily_result(
    runtime: &Runtime,
    ctx: &RequestContext,
    state: &PuzzleState,
) -> Handled<Option<DailyResult>> {
    let Some(day) = state.day() else { return Ok(None) };
    Ok(dailies::result(runtime, ctx.caller, day).await?)
}

async fn set_daily_post(
    runtime: &Runtime,
    ctx: &RequestContext,
    command: &Command<'_>,
) -> Handled<View> {
    let here = ctx.caller.place.channel;
    let post = commands::daily_post(command, ctx);
    let settings = settings::change(runtime, ctx.caller, Setting::Daily(post)).await?;
    let may_post = post.is_some_and(|post| post.channel == here) && ctx.access.may_post.is_ok();
    let now = ctx.caller.interaction.created_at();
    Ok(views::daily::saved(&settings, now, may_post, ctx.private))
}
