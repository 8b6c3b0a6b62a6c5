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
use crate::model::{Game, Theme};
use crate::picture;
use crate::rules::Position;
use crate::runtime::{QueueSlot, RequestError, Runtime, SearchKind};
use crate::services::analysis::Analysis;
use crate::services::explorer::Explorer;
use crate::services::reviews::{PastGame, PastGameSelector, Practice, Reviews};
use crate::services::settings::SettingsService;
use button::{LearnButton, ReviewStep};

pub struct LearnFeature {
    reviews: Reviews,
    analysis: Analysis,
    explorer: Explorer,
    settings: SettingsService,
    runtime: Runtime,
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
                let slot = self.runtime.workers.reserve(ctx.caller.user)?;
                ctx.reply.defer(true).await?;
                ctx.send(self.analyze(ctx, slot, position).await?).await
            }
            ["review"] => self.review(ctx, commands::past_game(command)).await,
            ["replay"] => self.replay(ctx, commands::past_game(command)).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LearnButton::parse)? {
            LearnButton::Share(position) => {
                self.analysis.check_public(&position)?;
                self.analysis.check(ctx.caller.user, &position).await?;
                views::analysis::shared(&position, ctx.caller.user, &ctx.name, ctx.public)
            }
            page => ctx.defer_if_slow(click.id.opens, self.page(ctx, page)).await?,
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

impl LearnFeature {
    pub fn new(shared: &Shared) -> Self {
        let Shared { runtime, lobby, .. } = shared;
        Self {
            reviews: Reviews::new(runtime, lobby.clone()),
            analysis: Analysis::new(runtime, lobby.clone()),
            explorer: Explorer::new(runtime),
            settings: SettingsService::new(runtime, lobby.clone()),
            runtime: runtime.clone(),
        }
    }

    /// Shows privately how each move turns out, above the buttons that make one. It defers first,
    /// since that can take seconds.
    pub async fn hint(
        &self,
        ctx: &RequestContext,
        position: &Position,
        moves: Vec<CreateActionRow>,
        render: RenderContext,
    ) -> Handled {
        let user = ctx.caller.user;
        let slot = self.runtime.workers.reserve(user)?;
        ctx.reply.defer(true).await?;
        let forecast =
            self.analysis.forecast(user, slot, SearchKind::Hint, position.clone()).await?;
        ctx.send(views::forecast::hint(position, &forecast, render).with_rows(moves)).await
    }

    /// Shows privately where a game turned.
    pub async fn review(&self, ctx: &RequestContext, selector: PastGameSelector) -> Handled {
        let place = self.runtime.workers.reserve_file(ctx.caller.user)?;
        let render = self.own_render(ctx).await;
        ctx.reply.defer(true).await?;
        let PastGame { position, game } = self.reviews.past_game(ctx.caller, selector).await?;
        let dealt = game.as_ref().map_or(0, |game| game.terms.dealt());
        let review = self.reviews.review(ctx.caller.user, position).await?.after_opening(dealt);
        let copy = review.clone();
        let chart = ctx.draw(&self.runtime.workers, place, move || picture::chart(&copy)).await;
        let view = |chart| views::review::summary(&review, game.as_ref(), chart, render);
        ctx.send_with_file(chart, view).await
    }

    /// Posts a game as a GIF. With no permission for that, it gives the caller the moves.
    pub async fn replay(&self, ctx: &RequestContext, selector: PastGameSelector) -> Handled {
        let place = self.runtime.workers.reserve_file(ctx.caller.user)?;
        let own_theme = self.settings.private_theme(ctx.caller.user);
        let (past, own_theme) =
            tokio::join!(self.reviews.past_game(ctx.caller, selector), own_theme);
        let past = past?;
        self.analysis.check_public(&past.position)?;
        let has_shapes = own_theme == Theme::Shapes;
        let theme = past.game.as_ref().filter(|_| !has_shapes).map_or(own_theme, Game::theme);
        if ctx.access.upload_limit.is_some() {
            ctx.reply.defer(false).await?;
        }
        let position = past.position.clone();
        let gif = ctx.draw(&self.runtime.workers, place, move || picture::replay(&position)).await;
        let private = ctx.next_render().themed(theme);
        ctx.send_with_file(gif, |gif| match gif {
            Ok(gif) => views::replay::with_gif(&past, gif, ctx.public.themed(theme)),
            Err(why) => views::replay::without_gif(&past, why, private),
        })
        .await
    }

    /// A board that only the caller sees has the pieces that they prefer.
    pub async fn own_render(&self, ctx: &RequestContext) -> RenderContext {
        ctx.private.themed(self.settings.private_theme(ctx.caller.user).await)
    }

    /// The private page that a button leads to.
    async fn page(&self, ctx: &RequestContext, button: LearnButton) -> Handled<View> {
        match button {
            LearnButton::Step(step) | LearnButton::Jump(step) => self.step(ctx, step).await,
            LearnButton::Practice(practice) => self.practice_move(ctx, practice).await,
            LearnButton::PracticeHint(practice) => self.practice_hint(ctx, practice).await,
            LearnButton::Analyze(position) | LearnButton::Share(position) => {
                self.analyze(ctx, self.runtime.workers.reserve(ctx.caller.user)?, position).await
            }
        }
    }

    async fn analyze(&self, ctx: &RequestContext, slot: QueueSlot, at: Position) -> Handled<View> {
        let (forecast, played, render) = tokio::join!(
            self.analysis.forecast(ctx.caller.user, slot, SearchKind::Analysis, at.clone()),
            self.explorer.played_from(ctx.caller.place.guild, &at),
            self.own_render(ctx),
        );
        // A fault has been logged, and the board is of use without the server's games.
        Ok(views::analysis::page(&at, &forecast?, &played.unwrap_or_default(), render))
    }

    /// Only now are the position's other columns scored.
    async fn step(&self, ctx: &RequestContext, step: ReviewStep) -> Handled<View> {
        let ReviewStep { count, dealt, game } = step;
        let render = self.own_render(ctx).await;
        let position = game.up_to(count);
        let review = self.reviews.review(ctx.caller.user, game).await?.after_opening(dealt);
        let forecast = self.reviews.forecast_step(ctx.caller.user, position.clone()).await?;
        Ok(views::step::step(&review, &position, &forecast, render))
    }

    async fn practice_move(&self, ctx: &RequestContext, mut practice: Practice) -> Handled<View> {
        let render = self.own_render(ctx).await;
        self.reviews.play_practice_reply(&mut practice, ctx.caller.user).await?;
        Ok(views::practice::page(&practice, None, render))
    }

    async fn practice_hint(&self, ctx: &RequestContext, practice: Practice) -> Handled<View> {
        let (user, position) = (ctx.caller.user, practice.position.clone());
        let slot = self.runtime.workers.reserve(user)?;
        let forecast = self.analysis.forecast(user, slot, SearchKind::Hint, position).await?;
        Ok(views::practice::page(&practice, Some(&forecast), self.own_render(ctx).await))
    }
}
