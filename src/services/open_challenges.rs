//! Finding someone for an open challenge within its server.

use crate::model::{Game, GuildId, GuildSettings, RoleId, challenges};
use crate::runtime::Runtime;
use crate::store::StoreError;

/// Other people's open challenges in a server that have the same terms as this one, and were
/// there first. So two people are not each sent to the other.
pub async fn matching(
    runtime: &Runtime,
    guild: GuildId,
    own: &Game,
) -> Result<Vec<Game>, StoreError> {
    let mut games = runtime.store().open_challenges(guild).await?;
    games.retain(|other| {
        challenges::can_pair(own, other) && other.clock.adjusted_at <= own.clock.adjusted_at
    });
    Ok(games)
}

/// Returns the looking role if it may be pinged now, having first stored that it has been.
pub async fn claim_looking_ping(
    runtime: &Runtime,
    guild: GuildId,
) -> Result<Option<RoleId>, StoreError> {
    let claim = |old: &GuildSettings| old.with_looking_ping(runtime.now());
    let claimed = runtime.settings.update(guild, runtime.store(), claim).await?;
    Ok(claimed.and_then(|settings| settings.looking_role))
}
