//! The settings of this process's servers, all in memory, so that no request has to read them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use dashmap::DashMap;

use crate::model::{GuildId, GuildSettings, Shards};
use crate::store::{Batch, Store, StoreError};

static DEFAULTS: LazyLock<Arc<GuildSettings>> = LazyLock::new(Arc::default);

pub struct SettingsCache {
    shards: Shards,
    by_guild: DashMap<GuildId, Arc<GuildSettings>>,
    /// Whether a save failed, and may have reached the database all the same.
    needs_reload: AtomicBool,
}

impl SettingsCache {
    pub(super) fn new(shards: Shards) -> Self {
        Self { shards, by_guild: DashMap::new(), needs_reload: AtomicBool::new(false) }
    }

    /// Returns the defaults for a DM, and for a server that has changed nothing.
    pub fn get(&self, guild: Option<GuildId>) -> Arc<GuildSettings> {
        let own = guild.and_then(|guild| self.by_guild.get(&guild));
        Arc::clone(own.as_deref().unwrap_or(&DEFAULTS))
    }

    /// Caches a server's settings unless a later version is there, and returns the latest.
    pub fn insert(&self, guild: GuildId, settings: GuildSettings) -> Arc<GuildSettings> {
        let mut cached = self.by_guild.entry(guild).or_default();
        if cached.version < settings.version {
            *cached = Arc::new(settings);
        }
        Arc::clone(&cached)
    }

    /// Stores a note of the bot's own in a server's settings, unless `change` gives `None`.
    pub async fn update(
        &self,
        guild: GuildId,
        store: Store<'_>,
        change: impl Fn(&GuildSettings) -> Option<GuildSettings>,
    ) -> Result<Option<Arc<GuildSettings>>, StoreError> {
        while let Some(next) = change(&self.get(Some(guild))) {
            if store.save_guild_settings(guild, &next, &Batch::default()).await? {
                return Ok(Some(self.insert(guild, next)));
            }
            self.insert(guild, store.guild_settings(guild).await?);
        }
        Ok(None)
    }

    pub fn remove(&self, guild: GuildId) {
        self.by_guild.remove(&guild);
    }

    /// Like [`SettingsCache::get`], but reads another process's server from the store.
    pub async fn get_anywhere(
        &self,
        guild: Option<GuildId>,
        store: Store<'_>,
    ) -> Result<Arc<GuildSettings>, StoreError> {
        match guild.filter(|_| !self.shards.carries(guild)) {
            Some(far) => store.guild_settings(far).await.map(Arc::new),
            None => Ok(self.get(guild)),
        }
    }

    pub async fn load(&self, store: Store<'_>) -> Result<(), StoreError> {
        for (guild, settings) in store.all_guild_settings(self.shards).await? {
            self.insert(guild, settings);
        }
        Ok(())
    }

    pub fn mark_for_reload(&self) {
        self.needs_reload.store(true, Relaxed);
    }

    pub async fn reload_if_marked(&self, store: Store<'_>) -> Result<(), StoreError> {
        if self.needs_reload.swap(false, Relaxed) {
            let loaded = self.load(store).await;
            loaded.inspect_err(|_| self.mark_for_reload())?;
        }
        Ok(())
    }
}
