//! Choosing the computer's level for a team, or for someone who has named none.

use super::fair_play;
use super::game_request::{GameRequest, Opponent};
use crate::engine::{Level, OwnLevel};
use crate::model::{Against, Game, UserId};
use crate::rules::{Position, Variant};
use crate::runtime::Caller;
use crate::store::{Store, StoreError};

/// One win can lift a person to any level, so their latest games are enough to find theirs.
const GAMES_READ: u32 = 50;

/// Tic-tac-toe has too few levels to climb, and keeps the usual one.
pub(super) async fn fill_in(
    request: GameRequest,
    caller: Caller,
    store: Store<'_>,
) -> Result<GameRequest, StoreError> {
    let opponent = match (request.opponent, caller.place.guild) {
        (Opponent::Computer { level: None, side }, _) if request.variant.pieces_fall() => {
            let level = Some(own_level(caller.user, request.variant, store).await?);
            Opponent::Computer { level, side }
        }
        (Opponent::Together(against @ Against::Computer, _), Some(guild)) => {
            Opponent::Together(against, level_after(&store.team_games(guild, GAMES_READ).await?))
        }
        (other, _) => other,
    };
    Ok(GameRequest { opponent, ..request })
}

/// It follows from their past games, so nothing else is stored. It is never one that would be refused.
pub async fn own_level(
    user: UserId,
    variant: Variant,
    store: Store<'_>,
) -> Result<Level, StoreError> {
    let level = level_after(&store.computer_games(user, GAMES_READ).await?);
    let is_closed = level.is_strong()
        && fair_play::check(&store.live_games_of(user).await?, &Position::new(variant)).is_err();
    Ok(level.min(if is_closed { Level::Hard } else { Level::strongest(variant) }))
}

fn level_after(newest_first: &[Game]) -> Level {
    let climb = |own, game: &Game| game.scoring().own_level_after(own);
    newest_first.iter().rfold(OwnLevel::default(), climb).level
}
