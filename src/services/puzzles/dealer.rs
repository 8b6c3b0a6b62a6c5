//! Dealing puzzles from the set.

use fastrand::Rng;

use crate::engine::puzzle::{Puzzle, PuzzleKey};
use crate::model::puzzles::{AttemptKey, Picker, PuzzleAttempt, Selection, SolverRecord};
use crate::model::{Timestamp, UserId};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::{PuzzleWrites, Store, StoreError};

type Dealt = (&'static Puzzle, SolverRecord);

/// Picks a puzzle for the caller, and stores that they have seen it. In a streak it is the one
/// that awaits an answer, unless that is `skip` and a skip is left.
pub async fn deal(
    runtime: &Runtime,
    caller: Caller,
    selection: Selection,
    skip: Option<PuzzleKey>,
) -> Result<Dealt, RequestError> {
    let store = runtime.store();
    loop {
        if let Some(dealt) = try_deal(runtime, caller, selection, skip, store).await? {
            return Ok(dealt);
        }
        caller.check_not_applied(store).await?;
    }
}

/// Returns `None` if a write conflicted.
async fn try_deal(
    runtime: &Runtime,
    caller: Caller,
    selection: Selection,
    skip: Option<PuzzleKey>,
    store: Store<'_>,
) -> Result<Option<Dealt>, RequestError> {
    let now = runtime.now();
    let (picker, stored) = read(store, caller.user, now).await?;
    let mut solver = stored.clone();
    let puzzle = match selection {
        Selection::Streak => next_in_streak(&picker, &mut solver, skip),
        _ => picker.pick(selection, &solver, &mut Rng::new()),
    };
    let puzzle = puzzle.ok_or(RequestError::EngineFailed)?;
    let key = AttemptKey { player: caller.user, day: None, puzzle: puzzle.key };
    let attempt = PuzzleAttempt::new(key, now);
    let mut writes = PuzzleWrites::deal(&attempt, picker.last_seen(key.puzzle), caller.interaction);
    writes.solver(&stored, &solver);
    Ok(store.commit_puzzle(writes).await?.then_some((puzzle, solver)))
}

async fn read(
    store: Store<'_>,
    player: UserId,
    now: Timestamp,
) -> Result<(Picker, SolverRecord), StoreError> {
    let (attempts, points, solver) =
        tokio::try_join!(store.attempts(player), store.puzzle_points(), store.solver(player))?;
    let solver = solver.unwrap_or_else(|| SolverRecord::new(player, now));
    Ok((Picker::new(&attempts, points, now), solver))
}

fn next_in_streak(
    picker: &Picker,
    solver: &mut SolverRecord,
    skip: Option<PuzzleKey>,
) -> Option<&'static Puzzle> {
    solver.streak = solver.streak.going_on(skip);
    if let Some(awaited) = solver.streak.puzzle.and_then(Puzzle::find) {
        return Some(awaited);
    }
    let puzzle = picker.pick(Selection::Streak, solver, &mut Rng::new())?;
    solver.streak.puzzle = Some(puzzle.key);
    solver.streak.points = picker.points(puzzle);
    Some(puzzle)
}
