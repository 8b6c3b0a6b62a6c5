//! Committing games, ratings and tournaments together. Each write checks the version that it read.

use super::db::Statement;
use super::{
    ChannelVersion, Store, StoreError, channels, games, interactions, ratings, tournaments,
};
use crate::model::{DueJob, Game, GameId, InteractionId, PlayerRating, Tournament};

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Batch<'a> {
    /// Each is either new, at version 0, or one version ahead of the stored row.
    pub games: &'a [Game],
    /// The interaction that caused the changes. It is recorded so that it cannot be applied twice.
    pub interaction: Option<InteractionId>,
    /// The first is required if anyone takes a seat, and the second if a stranger does too.
    pub channel_versions: [Option<ChannelVersion>; 2],
    /// Those of the games that another process owns, and so has to read again.
    pub unseen: &'a [GameId],
    /// Each counts one more game than the stored row.
    pub ratings: &'a [PlayerRating],
    /// Each is either new, at version 0, or one version ahead of the stored row.
    pub tournaments: &'a [Tournament],
    /// What must follow from the changes.
    pub jobs: &'a [DueJob],
}

impl Store<'_> {
    /// Returns false if a write conflicted, in which case nothing was stored.
    pub async fn commit(self, batch: &Batch<'_>) -> Result<bool, StoreError> {
        self.commit_with_jobs(batch.statements(), batch.jobs).await
    }
}

impl Batch<'_> {
    /// Every batch locks its rows in the same order, so concurrent batches cannot deadlock.
    pub(super) fn statements(&self) -> Vec<Statement> {
        let mut versions = self.channel_versions;
        versions.sort_unstable();
        // A search goes last, so that its player's earlier one has ended by then.
        let mut games: Vec<(usize, &Game)> = self.games.iter().enumerate().collect();
        games.sort_by_key(|(_, game)| (game.is_searching(), game.id.0));
        let mut ratings: Vec<&PlayerRating> = self.ratings.iter().collect();
        ratings.sort_by_key(|rating| rating.player);
        let mut statements = Vec::new();
        statements.extend(versions.into_iter().flatten().map(channels::bump_version));
        statements.extend(self.tournaments.iter().map(tournaments::save));
        statements.extend(games.into_iter().map(|(index, game)| self.save(game, index == 0)));
        statements.extend(self.unseen.iter().copied().map(games::mark_unseen));
        statements.extend(ratings.into_iter().map(ratings::save));
        let unrecorded = self.interaction.filter(|_| self.games.is_empty());
        statements.extend(unrecorded.map(interactions::insert));
        statements
    }

    /// The first game's row records the interaction.
    fn save(&self, game: &Game, is_first: bool) -> Statement {
        let interaction = self.interaction.filter(|_| is_first);
        let is_in_play = game.is_live() && !game.is_challenge();
        // Two searches are paired with no channel's version, since each already holds its seat.
        let may_have_begun = self.channel_versions[0].is_some() || game.link().is_some();
        match game.version {
            0 => games::insert(game, interaction),
            _ if is_in_play && !may_have_begun => games::update_play(game, interaction),
            _ => games::update(game, interaction),
        }
    }
}
