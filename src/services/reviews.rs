//! Finished games and their reviews, analyses, and practice games.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use crate::engine::{Forecast, Level, Review};
use crate::lobby::Lobby;
use crate::model::{Game, GameId, Refusal, UserId};
use crate::rules::{Position, Side, Variant};
use crate::runtime::{
    Caller, Database, QueueSlot, RequestError, Runtime, SearchKind, Workers, request_deadline,
};
use crate::store::Store;

pub struct Reviews {
    db: Arc<Database>,
    workers: Arc<Workers>,
    lobby: Arc<Lobby>,
}

/// How a request names a game that has ended.
#[derive(Clone)]
pub enum PastGameSelector {
    /// The caller's last one in this server or DM.
    Last,
    Game(GameId),
    /// An id, or the moves of a game from anywhere.
    Typed(String),
}

/// Moves to review or replay, with the game that they are from if that is known.
pub struct PastGame {
    pub position: Position,
    pub game: Option<Game>,
}

/// Playing on against the computer from a position of a review. Nothing of it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub position: Position,
    /// How many of the moves were the real game's.
    pub start: u8,
    /// The person's side.
    pub side: Side,
    pub level: Level,
}

impl PastGame {
    fn of(game: Game) -> Result<Self, Refusal> {
        if game.is_live() {
            return Err(Refusal::NotFinished);
        }
        if !game.is_replayable() {
            return Err(Refusal::NoMoves);
        }
        Ok(Self { position: game.position.clone(), game: Some(game) })
    }

    fn from_moves(text: &str) -> Result<Self, Refusal> {
        let is_classic = text.bytes().all(|byte| (b'1'..=b'7').contains(&byte));
        match Position::from_shared(text) {
            Ok(position) if position.played() > 0 => Ok(Self { position, game: None }),
            Err(bad) if is_classic => Err(Refusal::BadMoves(bad)),
            _ => Err(Refusal::NoSuchGame),
        }
    }
}

impl Reviews {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        Self { db: runtime.db.clone(), workers: runtime.workers.clone(), lobby }
    }

    pub async fn past_game(
        &self,
        caller: Caller,
        selector: PastGameSelector,
    ) -> Result<PastGame, RequestError> {
        let deadline = request_deadline();
        let by_id = |id| {
            self.db.with_deadline(deadline, move |store| store.game_visible_from(caller.place, id))
        };
        Ok(match selector {
            PastGameSelector::Last => {
                let read = |store| Store::history(store, caller.place, caller.user, 0, 1);
                let last = self.db.with_deadline(deadline, read).await?.pop();
                PastGame::of(last.ok_or(Refusal::NoPastGame)?)
            }
            PastGameSelector::Game(id) => {
                PastGame::of(by_id(id).await?.ok_or(Refusal::UnknownButton)?)
            }
            PastGameSelector::Typed(text) => match text.parse() {
                Ok(id) => {
                    by_id(id).await?.map_or_else(|| PastGame::from_moves(&text), PastGame::of)
                }
                Err(_) => PastGame::from_moves(&text),
            },
        }?)
    }

    /// The stored review of a classic game, or else a new one, which is then stored.
    pub async fn review(&self, user: UserId, position: Position) -> Result<Review, RequestError> {
        if position.variant() != Variant::Classic {
            return Err(Refusal::NotClassic.into());
        }
        self.lobby.allow_analysis(user, &position).await?;
        let stored = self.db.with_deadline(request_deadline(), |store| store.review(&position));
        if let Some(stored) = stored.await? {
            return Ok(stored);
        }
        let slot = self.workers.reserve(user)?;
        let search = self.workers.search(slot, SearchKind::Analysis, move |engine, cancel| {
            Review::of(&position, engine.solver(), cancel).ok()
        });
        let review = search.await?;
        // A fault has been logged, and only means that the review is made again next time.
        let _ = self.db.with_deadline(request_deadline(), |store| store.save_review(&review)).await;
        Ok(review)
    }

    /// How each move turns out in a position of a review. A finished game has no moves.
    pub async fn forecast_step(
        &self,
        user: UserId,
        position: Position,
    ) -> Result<Forecast, RequestError> {
        let search = self
            .workers
            .search_in_turn(user, move |engine, cancel| engine.forecast(&position, cancel));
        Ok(search.await?.unwrap_or_default())
    }

    /// How each move turns out in any position, if fair play allows it.
    pub async fn forecast(
        &self,
        user: UserId,
        slot: QueueSlot,
        kind: SearchKind,
        position: Position,
    ) -> Result<Forecast, RequestError> {
        self.lobby.allow_analysis(user, &position).await?;
        self.workers
            .search(slot, kind, move |engine, cancel| engine.forecast(&position, cancel))
            .await
    }

    /// Plays the computer's move in a practice game, if it is to move.
    pub async fn play_practice_reply(
        &self,
        practice: &mut Practice,
        user: UserId,
    ) -> Result<(), RequestError> {
        let Practice { position, side, level, .. } = practice;
        if level.is_strong() {
            self.lobby.allow_analysis(user, position).await?;
        }
        if position.outcome().is_some() || position.turn() == *side {
            return Ok(());
        }
        // The moves are the seed, so that a double click does not get two different replies.
        let seed = BuildHasherDefault::<DefaultHasher>::default().hash_one(position.moves());
        let choice = self.workers.choose_move(user, *level, position.clone(), seed).await;
        choice.and_then(|choice| position.play(choice).ok()).ok_or(RequestError::EngineFailed)?;
        Ok(())
    }
}
