//! `/c4 together`: a game in which the channel moves by vote.

pub mod view;

use serenity::all::CreateCommandOption;

use super::button::GameClick;
use crate::discord::features::Shared;
use crate::discord::interaction::define::{Kind, choice, option, subcommand, with_choices};
use crate::discord::interaction::{Command, Handled, RequestContext};
use crate::discord::jobs::{JobResult, Next};
use crate::lobby::{self, GameRequest};
use crate::model::{Action, Against, Game, GameKey, REPOST_AFTER, Refusal};
use crate::runtime::Caller;

const AGAINST: [(&str, Against); 3] =
    [("computer", Against::Computer), ("me", Against::Me), ("each-other", Against::EachOther)];

/// The values of the option `clock`, and whether each is slow.
const CLOCKS: [(&str, bool); 2] = [("20s", false), ("1d", true)];

pub fn define() -> CreateCommandOption {
    let clock = option(Kind::String, "vote-clock").name("clock");
    let clock = with_choices(clock, "vote-clock", CLOCKS.map(|(name, _)| name));
    subcommand("together", [choice("against", AGAINST.map(|(name, _)| name)), clock])
}

pub fn request(command: &Command<'_>) -> Result<GameRequest, Refusal> {
    let against = command.choice("against", AGAINST)?.unwrap_or(Against::Computer);
    Ok(GameRequest::together(against, command.choice("clock", CLOCKS)?.unwrap_or(false)))
}

/// Whoever presses **Play again** is the new game's starter.
pub fn again(game: &Game) -> Result<GameRequest, Refusal> {
    let teams = game.teams.as_ref().ok_or(Refusal::UnknownButton)?;
    Ok(GameRequest::together(teams.against, !game.clock.is_quick()))
}

/// A press on the board is only acknowledged, and the count then shows it.
pub async fn vote_by_click(
    shared: &Shared,
    ctx: &RequestContext,
    caller: Caller,
    click: &GameClick<'_>,
    action: Action,
) -> Handled {
    let vote = lobby::vote(&ctx.lobby, caller, click.game.id, action).await?;
    if click.is_choice {
        let game = ctx.lobby.find(caller, vote.game).await?;
        return Ok(ctx.reply.update(&view::voted(&game, vote, ctx.private)).await?);
    }
    ctx.reply.defer_update().await?;
    shared.boards.keep_token(&ctx.reply, click.game, click.click.message);
    Ok(())
}

/// The board stays where it is, or a crowd would fill the channel with copies.
pub async fn vote_by_command(ctx: &RequestContext, game: &Game, column: i64) -> Handled {
    let caller = Caller { place: game.place, ..ctx.caller };
    let vote = lobby::vote(&ctx.lobby, caller, game.id, Action::Drop(column)).await?;
    ctx.send(view::voted(game, vote, ctx.private)).await
}

/// The job that brings a slow game's board back to the bottom of its channel.
pub async fn repost_board(shared: &Shared, key: GameKey) -> JobResult {
    let game = shared.runtime.background_store().game(key).await?;
    let Some(game) = game.filter(Game::is_live) else { return Ok(Next::Done) };
    let due = game.message.map(|message| message.created_at() + REPOST_AFTER);
    if due.is_some_and(|due| shared.runtime.now() < due) {
        return Ok(due.into());
    }
    shared.boards.repost(key).await?;
    Ok(Next::Again(shared.runtime.now() + REPOST_AFTER))
}
