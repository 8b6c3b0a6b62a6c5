//! Dealing puzzles, judging moves in them, and keeping each person's record.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::time::Instant;

use crate::engine::puzzle::{Difficulty, Progress, Puzzle, PuzzleKey};
use crate::engine::{Cancel, Engine};
use crate::model::{
    self, AttemptKey, AttemptResult, Day, PuzzleAttempt, Refusal, Timestamp, UserId,
};
use crate::rules::{Move, Position};
use crate::runtime::{Caller, Database, RequestError, Runtime, Time, Workers, request_deadline};
use crate::store::{AttemptUpdate, Store, StoreError};

pub struct Puzzles {
    db: Arc<Database>,
    time: Arc<Time>,
    workers: Arc<Workers>,
}

/// A puzzle under way. Its buttons' ids hold all of this, so nothing is lost in a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleState {
    /// If the defender is to move here, the last move has yet to be judged.
    pub position: Position,
    /// How many of those moves had been played when the puzzle began.
    pub start: u8,
    pub day: Option<Day>,
    pub shows_answer: bool,
}

/// What comes of a click in a puzzle.
pub struct PuzzleOutcome {
    pub progress: Progress,
    /// The rest of the answer, if that is shown.
    pub answer: Vec<Move>,
    /// The record so far, if this is a daily.
    pub daily: Option<DailyResult>,
}

/// How someone has done so far at one day's puzzle.
pub struct DailyResult {
    pub day: Day,
    pub attempt: PuzzleAttempt,
    pub streak: usize,
    /// Whether a later day has begun.
    pub is_past: bool,
}

impl PuzzleState {
    pub fn new(puzzle: &Puzzle, day: Option<Day>) -> Self {
        let position = puzzle.position();
        Self { start: position.played(), position, day, shows_answer: false }
    }

    /// How many moves have been played since the puzzle began.
    pub fn played(&self) -> u8 {
        self.position.played().saturating_sub(self.start)
    }

    /// Returns the progress and any answer to show, or `None` if the position is no puzzle.
    fn judge(&self, engine: &Engine, cancel: &Cancel) -> Option<(Progress, Vec<Move>)> {
        let progress = match self.played() % 2 {
            0 => engine.start_puzzle(&self.position, cancel),
            _ => engine.try_puzzle_move(
                &self.position.rewound(1),
                *self.position.moves().last()?,
                cancel,
            ),
        }?;
        let answer = match &progress {
            Progress::ToWin(position, _) if self.shows_answer => {
                engine.solution(position, cancel)?
            }
            _ => Vec::new(),
        };
        Some((progress, answer))
    }

    fn attempt_update(&self, progress: &Progress) -> Option<AttemptUpdate> {
        match progress {
            _ if self.shows_answer => Some(AttemptUpdate::Ended(AttemptResult::Shown)),
            Progress::Solved(_) => Some(AttemptUpdate::Ended(AttemptResult::Solved)),
            Progress::Missed(_) => Some(AttemptUpdate::Missed(self.position.to_moves())),
            Progress::ToWin(..) => None,
        }
    }
}

impl Puzzles {
    pub fn new(runtime: &Runtime) -> Self {
        let Runtime { db, time, workers, .. } = runtime;
        Self { db: db.clone(), time: time.clone(), workers: workers.clone() }
    }

