//! Keeping the engine out of rated games, in every channel and server.

use tokio::time::Instant;

use super::change::BUDGET;
use super::{Lobby, Rebuff};
use crate::game::{Game, Pace, Refusal, UserId};
use crate::rules::Position;

impl Lobby {
    /// Refuses to show a person what the engine makes of a position, if that could help in a rated game.
    ///
    /// If it could help in a game against the computer, that game is first marked as aided.
    pub async fn allow_analysis(&self, user: UserId, position: &Position) -> Result<(), Rebuff> {
        let deadline = Instant::now() + BUDGET;
        loop {
            let games = self.ask(deadline, self.store.live_games_of(user)).await?;
            let helped = || games.iter().filter(|game| position.follows_from(&game.position));
            allow_strong_play(&games)?;
            helped()
                .find(|game| is_at_stake(game))
                .map_or(Ok(()), |_| Err(Refusal::OwnPosition))?;
            match helped().find(|game| game.stakes.unaided) {
                Some(game) => self.amend(game.aided(), deadline).await?,
                None => return Ok(()),
            }
        }
    }
}

/// Refuses the engine's help to someone with these live games, if one is rated and has a short clock.
pub(super) fn allow_strong_play(games: &[Game]) -> Result<(), Refusal> {
    let is_hot = |game: &Game| is_at_stake(game) && game.clock.pace != Pace::Daily;
    (!games.iter().any(is_hot)).then_some(()).ok_or(Refusal::FairPlay)
}

/// Tells whether a live game is rated and under way.
fn is_at_stake(game: &Game) -> bool {
    game.is_rated() && !game.is_challenge()
}
