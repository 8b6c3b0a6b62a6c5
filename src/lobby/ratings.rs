//! What a game's result does to its players' ratings.

use tokio::time::Instant;

use crate::model::{Game, PlayerRating, Timestamp};
use crate::rules::{BySide, Side};
use crate::runtime::{Database, SettingsCache};
use crate::store::{Store, StoreError};

/// Rates the game among these that has just ended, if any. Returns the ratings to commit with it.
pub(super) async fn rate(
    db: &Database,
    settings: &SettingsCache,
    games: &mut [Game],
    now: Timestamp,
    deadline: Instant,
) -> Result<Vec<PlayerRating>, StoreError> {
    let ended = games
        .iter_mut()
        .find_map(|game| Some((game.unrated_result()?, game.place.guild?, game.people()?, game)));
    let Some((outcome, guild, people, game)) = ended else { return Ok(Vec::new()) };
    let ladder = settings.ladder(guild, deadline).await?;
    let query = |store| Store::ratings(store, ladder, [people.red, people.yellow]);
    let stored = db.with_deadline(deadline, query).await?;
    let [red, yellow] = Side::BOTH.map(|side| {
        let own = stored.iter().find(|rating| rating.player == people[side]);
        own.cloned().unwrap_or_else(|| PlayerRating::new(ladder, people[side], now))
    });
    let mut ratings = BySide { red, yellow };
    game.terms.rating_changes = Some(PlayerRating::rate(&mut ratings, outcome, now));
    Ok(vec![ratings.red, ratings.yellow])
}
