//! Counting a winner's wins in a row, in the commit that ends their game.

use std::time::Duration;

use crate::model::Game;
use crate::store::{Store, StoreError};

/// A streak ends after this long with no game, which also bounds the search for the last one.
const MAX_GAP: Duration = Duration::from_hours(30 * 24);

pub async fn count(game: &mut Game, store: Store<'_>) -> Result<(), StoreError> {
    let Some((winner, at)) = game.winner_of_two().zip(game.phase.ended_at()) else { return Ok(()) };
    let last = store.last_result_beside(game.place, winner, at.minus(MAX_GAP)..at).await?;
    let last_win = last.filter(|last| last.winner_of_two() == Some(winner));
    game.terms.earlier_wins = last_win.map_or(0, |last| last.terms.earlier_wins.saturating_add(1));
    Ok(())
}
