//! "Don't pair us again": keeping two strangers apart, without telling either who the other is.

use std::sync::Arc;

use crate::model::{Game, Refusal, UserId};
use crate::runtime::{Database, RequestError, Runtime, request_deadline};
use crate::store::Block;

pub struct Blocks {
    db: Arc<Database>,
}

impl Blocks {
    pub fn new(runtime: &Runtime) -> Self {
        Self { db: runtime.db.clone() }
    }

    /// Blocks the stranger whom `player` met in this game, or lifts that block.
    pub async fn set(
        &self,
        player: UserId,
        game: &Game,
        is_blocked: bool,
    ) -> Result<(), RequestError> {
        let side = game.side_of(player).ok_or(Refusal::NotYourGame)?;
        let deadline = request_deadline();
        let linked = self.db.with_deadline(deadline, |store| store.linked_game(game)).await?;
        let other =
            linked.and_then(|it| it.person(side.other())).ok_or(Refusal::StrangerUnknown)?;
        let block = Block { player, other };
        Ok(self.db.with_deadline(deadline, |store| store.set_blocked(block, is_blocked)).await?)
    }
}
