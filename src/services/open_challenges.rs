//! Finding someone for an open challenge within its server.

use std::sync::Arc;

use crate::model::{Game, GuildId, GuildSettings, RoleId};
use crate::runtime::{Database, Runtime, SettingsCache, Time, request_deadline};
use crate::store::{Store, StoreError};

pub struct OpenChallenges {
    db: Arc<Database>,
    settings: Arc<SettingsCache>,
    time: Arc<Time>,
}

impl OpenChallenges {
    pub fn new(runtime: &Runtime) -> Self {
        let Runtime { db, settings, time, .. } = runtime;
        Self { db: db.clone(), settings: settings.clone(), time: time.clone() }
    }

    /// Other people's open challenges in a server that have the same terms as this one, and were
    /// there first. So two people are not each sent to the other.
    pub async fn matching(&self, guild: GuildId, own: &Game) -> Result<Vec<Game>, StoreError> {
        let read = |store| Store::open_challenges(store, guild);
        let mut games = self.db.with_deadline(request_deadline(), read).await?;
        games
            .retain(|other| own.matches(other) && other.clock.adjusted_at <= own.clock.adjusted_at);
        Ok(games)
    }

    /// Returns the looking role if it may be pinged now, having first stored that it has been.
    pub async fn claim_looking_ping(&self, guild: GuildId) -> Result<Option<RoleId>, StoreError> {
        let claim = |it: &GuildSettings| it.with_looking_ping(self.time.now());
        let claimed = self.settings.update(guild, request_deadline(), claim).await?;
        Ok(claimed.and_then(|settings| settings.looking_role))
    }
}
