//! The terms on which two people meet, and what their result does to their ratings.

use std::time::Duration;

use tokio::time::Instant;

use super::Lobby;
use crate::model::{Game, PlayerRating, RatingMode};
use crate::rules::{BySide, Side};
use crate::store::StoreError;

/// The time over which two people's rated games are limited.
const DAY: Duration = Duration::from_hours(24);

impl Lobby {
    /// Settles whether a game that seats two people is rated, and its colours if they are `open`.
    pub(super) async fn settle_terms(
        &self,
        game: &mut Game,
        open: bool,
        deadline: Instant,
    ) -> Result<(), StoreError> {
        if !self.settings(game.place.guild).ratings {
            game.terms.mode = RatingMode::Casual;
        }
        if let Some((guild, people)) =
            game.place.guild.zip(game.people()).filter(|_| game.is_rated())
        {
            let head_to_head = self.store().head_to_head(
                guild,
                [people.red, people.yellow],
                self.time.now().minus(DAY),
            );
            game.apply_head_to_head(&self.with_deadline(deadline, head_to_head).await?, open);
        }
        Ok(())
    }

    /// Rates the game among these that has just ended, if one has. Gives the careers to commit with it.
    pub(super) async fn rate(
        &self,
        games: &mut [Game],
        deadline: Instant,
    ) -> Result<Vec<PlayerRating>, StoreError> {
        let ended = games.iter_mut().find_map(|game| {
            Some((game.unrated_result()?, game.place.guild?, game.people()?, game))
        });
        let Some((outcome, guild, people, game)) = ended else {
            return Ok(Vec::new());
        };
        let ladder = self.settings.ladder(guild, deadline).await?;
        let stored = Box::pin(
            self.with_deadline(deadline, self.store().ratings(ladder, [people.red, people.yellow])),
        )
        .await?;
        let now = self.time.now();
        let [red, yellow] = Side::BOTH.map(|side| {
            let own = stored.iter().find(|player_rating| player_rating.player == people[side]);
            own.cloned().unwrap_or_else(|| PlayerRating::new(ladder, people[side], now))
        });
        let mut ratings = BySide { red, yellow };
        game.terms.rating_changes = Some(PlayerRating::rate(&mut ratings, outcome, now));
        Ok(vec![ratings.red, ratings.yellow])
    }
}
