//! `/c4 stats`, `/c4 history` and `/c4 leaderboard`.

mod button;
mod views;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::define::{Kind, number, option, subcommand};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Value,
};
use crate::discord::render::NotAttached;
use crate::model::{Refusal, UserId};
use crate::picture;
use crate::runtime::Workers;
use crate::services::league::League;
use button::LeagueButton;
use views::{history, leaderboard, stats};

pub struct LeagueFeature {
    league: League,
    workers: Arc<Workers>,
}

#[async_trait]
impl Feature for LeagueFeature {
    fn subcommands(&self) -> Subcommands {
        let player = || option(Kind::User, "whose").name("player");
        let c4 = vec![
            subcommand("stats", [player()]),
            subcommand("history", [player()]),
            subcommand("leaderboard", [number("season", 1..=u16::MAX.into())]),
        ];
        Subcommands { c4, ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["stats"] => self.stats(ctx, player(ctx, command)?).await,
            ["history"] => ctx.send(self.history(ctx, player(ctx, command)?, 0).await?).await,
            ["leaderboard"] => {
                let season = command.number("season").ok();
                let board = self.league.leaderboard(ctx.caller, season, Some(0)).await?;
                ctx.send(leaderboard::view(&board, ctx.caller.user, false, ctx.public)).await
            }
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LeagueButton::parse)? {
            LeagueButton::History { player, page } => self.history(ctx, player, page).await?,
            LeagueButton::Leaderboard { season, page } => {
                let board = self.league.leaderboard(ctx.caller, Some(season), page).await?;
                leaderboard::view(&board, ctx.caller.user, true, ctx.private)
            }
        };
        ctx.show(click, view).await
    }
}

impl LeagueFeature {
    pub fn new(shared: &Shared) -> Self {
        Self { league: League::new(&shared.runtime), workers: shared.runtime.workers.clone() }
    }

    async fn stats(&self, ctx: &RequestContext, player: UserId) -> Handled {
        let stats = self.league.stats(ctx.caller, player).await?;
        let Some((rating, _)) = &stats.rated else {
            return ctx.send(stats::view(&stats, Err(NotAttached::Failed), ctx.public)).await;
        };
        let points: Vec<_> = rating.history.iter().map(|&(game, to, _)| (game, to)).collect();
        let chart = ctx.draw(&self.workers, move || picture::rating_chart(&points));
        let (deferred, chart) = tokio::join!(ctx.reply.defer(false), chart);
        deferred?;
        ctx.send_with_file(chart, |chart| stats::view(&stats, chart, ctx.public)).await
    }

    async fn history(&self, ctx: &RequestContext, player: UserId, page: u16) -> Handled<View> {
        let (games, paging) = self.league.history(ctx.caller, player, page).await?;
        Ok(history::view(player, &games, paging, ctx.private))
    }
}

/// The person that the option `player` names, or else the caller.
fn player(ctx: &RequestContext, command: &Command<'_>) -> Result<UserId, Refusal> {
    match command.optional("player", Value::as_user_id).map(UserId::from) {
        Some(user) if command.is_bot(user) => Err(Refusal::BotHasNoRecord),
        named => Ok(named.unwrap_or(ctx.caller.user)),
    }
}
