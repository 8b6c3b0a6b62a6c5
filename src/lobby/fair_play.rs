//! Keeping the engine out of games with stakes, in every channel and server.

use crate::model::{Game, Refusal, TimeControl};
use crate::rules::Position;

/// Refuses to show the engine's view of a position to someone with these live games.
///
/// A game with stakes and a short clock forbids all analysis. One with a day a move forbids only its
/// own position, and those that follow from it.
pub(super) fn check(games: &[Game], position: &Position) -> Result<(), Refusal> {
    let at_stake = || games.iter().filter(|game| game.scoring().has_stakes());
    if at_stake().any(|game| game.clock.time_control != TimeControl::OneDay) {
        return Err(Refusal::FairPlay);
    }
    if at_stake().any(|game| position.follows_from(&game.position)) {
        return Err(Refusal::OwnPosition);
    }
    Ok(())
}

/// Nearly every position follows from the first few moves, so before the sixth move only the
/// game's own position counts as help.
pub(super) fn would_help(analysed: &Position, game: &Game) -> bool {
    let is_specific = game.position.played() >= 6 || analysed.played() == game.position.played();
    is_specific && analysed.follows_from(&game.position)
}
