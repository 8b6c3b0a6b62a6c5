//! `/c4 privacy`: giving people their own data, and deleting it.

mod button;
mod views;

use futures_util::future::join_all;
use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::discord::jobs::{JobResult, Next, unless_refused};
use crate::discord::render::HostLinks;
use crate::model::tournament::Champion;
use crate::services::privacy;
use crate::words::say;
use button::PrivacyButton;
use views::RecordCounts;

pub struct PrivacyFeature {
    pub shared: Shared,
}

#[async_trait]
impl Feature for PrivacyFeature {
    fn subcommands(&self) -> Subcommands {
        Subcommands { c4: vec![subcommand("privacy", [])], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["privacy"] => show_data(ctx, &self.shared.links).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(PrivacyButton::parse)? {
            PrivacyButton::Ask => views::confirm_erasure(ctx.private),
            PrivacyButton::Keep => View::private(say!(ctx.private, "privacy-kept")),
            PrivacyButton::Confirm => erase(&self.shared, ctx).await?,
        };
        ctx.show(click, view).await
    }
}

async fn show_data(ctx: &RequestContext, links: &HostLinks) -> Handled {
    ctx.reply.defer(true).await?;
    let (copy, data) = privacy::user_data(ctx.runtime(), ctx.caller.user).await?;
    let counts = RecordCounts {
        games: data.games,
        ratings: data.ratings.len(),
        tournaments: data.tournaments.len(),
        puzzles: data.puzzles.len(),
    };
    let place = ctx.runtime().workers.reserve_file(ctx.caller.user)?;
    let name = copy.file_name();
    let file = ctx.make_file(place, move || copy.finish(&data).ok()).await;
    ctx.send_with_file(file, |file| views::privacy(counts, name, file, links, ctx.private)).await
}

/// The games that this ends are redrawn before their records lose the caller's id.
async fn erase(shared: &Shared, ctx: &RequestContext) -> Handled<View> {
    ctx.reply.update(&View::private(say!(ctx.private, "privacy-deleting"))).await?;
    while let Some(ended) =
        privacy::erase_step(&shared.lobby, &shared.tournaments, ctx.caller.user).await?
    {
        join_all(ended.into_iter().map(|game| shared.redrawer.redraw_now(game))).await;
    }
    Ok(View::private(say!(ctx.private, "privacy-deleted")))
}

/// The record goes even if Discord refuses, since an admin can still take the role away.
pub async fn take_role(shared: &Shared, champion: Champion) -> JobResult {
    unless_refused(shared.rest.take_role(champion).await, "taking a champion's role")?;
    shared.runtime.background_store().remove_champion(champion).await?;
    Ok(Next::Done)
}
