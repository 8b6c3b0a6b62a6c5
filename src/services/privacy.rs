//! Giving people their data, and deleting it from the store and from memory.

use std::time::Duration;

use tokio::time::Instant;

use super::tournaments::Tournaments;
use crate::lobby::Lobby;
use crate::model::tournament::Champion;
use crate::model::{Game, GameKey, Job, UserId};
use crate::runtime::{RequestError, Runtime};
use crate::store::{PersonalCopy, StoreError, UserData};

/// More would hold up other people's moves, and be no quicker.
const GAMES_PER_TRANSACTION: usize = 50;

/// How long finding all of a person's data may take.
const READ_TIMEOUT: Duration = Duration::from_mins(1);

/// All that is stored about a person. Since that is slow, people take turns.
pub async fn user_data(
    runtime: &Runtime,
    user: UserId,
) -> Result<(PersonalCopy, UserData), RequestError> {
    let _turn = runtime.workers.turn_to_copy(user).await?;
    let mut copy = PersonalCopy::new(user);
    let rest = read(runtime, user, |game| copy.add(&game)).await?;
    Ok((copy, rest))
}

/// Takes one step in deleting a person's data. Returns the games that the step changed, or `None`
/// once nothing is left. A write that conflicts is made again by the next step.
///
/// Tournaments come first, so that none makes a new game. Live games are then resigned and
/// rated, and matches ended. Only after that is anything erased.
pub async fn erase_step(
    lobby: &Lobby,
    tournaments: &Tournaments,
    user: UserId,
) -> Result<Option<Vec<GameKey>>, StoreError> {
    let mut games = Vec::new();
    let data = read(&lobby.runtime, user, |game| games.push(game)).await?;
    for tournament in &data.tournaments {
        tournaments.update(tournament.id, |old| old.without(user)).await?;
    }
    let ended = leave_games(lobby, user, &games).await?;
    if ended.is_empty() {
        give_up_roles(&lobby.runtime, &data.champion_roles).await?;
        erase(lobby, user, &games).await?;
    }
    Ok((!data.is_empty()).then_some(ended))
}

async fn read(
    runtime: &Runtime,
    user: UserId,
    visit: impl FnMut(Game) + Send,
) -> Result<UserData, StoreError> {
    runtime.db.until(Instant::now() + READ_TIMEOUT).user_data(user, visit).await
}

async fn leave_games(
    lobby: &Lobby,
    user: UserId,
    games: &[Game],
) -> Result<Vec<GameKey>, StoreError> {
    let mut keys = Vec::new();
    for game in games.iter().filter(|game| game.has_deadline()) {
        lobby.update_game(game.left_by(user, lobby.runtime.now())).await?;
        keys.push(game.key());
    }
    Ok(keys)
}

async fn give_up_roles(runtime: &Runtime, roles: &[Champion]) -> Result<(), StoreError> {
    let take = |&role: &Champion| Job::TakeRole(role).due(role.guild, runtime.now());
    runtime.background_store().ask(&roles.iter().map(take).collect::<Vec<_>>()).await
}

/// Takes a person's id out of their ended games, and deletes their other records.
async fn erase(lobby: &Lobby, user: UserId, games: &[Game]) -> Result<(), StoreError> {
    let now = lobby.runtime.now();
    for games in games.chunks(GAMES_PER_TRANSACTION) {
        lobby.runtime.background_store().erase_games(user, games, now).await?;
    }
    for game in games {
        lobby.invalidate(game.place);
    }
    lobby.runtime.background_store().erase_records(user).await
}
