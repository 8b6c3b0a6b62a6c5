//! Finding games after they have ended. A server sees only its own, and so does a DM.

use super::record::{game_in, games, signed};
use super::{Store, StoreError};
use crate::game::{Game, GameId, Place, UserId};

impl Store {
    /// Gives a game, live or not, if it is from the same server or DM as `place`.
    pub async fn game_near(&self, place: Place, id: GameId) -> Result<Option<Game>, StoreError> {
        let query = games!("WHERE id = $1 AND coalesce(guild, channel) = $2");
        let query = query.bind(id.0.cast_signed()).bind(home(place));
        let mut lease = self.readers.lease().await?;
        let row = query.fetch_optional(&mut lease.connection).await?;
        lease.finish(row.as_ref().map(game_in).transpose())
    }

    /// Gives the last game that a person finished in the server or DM of `place`, with a move in it.
    pub async fn last_finished(
        &self,
        place: Place,
        user: UserId,
    ) -> Result<Option<Game>, StoreError> {
        let query = games!(
            "WHERE id IN (
               (SELECT id FROM games WHERE red = $1 AND coalesce(guild, channel) = $2
                AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                ORDER BY ended_at DESC LIMIT 1),
               (SELECT id FROM games WHERE yellow = $1 AND coalesce(guild, channel) = $2
                AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                ORDER BY ended_at DESC LIMIT 1))
             ORDER BY ended_at DESC LIMIT 1"
        );
        let query = query.bind(signed(user.0)).bind(home(place));
        let mut lease = self.readers.lease().await?;
        let row = query.fetch_optional(&mut lease.connection).await?;
        lease.finish(row.as_ref().map(game_in).transpose())
    }
}

/// Gives the id of a place's server, or else of its DM.
fn home(place: Place) -> i64 {
    signed(place.guild.map_or(place.channel.0, |guild| guild.0))
}
