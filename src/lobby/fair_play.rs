//! Keeping the engine out of rated games, in every channel and server.

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Lobby, RequestError};
use crate::model::{Game, Refusal, TimeControl, UserId};
use crate::rules::Position;

impl Lobby {
    /// Refuses to show a person what the engine makes of a position, if that could help in a rated game.
    ///
    /// If it could help in a game against the computer, that game is first marked as aided.
    pub async fn allow_analysis(
        &self,
        user: UserId,
        position: &Position,
    ) -> Result<(), RequestError> {
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        loop {
            let games = self.with_deadline(deadline, self.store().live_games_of(user)).await?;
            allow_engine(&games, position)?;
            match games.iter().find(|game| game.terms.unaided && would_help(position, game)) {
                Some(game) => self.amend(game.with_help(), deadline).await?,
                None => return Ok(()),
            }
        }
    }
}

/// Refuses the engine's word on a position to someone with these live games, if one of them forbids it.
pub(super) fn allow_engine(games: &[Game], position: &Position) -> Result<(), Refusal> {
    let at_stake = || games.iter().filter(|game| is_at_stake(game));
    if at_stake().any(|game| game.clock.time_control != TimeControl::OneDay) {
        return Err(Refusal::FairPlay);
    }
    at_stake()
        .find(|game| position.follows_from(&game.position))
        .map_or(Ok(()), |_| Err(Refusal::OwnPosition))
}

/// Tells whether an analysis bears on a game. Nearly everything follows from the first few moves.
fn would_help(analysed: &Position, game: &Game) -> bool {
    let is_telling = game.position.played() >= 6 || analysed.played() == game.position.played();
    is_telling && analysed.follows_from(&game.position)
}

/// Tells whether a live game is rated and under way.
fn is_at_stake(game: &Game) -> bool {
    game.is_rated() && !game.is_challenge()
}
