//! Ending a match between two games: when nobody starts the next, or its channel is gone.

use std::time::Duration;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, GameKey, Timestamp, shard_of};
use crate::runtime::Runtime;
use crate::store::StoreError;

/// Ends a match whose break is over, or gives back the time that its players lost. Returns when
/// to look again, if that cannot be settled yet.
pub async fn end_break(lobby: &Lobby, key: GameKey) -> Result<Option<Timestamp>, StoreError> {
    let game = lobby.runtime.background_store().game(key).await?;
    let Some(game) = game.filter(|game| game.break_until().is_some()) else { return Ok(None) };
    let moment = confirmed_after_deadline(&lobby.runtime, &game);
    let downtime = moment.and_then(|moment| lobby.downtime(&game, moment));
    let Some((moment, downtime)) = moment.zip(downtime) else {
        lobby.set_timer(&game);
        return Ok(Some(lobby.runtime.now() + Duration::from_secs(1)));
    };
    // Any write that came first has asked for this again.
    lobby.update_game(game.at_end_of_break(downtime, moment)).await.map(|_| None)
}

/// Ends the matches that wait for their next game in a channel that is gone.
pub async fn end_in(lobby: &Lobby, channel: ChannelId) -> Result<(), StoreError> {
    let store = lobby.runtime.background_store();
    // A write that conflicts does nothing, so the next read finds that game again.
    while let Some(game) = store.breaks_in(channel).await?.pop() {
        lobby.update_game(game.with_match_ended(lobby.runtime.now())).await?;
    }
    Ok(())
}

/// A moment after the game's deadline at which its shard is known to have been up. Any press that
/// was made in time has arrived by then.
fn confirmed_after_deadline(runtime: &Runtime, game: &Game) -> Option<Timestamp> {
    let shard = shard_of(game.place.guild, runtime.shards.total());
    runtime.uptime.confirmed_until(shard).filter(|&at| at >= game.clock.due)
}
