//! `/c4 games`: a person's live games and challenges, and the others that they could watch.

mod view;

use std::cmp::Reverse;
use std::sync::Arc;

use serenity::async_trait;

use super::{play, visibility};
use crate::discord::http::{Rest, View};
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::model::{Game, Refusal, TournamentId};
use crate::runtime::Caller;
use view::GameList;

/// How many of a server's games are considered for watching, from those that last moved.
const MAX_WATCHED: usize = 30;

pub struct GameListFeature {
    pub rest: Arc<Rest>,
}

#[async_trait]
impl Feature for GameListFeature {
    fn subcommands(&self) -> Subcommands {
        Subcommands { c4: vec![subcommand("games", [])], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["games"] => ctx.send(self.page(ctx, 0).await?).await,
            _ => Err(Failure::NoHandler),
        }
    }

    /// The ids are `games:PAGE`, counted from 0, and `mine:TOURNAMENT`.
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        if let ["mine", id] = click.id.parts[..] {
            return ctx
                .send(own_boards(ctx, id.parse().or(Err(Refusal::UnknownButton))?).await?)
                .await;
        }
        let number = click.button(|parts| match *parts {
            ["games", page] => page.parse().ok(),
            _ => None,
        })?;
        ctx.show(click, self.page(ctx, number).await?).await
    }
}

impl GameListFeature {
    async fn page(&self, ctx: &RequestContext, page: u16) -> Handled<View> {
        let user = ctx.caller.user;
        let all = ctx.lobby.games_of(user).await?;
        let (own, elsewhere) = all.into_iter().partition(|game| is_listed_for(game, ctx.caller));
        let others = self.others(ctx).await;
        Ok(GameList { user, own, elsewhere, others }.view(page, ctx.private))
    }

    async fn others(&self, ctx: &RequestContext) -> Vec<Game> {
        let Some(guild) = ctx.caller.installed_guild() else { return Vec::new() };
        let mut games = ctx.lobby.games_in(guild);
        games.retain(|game| game.side_of(ctx.caller.user).is_none() && game.message.is_some());
        games.sort_by_key(|game| (!game.has_team(), Reverse(game.clock.adjusted_at)));
        games.truncate(MAX_WATCHED);
        visibility::visible(&self.rest, ctx, games).await
    }
}

/// A person's games in a tournament, with links. One that waits for them is shown, ready for a move.
async fn own_boards(ctx: &RequestContext, id: TournamentId) -> Handled<View> {
    let user = ctx.caller.user;
    let mut own = ctx.lobby.games_of(user).await?;
    own.retain(|game| game.terms.tournament.is_some_and(|slot| slot.id == id));
    match &own[..] {
        [] => Err(Refusal::NoBoardNow.into()),
        [only] if only.awaits_board() => Err(Refusal::BoardComing.into()),
        [only] if only.participant(user).has_turn() => Ok(play::playable_copy(only, ctx.private)),
        _ => {
            Ok(GameList { user, own, elsewhere: Vec::new(), others: Vec::new() }
                .view(0, ctx.private))
        }
    }
}

/// A DM with the bot lists every game. A server, or a chat between people, lists its own.
fn is_listed_for(game: &Game, caller: Caller) -> bool {
    match caller.place.guild {
        Some(_) => game.place.guild == caller.place.guild,
        None => !caller.is_without_bot || game.place == caller.place,
    }
}
