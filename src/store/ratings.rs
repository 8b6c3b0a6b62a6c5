//! Ratings, ranks, and the rated games between two people.

use std::ops::Range;

use super::db::row::{Row, id, number, state, text};
use super::db::{Statement, lookup, query_with, signed};
use super::games::parse_outcome;
use super::{Store, StoreError};
use crate::model::{
    GuildId, Ladder, LeaderboardRow, PlayerRating, Rank, Rating, Tally, Timestamp, UserId,
};
use crate::rules::{Outcome, Side};

/// Everyone's first rating, in stored units. About half of a server's players are below it.
const INITIAL_RATING: i64 = 1_500_000;

/// The rated games between two people that had the same colours and the same result.
struct ResultGroup {
    red: UserId,
    outcome: Option<Outcome>,
    games: u32,
}

impl Store<'_> {
    /// Returns the ratings of up to two players. Anyone without a rating is left out.
    pub async fn ratings(
        self,
        ladder: Ladder,
        players: [UserId; 2],
    ) -> Result<Vec<PlayerRating>, StoreError> {
        let sql =
            "SELECT state FROM ratings WHERE player IN ($1, $2) AND guild = $3 AND season = $4";
        let [one, other] = players.map(|player| signed(player.0));
        let guild = guild_column(ladder.guild);
        self.db.fetch_all(lookup(sql, [one, other, guild, ladder.season.into()]), read_rating).await
    }

    /// The player starts again on this ladder. Their games stay.
    pub async fn delete_rating(self, ladder: Ladder, player: UserId) -> Result<(), StoreError> {
        let sql = "DELETE FROM ratings WHERE player = $1 AND guild = $2 AND season = $3";
        let values = [signed(player.0), guild_column(ladder.guild), ladder.season.into()];
        self.db.write(query_with(sql, values)).await
    }

    /// The results of the rated games between two people in a server, as the first sees them.
    pub async fn head_to_head(
        self,
        guild: GuildId,
        [one, other]: [UserId; 2],
    ) -> Result<Tally, StoreError> {
        // Grouping by `yellow` and `guild` too changes no group, but matches the index and saves a sort.
        let sql = "SELECT red, status, count(*)
                   FROM games WHERE red IN ($1, $2) AND yellow IN ($1, $2) AND guild = $3 AND rated IS NOT NULL
                   GROUP BY red, yellow, guild, status";
        let query = lookup(sql, [one.0, other.0, guild.0].map(signed));
        let mut tally = Tally::default();
        for group in self.db.fetch_all(query, read_result_group).await? {
            let side = if group.red == one { Side::Red } else { Side::Yellow };
            if let Some(outcome) = group.outcome {
                tally.add(outcome, side, group.games);
            }
        }
        Ok(tally)
    }

    /// Counts a ladder's players, less the hidden ones, and finds the place of `own`.
    ///
    /// This scans an index once, as two halves that are counted concurrently.
    pub async fn rank(
        self,
        ladder: Ladder,
        own: Option<&PlayerRating>,
        now: Timestamp,
    ) -> Result<Rank, StoreError> {
        let (lower, upper) = tokio::try_join!(
            self.count_players(ladder, [i64::MIN, INITIAL_RATING - 1], own, now),
            self.count_players(ladder, [INITIAL_RATING, i64::MAX], own, now)
        )?;
        let [players, established, ahead] =
            std::array::from_fn(|index| lower[index] + upper[index]);
        let above = |it: &PlayerRating| if it.rating.is_provisional(now) { established } else { 0 };
        Ok(Rank { players, established, place: own.map(|it| above(it) + ahead + 1) })
    }

    /// Counts the players rated `min` to `max`: all, the established, and those ahead of `own`
    /// within its group (provisional or established).
    async fn count_players(
        self,
        ladder: Ladder,
        [min, max]: [i64; 2],
        own: Option<&PlayerRating>,
        now: Timestamp,
    ) -> Result<[u32; 3], StoreError> {
        let sql = "SELECT count(*), count(*) FILTER (WHERE firm_until > $2),
                          count(*) FILTER (WHERE rating >= $3 AND firm_until BETWEEN $5 AND $6
                                                 AND (rating > $3 OR player < $4))
                   FROM ratings WHERE guild = $1 AND season = $7 AND rating BETWEEN $8 AND $9
                   AND player NOT IN (SELECT player FROM profiles WHERE guild = $1 AND hidden = 1)";
        let (rating, player) =
            own.map_or((i64::MAX, 0), |it| (it.rating.value.into(), signed(it.player.0)));
        let [from, to] =
            established_until_range(own.is_some_and(|it| it.rating.is_provisional(now)), now);
        let guild = guild_column(ladder.guild);
        let season = ladder.season.into();
        let values = [guild, now.0.cast_signed(), rating, player, from, to, season, min, max];
        let read = |row: &Row| Ok([number(row, 0)?, number(row, 1)?, number(row, 2)?]);
        Ok(self.db.fetch_optional(query_with(sql, values), read).await?.unwrap_or_default())
    }

    /// Returns a `range` of either the provisional or the established players, best first. `total`
    /// is the size of that group.
    pub async fn leaderboard_rows(
        self,
        ladder: Ladder,
        provisional: bool,
        (range, total): (Range<u32>, u32),
        now: Timestamp,
    ) -> Result<Vec<LeaderboardRow>, StoreError> {
        if range.is_empty() {
            return Ok(Vec::new());
        }
        let (sql, skip) = from_nearer_end(&range, total);
        let [from, to] = established_until_range(provisional, now);
        let [count, skip] = [range.end - range.start, skip].map(i64::from);
        let values = [guild_column(ladder.guild), from, to, count, skip, ladder.season.into()];
        let read = |row: &Row| {
            let player = UserId(id(row, 0)?);
            let points = Rating::in_points(number(row, 1)?);
            Ok(LeaderboardRow { player, points, games: number(row, 2)?, provisional })
        };
        self.db.fetch_all(query_with(sql, values), read).await
    }
}

