//! Which lessons a person has finished.

use std::collections::BTreeSet;

use crate::engine::Lesson;
use crate::model::UserId;
use crate::model::puzzles::SolverRecord;
use crate::runtime::Runtime;
use crate::store::{PuzzleWrites, StoreError};

pub async fn finished(runtime: &Runtime, user: UserId) -> Result<BTreeSet<Lesson>, StoreError> {
    Ok(runtime.store().solver(user).await?.map(|solver| solver.lessons).unwrap_or_default())
}

/// Adds a lesson to those that are finished, and returns them all.
pub async fn finish(
    runtime: &Runtime,
    user: UserId,
    lesson: Lesson,
) -> Result<BTreeSet<Lesson>, StoreError> {
    let store = runtime.store();
    loop {
        let stored = store.solver(user).await?;
        let stored = stored.unwrap_or_else(|| SolverRecord::new(user, runtime.now()));
        let (mut solver, mut writes) = (stored.clone(), PuzzleWrites::default());
        solver.lessons.insert(lesson);
        writes.solver(&stored, &solver);
        if store.commit_puzzle(writes).await? {
            return Ok(solver.lessons);
        }
    }
}
