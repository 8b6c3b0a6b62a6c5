//! Giving people their data, and deleting it from the store and from memory.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::tournaments::Tournaments;
use crate::lobby::Lobby;
use crate::model::tournament::Champion;
use crate::model::{Game, GameKey, UserId};
use crate::runtime::{Database, RequestError, Runtime, Time, Workers, background_deadline};
use crate::store::{PersonalCopy, Store, StoreError, UserData};

const GAMES_PER_TRANSACTION: usize = 50;

/// How long finding all of a person's data may take.
const READ_TIMEOUT: Duration = Duration::from_mins(1);

pub struct Privacy {
    db: Arc<Database>,
    time: Arc<Time>,
    workers: Arc<Workers>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
}

impl Privacy {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>, tournaments: Arc<Tournaments>) -> Self {
        let Runtime { db, time, workers, .. } = runtime;
        Self { db: db.clone(), time: time.clone(), workers: workers.clone(), lobby, tournaments }
    }

    /// All that is stored about a person. Since that is slow, it queues as an analysis does.
    pub async fn user_data(&self, user: UserId) -> Result<(PersonalCopy, UserData), RequestError> {
        let _slot = self.workers.reserve(user)?;
        let mut copy = PersonalCopy::new(user);
        let rest = self.read(user, |game| copy.add(&game)).await?;
        Ok((copy, rest))
    }

    /// The champion roles that a person has been given, which nobody could take back once their id is gone.
    pub async fn roles(&self, user: UserId) -> Result<Vec<Champion>, StoreError> {
        Ok(self.read(user, drop).await?.champion_roles)
    }

    /// Takes one step in deleting a person's data. Returns the games that the step changed, or `None`
    /// once nothing is left. A write that conflicts is made again by the next step.
    ///
    /// Tournaments come first, so that none makes a new game. Live games are then resigned and
    /// rated, and matches ended. Only after that is anything erased.
    pub async fn erase_step(&self, user: UserId) -> Result<Option<Vec<GameKey>>, StoreError> {
        let mut games = Vec::new();
        let data = self.read(user, |game| games.push(game)).await?;
        for tournament in &data.tournaments {
            self.tournaments.update(tournament.id, |it| it.without(user)).await?;
        }
        let ended = self.leave_games(user, &games).await?;
        if ended.is_empty() {
            self.erase(user, &games).await?;
        }
        Ok((!data.is_empty()).then_some(ended))
    }

    async fn read(&self, user: UserId, visit: impl FnMut(Game)) -> Result<UserData, StoreError> {
        self.db
            .with_deadline(Instant::now() + READ_TIMEOUT, |store| store.user_data(user, visit))
            .await
    }

    async fn leave_games(&self, user: UserId, games: &[Game]) -> Result<Vec<GameKey>, StoreError> {
        let mut keys = Vec::new();
        for game in games.iter().filter(|game| game.has_deadline()) {
            let ended = game.left_by(user, self.time.now());
            self.lobby.update_game(ended, background_deadline()).await?;
            keys.push(game.key());
        }
        Ok(keys)
    }

    /// Takes a person's id out of their ended games, and deletes their other records.
    async fn erase(&self, user: UserId, games: &[Game]) -> Result<(), StoreError> {
        let now = self.time.now();
        for games in games.chunks(GAMES_PER_TRANSACTION) {
            let deadline = background_deadline();
            let erase = |store| Store::erase_games(store, user, games, now, deadline);
            self.db.with_deadline(deadline, erase).await?;
        }
        for game in games {
            self.lobby.invalidate(game.place);
        }
        self.db.with_deadline(background_deadline(), |store| store.erase_records(user)).await
    }
}
