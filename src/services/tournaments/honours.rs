//! What is remembered of finished tournaments, and who holds a server's champion role.

use crate::model::tournament::{Champion, Results};
use crate::model::{ChannelId, Game, GuildId, TournamentId, UserId};
use crate::rules::Position;
use crate::runtime::Runtime;
use crate::store::StoreError;

pub struct Honours {
    runtime: Runtime,
}

impl Honours {
    pub fn new(runtime: &Runtime) -> Self {
        Self { runtime: runtime.clone() }
    }

    /// A channel's finished tournaments, oldest first.
    pub async fn results_in(&self, channel: ChannelId) -> Result<Vec<Results>, StoreError> {
        self.runtime.store().results_in(channel).await
    }

    /// How a person's last win in a tournament ended: one with four in a row, if they had one lately.
    pub async fn last_win(
        &self,
        id: TournamentId,
        winner: UserId,
    ) -> Result<Option<Position>, StoreError> {
        let wins = self.runtime.background_store().wins_in(id, winner).await?;
        let has_four = |game: &&Game| game.position.outcome().is_some();
        Ok(wins.iter().find(has_four).or(wins.first()).map(|game| game.position.clone()))
    }

    /// Who should hold a server's champion role: the latest winners, if it has one.
    pub async fn rightful_champions(&self, guild: GuildId) -> Result<Vec<Champion>, StoreError> {
        let Some(role) = self.runtime.settings.get(Some(guild)).champion_role else {
            return Ok(Vec::new());
        };
        Ok(self
            .runtime
            .background_store()
            .latest_winners(guild)
            .await?
            .into_iter()
            .map(|player| Champion { guild, player, role })
            .collect())
    }

    /// Who has been given a champion role in a server.
    pub async fn champions(&self, guild: GuildId) -> Result<Vec<Champion>, StoreError> {
        self.runtime.background_store().champions(guild).await
    }

    pub async fn add_champion(&self, champion: Champion) -> Result<(), StoreError> {
        self.runtime.background_store().add_champion(champion).await
    }

    pub async fn remove_champion(&self, champion: Champion) -> Result<(), StoreError> {
        self.runtime.background_store().remove_champion(champion).await
    }
}
