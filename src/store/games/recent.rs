//! Counting two people's recent rated games, for the limit on them.

use crate::model::{Ladder, PlayerRating, Timestamp, UserId};
use crate::store::db::row::number;
use crate::store::db::{Statement, lookup, signed};
use crate::store::{Store, StoreError};

/// Each counts the rated games of the player `$1` that are in play or ended after `$3`. They are against
/// `$2`, or else against a deleted player and ended before `$4`.
const IN_GUILD: &str = "SELECT count(*) FROM (
        SELECT yellow AS other, ended_at, linked FROM games WHERE red = $1 AND yellow = $2 AND guild = $5 AND rated IS NOT NULL
        UNION ALL SELECT red, ended_at, linked FROM games WHERE red = $2 AND yellow = $1 AND guild = $5 AND rated IS NOT NULL
        UNION ALL SELECT yellow, ended_at, linked FROM games WHERE red = $1 AND yellow IS NULL AND guild = $5 AND rated IS NOT NULL
        UNION ALL SELECT red, ended_at, linked FROM games WHERE red IS NULL AND yellow = $1 AND guild = $5 AND rated IS NOT NULL
    ) AS own WHERE linked IS NULL AND (ended_at IS NULL OR ended_at > $3) AND (other = $2 OR ended_at < $4)";
const BETWEEN_GUILDS: &str = "SELECT count(*) FROM (
        SELECT (SELECT coalesce(red, yellow) FROM games WHERE id = half.linked) AS other, ended_at FROM games AS half
        WHERE coalesce(red, yellow) = $1 AND linked IS NOT NULL AND rated IS NOT NULL AND (ended_at IS NULL OR ended_at > $3)
    ) AS own WHERE other = $2 OR other IS NULL AND ended_at < $4";

impl Store<'_> {
    /// How many rated games two people have in play, or have ended after `since`.
    ///
    /// All games against deleted players count as against the other, or deleting one's data would
    /// reset the limit. Someone who already had a rating when such a game ended is known not to have been in it.
    pub async fn recent_rated_games(
        self,
        ladder: Ladder,
        [one, other]: [UserId; 2],
        since: Timestamp,
    ) -> Result<u32, StoreError> {
        let ratings = self.ratings(ladder, [one, other]).await?;
        let mut most = 0;
        for pair @ [_, opponent] in [[one, other], [other, one]] {
            let theirs = ratings.iter().find(|rating| rating.player == opponent);
            let query = count(ladder, pair, since, theirs.and_then(PlayerRating::since));
            most =
                most.max(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or(0));
        }
        Ok(most)
    }
}

fn count(
    ladder: Ladder,
    pair: [UserId; 2],
    since: Timestamp,
    until: Option<Timestamp>,
) -> Statement {
    let until = until.map_or(i64::MAX, |at| at.0.cast_signed());
    let numbers = [signed(pair[0].0), signed(pair[1].0), since.0.cast_signed(), until];
    match ladder.guild {
        Some(guild) => lookup(IN_GUILD, numbers).number(signed(guild.0)),
        None => lookup(BETWEEN_GUILDS, numbers),
    }
}
