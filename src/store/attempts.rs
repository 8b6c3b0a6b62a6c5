//! The puzzles that people have been given, and how each went.

use std::num::{NonZeroU16, NonZeroU64};

use tokio::time::Instant;

use super::db::row::{Row, number, text};
use super::db::{Statement, signed};
use super::{Store, StoreError, interactions};
use crate::engine::puzzle::PuzzleKey;
use crate::model::{
    AttemptKey, AttemptResult, Day, InteractionId, PuzzleAttempt, Timestamp, UserId,
};

/// What can happen in a try that is open.
pub enum AttemptUpdate {
    /// A wrong move, at the end of this move string.
    Missed(String),
    Ended(AttemptResult),
}

/// Gives a query for whole tries, which ends with this text.
macro_rules! attempts {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT player, day, puzzle, dealt_at, misses, last_miss, result FROM tries ",
            $rest
        ))
    };
}
pub(super) use attempts;

impl Store {
    /// Gives all of a person's tries.
    pub async fn attempts(&self, player: UserId) -> Result<Vec<PuzzleAttempt>, StoreError> {
        self.db.all(attempts!("WHERE player = $1").bind(signed(player.0)), attempt_in).await
    }

    /// Gives a person's tries at dailies.
    pub async fn dailies(&self, player: UserId) -> Result<Vec<PuzzleAttempt>, StoreError> {
        self.db
            .all(attempts!("WHERE player = $1 AND day > 0").bind(signed(player.0)), attempt_in)
            .await
    }

    /// Gives how many different puzzles a person has solved.
    pub async fn puzzles_solved(&self, player: UserId) -> Result<usize, StoreError> {
        let sql =
            "SELECT count(DISTINCT puzzle) FROM tries WHERE player = $1 AND result = 'solved'";
        let query = sqlx::query(sql).bind(signed(player.0));
        Ok(self.db.one(query, |row| number(row, 0)).await?.unwrap_or_default())
    }

    /// Stores that a puzzle is given, and tells whether it did.
    ///
    /// It does not if that has happened after `last_seen`, or the interaction has been carried out.
    pub async fn deal_puzzle(
        &self,
        new: &PuzzleAttempt,
        last_seen: Timestamp,
        interaction: InteractionId,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let sql = "INSERT INTO tries VALUES ($1, $2, $3, $4, $5, $6, $7)
                   ON CONFLICT (player, day, puzzle) DO UPDATE SET dealt_at = $4 WHERE tries.dealt_at <= $8";
        let deal = with_attempt(sql, new).number(last_seen.0.cast_signed());
        self.db.commit_in_turn(vec![interactions::once(interaction), deal], deadline).await
    }

    /// Stores a try, unless it is there.
    pub async fn open_attempt(&self, new: &PuzzleAttempt) -> Result<(), StoreError> {
        self.db.write(insert(new)).await
    }

    /// Notes what happened in a try, unless it has ended.
    pub async fn update_attempt(
        &self,
        key: AttemptKey,
        mark: AttemptUpdate,
    ) -> Result<(), StoreError> {
        let (sql, value) = match mark {
            AttemptUpdate::Missed(moves) => (
                "UPDATE tries SET misses = misses + 1, last_miss = $4
                 WHERE player = $1 AND day = $2 AND puzzle = $3 AND result = 'open' AND last_miss <> $4",
                moves,
            ),
            AttemptUpdate::Ended(result) => (
                "UPDATE tries SET result = $4
                 WHERE player = $1 AND day = $2 AND puzzle = $3 AND result = 'open'",
                <&str>::from(result).to_owned(),
            ),
        };
        self.db.write(with_key(sql, key).text(value)).await
    }
}

/// Gives the statement that stores a try, unless it is there.
pub(super) fn insert(new: &PuzzleAttempt) -> Statement {
    with_attempt(
        "INSERT INTO tries VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        new,
    )
}

/// Gives the try in a row that [`tries!`] selected.
pub(super) fn attempt_in(row: &dyn Row) -> Result<PuzzleAttempt, StoreError> {
    read(row).ok_or_else(|| StoreError::Damaged("a try at a puzzle is not valid".to_owned()))
}

/// Gives the try in a row, if every column is sound.
fn read(row: &dyn Row) -> Option<PuzzleAttempt> {
    let number = |name: &'static str| number::<i64>(row, name).ok().map(i64::cast_unsigned);
    let key = AttemptKey {
        player: UserId(NonZeroU64::new(number("player")?)?),
        day: NonZeroU16::new(number("day")?.try_into().ok()?).map(Day),
        puzzle: PuzzleKey(number("puzzle")?),
    };
    Some(PuzzleAttempt {
        key,
        dealt_at: Timestamp(number("dealt_at")?),
        misses: number("misses")?.try_into().ok()?,
        last_miss: text(row, "last_miss").ok()?,
        result: text(row, "result").ok()?.parse().ok()?,
    })
}

/// Gives a statement with a try's key as `$1` to `$3`.
fn with_key(sql: &'static str, key: AttemptKey) -> Statement {
    Statement::new(sql)
        .number(signed(key.player.0))
        .number(key.day.map_or(0, |day| i64::from(day.0.get())))
        .number(key.puzzle.0.cast_signed())
}

/// Gives a statement with a whole try as `$1` to `$7`.
fn with_attempt(sql: &'static str, whole: &PuzzleAttempt) -> Statement {
    with_key(sql, whole.key)
        .number(whole.dealt_at.0.cast_signed())
        .number(i64::from(whole.misses))
        .text(whole.last_miss.clone())
        .text(<&str>::from(whole.result))
}
