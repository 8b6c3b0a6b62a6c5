//! `/c4 stats`, `/c4 history`, `/c4 leaderboard` and `/c4-admin leaderboard`.

mod button;
mod views;

use serenity::async_trait;

use crate::discord::http::View;
use crate::discord::interaction::define::{Kind, choice, number, option, subcommand};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Value,
};
use crate::discord::render::NotAttached;
use crate::model::{Refusal, UserId};
use crate::picture;
use crate::services::league::{self, Listed};
use crate::services::settings;
use button::LeagueButton;
use views::{download, hidden, history, leaderboard, stats};

pub struct LeagueFeature;

#[async_trait]
impl Feature for LeagueFeature {
    fn subcommands(&self) -> Subcommands {
        let player = || option(Kind::User, "whose").name("player");
        let c4 = vec![
            subcommand("stats", [player()]),
            subcommand("history", [player()]),
            subcommand("leaderboard", [number("season", 1..=u16::MAX.into())]),
        ];
        let options = [
            choice("action", ["take-off", "put-back"]).required(true),
            option(Kind::User, "listed-player").name("player"),
            number("number", 1..=u32::MAX.into()),
        ];
        let admin = vec![subcommand("admin-leaderboard", options).name("leaderboard")];
        Subcommands { c4, admin, ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["stats"] => stats(ctx, player(ctx, command)?).await,
            ["history"] => ctx.send(history(ctx, player(ctx, command)?, 0).await?).await,
            ["leaderboard"] => {
                let season = command.number("season").ok();
                let page = league::leaderboard(ctx.runtime(), ctx.caller, season, Some(0)).await?;
                ctx.send(leaderboard::view(&page, ctx.caller.user, false, ctx.public)).await
            }
            ["admin", "leaderboard"] => set_hidden(ctx, command).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LeagueButton::parse)? {
            LeagueButton::History { player, page } => history(ctx, player, page).await?,
            LeagueButton::Download => return download(ctx).await,
            LeagueButton::Leaderboard { season, page } => {
                let page =
                    league::leaderboard(ctx.runtime(), ctx.caller, Some(season), page).await?;
                leaderboard::view(&page, ctx.caller.user, true, ctx.private)
            }
        };
        ctx.show(click, view).await
    }
}

/// This always defers, since only an edit can resolve a name in public and notify nobody.
async fn stats(ctx: &RequestContext, player: UserId) -> Handled {
    let runtime = ctx.runtime();
    let theme = settings::private_theme(runtime, ctx.caller.user);
    let (stats, theme) = tokio::join!(league::stats(runtime, ctx.caller, player), theme);
    let stats = stats?;
    let chart = async {
        let (rating, _) = stats.rated.as_ref().ok_or(NotAttached::Failed)?;
        let points: Vec<_> = rating.history.iter().map(|&(game, to, _)| (game, to)).collect();
        let place = runtime.workers.reserve_file(ctx.caller.user).or(Err(NotAttached::Failed))?;
        ctx.draw(place, move || picture::rating_chart(&points)).await
    };
    let (deferred, chart) = tokio::join!(ctx.reply.defer(false), chart);
    deferred?;
    let render = if player == ctx.caller.user { ctx.public_about_caller() } else { ctx.public };
    ctx.send_with_file(chart, |chart| stats::view(&stats, chart, render.themed(theme))).await
}

async fn history(ctx: &RequestContext, player: UserId, page: u16) -> Handled<View> {
    let history = league::history(ctx.runtime(), ctx.caller, player, page);
    let (history, render) = tokio::join!(history, ctx.own_render());
    let (games, paging) = history?;
    Ok(history::view(player, player == ctx.caller.user, &games, paging, render))
}

async fn download(ctx: &RequestContext) -> Handled {
    ctx.reply.defer(true).await?;
    let (games, names) = league::download(ctx.runtime(), ctx.caller).await?;
    let (count, player) = (games.len(), ctx.caller.user);
    let place = ctx.runtime().workers.reserve_file(player)?;
    let file = ctx.make_file(place, move || download::csv(&games, player, &names)).await;
    ctx.send_with_file(file, |file| download::view(count, file, ctx.private)).await
}

/// With nobody named, this only lists who is off the leaderboard.
async fn set_hidden(ctx: &RequestContext, command: &Command<'_>) -> Handled {
    let hides = command.choice("action", [("take-off", true), ("put-back", false)])?;
    let person = command.optional("player", Value::as_user_id).map(|id| Listed::Person(id.into()));
    let who = person.or(command.number("number").ok().map(Listed::Number));
    let change = match who.zip(hides) {
        Some((who, hides)) => {
            Some((league::set_hidden(ctx.runtime(), ctx.caller, who, hides).await?, hides))
        }
        None => None,
    };
    let players = league::hidden_players(ctx.runtime(), ctx.caller).await?;
    ctx.send(hidden::view(change, &players, ctx.private)).await
}

/// The person that the option `player` names, or else the caller.
fn player(ctx: &RequestContext, command: &Command<'_>) -> Result<UserId, Refusal> {
    match command.optional("player", Value::as_user_id).map(UserId::from) {
        Some(user) if command.people.is_bot(user) => Err(Refusal::BotHasNoRecord),
        named => Ok(named.unwrap_or(ctx.caller.user)),
    }
}
