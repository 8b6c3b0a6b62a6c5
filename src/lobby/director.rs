//! Running a tournament. Each step is worked out afresh from the store, so a crash loses none.

use tokio::time::Instant;

use super::change::Errand;
use super::plan::Plan;
use super::timers::PATIENCE;
use super::{Lobby, Rebuff, new_id};
use crate::game::tournament::Stage;
use crate::game::{Game, GameId, GameKey, Place, Refusal, Tournament};
use crate::store::{Batch, StoreError};

/// What a tournament needs of Discord next.
pub enum Duty {
    /// Say that its last round has begun, or that it has finished.
    Announce,
    /// Post this game's board.
    Post(GameKey),
    /// Nothing but a card that is up to date.
    Rest,
}

impl Lobby {
    /// Takes a tournament as far as the store alone can, and gives it with what is to be posted next.
    pub async fn next_duty(&self, id: GameId) -> Result<Option<(Tournament, Duty)>, StoreError> {
        while let Some(event) =
            self.ask(Instant::now() + PATIENCE, self.store.tournament(id)).await?
        {
            let games = self.ask(Instant::now() + PATIENCE, self.store.last_round(&event)).await?;
            let event = event.with_results(&games);
            if !self.progress(&event, &games).await? {
                let duty = self.duty(&event, games);
                return Ok(Some((event, duty)));
            }
        }
        Ok(None)
    }

    /// Starts the clock of a game whose board has been posted. Tells whether it was waiting for that.
    pub async fn mark_board_posted(&self, place: Place, id: GameId) -> Result<bool, StoreError> {
        let errand = Errand::own(place, Some(id));
        let with_board_posted = self.change(&errand, |room, now| {
            let game = room.game(id).filter(|game| game.awaits_board()).ok_or(Refusal::Stale)?;
            Ok(Plan::of(game.with_board_posted(now)))
        });
        match with_board_posted.await {
            Err(Rebuff::Fault(error)) => Err(error),
            other => Ok(other.is_ok()),
        }
    }

    /// Notes that a tournament has nothing to do until one of its games ends, or it changes.
    pub async fn rest(&self, event: &Tournament) -> Result<(), StoreError> {
        self.ask(Instant::now() + PATIENCE, self.store.mark_tournament_idle(event)).await
    }

    /// Cancels a tournament that cannot go on, unless it has ended.
    pub async fn call_off(&self, id: GameId) -> Result<(), StoreError> {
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
        let (now, deadline) = (self.time.now(), Instant::now() + PATIENCE);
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
            self.settle_terms(game, false, Instant::now() + PATIENCE).await?;
            self.dress(game, Instant::now() + PATIENCE).await?;
        }
        let batch = Batch { games: &games, tournament: Some(&next), ..Batch::default() };
        let deadline = Instant::now() + PATIENCE;
        self.ask(deadline, self.store.commit(&batch, deadline)).await.map(drop)
    }

    /// Gives what a tournament needs of Discord, and takes in the games that wait for their boards.
    fn duty(&self, event: &Tournament, mut games: Vec<Game>) -> Duty {
        games.retain(Game::awaits_board);
        let mut pairs = event.last_pairs();
        let first =
            pairs.find_map(|pair| games.iter().find(|game| game.id == pair.game)).map(Game::key);
        for game in games {
            self.with_room(game.place, |room| room.absorb(game, self.time.now()));
        }
        if event.announced < event.announcements() {
            Duty::Announce
        } else {
            first.map_or(Duty::Rest, Duty::Post)
        }
    }
}
