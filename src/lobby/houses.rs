//! Servers' settings. All of this process's are held in memory, so no request reads them.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, RequestError};
use crate::model::{GuildId, GuildSettings, Ladder, Refusal, Setting};
use crate::store::StoreError;

/// The settings of everywhere that has made none.
static USUAL: LazyLock<Arc<GuildSettings>> = LazyLock::new(Arc::default);

impl Lobby {
    /// Gives the settings of one of this process's servers, or the usual ones.
    pub fn settings(&self, guild: Option<GuildId>) -> Arc<GuildSettings> {
        let own = guild.and_then(|guild| self.houses.get(&guild));
        Arc::clone(own.as_deref().unwrap_or(&USUAL))
    }

    /// Gives the settings that bind a request. A server that has not added the bot has none.
    pub fn house_of(&self, caller: Caller) -> Arc<GuildSettings> {
        self.settings(caller.installed_guild())
    }

    /// Commits a change to the settings of the asker's server, and gives them. The caller checks the right to.
    pub async fn configure(
        &self,
        caller: Caller,
        setting: Setting,
    ) -> Result<Arc<GuildSettings>, RequestError> {
        let (guild, deadline) = (
            caller.installed_guild().ok_or(Refusal::ServersOnly)?,
            Instant::now() + REQUEST_TIMEOUT,
        );
        loop {
            let stored = self.with_deadline(deadline, self.store.guild_settings(guild)).await?;
            let next = self.hold_house(guild, stored).after(setting, self.time.now());
            if let Ok(next) = &next
                && self
                    .with_deadline(
                        deadline,
                        self.store.save_guild_settings(guild, next, caller.interaction, deadline),
                    )
                    .await
                    .inspect_err(|_| self.houses_doubted.store(true, Relaxed))?
            {
                return Ok(self.hold_house(guild, next.clone()));
            }
            self.check_new(caller.interaction, deadline).await?;
            next?;
        }
    }

    /// Takes in the settings of this process's servers.
    pub(super) async fn load_houses(&self) -> Result<(), StoreError> {
        for (guild, settings) in self.store.all_guild_settings(self.shards).await? {
            self.hold_house(guild, settings);
        }
        Ok(())
    }

    /// Takes them in again, if a change failed in a way that leaves its fate unknown.
    pub(super) async fn settle_houses(&self, deadline: Instant) -> Result<(), StoreError> {
        if self.houses_doubted.swap(false, Relaxed) {
            let loaded = self.with_deadline(deadline, self.load_houses()).await;
            loaded.inspect_err(|_| self.houses_doubted.store(true, Relaxed))?;
        }
        Ok(())
    }

    /// Gives a server's present ladder, from the store if the server is another process's.
    pub(super) async fn ladder(&self, guild: GuildId) -> Result<Ladder, StoreError> {
        let season = if self.shards.carries(Some(guild)) {
            self.settings(Some(guild)).season()
        } else {
            self.store.guild_settings(guild).await?.season()
        };
        Ok(Ladder { guild, season })
    }

    /// Holds a server's settings, unless later ones have got here first, and gives those that are held.
    fn hold_house(&self, guild: GuildId, settings: GuildSettings) -> Arc<GuildSettings> {
        let mut cached = self.houses.entry(guild).or_default();
        if cached.version < settings.version {
            *cached = Arc::new(settings);
        }
        Arc::clone(&cached)
    }
}