/// Picks the query that counts from the nearer end of the leaderboard, and returns it with its offset.
fn from_nearer_end(range: &Range<u32>, total: u32) -> (&'static str, u32) {
    let from_top = "SELECT player, rating, games FROM ratings
                    WHERE guild = $1 AND season = $6 AND firm_until BETWEEN $2 AND $3
                    AND player NOT IN (SELECT player FROM profiles WHERE guild = $1 AND hidden = 1)
                    ORDER BY rating DESC, player LIMIT $4 OFFSET $5";
    let from_bottom = "SELECT * FROM (SELECT player, rating, games FROM ratings
                         WHERE guild = $1 AND season = $6 AND firm_until BETWEEN $2 AND $3
                         AND player NOT IN (SELECT player FROM profiles WHERE guild = $1 AND hidden = 1)
                         ORDER BY rating, player DESC LIMIT $4 OFFSET $5
                       ) AS page ORDER BY rating DESC, player";
    let below = total.saturating_sub(range.end);
    if below < range.start { (from_bottom, below) } else { (from_top, range.start) }
}

/// Stores a rating. Conflicts if another game has been counted since it was read.
pub(super) fn save(rating: &PlayerRating) -> Statement {
    let sql = "UPDATE ratings SET games = $3, rating = $4, firm_until = $5, state = $6
               WHERE player = $1 AND guild = $2 AND season = $7 AND games = $3 - 1";
    if rating.games == 1 { insert(rating) } else { bind_rating(sql, rating) }
}

/// Conflicts if the player already has a rating on this ladder.
pub(super) fn insert(rating: &PlayerRating) -> Statement {
    let sql = "INSERT INTO ratings VALUES ($1, $2, $7, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    bind_rating(sql, rating)
}

pub(super) fn read_rating(row: &Row) -> Result<PlayerRating, StoreError> {
    state(row, "a rating", PlayerRating::is_valid)
}

/// Binds a rating as `$1` to `$7`.
fn bind_rating(sql: &'static str, rating: &PlayerRating) -> Statement {
    Statement::new(sql)
        .number(signed(rating.player.0))
        .number(guild_column(rating.guild))
        .number(i64::from(rating.games))
        .number(i64::from(rating.rating.value))
        .number(rating.rating.established_until().0.cast_signed())
        .json(rating)
        .number(i64::from(rating.season))
}

/// The ladder between servers is stored as server 0.
fn guild_column(guild: Option<GuildId>) -> i64 {
    guild.map_or(0, |guild| signed(guild.0))
}

/// The range of the `firm_until` column that selects provisional players, or established ones.
fn established_until_range(provisional: bool, now: Timestamp) -> [i64; 2] {
    let now = now.0.cast_signed();
    if provisional { [i64::MIN, now] } else { [now + 1, i64::MAX] }
}

fn read_result_group(row: &Row) -> Result<ResultGroup, StoreError> {
    Ok(ResultGroup {
        red: UserId(id(row, 0)?),
        outcome: parse_outcome(&text(row, 1)?),
        games: number(row, 2)?,
    })
}
