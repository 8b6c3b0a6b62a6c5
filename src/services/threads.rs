//! The threads that the bot makes for games, and which games are in them.

use std::sync::Arc;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, challenges};
use crate::runtime::{Caller, Runtime};
use crate::store::StoreError;

pub struct Threads {
    runtime: Runtime,
    lobby: Arc<Lobby>,
}

impl Threads {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        Self { runtime: runtime.clone(), lobby }
    }

    /// Stores a thread that has just been made in the caller's channel.
    pub async fn add(&self, caller: Caller, id: ChannelId) -> Result<(), StoreError> {
        let Some(guild) = caller.place.guild else { return Ok(()) };
        self.runtime.store().add_thread(id, guild, caller.place.channel, self.runtime.now()).await
    }

    pub async fn was_made_by_bot(&self, channel: ChannelId) -> Result<bool, StoreError> {
        self.runtime.store().has_thread(channel).await
    }

    /// The caller's games, challenges and matches in their channel and its threads.
    pub async fn games_of(&self, caller: Caller) -> Result<Vec<Game>, StoreError> {
        self.runtime.store().games_under(caller.place, caller.user, self.runtime.now()).await
    }

    /// Where an open challenge waits that `planned` would take up: its channel, or a thread there.
    pub async fn with_match(&self, planned: &Game) -> Result<Option<ChannelId>, StoreError> {
        let Some(guild) = planned.place.guild.filter(|_| planned.is_open()) else {
            return Ok(None);
        };
        let open = self.runtime.store().open_challenges_under(guild, planned.place.channel).await?;
        Ok(open
            .iter()
            .find(|other| challenges::can_pair(planned, other))
            .map(|other| other.place.channel))
    }

    /// Withdraws the caller's challenges that `new` replaces, in their channel and its threads.
    pub async fn withdraw_challenges(&self, caller: Caller, new: &Game) -> Result<(), StoreError> {
        let is_old = |game: &Game| challenges::replaces(new, game, caller.user);
        // A write that conflicts does nothing, so the next read finds that challenge again.
        while let Some(old) = self.games_of(caller).await?.into_iter().find(is_old) {
            self.lobby.update_game(challenges::withdrawn_for(new, &old, caller.user)).await?;
        }
        Ok(())
    }
}
