//! Which servers the bot is in, and deleting a server's data 30 days after it removed the bot.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;

use crate::model::{GuildId, Timestamp};
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::store::{Guild, StoreError};

const KEPT_AFTER_REMOVAL: Duration = Duration::from_hours(30 * 24);

/// How often the store is compared with the gateway's list, if that has not changed.
const SYNC_EVERY: Duration = Duration::from_hours(1);

pub struct Guilds {
    runtime: Runtime,
    /// Each shard's servers, once it has connected. Those in an outage are included.
    joined: Mutex<Vec<Option<HashSet<GuildId>>>>,
    next_sync: Mutex<Timestamp>,
}

impl Guilds {
    pub fn new(runtime: &Runtime) -> Self {
        Self {
            runtime: runtime.clone(),
            joined: Mutex::new(runtime.shards.ids().map(|_| None).collect()),
            next_sync: Mutex::default(),
        }
    }

    /// Replaces the list of a shard that has begun a session.
    pub fn set_shard(&self, shard: u32, guilds: impl Iterator<Item = GuildId>) {
        self.joined.lock()[self.runtime.shards.index(shard)] = Some(guilds.collect());
        *self.next_sync.lock() = Timestamp(0);
    }

    pub fn set_member(&self, guild: GuildId, is_member: bool) {
        let mut joined = self.joined.lock();
        let Some(list) = &mut joined[self.runtime.shards.index_of(Some(guild))] else { return };
        let changed = if is_member { list.insert(guild) } else { list.remove(&guild) };
        if changed {
            *self.next_sync.lock() = Timestamp(0);
        }
    }

    /// Keeps the store's record of removals right, and acts on it.
    ///
    /// It waits out any outage, in which the bot may have been added again unseen.
    pub async fn sync_if_due(&self) -> Result<(), StoreError> {
        let (health, now) = (self.runtime.uptime.health(), self.runtime.now());
        if health.shards_up < health.shards || now < *self.next_sync.lock() {
            return Ok(());
        }
        *self.next_sync.lock() = now + SYNC_EVERY;
        self.sync().await.inspect_err(|_| *self.next_sync.lock() = now + Duration::from_mins(1))
    }

    /// Returns `None` until the server's shard has connected.
    pub fn is_member(&self, guild: GuildId) -> Option<bool> {
        let joined = self.joined.lock();
        Some(joined[self.runtime.shards.index_of(Some(guild))].as_ref()?.contains(&guild))
    }

    /// Stores each removal and return, and then deletes the servers whose time is up.
    async fn sync(&self) -> Result<(), StoreError> {
        let mut guilds = self.runtime.background_store().guilds(self.runtime.shards).await?;
        self.add_unknown(&guilds).await?;
        let now = self.runtime.now();
        for guild in &guilds {
            let changed = match (self.is_member(guild.id), guild.removed_at) {
                (Some(true), Some(_)) => Guild { removed_at: None, ..*guild },
                (Some(false), None) => Guild { removed_at: Some(now), ..*guild },
                _ => continue,
            };
            self.runtime.background_store().save_guild(changed).await?;
        }
        guilds.retain(|guild| guild.removed_at.is_some_and(|at| at + KEPT_AFTER_REMOVAL <= now));
        for guild in guilds {
            self.purge(guild).await?;
        }
        Ok(())
    }

    /// Stores every server that has the bot, so that none is greeted if it adds the bot again.
    async fn add_unknown(&self, stored: &[Guild]) -> Result<(), StoreError> {
        let known: HashSet<GuildId> = stored.iter().map(|guild| guild.id).collect();
        let mut joined: Vec<GuildId> =
            self.joined.lock().iter().flatten().flatten().copied().collect();
        METRICS.servers.set(joined.len().try_into().unwrap_or(i64::MAX));
        joined.retain(|guild| !known.contains(guild));
        self.runtime.background_store().add_guilds(&joined, &[]).await
    }

    /// Deletes a server's data a little at a time, and stops if the bot is added again.
    /// A game that is still being played there starts the 30 days again.
    async fn purge(&self, guild: Guild) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        if store.has_live_game(guild.id).await? {
            let kept = Guild { removed_at: Some(self.runtime.now()), ..guild };
            return store.save_guild(kept).await;
        }
        let mut has_more = true;
        while has_more && self.is_member(guild.id) == Some(false) {
            let store = self.runtime.background_store();
            has_more = store.purge_some(guild).await?;
            self.runtime.settings.remove(guild.id);
            sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }
}
