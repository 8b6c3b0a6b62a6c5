//! Dealing a person the positions in which they went wrong.

use std::collections::HashMap;
use std::sync::Arc;

use crate::engine::puzzle::{Goal, Judge, Puzzle, PuzzleKey, find_mistake};
use crate::lobby::Lobby;
use crate::model::puzzles::{AttemptKey, PuzzleAttempt};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::Position;
use crate::runtime::{
    Caller, Database, RequestError, Runtime, SearchKind, Time, Workers, request_deadline,
};
use crate::services::analysis::Analysis;
use crate::store::{PuzzleWrites, Store};

/// How many of a person's games are searched.
const RECENT_GAMES: u32 = 100;

pub struct Mistakes {
    db: Arc<Database>,
    time: Arc<Time>,
    workers: Arc<Workers>,
    analysis: Analysis,
}

type Attempts = HashMap<PuzzleKey, PuzzleAttempt>;

impl Mistakes {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        let Runtime { db, time, workers, .. } = runtime;
        let analysis = Analysis::new(runtime, lobby);
        Self { db: db.clone(), time: time.clone(), workers: workers.clone(), analysis }
    }

    /// Deals the caller's latest mistake that is new to them or due again, and starts its attempt afresh.
    pub async fn deal(&self, caller: Caller) -> Result<(Position, Goal), RequestError> {
        let now = self.time.now();
        let attempts = self.attempts(caller.user).await?;
        let found = self.find(caller.user, attempts.clone(), now).await?;
        let (position, goal) = found.ok_or_else(|| why_none(&attempts, now))?;
        self.analysis.allow(caller.user, &position).await?;
        // That has closed any that were open.
        let attempts = self.attempts(caller.user).await?;
        let puzzle = PuzzleKey::of(&position).ok_or(RequestError::EngineFailed)?;
        let new = PuzzleAttempt::new(AttemptKey { player: caller.user, day: None, puzzle }, now);
        let mut writes = PuzzleWrites::deal(&new, now, caller.interaction);
        writes.attempt(attempts.get(&puzzle).unwrap_or(&new), &new);
        let deadline = request_deadline();
        if !self.db.with_deadline(deadline, |store| store.commit_puzzle(writes, deadline)).await? {
            self.db.check_not_applied(caller.interaction, deadline).await?;
        }
        Ok((position, goal))
    }

    /// The person's attempts at positions that are not in the set.
    async fn attempts(&self, user: UserId) -> Result<Attempts, RequestError> {
        let all = self.db.with_deadline(request_deadline(), |store| store.attempts(user)).await?;
        let own = all.into_iter().filter(|it| Puzzle::find(it.key.puzzle).is_none());
        Ok(own.map(|it| (it.key.puzzle, it)).collect())
    }

    async fn find(
        &self,
        user: UserId,
        attempts: Attempts,
        now: Timestamp,
    ) -> Result<Option<(Position, Goal)>, RequestError> {
        let slot = self.workers.reserve(user)?;
        let read = |store| Store::classic_games(store, user, RECENT_GAMES);
        let games = self.db.with_deadline(request_deadline(), read).await?;
        let is_wanted = move |key: PuzzleKey| {
            let is_due = |it: &PuzzleAttempt| it.returns_at().is_some_and(|at| at <= now);
            attempts.get(&key).map_or_else(|| Puzzle::find(key).is_none(), is_due)
        };
        let search = self.workers.search(slot, SearchKind::Analysis, move |engine, cancel| {
            let judge = Judge { solver: engine.solver(), cancel };
            Some(games.iter().find_map(|game| {
                find_mistake(judge, &game.position, game.dealt(), game.side_of(user)?, &is_wanted)
            }))
        });
        search.await
    }
}

fn why_none(attempts: &Attempts, now: Timestamp) -> Refusal {
    let returns = attempts.values().filter_map(PuzzleAttempt::returns_at);
    returns.filter(|&at| at > now).min().map_or(Refusal::NoMistakes, Refusal::MistakesLater)
}
