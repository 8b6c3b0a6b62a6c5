//! `/c4 games`: a person's live games and challenges.

mod view;

use serenity::async_trait;

use crate::discord::http::View;
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::model::Game;
use crate::runtime::Caller;

pub struct GameListFeature;

#[async_trait]
impl Feature for GameListFeature {
    fn subcommands(&self) -> Subcommands {
        Subcommands { c4: vec![subcommand("games", [])], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["games"] => ctx.send(page(ctx, 0).await?).await,
            _ => Err(Failure::NoHandler),
        }
    }

    /// The ids are `games:PAGE`, counted from 0.
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let number = click.button(|parts| match *parts {
            ["games", page] => page.parse().ok(),
            _ => None,
        })?;
        ctx.show(click, page(ctx, number).await?).await
    }
}

async fn page(ctx: &RequestContext, page: u16) -> Handled<View> {
    let mut games = ctx.lobby.games_of(ctx.caller.user).await?;
    games.retain(|game| is_listed_for(game, ctx.caller));
    Ok(view::list(games, ctx.caller.user, page, ctx.private))
}

/// A DM with the bot lists every game. A server, or a chat between people, lists its own.
fn is_listed_for(game: &Game, caller: Caller) -> bool {
    match caller.place.guild {
        Some(_) => game.place.guild == caller.place.guild,
        None => !caller.is_without_bot || game.place == caller.place,
    }
}
