//! Running a tournament. Each step is worked out afresh from the store, so a crash loses none.

use tokio::time::Instant;

use super::change::WriteContext;
use super::plan::Plan;
use super::timers::BACKGROUND_TIMEOUT;
use super::{Lobby, RequestError, new_id};
use crate::model::tournament::Stage;
use crate::model::{Game, GameId, GameKey, Place, Refusal, Tournament, TournamentId};
use crate::store::{Batch, StoreError};

/// What a tournament needs of Discord next.
pub enum TournamentTask {
    /// Say that its last round has begun, or that it has finished.
    Announce,
    /// Post this game's board.
    Post(GameKey),
    /// Nothing but a card that is up to date.
    Rest,
}

impl Lobby {
    /// Takes a tournament as far as the store alone can, and gives it with what is to be posted next.
    pub async fn next_task(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Tournament, TournamentTask)>, StoreError> {
        while let Some(event) = self
            .with_deadline(Instant::now() + BACKGROUND_TIMEOUT, self.store().tournament(id))
            .await?
        {
            let games = self
                .with_deadline(Instant::now() + BACKGROUND_TIMEOUT, self.store().last_round(&event))
                .await?;
            let event = event.with_results(&games);
            if !self.progress(&event, &games).await? {
                let task = self.task(&event, games);
                return Ok(Some((event, task)));
            }
        }
        Ok(None)
    }

    /// Starts the clock of a game whose board has been posted. Tells whether it was waiting for that.
    pub async fn mark_board_posted(&self, place: Place, id: GameId) -> Result<bool, StoreError> {
        let ctx = WriteContext::own(place, Some(id));
        let with_board_posted = self.change(&ctx, |room, now| {
            let game = room.game(id).filter(|game| game.awaits_board()).ok_or(Refusal::Stale)?;
            Ok(Plan::of(game.with_board_posted(now)))
        });
        match with_board_posted.await {
            Err(RequestError::Fault(error)) => Err(error),
            other => Ok(other.is_ok()),
        }
    }

    /// Notes that a tournament has nothing to do until one of its games ends, or it changes.
    pub async fn rest(&self, event: &Tournament) -> Result<(), StoreError> {
        self.with_deadline(
            Instant::now() + BACKGROUND_TIMEOUT,
            self.store().mark_tournament_idle(event),
        )
        .await
    }

    /// Cancels a tournament that cannot go on, unless it has ended.
    pub async fn call_off(&self, id: TournamentId) -> Result<(), StoreError> {
        let stage =
            |event: &Tournament| if event.is_live() { Stage::Cancelled } else { event.stage };
        self.amend_tournament(id, |event| Tournament {
            stage: stage(event),
            ..event.next_version()
        })
        .await
    }

    /// Tries one change that is due, and tells whether there was one.
    async fn progress(&self, event: &Tournament, games: &[Game]) -> Result<bool, StoreError> {
        let (now, deadline) = (self.time.now(), Instant::now() + BACKGROUND_TIMEOUT);
        match games.iter().find_map(|game| Some(game.ended(event.forced_ending(game)?, now))) {
            Some(ended) => self.amend(ended, deadline).await?,
            None if event.is_between_rounds() => self.advance(event.clone()).await?,
            None if event.expires_at().is_some_and(|at| at <= now) => {
                self.call_off(event.id).await?;
            }
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Commits the next round with its games, or the end, unless something else comes first.
    async fn advance(&self, event: Tournament) -> Result<(), StoreError> {
        let (id, now) = (event.id, self.time.now());
        let Some(next) = self.workers.compute(move || event.with_next_round(new_id, now)).await
        else {
            tracing::error!("a round could not be paired, so its tournament is cancelled");
            return self.call_off(id).await;
        };
        let mut games = next.new_games(now);
        for game in &mut games {
            self.settle_terms(game, false, Instant::now() + BACKGROUND_TIMEOUT).await?;
            self.apply_prefs(game, Instant::now() + BACKGROUND_TIMEOUT).await?;
        }
        let batch = Batch { games: &games, tournament: Some(&next), ..Batch::default() };
        let deadline = Instant::now() + BACKGROUND_TIMEOUT;
        self.with_deadline(deadline, self.store().commit(&batch, deadline)).await.map(drop)
    }

    /// Gives what a tournament needs of Discord, and takes in the games that wait for their boards.
    fn task(&self, event: &Tournament, mut games: Vec<Game>) -> TournamentTask {
        games.retain(Game::awaits_board);
        let mut pairs = event.last_pairs();
        let first =
            pairs.find_map(|pair| games.iter().find(|game| game.id == pair.game)).map(Game::key);
        for game in games {
            self.update_channel(game.place, |room| room.upsert(game, self.time.now()));
        }
        if event.announced < event.announcements() {
            TournamentTask::Announce
        } else {
            first.map_or(TournamentTask::Rest, TournamentTask::Post)
        }
    }
}
