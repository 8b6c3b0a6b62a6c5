//! Giving out puzzles, judging moves in them, and keeping each person's record.

use std::collections::HashMap;

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, RequestError};
use crate::engine::puzzle::{Difficulty, Progress, Puzzle, PuzzleKey};
use crate::engine::{Cancel, Engine};
use crate::model::{
    self, AttemptKey, AttemptResult, Day, PuzzleAttempt, Refusal, Timestamp, UserId,
};
use crate::rules::{Move, Position};
use crate::store::AttemptUpdate;

/// A puzzle under way. Its buttons hold all of this, so nothing is lost in a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleState {
    /// If the defender is to move here, the last move has yet to be judged.
    pub position: Position,
    /// How many of those moves had been played when the puzzle began.
    pub start: u8,
    pub day: Option<Day>,
    /// Whether the answer is shown.
    pub guided: bool,
}

/// What comes of a click in a puzzle.
pub struct PuzzleOutcome {
    pub progress: Progress,
    /// The rest of the answer, if that is shown.
    pub answer: Vec<Move>,
    /// The daily's result, once it is solved.
    pub daily: Option<Daily>,
}

/// How someone has done at one day's puzzle.
pub struct Daily {
    pub day: Day,
    pub record: PuzzleAttempt,
    pub streak: usize,
}

impl PuzzleState {
    /// Gives the start of a puzzle.
    pub fn new(puzzle: &Puzzle, day: Option<Day>) -> Self {
        let position = puzzle.position();
        Self { start: position.played(), position, day, guided: false }
    }

    /// Gives how many moves have been played since the puzzle began.
    pub fn played(&self) -> u8 {
        self.position.played().saturating_sub(self.start)
    }

    /// Gives where this stands and any answer to show, unless it is no puzzle.
    fn judge(&self, engine: &Engine, cancel: &Cancel) -> Option<(Progress, Vec<Move>)> {
        let progress = match self.played() % 2 {
            0 => engine.pose(&self.position, cancel),
            _ => engine.attempt(&self.position.rewound(1), *self.position.moves().last()?, cancel),
        }?;
        let answer = match &progress {
            Progress::ToWin(position, _) if self.guided => engine.solution(position, cancel)?,
            _ => Vec::new(),
        };
        Some((progress, answer))
    }

    /// Gives what a person's record is to say of this click, if anything.
    fn mark(&self, progress: &Progress) -> Option<AttemptUpdate> {
        match progress {
            _ if self.guided => Some(AttemptUpdate::Ended(AttemptResult::Shown)),
            Progress::Solved(_) => Some(AttemptUpdate::Ended(AttemptResult::Solved)),
            Progress::Missed(_) => Some(AttemptUpdate::Missed(self.position.to_moves())),
            Progress::ToWin(..) => None,
        }
    }
}

impl Lobby {
    /// Gives the asker a puzzle, and stores that they have seen it.
    pub async fn deal(
        &self,
        caller: Caller,
        wanted: Difficulty,
    ) -> Result<&'static Puzzle, RequestError> {
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        loop {
            let (attempts, now) = (
                self.with_deadline(deadline, self.store().attempts(caller.user)).await?,
                self.time.now(),
            );
            let (puzzle, last_seen) =
                pick(&attempts, wanted, Day::of(now)).ok_or(Refusal::UnknownCommand)?;
            let new = PuzzleAttempt::new(
                AttemptKey { player: caller.user, day: None, puzzle: puzzle.key },
                now,
            );
            if self
                .with_deadline(
                    deadline,
                    self.store().deal_puzzle(&new, last_seen, caller.interaction, deadline),
                )
                .await?
            {
                return Ok(puzzle);
            }
            self.check_new(caller.interaction, deadline).await?;
        }
    }

    /// Gives today's puzzle and how a person stands in it, and stores that they have seen it.
    pub async fn open_daily(
        &self,
        player: UserId,
    ) -> Result<(&'static Puzzle, Daily), RequestError> {
        let (now, deadline) = (self.time.now(), Instant::now() + REQUEST_TIMEOUT);
        let puzzle = Puzzle::daily(Day::of(now).0.get()).ok_or(Refusal::UnknownCommand)?;
        let key = AttemptKey { player, day: Some(Day::of(now)), puzzle: puzzle.key };
        self.with_deadline(deadline, self.store().open_attempt(&PuzzleAttempt::new(key, now)))
            .await?;
        Ok((
            puzzle,
            self.daily_by(deadline, player, Day::of(now)).await?.ok_or(Refusal::NothingToShare)?,
        ))
    }

    /// Gives a person's result at a day's puzzle, if they have finished it.
    pub async fn finished_daily(&self, player: UserId, day: Day) -> Result<Daily, RequestError> {
        let daily = self.daily_by(Instant::now() + REQUEST_TIMEOUT, player, day).await?;
        Ok(daily
            .filter(|it| it.record.result != AttemptResult::Open)
            .ok_or(Refusal::NothingToShare)?)
    }

    /// Judges a click in a puzzle. What it does to the person's record is stored before it is shown.
    pub async fn solve(
        &self,
        player: UserId,
        puzzle_state: &PuzzleState,
    ) -> Result<PuzzleOutcome, RequestError> {
        let (start, asked) =
            (puzzle_state.position.rewound(puzzle_state.played().into()), puzzle_state.clone());
        let judged =
            self.workers.search_in_turn(player, move |engine, cancel| asked.judge(engine, cancel));
        let ((progress, answer), puzzle) =
            judged.await?.zip(PuzzleKey::of(&start)).ok_or(Refusal::UnknownButton)?;
        let (key, deadline) = (
            AttemptKey { player, day: puzzle_state.day, puzzle },
            Instant::now() + REQUEST_TIMEOUT,
        );
        if let Some(mark) = puzzle_state.mark(&progress) {
            self.with_deadline(deadline, self.store().update_attempt(key, mark)).await?;
        }
        let daily = match (&progress, puzzle_state.day) {
            (Progress::Solved(_), Some(day)) => self.daily_by(deadline, player, day).await?,
            _ => None,
        };
        Ok(PuzzleOutcome { progress, answer, daily })
    }

    /// Gives how a person stands in a day's puzzle, if they have seen it.
    async fn daily_by(
        &self,
        deadline: Instant,
        player: UserId,
        day: Day,
    ) -> Result<Option<Daily>, RequestError> {
        let attempts = self.with_deadline(deadline, self.store().attempts(player)).await?;
        // An upgrade can change the set within a day, which makes a second try.
        let record = attempts
            .iter()
            .filter(|it| it.key.day == Some(day))
            .max_by_key(|it| it.result != AttemptResult::Open);
        Ok(record.map(|record| Daily {
            day,
            record: record.clone(),
            streak: model::streak(&attempts, day),
        }))
    }
}

/// Gives the puzzle to deal, and when it was last seen or else the start of 1970.
///
/// An unseen one of the nearest difficulty comes first, and today's daily is the last of those. Once
/// all have been seen, it is the one of that difficulty that was seen longest ago.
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
    let rank = |puzzle: &&Puzzle| {
        let (at, distance) =
            (seen.get(&puzzle.key), (Difficulty::of(puzzle.length) as u8).abs_diff(wanted as u8));
        (at.is_some(), Some(puzzle.key) == daily, distance, at, fastrand::u32(..))
    };
    let puzzle = Puzzle::embedded().iter().min_by_key(rank)?;
    Some((puzzle, seen.get(&puzzle.key).copied().unwrap_or_default()))
}
