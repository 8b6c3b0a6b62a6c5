//! Getting better: reviews, replays, hints, the analysis board and practice games.

mod button;
mod commands;
mod views;

pub use views::analysis::analyze_button;

use serenity::all::CreateActionRow;
use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, Input, RequestContext, Subcommands,
};
use crate::discord::render::RenderContext;
use crate::lobby::Lobby;
use crate::model::{Game, Theme};
use crate::picture;
use crate::rules::Position;
use crate::runtime::{QueueSlot, RequestError, Runtime, SearchKind};
use crate::services::reviews::{self, PastGame, PastGameSelector, Practice};
use crate::services::{analysis, explorer, settings};
use button::{LearnButton, ReviewStep};

pub struct LearnFeature {
    pub shared: Shared,
}

#[async_trait]
impl Feature for LearnFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let Shared { runtime, lobby, .. } = &self.shared;
        match command.path[..] {
            ["analyze"] => {
                let position = commands::position(command)?;
                let slot = runtime.workers.reserve(ctx.caller.user)?;
                ctx.reply.defer(true).await?;
                ctx.send(analyze(lobby, ctx, slot, position).await?).await
            }
            ["review"] => review(lobby, ctx, commands::past_game(command)).await,
            ["replay"] => replay(runtime, ctx, commands::past_game(command)).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let Shared { runtime, lobby, .. } = &self.shared;
        let view = match click.button(LearnButton::parse)? {
            LearnButton::Share(position) => {
                analysis::check_public(runtime, &position)?;
                analysis::check(lobby, ctx.caller.user, &position).await?;
                views::analysis::shared(&position, ctx.caller.user, &ctx.name, ctx.public)
            }
            button => ctx.defer_if_slow(click.id.opens, page(lobby, ctx, button)).await?,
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
            (_, why) => ctx.explain_input(input, why).await,
        }
    }
}

/// Shows privately how each move turns out, above the buttons that make one. It defers first,
/// since that can take seconds.
pub async fn hint(
    lobby: &Lobby,
    ctx: &RequestContext,
    position: &Position,
    moves: Vec<CreateActionRow>,
    render: RenderContext,
) -> Handled {
    let user = ctx.caller.user;
    let slot = lobby.runtime.workers.reserve(user)?;
    ctx.reply.defer(true).await?;
    let forecast =
        analysis::forecast(lobby, user, slot, SearchKind::Hint, position.clone()).await?;
    ctx.send(views::forecast::hint(position, &forecast, render).with_rows(moves)).await
}

/// Shows privately where a game turned.
pub async fn review(lobby: &Lobby, ctx: &RequestContext, selector: PastGameSelector) -> Handled {
    let place = lobby.runtime.workers.reserve_file(ctx.caller.user)?;
    let render = own_render(&lobby.runtime, ctx).await;
    ctx.reply.defer(true).await?;
    let PastGame { position, game } =
        reviews::past_game(&lobby.runtime, ctx.caller, selector).await?;
    let dealt = game.as_ref().map_or(0, |game| game.terms.dealt());
    let review = reviews::review(lobby, ctx.caller.user, position).await?.after_opening(dealt);
    let copy = review.clone();
    let chart = ctx.draw(&lobby.runtime.workers, place, move || picture::chart(&copy)).await;
    let view = |chart| views::review::summary(&review, game.as_ref(), chart, render);
    ctx.send_with_file(chart, view).await
}

/// Posts a game as a GIF. With no permission for that, it gives the caller the moves.
pub async fn replay(
    runtime: &Runtime,
    ctx: &RequestContext,
    selector: PastGameSelector,
) -> Handled {
    let place = runtime.workers.reserve_file(ctx.caller.user)?;
    let own_theme = settings::private_theme(runtime, ctx.caller.user);
    let (past, own_theme) =
        tokio::join!(reviews::past_game(runtime, ctx.caller, selector), own_theme);
    let past = past?;
    analysis::check_public(runtime, &past.position)?;
    let has_shapes = own_theme == Theme::Shapes;
    let theme = past.game.as_ref().filter(|_| !has_shapes).map_or(own_theme, Game::theme);
    if ctx.access.upload_limit.is_some() {
        ctx.reply.defer(false).await?;
    }
    let position = past.position.clone();
    let gif = ctx.draw(&runtime.workers, place, move || picture::replay(&position)).await;
    let private = ctx.next_render().themed(theme);
    ctx.send_with_file(gif, |gif| match gif {
        Ok(gif) => views::replay::with_gif(&past, gif, ctx.public.themed(theme)),
        Err(why) => views::replay::without_gif(&past, why, private),
    })
    .await
}

/// A board that only the caller sees has the pieces that they prefer.
pub async fn own_render(runtime: &Runtime, ctx: &RequestContext) -> RenderContext {
    ctx.private.themed(settings::private_theme(runtime, ctx.caller.user).await)
}

/// The private page that a button leads to.
async fn page(lobby: &Lobby, ctx: &RequestContext, button: LearnButton) -> Handled<View> {
    match button {
        LearnButton::Step(to) | LearnButton::Jump(to) => step(lobby, ctx, to).await,
        LearnButton::Practice(practice) => practice_move(lobby, ctx, practice).await,
        LearnButton::PracticeHint(practice) => practice_hint(lobby, ctx, practice).await,
        LearnButton::Analyze(position) | LearnButton::Share(position) => {
            analyze(lobby, ctx, lobby.runtime.workers.reserve(ctx.caller.user)?, position).await
        }
    }
}

async fn analyze(
    lobby: &Lobby,
    ctx: &RequestContext,
    slot: QueueSlot,
    at: Position,
) -> Handled<View> {
    let (forecast, played, render) = tokio::join!(
        analysis::forecast(lobby, ctx.caller.user, slot, SearchKind::Analysis, at.clone()),
        explorer::played_from(&lobby.runtime, ctx.caller.place.guild, &at),
        own_render(&lobby.runtime, ctx),
    );
    // A fault has been logged, and the board is of use without the server's games.
    Ok(views::analysis::page(&at, &forecast?, &played.unwrap_or_default(), render))
}

/// Only now are the position's other columns scored.
async fn step(lobby: &Lobby, ctx: &RequestContext, step: ReviewStep) -> Handled<View> {
    let ReviewStep { count, dealt, game } = step;
    let render = own_render(&lobby.runtime, ctx).await;
    let position = game.up_to(count);
    let review = reviews::review(lobby, ctx.caller.user, game).await?.after_opening(dealt);
    let forecast = reviews::forecast_step(lobby, ctx.caller.user, position.clone()).await?;
    Ok(views::step::step(&review, &position, &forecast, render))
}

async fn practice_move(
    lobby: &Lobby,
    ctx: &RequestContext,
    mut practice: Practice,
) -> Handled<View> {
    let render = own_render(&lobby.runtime, ctx).await;
    reviews::play_practice_reply(lobby, &mut practice, ctx.caller.user).await?;
    Ok(views::practice::page(&practice, None, render))
}

async fn practice_hint(lobby: &Lobby, ctx: &RequestContext, practice: Practice) -> Handled<View> {
    let (user, position) = (ctx.caller.user, practice.position.clone());
    let slot = lobby.runtime.workers.reserve(user)?;
    let forecast = analysis::forecast(lobby, user, slot, SearchKind::Hint, position).await?;
    Ok(views::practice::page(&practice, Some(&forecast), own_render(&lobby.runtime, ctx).await))
}
