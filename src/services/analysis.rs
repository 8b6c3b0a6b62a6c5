//! Showing the engine's view of a position, to those who may see it.

use std::time::Duration;

use crate::engine::Forecast;
use crate::lobby::Lobby;
use crate::model::puzzles::{current_dailies, unfinished_dailies};
use crate::model::{Refusal, UserId};
use crate::rules::Position;
use crate::runtime::{RequestError, Runtime};

/// How long a wide board is searched before anything is shown. The answer is then there within 2 s.
pub const FIRST_ANSWER: Duration = Duration::from_millis(1300);

/// Comes before the engine shows anything of a position.
pub async fn allow(lobby: &Lobby, user: UserId, position: &Position) -> Result<(), RequestError> {
    check(lobby, user, position).await?;
    note_help(&lobby.runtime, user).await
}

/// Refuses a position that would help in a game with stakes, or give away an unfinished daily.
pub async fn check(lobby: &Lobby, user: UserId, position: &Position) -> Result<(), RequestError> {
    check_daily(&lobby.runtime, user, position).await?;
    lobby.allow_analysis(user, position).await
}

/// Keeps all of a person's open puzzles from scoring. Which position they asked about is no
/// guide, since a piece more or less can leave a puzzle's answer the same.
pub async fn note_help(runtime: &Runtime, user: UserId) -> Result<(), RequestError> {
    Ok(runtime.store().mark_open_puzzles_shown(user).await?)
}

/// Refuses to show everyone a game that gives away a daily which is today's anywhere.
pub fn check_public(runtime: &Runtime, game: &Position) -> Result<(), Refusal> {
    if current_dailies(runtime.now()).any(|daily| daily.is_given_away_by(game)) {
        return Err(Refusal::DailyInPublic);
    }
    Ok(())
}

/// How each move turns out in any position. A finished game has no moves.
pub async fn forecast(
    lobby: &Lobby,
    user: UserId,
    position: Position,
) -> Result<Forecast, RequestError> {
    allow(lobby, user, &position).await?;
    lobby.runtime.workers.solve(user, Forecast::new(position), FIRST_ANSWER).await
}

/// Refuses a position that would give away a daily to someone who has not finished it.
pub async fn check_daily(
    runtime: &Runtime,
    user: UserId,
    position: &Position,
) -> Result<(), RequestError> {
    let attempts = runtime.store().attempts(user).await?;
    if unfinished_dailies(&attempts, runtime.now()).any(|daily| daily.is_given_away_by(position)) {
        return Err(Refusal::DailyFirst.into());
    }
    Ok(())
}
