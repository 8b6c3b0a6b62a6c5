//! Dealing a person the positions in which they went wrong.

use std::collections::HashMap;

use crate::engine::puzzle::{Goal, Judge, Puzzle, PuzzleKey, find_mistake};
use crate::lobby::Lobby;
use crate::model::puzzles::{AttemptKey, PuzzleAttempt};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::Position;
use crate::runtime::{Caller, RequestError, Runtime};
use crate::services::analysis;
use crate::store::PuzzleWrites;

/// How many of a person's games are searched.
const RECENT_GAMES: u32 = 100;

type Attempts = HashMap<PuzzleKey, PuzzleAttempt>;

/// Deals the caller's latest mistake that is new to them or due again, and starts its attempt afresh.
pub async fn deal(lobby: &Lobby, caller: Caller) -> Result<(Position, Goal), RequestError> {
    let now = lobby.runtime.now();
    let attempts = own_attempts(&lobby.runtime, caller.user).await?;
    let found = find(&lobby.runtime, caller.user, attempts.clone(), now).await?;
    let (position, goal) = found.ok_or_else(|| why_none(&attempts, now))?;
    analysis::allow(lobby, caller.user, &position).await?;
    // That has closed any that were open.
    let attempts = own_attempts(&lobby.runtime, caller.user).await?;
    let puzzle = PuzzleKey::of(&position).ok_or(RequestError::EngineFailed)?;
    let new = PuzzleAttempt::new(AttemptKey { player: caller.user, day: None, puzzle }, now);
    let mut writes = PuzzleWrites::deal(&new, now, caller.interaction);
    writes.attempt(attempts.get(&puzzle).unwrap_or(&new), &new);
    let store = lobby.runtime.store();
    if !store.commit_puzzle(writes).await? {
        caller.check_not_applied(store).await?;
    }
    Ok((position, goal))
}

/// The person's attempts at positions that are not in the set.
async fn own_attempts(runtime: &Runtime, user: UserId) -> Result<Attempts, RequestError> {
    let all = runtime.store().attempts(user).await?;
    let own = all.into_iter().filter(|tried| Puzzle::find(tried.key.puzzle).is_none());
    Ok(own.map(|tried| (tried.key.puzzle, tried)).collect())
}

async fn find(
    runtime: &Runtime,
    user: UserId,
    attempts: Attempts,
    now: Timestamp,
) -> Result<Option<(Position, Goal)>, RequestError> {
    let games = runtime.store().classic_games(user, RECENT_GAMES).await?;
    let is_wanted = move |key: PuzzleKey| {
        let is_due = |tried: &PuzzleAttempt| tried.returns_at().is_some_and(|at| at <= now);
        attempts.get(&key).map_or_else(|| Puzzle::find(key).is_none(), is_due)
    };
    let search = runtime.workers.search(user, move |engine, cancel| {
        let judge = Judge { solver: engine.solver(), cancel, is_own: true };
        games.iter().find_map(|game| {
            let (dealt, side) = (game.terms.dealt(), game.side_of(user)?);
            find_mistake(judge, &game.position, dealt, side, &is_wanted)
        })
    });
    search.await
}

fn why_none(attempts: &Attempts, now: Timestamp) -> Refusal {
    let returns = attempts.values().filter_map(PuzzleAttempt::returns_at);
    returns.filter(|&at| at > now).min().map_or(Refusal::NoMistakes, Refusal::MistakesLater)
}
