//! Committing games, ratings and a tournament together. Each write names the version that it read.

use tokio::time::Instant;

use super::db::Statement;
use super::{
    ChannelVersion, Store, StoreError, channels, games, interactions, ratings, tournaments,
};
use crate::model::{Game, InteractionId, PlayerRating, Tournament};

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Batch<'a> {
    /// Each is new at version 0, or else one version on from what is stored.
    pub games: &'a [Game],
    /// What asked for the changes, which can then never ask again.
    pub interaction: Option<InteractionId>,
    /// Must be given if anyone takes a seat.
    pub channel_version: Option<ChannelVersion>,
    /// Each has one more game in it than is stored.
    pub ratings: &'a [PlayerRating],
    /// New at version 0, or else one version on.
    pub tournament: Option<&'a Tournament>,
}

impl Store {
    /// Commits a batch by a deadline, and tells whether it did. If not, something else came first.
    pub async fn commit(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        self.db.commit(batch.statements(), deadline).await
    }
}

impl Batch<'_> {
    /// Gives the statements. Every batch takes its rows in one order, so that rivals cannot deadlock.
    fn statements(&self) -> Vec<Statement> {
        let mut interaction = self.interaction;
        let games = self.games.iter().map(|game| match game.version {
            0 => games::insert(game, interaction.take()),
            _ if game.is_live() && self.channel_version.is_none() => {
                games::update_play(game, interaction.take())
            }
            _ => games::update(game, interaction.take()),
        });
        let first = self
            .channel_version
            .map(channels::bump_version)
            .into_iter()
            .chain(self.tournament.map(tournaments::save));
        let mut statements: Vec<Statement> = first.chain(games).collect();
        let mut ratings: Vec<&PlayerRating> = self.ratings.iter().collect();
        ratings.sort_by_key(|rating| rating.player);
        statements.extend(
            ratings.into_iter().map(ratings::save).chain(interaction.map(interactions::insert)),
        );
        statements
    }
}
