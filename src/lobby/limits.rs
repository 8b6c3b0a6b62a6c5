//! How much one person or channel may do. Each limit is well above real use.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::plan::Plan;
use crate::game::{Game, Refusal, Timestamp, UserId};
use crate::store::Commitments;

/// The most challenges and games in play that a channel holds.
pub const MOST_IN_A_CHANNEL: usize = 25;

/// With this many games in play, a person can begin no other.
pub const MOST_GAMES: usize = 50;

/// The most challenges that a person may have waiting.
pub const MOST_CHALLENGES: usize = 10;

/// The most commands and clicks that a person may send in a minute.
pub const MOST_REQUESTS: u16 = 300;

/// Refuses to seat someone who has too much going on in other channels.
pub(super) fn check(elsewhere: &Commitments, plan: &Plan) -> Result<(), Refusal> {
    let is_challenge = plan.games.first().is_some_and(Game::is_challenge);
    match *elsewhere {
        Commitments { games: MOST_GAMES.., .. } => Err(Refusal::TooManyGames),
        Commitments { challenges: MOST_CHALLENGES.., .. } if is_challenge => {
            Err(Refusal::TooManyChallenges)
        }
        _ => Ok(()),
    }
}

/// Counts each person's requests, starting afresh every minute.
#[derive(Default)]
pub struct Throttle(Mutex<(Timestamp, HashMap<UserId, u16>)>);

impl Throttle {
    /// Counts a request, and refuses it if that person has sent too many.
    pub fn admit(&self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let (since, counts) = &mut *self.0.lock();
        if now.since(*since) >= Duration::from_mins(1) {
            (*since, *counts) = (now, HashMap::new());
        }
        let count = counts.entry(user).or_default();
        *count = count.saturating_add(1);
        (*count <= MOST_REQUESTS).then_some(()).ok_or(Refusal::TooFast)
    }
}
