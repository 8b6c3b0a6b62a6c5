//! Which servers the bot is in, and deleting the data of those that it has been out of for 30 days.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::Lobby;
use super::timers::BACKGROUND_TIMEOUT;
use crate::model::{GuildId, Shards, Timestamp};
use crate::store::{Guild, StoreError};

/// How long a server's data outlasts the bot's removal.
const GRACE: Duration = Duration::from_hours(30 * 24);

/// How often the store is compared with the gateway's list, if that has not changed.
const RECHECK: Duration = Duration::from_hours(1);

/// The servers that the gateway says the bot is in, including those that are in an outage.
pub struct GuildMembership {
    shards: Shards,
    /// For each shard, once it has connected.
    members: Mutex<Vec<Option<HashSet<GuildId>>>>,
    next_check: Mutex<Timestamp>,
}

impl GuildMembership {
    /// Gives the roll of shards that have yet to connect.
    pub(super) fn new(shards: Shards) -> Self {
        Self {
            shards,
            members: Mutex::new(shards.ids().map(|_| None).collect()),
            next_check: Mutex::default(),
        }
    }

    /// Takes the whole list of a shard that has begun a session.
    pub fn connected(&self, shard: u32, guilds: impl Iterator<Item = GuildId>) {
        self.members.lock()[self.shards.index(shard)] = Some(guilds.collect());
        *self.next_check.lock() = Timestamp(0);
    }

    /// Notes that the bot is in a server, or has been removed from it.
    pub fn note(&self, guild: GuildId, is_member: bool) {
        let mut members = self.members.lock();
        let list = members[self.shards.index_of(Some(guild))].as_mut();
        if list.is_some_and(|list| if is_member { list.insert(guild) } else { list.remove(&guild) })
        {
            *self.next_check.lock() = Timestamp(0);
        }
    }

    /// Tells whether the bot is in a server, if its shard has said.
    fn has(&self, guild: GuildId) -> Option<bool> {
        self.members.lock()[self.shards.index_of(Some(guild))]
            .as_ref()
            .map(|list| list.contains(&guild))
    }

    /// Tells whether a check is due, and if so takes it as made.
    fn take_check(&self, now: Timestamp) -> bool {
        let mut next = self.next_check.lock();
        (*next <= now).then(|| *next = now + RECHECK).is_some()
    }
}

impl Lobby {
    /// Keeps the store's record of removals right, and acts on it, for ever.
    ///
    /// It waits out any outage, in which the bot may have been added again unseen.
    pub(super) async fn keep_roll(&self) -> Infallible {
        loop {
            sleep(Duration::from_secs(1)).await;
            let health = self.uptime.health();
            let is_due = health.database
                && health.shards_up == health.shards
                && self.membership.take_check(self.time.now());
            if is_due && self.call_roll().await.is_err() {
                *self.membership.next_check.lock() = self.time.now() + Duration::from_mins(1);
            }
        }
    }

    /// Stores each removal and return, and then deletes the servers whose time is up.
    async fn call_roll(&self) -> Result<(), StoreError> {
        let (guilds, now) = (
            self.with_deadline(
                Instant::now() + BACKGROUND_TIMEOUT,
                self.store().guilds(self.shards),
            )
            .await?,
            self.time.now(),
        );
        for &Guild { id, removed_at } in &guilds {
            let save = |removed_at| {
                self.with_deadline(
                    Instant::now() + BACKGROUND_TIMEOUT,
                    self.store().save_guild(Guild { id, removed_at }),
                )
            };
            match (self.membership.has(id), removed_at) {
                (Some(true), Some(_)) => save(None).await?,
                (Some(false), None) => save(Some(now)).await?,
                _ => {}
            }
        }
        self.purge(
            guilds
                .into_iter()
                .filter(|guild| guild.removed_at.is_some_and(|at| at + GRACE <= now))
                .collect(),
        )
        .await
    }

    /// Deletes the data of some servers, a little at a time, for as long as the bot is out of each.
    async fn purge(&self, mut guilds: Vec<Guild>) -> Result<(), StoreError> {
        while let Some(&guild) = guilds.last() {
            let deadline = Instant::now() + BACKGROUND_TIMEOUT;
            let is_out = self.membership.has(guild.id) == Some(false);
            if !is_out
                || !self.with_deadline(deadline, self.store().purge_some(guild, deadline)).await?
            {
                guilds.pop();
            }
            if is_out {
                self.settings.remove(guild.id);
            }
            sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }
}
