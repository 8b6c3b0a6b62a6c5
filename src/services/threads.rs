//! The threads that the bot makes for games, and which games are in them.

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, challenges};
use crate::runtime::{Caller, Runtime};
use crate::store::StoreError;

/// Stores a thread that has just been made in the caller's channel.
pub async fn add(runtime: &Runtime, caller: Caller, id: ChannelId) -> Result<(), StoreError> {
    let Some(guild) = caller.place.guild else { return Ok(()) };
    runtime.store().add_thread(id, guild, caller.place.channel, runtime.now()).await
}

/// The caller's games, challenges and matches in their channel and its threads.
pub async fn games_of(runtime: &Runtime, caller: Caller) -> Result<Vec<Game>, StoreError> {
    runtime.store().games_under(caller.place, caller.user, runtime.now()).await
}

/// Where an open challenge waits that `planned` would take up: its channel, or a thread there.
pub async fn with_match(
    runtime: &Runtime,
    planned: &Game,
) -> Result<Option<ChannelId>, StoreError> {
    let Some(guild) = planned.place.guild.filter(|_| planned.is_open()) else {
        return Ok(None);
    };
    let open = runtime.store().open_challenges_under(guild, planned.place.channel).await?;
    let found = open.iter().find(|other| challenges::can_pair(planned, other));
    Ok(found.map(|other| other.place.channel))
}

/// Withdraws the caller's challenges that `new` replaces, in their channel and its threads.
pub async fn withdraw_challenges(
    lobby: &Lobby,
    caller: Caller,
    new: &Game,
) -> Result<(), StoreError> {
    let is_old = |game: &Game| challenges::replaces(new, game, caller.user);
    // A write that conflicts does nothing, so the next read finds that challenge again.
    while let Some(old) = games_of(&lobby.runtime, caller).await?.into_iter().find(is_old) {
        lobby.update_game(challenges::withdrawn_for(new, &old, caller.user)).await?;
    }
    Ok(())
}
