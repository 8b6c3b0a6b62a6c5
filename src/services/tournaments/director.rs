//! Running a tournament. Each step is worked out afresh from the store, so a crash loses none.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::Tournaments;
use crate::lobby::Lobby;
use crate::model::{Game, GameId, GameKey, Tournament, TournamentId};
use crate::runtime::{Database, Runtime, Time, Workers, background_deadline, new_id};
use crate::store::{Batch, Store, StoreError};

pub struct Director {
    db: Arc<Database>,
    time: Arc<Time>,
    workers: Arc<Workers>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
}

/// What a tournament needs of Discord next.
pub enum TournamentTask {
    /// Say that its latest round has begun, or that it has finished.
    Announce,
    PostBoard(GameKey),
    /// Nothing else is left to do.
    UpdateCard,
}

impl Director {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>, tournaments: Arc<Tournaments>) -> Self {
        let Runtime { db, time, workers, .. } = runtime;
        Self { db: db.clone(), time: time.clone(), workers: workers.clone(), lobby, tournaments }
    }

    /// Commits every change that is due in a tournament, and returns what to post next.
    pub async fn next_task(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Tournament, TournamentTask)>, StoreError> {
        loop {
            let stored = self.db.with_deadline(background_deadline(), |store| store.tournament(id));
            let Some(stored) = stored.await? else { return Ok(None) };
            let round =
                self.db.with_deadline(background_deadline(), |store| store.last_round(&stored));
            let games = round.await?;
            let tournament = stored.with_results(&games);
            if !self.try_due_change(&tournament, &games).await? {
                let task = self.task(&tournament, games);
                return Ok(Some((tournament, task)));
            }
        }
    }

    /// Stores that a tournament has nothing to do until one of its games ends, or it changes.
    pub async fn mark_idle(&self, tournament: &Tournament) -> Result<(), StoreError> {
        let mark = |store| Store::mark_tournament_idle(store, tournament);
        self.db.with_deadline(background_deadline(), mark).await
    }

    /// Returns false if no change was due.
    async fn try_due_change(
        &self,
        tournament: &Tournament,
        games: &[Game],
    ) -> Result<bool, StoreError> {
        let now = self.time.now();
        match games.iter().find_map(|game| Some(game.ended(tournament.forced_ending(game)?, now))) {
            Some(ended) => self.lobby.update_game(ended, background_deadline()).await?,
            None if tournament.is_between_rounds() => self.start_round(tournament.clone()).await?,
            None if tournament.expires_at().is_some_and(|at| at <= now) => {
                self.tournaments.cancel(tournament.id).await?;
            }
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Commits the next round with its games, or the end. On a conflict it does nothing.
    async fn start_round(&self, tournament: Tournament) -> Result<(), StoreError> {
        let id = tournament.id;
        let now = self.time.now();
        let pairing =
            self.workers.pair(move || tournament.with_next_round(|| GameId(new_id()), now));
        let Some(next) = pairing.await else {
            tracing::error!("a round could not be paired, so its tournament is cancelled");
            return self.tournaments.cancel(id).await;
        };
        let mut games = next.new_games(now);
        let preparing = games.iter_mut().map(|game| self.lobby.prepare_tournament_game(game));
        try_join_all(preparing).await?;
        let batch = Batch { games: &games, tournament: Some(&next), ..Batch::default() };
        self.db.commit(&batch, background_deadline()).await.map(drop)
    }

    /// This also puts the games that wait for their boards into the lobby.
    fn task(&self, tournament: &Tournament, mut games: Vec<Game>) -> TournamentTask {
        games.retain(Game::awaits_board);
        let mut pairs = tournament.last_pairs();
        let first =
            pairs.find_map(|pair| games.iter().find(|game| game.id == pair.game)).map(Game::key);
        for game in games {
            self.lobby.cache(game);
        }
        if tournament.announced < tournament.announcements() {
            return TournamentTask::Announce;
        }
        first.map_or(TournamentTask::UpdateCard, TournamentTask::PostBoard)
    }
}
