//! Keeping the engine out of games with stakes, in every channel and server.

use crate::model::{Game, Refusal, TimeControl, UserId};
use crate::rules::Position;
use crate::store::{Store, StoreError};

/// A person's live games, with those in which they vote.
pub(super) async fn games_of(user: UserId, store: Store<'_>) -> Result<Vec<Game>, StoreError> {
    Ok([store.live_games_of(user).await?, store.games_voted_in(user).await?].concat())
}

/// Refuses to show the engine's view of a position to someone with these live games.
///
/// A game with stakes and a short clock forbids all analysis. One with a day a move forbids only its
/// own position, and those that follow from it. So does a team's game.
pub(super) fn check(games: &[Game], position: &Position) -> Result<(), Refusal> {
    let at_stake = || games.iter().filter(|game| game.scoring().has_stakes());
    if at_stake().any(|game| game.clock.time_control != TimeControl::OneDay) {
        return Err(Refusal::FairPlay);
    }
    if at_stake().any(|game| position.follows_from(&game.position)) {
        return Err(Refusal::OwnPosition);
    }
    if games.iter().any(|game| game.has_team() && would_help(position, game)) {
        return Err(Refusal::TeamsPosition);
    }
    Ok(())
}

/// Nearly every position follows from the first few moves, so before the sixth move only the
/// game's own position counts as help.
pub(super) fn would_help(analysed: &Position, game: &Game) -> bool {
    let is_specific = game.position.played() >= 6 || analysed.played() == game.position.played();
    is_specific && analysed.follows_from(&game.position)
}
