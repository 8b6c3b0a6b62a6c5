//! How much one person or channel may do. Each limit is well above real use.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::Caller;
use super::plan::Plan;
use crate::model::{Game, Refusal, Timestamp, UserId};

/// With this many games in play, a person can begin no other.
pub const MAX_GAMES: usize = 50;

/// The most challenges that a person may have waiting.
pub const MAX_CHALLENGES: usize = 10;

/// The most commands and clicks that a person may send in a minute.
pub const MAX_REQUESTS: u16 = 300;

/// Refuses to seat someone if these live games of theirs include too many in other channels.
pub(super) fn check(games: &[Game], caller: Caller, plan: &Plan) -> Result<(), Refusal> {
    let is_elsewhere =
        |game: &&Game| game.place.channel != caller.place.channel && !game.invites(caller.user);
    let (challenges, playing): (Vec<&Game>, Vec<&Game>) =
        games.iter().filter(is_elsewhere).partition(|game| game.is_challenge());
    let is_challenge = plan.games.first().is_some_and(Game::is_challenge);
    match (playing.len(), challenges.len()) {
        (MAX_GAMES.., _) if plan.seats => Err(Refusal::TooManyGames),
        (_, MAX_CHALLENGES..) if is_challenge => Err(Refusal::TooManyChallenges),
        _ => Ok(()),
    }
}

/// Counts each person's requests, starting afresh every minute.
#[derive(Default)]
pub struct Throttle(Mutex<(Timestamp, HashMap<UserId, u16>)>);

impl Throttle {
    /// Counts a request, and refuses it if that person has sent too many.
    pub fn admit(&self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.expire(now);
        let (_, counts) = &mut *self.0.lock();
        let count = counts.entry(user).or_default();
        *count = count.saturating_add(1);
        (*count <= MAX_REQUESTS).then_some(()).ok_or(Refusal::TooFast)
    }

    /// Starts afresh, if a minute has passed.
    pub(super) fn expire(&self, now: Timestamp) {
        let (since, counts) = &mut *self.0.lock();
        if now.since(*since) >= Duration::from_mins(1) {
            (*since, *counts) = (now, HashMap::new());
        }
    }

    /// Forgets a person.
    pub(super) fn forget(&self, user: UserId) {
        self.0.lock().1.remove(&user);
    }
}
