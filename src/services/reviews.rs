//! Finished games and their reviews, and practice games.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::analysis;
use crate::engine::{Level, Review};
use crate::lobby::{Lobby, own_level};
use crate::model::{Game, GameId, Refusal, UserId};
use crate::rules::{Position, Side, trim_quotes};
use crate::runtime::{Caller, RequestError, Runtime};

/// An id has 15 digits, less any zeros in front.
const SHORTEST_LIKELY_ID: usize = 10;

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

impl Practice {
    /// Starts a game against the person's own level.
    pub async fn start(
        lobby: &Lobby,
        user: UserId,
        side: Side,
        position: Position,
    ) -> Result<Self, RequestError> {
        analysis::check(lobby, user, &position).await?;
        let level = own_level(user, position.variant(), lobby.runtime.store()).await?;
        Ok(Self { start: position.played(), position, side, level })
    }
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
        match Position::from_pasted(text) {
            Ok(position) if position.played() > 0 => Ok(Self { position, game: None }),
            Ok(_) => Err(Refusal::NoMoves),
            Err(_) if looks_like_id(trim_quotes(text)) => Err(Refusal::NoSuchGame),
            Err(bad) => Err(Refusal::BadMoves(bad)),
        }
    }
}

/// An id is long, and mixes digits and the letters up to f. In squares, the two take turns.
fn looks_like_id(text: &str) -> bool {
    let is_square = |it: &[u8]| matches!(it, [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic());
    text.len() >= SHORTEST_LIKELY_ID
        && text.parse::<GameId>().is_ok()
        && text.contains(|c: char| c.is_ascii_alphabetic())
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.as_bytes().chunks(2).all(is_square)
}

pub async fn past_game(
    runtime: &Runtime,
    caller: Caller,
    selector: PastGameSelector,
) -> Result<PastGame, RequestError> {
    let store = runtime.store();
    let by_id = |id| store.game_visible_from(caller.place, id);
    Ok(match selector {
        PastGameSelector::Last => {
            let last = store.history(caller.place, caller.user, 0, 1).await?.pop();
            PastGame::of(last.ok_or(Refusal::NoPastGame)?)
        }
        PastGameSelector::Game(id) => PastGame::of(by_id(id).await?.ok_or(Refusal::UnknownButton)?),
        PastGameSelector::Typed(text) => match trim_quotes(&text).parse() {
            Ok(id) => by_id(id).await?.map_or_else(|| PastGame::from_moves(&text), PastGame::of),
            Err(_) => PastGame::from_moves(&text),
        },
    }?)
}

/// The stored review of a game, or else a new one, which is then stored.
pub async fn review(
    lobby: &Lobby,
    user: UserId,
    position: Position,
) -> Result<Review, RequestError> {
    if !position.variant().pieces_fall() {
        return Err(Refusal::NotConnectFour.into());
    }
    analysis::allow(lobby, user, &position).await?;
    match lobby.runtime.store().review(&position).await? {
        Some(stored) => Ok(stored),
        None => deepen(&lobby.runtime, user, Review::new(position), analysis::FIRST_ANSWER).await,
    }
}

/// Works on a review, for up to `time` on a wide board, and stores it.
pub async fn deepen(
    runtime: &Runtime,
    user: UserId,
    review: Review,
    time: Duration,
) -> Result<Review, RequestError> {
    let review = runtime.workers.solve(user, review, time).await?;
    // A fault has been logged, and only means that the work is done again next time.
    let _ = runtime.store().save_review(&review).await;
    Ok(review)
}

/// Plays the computer's move in a practice game, if it is to move.
pub async fn play_practice_reply(
    lobby: &Lobby,
    practice: &mut Practice,
    user: UserId,
) -> Result<(), RequestError> {
    let Practice { position, side, level, .. } = practice;
    if level.is_strong() {
        analysis::allow(lobby, user, position).await?;
    } else {
        analysis::check_daily(&lobby.runtime, user, position).await?;
        analysis::note_help(&lobby.runtime, user).await?;
    }
    if position.outcome().is_some() || position.turn() == *side {
        return Ok(());
    }
    // The moves are the seed, so that a double click does not get two different replies.
    let seed = BuildHasherDefault::<DefaultHasher>::default().hash_one(position.moves());
    let choice = lobby.runtime.workers.choose_move(user, *level, position.clone(), seed).await;
    choice.and_then(|choice| position.play(choice).ok()).ok_or(RequestError::EngineFailed)?;
    Ok(())
}
