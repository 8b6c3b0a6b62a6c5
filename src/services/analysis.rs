//! Showing the engine's view of a position, to those who may see it.

use std::sync::Arc;

use crate::engine::Forecast;
use crate::engine::puzzle::Puzzle;
use crate::lobby::Lobby;
use crate::model::puzzles::{AttemptKey, AttemptResult, Day};
use crate::model::{Refusal, UserId};
use crate::rules::Position;
use crate::runtime::{
    Database, QueueSlot, RequestError, Runtime, SearchKind, Time, Workers, request_deadline,
};

pub struct Analysis {
    db: Arc<Database>,
    time: Arc<Time>,
    workers: Arc<Workers>,
    lobby: Arc<Lobby>,
}

impl Analysis {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        let Runtime { db, time, workers, .. } = runtime;
        Self { db: db.clone(), time: time.clone(), workers: workers.clone(), lobby }
    }

    /// Refuses a position that would help in a game with stakes, or give away an unfinished daily.
    pub async fn allow(&self, user: UserId, position: &Position) -> Result<(), RequestError> {
        self.check_daily(user, position).await?;
        self.lobby.allow_analysis(user, position).await
    }

    /// How each move turns out in any position. A finished game has no moves.
    pub async fn forecast(
        &self,
        user: UserId,
        slot: QueueSlot,
        kind: SearchKind,
        position: Position,
    ) -> Result<Forecast, RequestError> {
        self.allow(user, &position).await?;
        if position.outcome().is_some() {
            return Ok(Forecast::new());
        }
        self.workers
            .search(slot, kind, move |engine, cancel| engine.forecast(&position, cancel))
            .await
    }

    /// Refuses a position that would give away today's daily to someone who has not finished it.
    pub async fn check_daily(
        &self,
        player: UserId,
        position: &Position,
    ) -> Result<(), RequestError> {
        let day = Day::of(self.time.now());
        let Some(daily) = Puzzle::daily(day.0.get()).filter(|it| it.is_given_away_by(position))
        else {
            return Ok(());
        };
        let key = AttemptKey { player, day: Some(day), puzzle: daily.key };
        let attempts = self.db.with_deadline(request_deadline(), |it| it.attempts_at(key)).await?;
        if !attempts.iter().any(|it| it.key == key && it.result != AttemptResult::Open) {
            return Err(Refusal::DailyFirst.into());
        }
        Ok(())
    }
}
