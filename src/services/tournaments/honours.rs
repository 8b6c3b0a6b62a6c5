//! What is remembered of finished tournaments, and who holds a server's champion role.

use std::sync::Arc;

use crate::model::tournament::{Champion, Results};
use crate::model::{ChannelId, Game, GuildId, TournamentId, UserId};
use crate::rules::Position;
use crate::runtime::{Database, Runtime, SettingsCache, background_deadline, request_deadline};
use crate::store::{Store, StoreError};

pub struct Honours {
    db: Arc<Database>,
    settings: Arc<SettingsCache>,
}

impl Honours {
    pub fn new(runtime: &Runtime) -> Self {
        Self { db: runtime.db.clone(), settings: runtime.settings.clone() }
    }

    /// A channel's finished tournaments, oldest first.
    pub async fn results_in(&self, channel: ChannelId) -> Result<Vec<Results>, StoreError> {
        self.db.with_deadline(request_deadline(), |store| store.results_in(channel)).await
    }

    /// How a person's last win in a tournament ended: one with four in a row, if they had one lately.
    pub async fn last_win(
        &self,
        id: TournamentId,
        winner: UserId,
    ) -> Result<Option<Position>, StoreError> {
        let read = |store| Store::wins_in(store, id, winner);
        let wins = self.db.with_deadline(background_deadline(), read).await?;
        let has_four = |game: &&Game| game.position.outcome().is_some();
        Ok(wins.iter().find(has_four).or(wins.first()).map(|game| game.position.clone()))
    }

    /// Who should hold a server's champion role: the latest winners, if it has one.
    pub async fn rightful_champions(&self, guild: GuildId) -> Result<Vec<Champion>, StoreError> {
        let Some(role) = self.settings.get(Some(guild)).champion_role else {
            return Ok(Vec::new());
        };
        let winners =
            self.db.with_deadline(background_deadline(), |store| store.latest_winners(guild));
        Ok(winners.await?.into_iter().map(|player| Champion { guild, player, role }).collect())
    }

    /// Who has been given a champion role in a server.
    pub async fn champions(&self, guild: GuildId) -> Result<Vec<Champion>, StoreError> {
        self.db.with_deadline(background_deadline(), |store| store.champions(guild)).await
    }

    pub async fn add_champion(&self, champion: Champion) -> Result<(), StoreError> {
        self.db.with_deadline(background_deadline(), |store| store.add_champion(champion)).await
    }

    pub async fn remove_champion(&self, champion: Champion) -> Result<(), StoreError> {
        self.db.with_deadline(background_deadline(), |store| store.remove_champion(champion)).await
    }
}
