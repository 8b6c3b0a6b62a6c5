//! Dealing puzzles from the set.

use fastrand::Rng;

use crate::engine::puzzle::{Puzzle, PuzzleKey};
use crate::model::puzzles::{AttemptKey, Picker, PuzzleAttempt, Selection, SolverRecord};
use crate::model::{Timestamp, UserId};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::{PuzzleWrites, Store, StoreError};

/// Picks a puzzle for the caller, and stores that they have seen it. In a streak it is the one
/// that awaits an answer, unless that is `skip` and a skip is left.
pub async fn deal(
    runtime: &Runtime,
    caller: Caller,
    selection: Selection,
    skip: Option<PuzzleKey>,
) -> Result<(&'static Puzzle, SolverRecord), RequestError> {
    let store = runtime.store();
    loop {
        let now = runtime.now();
        let (picker, stored) = read(store, caller.user, now).await?;
        let mut solver = stored.clone();
        let puzzle = pick(&picker, &mut solver, selection, skip);
        let puzzle = puzzle.ok_or(RequestError::EngineFailed)?;
        let key = AttemptKey { player: caller.user, day: None, puzzle: puzzle.key };
        let attempt = PuzzleAttempt::new(key, now);
        let mut writes =
            PuzzleWrites::deal(&attempt, picker.last_seen(key.puzzle), caller.interaction);
        writes.solver(&stored, &solver);
        if store.commit_puzzle(writes).await? {
            return Ok((puzzle, solver));
        }
        caller.check_not_applied(store).await?;
    }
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

fn pick(
    picker: &Picker,
    solver: &mut SolverRecord,
    selection: Selection,
    skip: Option<PuzzleKey>,
) -> Option<&'static Puzzle> {
    if selection != Selection::Streak {
        return picker.pick(selection, solver, &mut Rng::new());
    }
    solver.streak = solver.streak.going_on(skip);
    if let Some(awaited) = solver.streak.puzzle.and_then(Puzzle::find) {
        return Some(awaited);
    }
    let puzzle = picker.pick(Selection::Streak, solver, &mut Rng::new())?;
    solver.streak.puzzle = Some(puzzle.key);
    solver.streak.points = picker.points(puzzle);
    Some(puzzle)
}
