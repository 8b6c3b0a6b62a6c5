//! Rating a game in the commit that ends it.

use crate::model::{Game, Ladder, PlayerRating};
use crate::rules::{BySide, Side};
use crate::runtime::Runtime;
use crate::store::{Store, StoreError};

/// Rates the game among these that has just ended, or the two linked ones. Returns the ratings
/// to commit with them.
pub async fn rate(
    runtime: &Runtime,
    games: &mut [Game],
    store: Store<'_>,
) -> Result<Vec<PlayerRating>, StoreError> {
    let ended = || games.iter().filter_map(|game| Some((game, game.scoring().unrated_result()?)));
    let people = Side::BOTH.map(|side| ended().find_map(|(game, _)| game.person(side)));
    let (Some((game, outcome)), [Some(red), Some(yellow)]) = (ended().next(), people) else {
        return Ok(Vec::new());
    };
    let (ladder, now) = (ladder(runtime, game, store).await?, runtime.now());
    let stored = store.ratings(ladder, [red, yellow]).await?;
    let [red, yellow] = [red, yellow].map(|player| {
        let own = stored.iter().find(|rating| rating.player == player);
        own.cloned().unwrap_or_else(|| PlayerRating::new(ladder, player, now))
    });
    let mut ratings = BySide { red, yellow };
    let changes = PlayerRating::rate(&mut ratings, outcome, now);
    for game in games.iter_mut().filter(|game| game.scoring().unrated_result().is_some()) {
        game.terms.rating_changes = Some(changes);
    }
    Ok(vec![ratings.red, ratings.yellow])
}

async fn ladder(runtime: &Runtime, game: &Game, store: Store<'_>) -> Result<Ladder, StoreError> {
    if game.link().is_some() {
        return Ok(Ladder::CROSS_SERVER);
    }
    let guild = game.place.guild;
    Ok(Ladder { guild, season: runtime.settings.get_anywhere(guild, store).await?.season() })
}
