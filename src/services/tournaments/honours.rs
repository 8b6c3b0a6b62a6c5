//! What is remembered of finished tournaments, and who holds a server's champion role.

use crate::model::tournament::Champion;
use crate::model::{Game, GuildId, TournamentId, UserId};
use crate::rules::Position;
use crate::runtime::Runtime;
use crate::store::StoreError;

/// A person's last win in a tournament that has a move to show.
pub async fn last_win(
    runtime: &Runtime,
    id: TournamentId,
    winner: UserId,
) -> Result<Option<Position>, StoreError> {
    let wins = runtime.background_store().wins_in(id, winner).await?;
    Ok(wins.into_iter().find(Game::is_replayable).map(|game| game.position))
}

/// Who should hold a server's champion role: the latest winners, if it has one.
pub async fn rightful_champions(
    runtime: &Runtime,
    guild: GuildId,
) -> Result<Vec<Champion>, StoreError> {
    let Some(role) = runtime.settings.get(Some(guild)).champion_role else {
        return Ok(Vec::new());
    };
    let winners = runtime.background_store().latest_winners(guild).await?;
    Ok(winners.into_iter().map(|player| Champion { guild, player, role }).collect())
}
