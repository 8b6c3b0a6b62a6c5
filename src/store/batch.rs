//! Committing games, ratings and tournaments together. Each write checks the version that it read.

use tokio::time::Instant;

use super::db::Statement;
use super::{
    ChannelVersion, Store, StoreError, channels, games, interactions, ratings, tournaments,
};
use crate::model::{Game, InteractionId, PlayerRating, Tournament};

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Batch<'a> {
    /// Each is either new, at version 0, or one version ahead of the stored row.
    pub games: &'a [Game],
    /// The interaction that caused the changes. It is recorded so that it cannot be applied twice.
    pub interaction: Option<InteractionId>,
    /// Required if anyone takes a seat.
    pub channel_version: Option<ChannelVersion>,
    /// Each counts one more game than the stored row.
    pub ratings: &'a [PlayerRating],
    /// Each is either new, at version 0, or one version ahead of the stored row.
    pub tournaments: &'a [Tournament],
}

impl Store {
    /// Returns false if a write conflicted, in which case nothing was stored.
    pub async fn commit(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        self.db.commit(batch.statements(), deadline).await
    }
}

impl Batch<'_> {
    /// Every batch locks its rows in the same order, so concurrent batches cannot deadlock.
    fn statements(&self) -> Vec<Statement> {
        let mut interaction = self.interaction;
        let games = self.games.iter().map(|game| match game.version {
            0 => games::insert(game, interaction.take()),
            _ if game.is_live() && self.channel_version.is_none() => {
                games::update_play(game, interaction.take())
            }
            _ => games::update(game, interaction.take()),
        });
        let mut ratings: Vec<&PlayerRating> = self.ratings.iter().collect();
        ratings.sort_by_key(|rating| rating.player);
        let mut statements = Vec::new();
        statements.extend(self.channel_version.map(channels::bump_version));
        statements.extend(self.tournaments.iter().map(tournaments::save));
        statements.extend(games);
        statements.extend(ratings.into_iter().map(ratings::save));
        statements.extend(interaction.map(interactions::insert));
        statements
    }
}
