//! Ending a request for a rematch that nobody has agreed to.

use crate::lobby::Lobby;
use crate::model::{GameKey, Rematch, Timestamp};
use crate::store::StoreError;

/// Returns when to look again, if the request still stands.
pub async fn end_request(lobby: &Lobby, key: GameKey) -> Result<Option<Timestamp>, StoreError> {
    let Some(game) = lobby.runtime.background_store().game(key).await? else { return Ok(None) };
    match game.rematch_state().and_then(Rematch::lapses_at) {
        // Any write that came first has asked for this again.
        Some(at) if at <= lobby.runtime.now() => {
            lobby.update_game(game.with_rematch_lapsed()).await.map(|_| None)
        }
        later => Ok(later),
    }
}
