//! "Don't pair us again": keeping two strangers apart, without telling either who the other is.

use crate::model::{Game, Refusal, UserId};
use crate::runtime::{RequestError, Runtime};
use crate::store::Block;

/// Blocks the stranger whom `player` met in this game, or lifts that block.
pub async fn set(
    runtime: &Runtime,
    player: UserId,
    game: &Game,
    is_blocked: bool,
) -> Result<(), RequestError> {
    let side = game.side_of(player).ok_or(Refusal::NotYourGame)?;
    let store = runtime.store();
    let linked = store.linked_game(game).await?;
    let other =
        linked.and_then(|game| game.person(side.other())).ok_or(Refusal::StrangerUnknown)?;
    Ok(store.set_blocked(Block { player, other }, is_blocked).await?)
}