    /// Picks a puzzle for the caller, and stores that they have seen it.
    pub async fn deal(
        &self,
        caller: Caller,
        wanted: Difficulty,
    ) -> Result<&'static Puzzle, RequestError> {
        let deadline = request_deadline();
        loop {
            let attempts =
                self.db.with_deadline(deadline, |store| store.attempts(caller.user)).await?;
            let now = self.time.now();
            let (puzzle, last_seen) =
                pick(&attempts, wanted, Day::of(now)).ok_or(RequestError::EngineFailed)?;
            let key = AttemptKey { player: caller.user, day: None, puzzle: puzzle.key };
            let new = PuzzleAttempt::new(key, now);
            let save =
                |store| Store::deal_puzzle(store, &new, last_seen, caller.interaction, deadline);
            if self.db.with_deadline(deadline, save).await? {
                return Ok(puzzle);
            }
            self.db.check_not_applied(caller.interaction, deadline).await?;
        }
    }

    /// Returns today's puzzle and a person's result so far, and stores that they have seen it.
    pub async fn open_daily(
        &self,
        player: UserId,
    ) -> Result<(&'static Puzzle, DailyResult), RequestError> {
        let deadline = request_deadline();
        let now = self.time.now();
        let day = Day::of(now);
        let puzzle = Puzzle::daily(day.0.get()).ok_or(RequestError::EngineFailed)?;
        let new =
            PuzzleAttempt::new(AttemptKey { player, day: Some(day), puzzle: puzzle.key }, now);
        self.db.with_deadline(deadline, |store| store.open_attempt(&new)).await?;
        let result = self.daily_result(player, day, deadline).await?;
        Ok((puzzle, result.ok_or(Refusal::NothingToShare)?))
    }

    pub async fn finished_daily(
        &self,
        player: UserId,
        day: Day,
    ) -> Result<DailyResult, RequestError> {
        let daily = self.daily_result(player, day, request_deadline()).await?;
        let finished = daily.filter(|it| it.attempt.result != AttemptResult::Open);
        Ok(finished.ok_or(Refusal::NothingToShare)?)
    }

    /// Judges a click in a puzzle, and stores what it does to the person's record.
    pub async fn judge(
        &self,
        player: UserId,
        state: &PuzzleState,
    ) -> Result<PuzzleOutcome, RequestError> {
        let copy = state.clone();
        let search =
            self.workers.search_in_turn(player, move |engine, cancel| copy.judge(engine, cancel));
        let puzzle = PuzzleKey::of(&state.position.rewound(state.played().into()));
        // The search ran and found no puzzle here, so the id is not one that the bot made.
        let ((progress, answer), puzzle) =
            search.await?.zip(puzzle).ok_or(Refusal::UnknownButton)?;
        let key = AttemptKey { player, day: state.day, puzzle };
        let deadline = request_deadline();
        if let Some(update) = state.attempt_update(&progress) {
            self.db.with_deadline(deadline, |store| store.update_attempt(key, update)).await?;
        }
        let daily = match state.day {
            Some(day) => self.daily_result(player, day, deadline).await?,
            None => None,
        };
        Ok(PuzzleOutcome { progress, answer, daily })
    }

    /// Returns `None` if the person has not opened that day's puzzle.
    async fn daily_result(
        &self,
        player: UserId,
        day: Day,
        deadline: Instant,
    ) -> Result<Option<DailyResult>, StoreError> {
        let attempts = self.db.with_deadline(deadline, |store| store.attempts(player)).await?;
        let streak = model::streak(&attempts, day);
        // An upgrade can change the puzzles within a day, which makes a second attempt.
        let of_day = attempts.into_iter().filter(|it| it.key.day == Some(day));
        let attempt = of_day.max_by_key(|it| it.result != AttemptResult::Open);
        let is_past = day.end() <= self.time.now();
        Ok(attempt.map(|attempt| DailyResult { day, attempt, streak, is_past }))
    }
}

/// Returns the puzzle to deal, and when it was last seen (the start of 1970 if never).
///
/// Unseen puzzles come first, by how near they are to the wanted difficulty, with today's daily the
/// last of them. Once all have been seen, it is the one of that difficulty seen longest ago.
fn pick(
    attempts: &[PuzzleAttempt],
    wanted: Difficulty,
    today: Day,
) -> Option<(&'static Puzzle, Timestamp)> {
    let mut seen: HashMap<PuzzleKey, Timestamp> = HashMap::new();
    for PuzzleAttempt { key, dealt_at, .. } in attempts {
        seen.entry(key.puzzle).and_modify(|at| *at = *dealt_at.max(at)).or_insert(*dealt_at);
    }
    let daily = Puzzle::daily(today.0.get()).map(|puzzle| puzzle.key);
    let order = |puzzle: &&Puzzle| {
        let seen_at = seen.get(&puzzle.key);
        let distance = (Difficulty::of(puzzle.length) as u8).abs_diff(wanted as u8);
        (seen_at.is_some(), Some(puzzle.key) == daily, distance, seen_at, fastrand::u32(..))
    };
    let puzzle = Puzzle::embedded().iter().min_by_key(order)?;
    Some((puzzle, seen.get(&puzzle.key).copied().unwrap_or_default()))
}
