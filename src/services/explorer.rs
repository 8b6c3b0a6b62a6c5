//! What the people of a server have played from a position.

use std::time::Duration;

use crate::model::{GuildId, MoveCount, PlayedMove};
use crate::rules::Position;
use crate::runtime::Runtime;
use crate::store::StoreError;

/// The pause between two batches of a backlog, in which players' moves have the database.
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);

/// First counts the games that have just ended or been deleted, so that the answer is current.
pub async fn played_from(
    runtime: &Runtime,
    guild: Option<GuildId>,
    position: &Position,
) -> Result<Vec<PlayedMove>, StoreError> {
    let Some((guild, key)) = guild.zip(MoveCount::key_of(position)) else {
        return Ok(Vec::new());
    };
    let store = runtime.store();
    store.count_some(guild).await?;
    let counts = store.move_counts(guild, key).await?;
    Ok(PlayedMove::list(position, &counts))
}

/// Brings the counts up to date with the games.
pub async fn count_all(runtime: &Runtime) -> Result<(), StoreError> {
    let store = || runtime.background_store();
    while let Some(guild) = store().uncounted_guild(runtime.shards).await? {
        store().count_some(guild).await?;
        tokio::time::sleep(BETWEEN_BATCHES).await;
    }
    Ok(())
}
