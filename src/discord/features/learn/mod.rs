//! Getting better: reviews, replays, hints, the analysis board and practice games.

mod button;
mod commands;
mod views;

pub use views::analysis::analyze_button;
pub use views::replay::replay_button;

use serenity::all::CreateActionRow;
use serenity::async_trait;

use crate::commentary::Coach;
use crate::discord::http::{Posted, View};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, Input, RequestContext, Subcommands,
};
use crate::discord::render::{Attachment, RenderContext};
use crate::engine::{Review, Task};
use crate::model::{Game, Theme};
use crate::picture;
use crate::rules::Position;
use crate::runtime::RequestError;
use crate::services::reviews::{self, PastGame, PastGameSelector, Practice};
use crate::services::{analysis, explorer, settings};
use button::{LearnButton, ReviewStep};

pub struct LearnFeature;

#[async_trait]
impl Feature for LearnFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["analyze"] => {
                let position = commands::position(command)?;
                ctx.send(ctx.defer_if_slow(true, analyze(ctx, position, false)).await?).await
            }
            ["review"] => review(ctx, commands::past_game(command)).await,
            ["replay"] => replay(ctx, commands::past_game(command)).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LearnButton::parse)? {
            LearnButton::Share(position) => {
                analysis::check_public(ctx.runtime(), &position)?;
                analysis::check(&ctx.lobby, ctx.caller.user, &position).await?;
                views::analysis::shared(&position, ctx.caller.user, &ctx.name, ctx.public)
            }
            LearnButton::Replay(game) => return replay(ctx, PastGameSelector::Game(game)).await,
            button => ctx.defer_if_slow(click.id.opens, page(ctx, button)).await?,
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

/// Shows privately what to play and how each move turns out, above the buttons that make one.
pub async fn hint(
    ctx: &RequestContext,
    position: &Position,
    moves: Vec<CreateActionRow>,
    render: RenderContext,
) -> Handled<Posted> {
    ctx.reply.defer(true).await?;
    let forecast = analysis::forecast(&ctx.lobby, ctx.caller.user, position.clone()).await?;
    Ok(ctx.reply.send(&views::forecast::hint(&forecast, render).with_rows(moves)).await?)
}

/// Shows privately how a game was lost. On a wide board, it goes on solving after that.
pub async fn review(ctx: &RequestContext, selector: PastGameSelector) -> Handled {
    let (runtime, user) = (ctx.runtime(), ctx.caller.user);
    ctx.reply.defer(true).await?;
    let PastGame { position, game } = reviews::past_game(runtime, ctx.caller, selector).await?;
    let first = reviews::review(&ctx.lobby, user, position).await?;
    let (chart, view) = summary(ctx, first.clone(), game.as_ref()).await?;
    ctx.send_with_file(chart, view).await?;
    if first.is_done() {
        return Ok(());
    }
    // What is on show is true, so nothing need be said if the rest does not come.
    let deeper = reviews::deepen(runtime, user, first.clone(), Review::TIME).await;
    if let Some(deeper) = deeper.ok().filter(|deeper| *deeper != first)
        && let Ok((chart, view)) = summary(ctx, deeper, game.as_ref()).await
    {
        let _ = ctx.reply.update(&view(chart)).await;
    }
    Ok(())
}

/// Draws a review's chart, and returns it with the view that it goes into.
async fn summary(
    ctx: &RequestContext,
    review: Review,
    game: Option<&Game>,
) -> Handled<(Attachment, impl Fn(Attachment) -> View)> {
    let place = ctx.runtime().workers.reserve_file(ctx.caller.user)?;
    let review = review.after_opening(game.map_or(0, |game| game.terms.dealt()));
    let own = game.and_then(|game| game.side_of(ctx.caller.user));
    let copy = review.clone();
    let (chart, render) =
        tokio::join!(ctx.draw(place, move || picture::chart(&copy)), ctx.own_render());
    Ok((chart, move |chart| {
        views::review::summary(
            Coach { review: &review, reader: own, words: &render },
            game,
            chart,
            render,
        )
    }))
}

/// Posts a game as a GIF. With no permission for that, it gives the caller the moves.
pub async fn replay(ctx: &RequestContext, selector: PastGameSelector) -> Handled {
    let place = ctx.runtime().workers.reserve_file(ctx.caller.user)?;
    let own_theme = settings::private_theme(ctx.runtime(), ctx.caller.user);
    let past = reviews::past_game(ctx.runtime(), ctx.caller, selector);
    let (past, own_theme) = tokio::join!(past, own_theme);
    let past = past?;
    analysis::check_public(ctx.runtime(), &past.position)?;
    let has_shapes = own_theme == Theme::Shapes;
    let theme = past.game.as_ref().filter(|_| !has_shapes).map_or(own_theme, Game::theme);
    if ctx.access.upload_limit.is_some() {
        ctx.reply.defer(false).await?;
    }
    let position = past.position.clone();
    let gif = ctx.draw(place, move || picture::replay(&position)).await;
    let private = ctx.next_render().themed(theme);
    ctx.send_with_file(gif, |gif| match gif {
        Ok(gif) => views::replay::with_gif(&past, gif, ctx.public.themed(theme)),
        Err(why) => views::replay::without_gif(&past, why, private),
    })
    .await
}

/// The private page that a button leads to.
async fn page(ctx: &RequestContext, button: LearnButton) -> Handled<View> {
    match button {
        LearnButton::Step(to) | LearnButton::Jump(to) => step(ctx, to).await,
        LearnButton::PlayOn(side, position) => {
            let practice = Practice::start(&ctx.lobby, ctx.caller.user, side, position).await?;
            practice_move(ctx, practice).await
        }
        LearnButton::Practice(practice) => practice_move(ctx, practice).await,
        LearnButton::PracticeHint(practice) => practice_hint(ctx, practice).await,
        LearnButton::Threats(position) => analyze(ctx, position, true).await,
        LearnButton::Analyze(position) | LearnButton::Share(position) => {
            analyze(ctx, position, false).await
        }
        LearnButton::Replay(_) => Err(Failure::NoHandler),
    }
}

async fn analyze(ctx: &RequestContext, at: Position, has_threats: bool) -> Handled<View> {
    let (forecast, played, render) = tokio::join!(
        analysis::forecast(&ctx.lobby, ctx.caller.user, at.clone()),
        explorer::played_from(ctx.runtime(), ctx.caller.place.guild, &at),
        ctx.own_render(),
    );
    // A fault has been logged, and the board is of use without the server's games.
    Ok(views::analysis::page(&forecast?, &played.unwrap_or_default(), has_threats, render))
}

/// Only now are the position's other columns scored.
async fn step(ctx: &RequestContext, step: ReviewStep) -> Handled<View> {
    let ReviewStep { count, dealt, reader, game } = step;
    let render = ctx.own_render().await;
    let position = game.up_to(count);
    let review = reviews::review(&ctx.lobby, ctx.caller.user, game).await?.after_opening(dealt);
    let forecast = analysis::forecast(&ctx.lobby, ctx.caller.user, position).await?;
    Ok(views::step::step(Coach { review: &review, reader, words: &render }, &forecast, render))
}

async fn practice_move(ctx: &RequestContext, mut practice: Practice) -> Handled<View> {
    let render = ctx.own_render().await;
    reviews::play_practice_reply(&ctx.lobby, &mut practice, ctx.caller.user).await?;
    Ok(views::practice::page(&practice, None, render))
}

async fn practice_hint(ctx: &RequestContext, practice: Practice) -> Handled<View> {
    let forecast =
        analysis::forecast(&ctx.lobby, ctx.caller.user, practice.position.clone()).await?;
    Ok(views::practice::page(&practice, Some(&forecast), ctx.own_render().await))
}
