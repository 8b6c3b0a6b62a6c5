//! Judging a click in a puzzle, and storing what it does to the attempt, the ratings and a streak.

use super::PuzzleState;
use crate::engine::Marks;
use crate::engine::puzzle::{Goal, Progress, Puzzle};
use crate::model::puzzles::{
    AttemptEvent, AttemptKey, AttemptResult, PuzzleAttempt, PuzzleRating, SolverRecord,
};
use crate::model::{MessageId, Refusal, Timestamp, UserId};
use crate::rules::Move;
use crate::runtime::{RequestError, Runtime};
use crate::services::analysis;
use crate::store::{PuzzleWrites, Store, StoreError};

/// What comes of a click in a puzzle.
pub struct PuzzleOutcome {
    pub progress: Progress,
    /// The rest of the answer, if that is shown.
    pub answer: Vec<Move>,
    pub solver: SolverRecord,
    /// Whether the engine or the answer had already kept the puzzle from scoring.
    pub had_help: bool,
}

/// All that a click can change.
struct Records {
    /// The person's attempts at this puzzle, as a daily or otherwise.
    attempts: Vec<PuzzleAttempt>,
    solver: SolverRecord,
    /// A position from the person's own games has no rating.
    puzzle: Option<PuzzleRating>,
}

pub async fn judge(
    runtime: &Runtime,
    player: UserId,
    state: &PuzzleState,
    message: MessageId,
) -> Result<PuzzleOutcome, RequestError> {
    let copy = state.clone();
    let search = runtime
        .workers
        .search(player, move |engine, cancel| copy.judge(copy.judge_with(engine, cancel)));
    // The search ran and found no puzzle here, so the id is not one that the bot made.
    let ((progress, answer), puzzle) =
        search.await?.zip(state.key()).ok_or(Refusal::UnknownButton)?;
    let key = AttemptKey { player, day: state.day(), puzzle };
    let event = state.event(&progress, message);
    let (solver, had_help) = record(runtime, key, &event).await?;
    Ok(PuzzleOutcome { progress, answer, solver, had_help })
}

/// Finds the threat to mark. That keeps a puzzle from scoring, and in a daily counts as a try.
pub async fn hint(
    runtime: &Runtime,
    player: UserId,
    state: &PuzzleState,
) -> Result<(Goal, Marks), RequestError> {
    let copy = state.clone();
    let search = runtime
        .workers
        .search(player, move |engine, cancel| copy.judge_with(engine, cancel).hint(&copy.position));
    let (hint, puzzle) = search.await?.zip(state.key()).ok_or(Refusal::UnknownButton)?;
    let event = AttemptEvent::Missed(format!("hint at {}", state.position.to_moves()));
    match state.day() {
        None => analysis::note_help(runtime, player).await?,
        day => drop(record(runtime, AttemptKey { player, day, puzzle }, &event).await?),
    }
    Ok(hint)
}

/// Returns the record after the event, and whether the person had had help.
async fn record(
    runtime: &Runtime,
    key: AttemptKey,
    event: &AttemptEvent,
) -> Result<(SolverRecord, bool), StoreError> {
    let (store, now) = (runtime.store(), runtime.now());
    loop {
        let records = Records::read(store, key, now).await?;
        let (writes, solver) = records.after(key, event, now);
        if store.commit_puzzle(writes).await? {
            return Ok((solver, records.had_help()));
        }
    }
}

impl Records {
    /// The solver comes first, so that its version guards against any rating since the attempts were read.
    async fn read(store: Store<'_>, key: AttemptKey, now: Timestamp) -> Result<Self, StoreError> {
        let solver = store.solver(key.player).await?;
        let estimated = || Puzzle::find(key.puzzle).map(|it| PuzzleRating::estimated(it, now));
        Ok(Self {
            solver: solver.unwrap_or_else(|| SolverRecord::new(key.player, now)),
            attempts: store.attempts_at(key).await?,
            puzzle: store.puzzle_rating(key.puzzle).await?.or_else(estimated),
        })
    }

    fn had_help(&self) -> bool {
        self.attempts.iter().any(|it| it.key.day.is_none() && it.result == AttemptResult::Shown)
    }

    /// With no attempt, as after a person has deleted their data, nothing is stored.
    fn after(
        &self,
        key: AttemptKey,
        event: &AttemptEvent,
        now: Timestamp,
    ) -> (PuzzleWrites, SolverRecord) {
        let (mut writes, mut solver) = (PuzzleWrites::default(), self.solver.clone());
        let Some(attempt) = self.attempts.iter().find(|it| it.key == key) else {
            return (writes, solver);
        };
        writes.attempt(attempt, &attempt.after(event, now));
        let Some(is_win) = event.is_win() else { return (writes, solver) };
        solver.answer_in_streak(key.puzzle, is_win, self.had_help());
        let is_first = self.attempts.iter().all(PuzzleAttempt::is_undecided);
        // A daily is posted for all to see, so anyone could have studied it before opening it.
        if let Some(mut puzzle) = self.puzzle.clone().filter(|_| is_first && key.day.is_none()) {
            solver.rate(&mut puzzle, is_win, now);
            writes.puzzle(&puzzle);
        }
        writes.solver(&self.solver, &solver);
        (writes, solver)
    }
}
