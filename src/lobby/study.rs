//! Finished games, and their reviews.

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, RequestError};
use crate::engine::Review;
use crate::model::{Game, GameId, Refusal, UserId};
use crate::rules::{Position, Variant};
use crate::runtime::SearchKind;

/// How a request names a game that has ended.
#[derive(Clone)]
pub enum PastGameSelector {
    /// As the asker's last in this server or DM.
    Last,
    /// By its id, as a button does.
    Game(GameId),
    /// By its id, or by the moves of a game from anywhere.
    Typed(String),
}

/// Moves to look back on, with the game that they are from if that is known.
pub struct PastGame {
    pub position: Position,
    pub game: Option<Game>,
}

impl PastGame {
    /// Gives the moves of a game that has ended.
    fn of(game: Game) -> Result<Self, Refusal> {
        match (game.is_live(), game.is_replayable()) {
            (true, _) => Err(Refusal::NotFinished),
            (false, false) => Err(Refusal::NoMoves),
            (false, true) => Ok(Self { position: game.position.clone(), game: Some(game) }),
        }
    }

    /// Gives the moves in a text that is not the id of a game.
    fn typed(text: &str) -> Result<Self, Refusal> {
        let is_classic = text.bytes().all(|byte| (b'1'..=b'7').contains(&byte));
        let position = Position::from_shared(text);
        let position = position
            .map_err(|bad| if is_classic { Refusal::BadMoves(bad) } else { Refusal::NoSuchGame })?;
        position.moves().first().ok_or(Refusal::NoSuchGame)?;
        Ok(Self { position, game: None })
    }
}

impl Lobby {
    /// Gives what a request looks back on.
    pub async fn past(
        &self,
        caller: Caller,
        subject: PastGameSelector,
    ) -> Result<PastGame, RequestError> {
        let (deadline, store) = (Instant::now() + REQUEST_TIMEOUT, self.store());
        let by_id = async |id| {
            self.with_deadline(deadline, store.game_visible_from(caller.place, id)).await
        };
        Ok(match subject {
            PastGameSelector::Last => {
                let last = self
                    .with_deadline(deadline, store.history(caller.place, caller.user, 0, 1))
                    .await?
                    .pop();
                PastGame::of(last.ok_or(Refusal::NoPastGame)?)
            }
            PastGameSelector::Game(id) => {
                PastGame::of(by_id(id).await?.ok_or(Refusal::UnknownButton)?)
            }
            PastGameSelector::Typed(text) => match GameId::try_from(text.clone()) {
                Ok(id) => by_id(id).await?.map_or_else(|| PastGame::typed(&text), PastGame::of),
                Err(_) => PastGame::typed(&text),
            },
        }?)
    }

    /// Gives the review of a classic game: the one that is kept, or else a new one, which is kept.
    pub async fn review(&self, person: UserId, position: Position) -> Result<Review, RequestError> {
        (position.variant() == Variant::Classic).then_some(()).ok_or(Refusal::NotClassic)?;
        self.allow_analysis(person, &position).await?;
        if let Some(kept) = self
            .with_deadline(Instant::now() + REQUEST_TIMEOUT, self.store().review(&position))
            .await?
        {
            return Ok(kept);
        }
        let search = self.workers.search(
            self.workers.reserve(person)?,
            SearchKind::Analysis,
            move |engine, cancel| Review::of(&position, engine.solver(), cancel).ok(),
        );
        let review = search.await?;
        // A failure has been noted, and only means that the review is made again.
        let _ = self
            .with_deadline(Instant::now() + REQUEST_TIMEOUT, self.store().save_review(&review))
            .await;
        Ok(review)
    }
}
