//! What people have played from each position, in `move_counts`, and its queue `uncounted`.

use std::collections::BTreeMap;

use super::db::row::{Row, id, number, text};
use super::db::{Statement, lookup, query_for_shards, query_with, signed};
use super::games::parse_outcome;
use super::{Store, StoreError};
use crate::model::{GuildId, MoveCount, Shards};
use crate::rules::{Position, Variant};

/// Builds the statement that adds a JSON array of `[pieces, choice, games, points]` to a server's counts.
macro_rules! add_counts {
    ($each:literal) => {
        concat!(
            "INSERT INTO move_counts SELECT $1, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT),
                 CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT) FROM ", $each,
            " WHERE true ON CONFLICT (guild, pieces, choice) DO UPDATE
              SET games = move_counts.games + excluded.games, points = move_counts.points + excluded.points"
        )
    };
}

/// Builds the statement that deletes those of the same counts that have come to nothing.
macro_rules! drop_empty {
    ($each:literal) => {
        concat!(
            "DELETE FROM move_counts WHERE guild = $1 AND games = 0
             AND pieces IN (SELECT CAST(value ->> 0 AS BIGINT) FROM ",
            $each,
            ")"
        )
    };
}

/// A row of `uncounted`, with its counts negative if the game is to be taken out.
struct Uncounted {
    id: i64,
    counts: Vec<MoveCount>,
}

impl Store<'_> {
    pub async fn move_counts(
        self,
        guild: GuildId,
        position: i64,
    ) -> Result<Vec<MoveCount>, StoreError> {
        let sql = "SELECT choice, games, points FROM move_counts WHERE guild = $1 AND pieces = $2";
        let read = |row: &Row| {
            let (column, games, points) = (number(row, 0)?, number(row, 1)?, number(row, 2)?);
            Ok(MoveCount { position, column, games, points })
        };
        self.db.fetch_all(lookup(sql, [signed(guild.0), position]), read).await
    }

    /// The server on these shards whose counts have been behind for longest.
    pub async fn uncounted_guild(self, shards: Shards) -> Result<Option<GuildId>, StoreError> {
        let sql = "SELECT guild FROM uncounted WHERE (guild >> 22) % $1 BETWEEN $2 AND $3 ORDER BY id LIMIT 1";
        self.db.fetch_optional(query_for_shards(sql, shards), |row| id(row, 0).map(GuildId)).await
    }

    /// Counts a few of a server's waiting games: few enough that no move waits long behind them.
    /// If another request has counted one meanwhile, it changes nothing.
    pub async fn count_some(self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "SELECT id, moves, coalesce(dealt, 0) AS dealt, status, games FROM uncounted WHERE guild = $1 ORDER BY id LIMIT 20";
        let games = self.db.fetch_all(query_with(sql, [signed(guild.0)]), read_uncounted).await?;
        if games.is_empty() {
            return Ok(());
        }
        let take =
            |it: &Uncounted| Statement::new("DELETE FROM uncounted WHERE id = $1").number(it.id);
        let sums = sums(&games);
        let bind = |sql| Statement::new(sql).number(signed(guild.0)).json(&sums).optional();
        let mut statements: Vec<Statement> = games.iter().map(take).collect();
        statements.extend(self.count_statements().map(bind));
        self.db.commit(statements).await.map(drop)
    }

    fn count_statements(self) -> [&'static str; 2] {
        [
            self.db
                .pick(add_counts!("json_each($2)"), add_counts!("json_array_elements($2::json)")),
            self.db
                .pick(drop_empty!("json_each($2)"), drop_empty!("json_array_elements($2::json)")),
        ]
    }
}

/// Adds up the counts of each move, since PostgreSQL lets a statement change a row only once.
fn sums(games: &[Uncounted]) -> Vec<(i64, u8, i64, i64)> {
    let mut sums: BTreeMap<(i64, u8), (i64, i64)> = BTreeMap::new();
    for count in games.iter().flat_map(|game| &game.counts) {
        let (games, points) = sums.entry((count.position, count.column)).or_default();
        *games += count.games;
        *points += count.points;
    }
    sums.into_iter().map(|(key, sum)| (key.0, key.1, sum.0, sum.1)).collect()
}

/// A damaged game counts for nothing, so that it cannot hold up the queue.
fn read_uncounted(row: &Row) -> Result<Uncounted, StoreError> {
    let sign: i64 = number(row, "games")?;
    let game = Position::from_moves(Variant::Classic, &text(row, "moves")?).ok();
    let outcome = parse_outcome(&text(row, "status")?);
    let counts = game.iter().zip(outcome).flat_map(|(game, it)| MoveCount::of_game(game, it));
    let counts = counts.skip(number(row, "dealt")?);
    let counts = counts.map(|it| MoveCount { games: sign, points: sign * it.points, ..it });
    Ok(Uncounted { id: number(row, "id")?, counts: counts.collect() })
}
