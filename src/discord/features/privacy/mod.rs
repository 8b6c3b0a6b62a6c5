//! `/c4 privacy`: giving people their own data, and deleting it.

mod button;
mod views;

use std::sync::Arc;

use futures_util::future::join_all;
use serenity::async_trait;

use crate::discord::boards::Redrawer;
use crate::discord::features::Shared;
use crate::discord::http::{Rest, View};
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::runtime::Workers;
use crate::services::privacy::Privacy;
use crate::words::say;
use button::PrivacyButton;
use views::RecordCounts;

pub struct PrivacyFeature {
    rest: Arc<Rest>,
    privacy: Privacy,
    workers: Arc<Workers>,
    redrawer: Arc<Redrawer>,
}

#[async_trait]
impl Feature for PrivacyFeature {
    fn subcommands(&self) -> Subcommands {
        Subcommands { c4: vec![subcommand("privacy", [])], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["privacy"] => self.show_data(ctx).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(PrivacyButton::parse)? {
            PrivacyButton::Ask => views::confirm_erasure(ctx.private),
            PrivacyButton::Keep => View::private(say!(ctx.private, "privacy-kept")),
            PrivacyButton::Confirm => self.erase(ctx).await?,
        };
        ctx.show(click, view).await
    }
}

impl PrivacyFeature {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rest: shared.rest.clone(),
            privacy: Privacy::new(
                &shared.runtime,
                shared.lobby.clone(),
                shared.tournaments.clone(),
            ),
            workers: shared.runtime.workers.clone(),
            redrawer: shared.redrawer.clone(),
        }
    }

    async fn show_data(&self, ctx: &RequestContext) -> Handled {
        ctx.reply.defer(true).await?;
        let (copy, data) = self.privacy.user_data(ctx.caller.user).await?;
        let counts = RecordCounts {
            games: data.games,
            ratings: data.ratings.len(),
            tournaments: data.tournaments.len(),
            puzzles: data.puzzles.len(),
        };
        let place = self.workers.reserve_file(ctx.caller.user)?;
        let name = copy.file_name();
        let file = ctx.make_file(&self.workers, place, move || copy.finish(&data).ok()).await;
        ctx.send_with_file(file, |file| views::privacy(counts, name, file, ctx.private)).await
    }

    /// The games that this ends are redrawn before their records lose the caller's id.
    async fn erase(&self, ctx: &RequestContext) -> Handled<View> {
        ctx.reply.update(&View::private(say!(ctx.private, "privacy-deleting"))).await?;
        for champion in self.privacy.roles(ctx.caller.user).await? {
            // If Discord refuses, an admin can still take the role away.
            let _ = self.rest.take_role(champion).await;
        }
        while let Some(ended) = self.privacy.erase_step(ctx.caller.user).await? {
            join_all(ended.into_iter().map(|game| self.redrawer.redraw_now(game))).await;
        }
        Ok(View::private(say!(ctx.private, "privacy-deleted")))
    }
}
