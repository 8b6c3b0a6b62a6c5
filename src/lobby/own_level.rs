//! Choosing the computer's level for someone who has named none.

use super::fair_play;
use super::game_request::{GameRequest, Opponent};
use crate::engine::{Level, OwnLevel};
use crate::model::UserId;
use crate::rules::{Position, Variant};
use crate::store::{Store, StoreError};

/// One win can lift a person to any level, so their latest games are enough to find theirs.
const GAMES_READ: u32 = 50;

/// Tic-tac-toe has too few levels to climb, and keeps the usual one.
pub(super) async fn fill_in(
    request: GameRequest,
    user: UserId,
    store: Store<'_>,
) -> Result<GameRequest, StoreError> {
    match request.opponent {
        Opponent::Computer { level: None, side } if request.variant.pieces_fall() => {
            let level = Some(own_level(user, request.variant, store).await?);
            Ok(GameRequest { opponent: Opponent::Computer { level, side }, ..request })
        }
        _ => Ok(request),
    }
}

/// It follows from their past games, so nothing else is stored. It is never one that would be refused.
pub async fn own_level(
    user: UserId,
    variant: Variant,
    store: Store<'_>,
) -> Result<Level, StoreError> {
    let games = store.computer_games(user, GAMES_READ).await?;
    let own =
        games.iter().rfold(OwnLevel::default(), |own, game| game.scoring().own_level_after(own));
    let is_closed = own.level.is_strong()
        && fair_play::check(&store.live_games_of(user).await?, &Position::new(variant)).is_err();
    Ok(own.level.min(if is_closed { Level::Hard } else { Level::strongest(variant) }))
}
