//! Dealing a person the positions in which they went wrong.

use std::collections::HashMap;
use std::sync::Arc;

use crate::engine::puzzle::{Goal, Judge, Puzzle, PuzzleKey, find_mistake};
use crate::lobby::Lobby;
use crate::model::puzzles::{AttemptKey, PuzzleAttempt};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::Position;
use crate::runtime::{Caller, RequestError, Runtime, SearchKind};
use crate::services::analysis::Analysis;
use crate::store::PuzzleWrites;

/// How many of a person's games are searched.
const RECENT_GAMES: u32 = 100;

pub struct Mistakes {
    runtime: Runtime,
    analysis: Analysis,
}

type Attempts = HashMap<PuzzleKey, PuzzleAttempt>;

impl Mistakes {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        let analysis = Analysis::new(runtime, lobby);
        Self { runtime: runtime.clone(), analysis }
    }

    /// Deals the caller's latest mistake that is new to them or due again, and starts its attempt afresh.
    pub async fn deal(&self, caller: Caller) -> Result<(Position, Goal), RequestError> {
        let now = self.runtime.now();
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
        let store = self.runtime.store();
        if !store.commit_puzzle(writes).await? {
            caller.check_not_applied(store).await?;
        }
        Ok((position, goal))
    }

    /// The person's attempts at positions that are not in the set.
    async fn attempts(&self, user: UserId) -> Result<Attempts, RequestError> {
        let all = self.runtime.store().attempts(user).await?;
        let own = all.into_iter().filter(|tried| Puzzle::find(tried.key.puzzle).is_none());
        Ok(own.map(|tried| (tried.key.puzzle, tried)).collect())
    }

    async fn find(
        &self,
        user: UserId,
        attempts: Attempts,
        now: Timestamp,
    ) -> Result<Option<(Position, Goal)>, RequestError> {
        let slot = self.runtime.workers.reserve(user)?;
        let games = self.runtime.store().classic_games(user, RECENT_GAMES).await?;
        let is_wanted = move |key: PuzzleKey| {
            let is_due = |tried: &PuzzleAttempt| tried.returns_at().is_some_and(|at| at <= now);
            attempts.get(&key).map_or_else(|| Puzzle::find(key).is_none(), is_due)
        };
        let search =
            self.runtime.workers.search(slot, SearchKind::Analysis, move |engine, cancel| {
                let judge = Judge { solver: engine.solver(), cancel };
                Some(games.iter().find_map(|game| {
                    find_mistake(
                        judge,
                        &game.position,
                        game.terms.dealt(),
                        game.side_of(user)?,
                        &is_wanted,
                    )
                }))
            });
        search.await
    }
}

fn why_none(attempts: &Attempts, now: Timestamp) -> Refusal {
    let returns = attempts.values().filter_map(PuzzleAttempt::returns_at);
    returns.filter(|&at| at > now).min().map_or(Refusal::NoMistakes, Refusal::MistakesLater)
}
