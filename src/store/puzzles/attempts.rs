//! Puzzle attempts, in the table `tries`.

use std::num::{NonZeroU16, NonZeroU64};

use crate::engine::puzzle::PuzzleKey;
use crate::model::puzzles::{AttemptKey, Day, PuzzleAttempt};
use crate::model::{Timestamp, UserId};
use crate::store::db::row::{Row, number, text};
use crate::store::db::{Statement, query_with, signed};
use crate::store::{Store, StoreError};

/// Builds the SQL that selects whole attempts, followed by the given clauses.
macro_rules! select_attempts {
    ($rest:literal) => {
        concat!(
            "SELECT player, day, puzzle, dealt_at, misses, last_miss, result FROM tries ",
            $rest
        )
    };
}
pub(in crate::store) use select_attempts;

impl Store<'_> {
    pub async fn attempts(self, player: UserId) -> Result<Vec<PuzzleAttempt>, StoreError> {
        let query = Statement::new(select_attempts!("WHERE player = $1")).number(signed(player.0));
        self.db.fetch_all(query, read_attempt).await
    }

    /// A person's attempts at one puzzle, which they may also have had as a daily.
    pub async fn attempts_at(self, key: AttemptKey) -> Result<Vec<PuzzleAttempt>, StoreError> {
        let query = Statement::new(select_attempts!("WHERE player = $1 AND puzzle = $2"));
        let query = query.number(signed(key.player.0)).number(key.puzzle.0.cast_signed());
        self.db.fetch_all(query, read_attempt).await
    }

    pub async fn dailies(self, player: UserId) -> Result<Vec<PuzzleAttempt>, StoreError> {
        let query = Statement::new(select_attempts!("WHERE player = $1 AND day > 0"))
            .number(signed(player.0));
        self.db.fetch_all(query, read_attempt).await
    }

    /// Counts the distinct puzzles that a person has solved.
    pub async fn puzzles_solved(self, player: UserId) -> Result<usize, StoreError> {
        let sql =
            "SELECT count(DISTINCT puzzle) FROM tries WHERE player = $1 AND result = 'solved'";
        let query = Statement::new(sql).number(signed(player.0));
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or_default())
    }

    /// Counts the answer to each of a person's open puzzles as shown, apart from dailies.
    pub async fn mark_open_puzzles_shown(self, player: UserId) -> Result<(), StoreError> {
        let open = "SELECT 1 FROM tries WHERE player = $1 AND day = 0 AND result = 'open' LIMIT 1";
        let mark =
            "UPDATE tries SET result = 'shown' WHERE player = $1 AND day = 0 AND result = 'open'";
        // Most people have none, and need not wait for the writer.
        match self.db.fetch_optional(query_with(open, [signed(player.0)]), |_| Ok(())).await? {
            Some(()) => self.db.write(query_with(mark, [signed(player.0)])).await,
            None => Ok(()),
        }
    }

    /// Inserts an attempt, unless it exists.
    pub async fn open_attempt(self, attempt: &PuzzleAttempt) -> Result<(), StoreError> {
        self.db.write(insert(attempt)).await
    }
}

/// Conflicts if the person has been given the puzzle after `last_seen`.
pub(super) fn deal(attempt: &PuzzleAttempt, last_seen: Timestamp) -> Statement {
    let sql = "INSERT INTO tries VALUES ($1, $2, $3, $4, $5, $6, $7)
               ON CONFLICT (player, day, puzzle) DO UPDATE SET dealt_at = $4 WHERE tries.dealt_at <= $8";
    bind_attempt(sql, attempt).number(last_seen.0.cast_signed())
}

pub(super) fn update(read: &PuzzleAttempt, next: &PuzzleAttempt) -> Statement {
    let sql = "UPDATE tries SET dealt_at = $4, misses = $5, last_miss = $6, result = $7
               WHERE player = $1 AND day = $2 AND puzzle = $3 AND misses = $8 AND result = $9";
    bind_attempt(sql, next).number(i64::from(read.misses)).text(<&str>::from(read.result))
}

pub fn insert(attempt: &PuzzleAttempt) -> Statement {
    let sql = "INSERT INTO tries VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    bind_attempt(sql, attempt)
}

/// Reads a row that [`select_attempts!`] selected.
pub fn read_attempt(row: &Row) -> Result<PuzzleAttempt, StoreError> {
    parse_attempt(row)
        .ok_or_else(|| StoreError::Damaged("a try at a puzzle is not valid".to_owned()))
}

fn parse_attempt(row: &Row) -> Option<PuzzleAttempt> {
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

/// Binds an attempt's key as `$1` to `$3`.
fn bind_key(sql: &'static str, key: AttemptKey) -> Statement {
    Statement::new(sql)
        .number(signed(key.player.0))
        .number(key.day.map_or(0, |day| i64::from(day.0.get())))
        .number(key.puzzle.0.cast_signed())
}

/// Binds a whole attempt as `$1` to `$7`.
fn bind_attempt(sql: &'static str, attempt: &PuzzleAttempt) -> Statement {
    bind_key(sql, attempt.key)
        .number(attempt.dealt_at.0.cast_signed())
        .number(i64::from(attempt.misses))
        .text(attempt.last_miss.clone())
        .text(<&str>::from(attempt.result))
}
