//! The tables `solvers` and `puzzle_ratings`.

use std::collections::HashMap;

use crate::engine::puzzle::PuzzleKey;
use crate::model::UserId;
use crate::model::puzzles::{PuzzleRating, SolverRecord};
use crate::store::db::row::{Row, number, state};
use crate::store::db::{Statement, lookup, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn solver(self, player: UserId) -> Result<Option<SolverRecord>, StoreError> {
        let sql = "SELECT state FROM solvers WHERE player = $1";
        self.db.fetch_optional(lookup(sql, [signed(player.0)]), read_solver).await
    }

    pub async fn puzzle_rating(self, key: PuzzleKey) -> Result<Option<PuzzleRating>, StoreError> {
        let sql = "SELECT state FROM puzzle_ratings WHERE puzzle = $1";
        self.db.fetch_optional(lookup(sql, [key.0.cast_signed()]), read_puzzle).await
    }

    /// The rating of each puzzle that anyone has tried.
    pub async fn puzzle_points(self) -> Result<HashMap<PuzzleKey, i32>, StoreError> {
        let read = |row: &Row| Ok((PuzzleKey(number(row, 0)?), number(row, 1)?));
        let query = Statement::new("SELECT puzzle, points FROM puzzle_ratings");
        Ok(self.db.fetch_all(query, read).await?.into_iter().collect())
    }
}

/// Conflicts unless the stored record is one version behind, or there is none.
pub fn save_solver(solver: &SolverRecord) -> Statement {
    let sql = "INSERT INTO solvers VALUES ($1, $2, $3)
               ON CONFLICT (player) DO UPDATE SET version = $2, state = $3 WHERE solvers.version = $2 - 1";
    Statement::new(sql)
        .number(signed(solver.player.0))
        .number(i64::from(solver.version))
        .json(solver)
}

/// Conflicts unless the stored rating is one attempt behind, or there is none.
pub fn save_puzzle(rated: &PuzzleRating) -> Statement {
    let sql = "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, $4) ON CONFLICT (puzzle)
               DO UPDATE SET games = $2, points = $3, state = $4 WHERE puzzle_ratings.games = $2 - 1";
    Statement::new(sql)
        .number(rated.puzzle.0.cast_signed())
        .number(i64::from(rated.games))
        .number(i64::from(rated.rating.points()))
        .json(rated)
}

pub fn read_solver(row: &Row) -> Result<SolverRecord, StoreError> {
    state(row, "a solver's rating", SolverRecord::is_valid)
}

pub fn read_puzzle(row: &Row) -> Result<PuzzleRating, StoreError> {
    state(row, "a puzzle's rating", PuzzleRating::is_valid)
}
