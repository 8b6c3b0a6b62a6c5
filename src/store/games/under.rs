//! The games *under* a channel: in it, or in a thread that the bot made there.

use std::ops::Range;

use super::record::{read_game, select_games};
use crate::model::{ChannelId, Game, GameKey, GuildId, Place, TimeControl, Timestamp, UserId};
use crate::store::db::{lookup, query_with, signed};
use crate::store::{Store, StoreError};

/// Builds the SQL that selects the games under the channel `$1` that meet a condition.
macro_rules! select_under {
    ($condition:literal) => {
        select_games!(
            "WHERE $1 IN (channel, (SELECT parent FROM threads WHERE threads.id = games.channel)) AND ",
            $condition
        )
    };
}

/// Builds the half of [`Store::last_result_beside`] in which the person has one colour.
macro_rules! last_result {
    ($own:literal, $other:literal) => {
        concat!(
            "SELECT id FROM (SELECT id FROM games WHERE ", $own, " = $2 AND ", $other, " IS NOT NULL
             AND coalesce(guild, channel) = $3 AND ended_at > $4 AND ended_at < $5
             AND status IN ('red', 'yellow', 'draw') AND tournament IS NULL
             AND coalesce((SELECT parent FROM threads WHERE threads.id = games.channel), channel)
                 = coalesce((SELECT parent FROM threads WHERE threads.id = $1), $1)
             ORDER BY ended_at DESC LIMIT 1) AS as_", $own
        )
    };
}

impl Store<'_> {
    /// A person's live games, challenges and matches, and at least those that ended after `since`.
    /// A game that the channel plays together is everyone's.
    pub async fn games_under(
        self,
        place: Place,
        user: UserId,
        since: Timestamp,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = select_under!(
            "id IN (SELECT id FROM games WHERE red = $2 AND ended_at IS NULL
             UNION ALL SELECT id FROM games WHERE yellow = $2 AND ended_at IS NULL
             UNION ALL SELECT id FROM games WHERE guild = $3 AND teams IS NOT NULL AND ended_at IS NULL
             UNION ALL SELECT id FROM games WHERE guild = $3 AND teams IS NOT NULL AND ended_at > $4
             UNION ALL SELECT id FROM games WHERE red = $2 AND break_until IS NOT NULL
             UNION ALL SELECT id FROM games WHERE yellow = $2 AND break_until IS NOT NULL
             UNION ALL SELECT id FROM games WHERE red = $2 AND coalesce(guild, channel) = $3 AND ended_at > $5
                       AND (ended_at > $4 OR state LIKE '%cut_short_at%')
             UNION ALL SELECT id FROM games WHERE yellow = $2 AND coalesce(guild, channel) = $3 AND ended_at > $5
                       AND (ended_at > $4 OR state LIKE '%cut_short_at%'))"
        );
        // A match can be cut short as long after its last game as the longest clock gives.
        let earliest = since.minus(TimeControl::OneDay.allowance());
        let query = lookup(sql, numbers(place, user, since)).number(earliest.0.cast_signed());
        self.db.fetch_all(query, read_game).await
    }

    /// The last game that a person played, if it ended after `since`.
    pub async fn last_played_under(
        self,
        place: Place,
        user: UserId,
        since: Timestamp,
    ) -> Result<Option<Game>, StoreError> {
        let sql = select_under!(
            "id IN (SELECT id FROM games WHERE red = $2 AND coalesce(guild, channel) = $3 AND ended_at > $4
             UNION ALL SELECT id FROM games WHERE yellow = $2 AND coalesce(guild, channel) = $3 AND ended_at > $4)
             AND status <> 'lapsed' ORDER BY ended_at DESC LIMIT 1"
        );
        // This may scan a whole day's games, so it does not take the fast path.
        self.db.fetch_optional(query_with(sql, numbers(place, user, since)), read_game).await
    }

    /// A person's last game against another that had a result within `times`. A channel and its
    /// threads count as one place.
    pub async fn last_result_beside(
        self,
        place: Place,
        user: UserId,
        times: Range<Timestamp>,
    ) -> Result<Option<Game>, StoreError> {
        let sql = select_games!(
            "WHERE id IN (",
            last_result!("red", "yellow"),
            " UNION ALL ",
            last_result!("yellow", "red"),
            ") ORDER BY ended_at DESC LIMIT 1"
        );
        let query = lookup(sql, numbers(place, user, times.start));
        self.db.fetch_optional(query.number(times.end.0.cast_signed()), read_game).await
    }

    /// Returns a game, live or not, if it is under the key's channel.
    pub async fn game_under(self, key: GameKey) -> Result<Option<Game>, StoreError> {
        let numbers = [signed(key.channel.0), key.id.0.cast_signed()];
        self.db.fetch_optional(lookup(select_under!("id = $2"), numbers), read_game).await
    }

    pub async fn open_challenges_under(
        self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = select_under!("guild = $2 AND status = 'challenge' AND yellow IS NULL");
        self.db.fetch_all(lookup(sql, [channel.0, guild.0].map(signed)), read_game).await
    }
}

fn numbers(place: Place, user: UserId, since: Timestamp) -> [i64; 4] {
    let guild_or_dm = place.guild.map_or(place.channel.0, |guild| guild.0);
    [signed(place.channel.0), signed(user.0), signed(guild_or_dm), since.0.cast_signed()]
}
