//! An open challenge that looks for an opponent in every server.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::CrossServer;
use crate::model::game::{Ending, Game, Phase};
use crate::model::{Refusal, ShownRating, Timestamp, UserId};
use crate::rules::Position;

pub const SEARCH_LASTS: Duration = Duration::from_mins(10);

/// After waiting this long, a player takes an opponent of any rating.
pub const ANYONE_AFTER: Duration = Duration::from_secs(30);

/// How far apart two ratings may be at first, and how much each second of waiting adds.
const FIRST_RANGE: u64 = 100;
const RANGE_PER_SECOND: u64 = 20;

/// The least time between two changes to the count of those who are looking. Each costs an edit.
const RECOUNT_AFTER: Duration = Duration::from_secs(15);

/// Whoever misses this many first moves in a row may not search for a while.
const MAX_MISSES: usize = 3;
const WAIT_AFTER_MISSES: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    pub rating: ShownRating,
    /// How many more of their games between servers the player has had as Red than as Yellow.
    pub extra_reds: i32,
    /// How many people were looking at `counted_at`, on every board and clock.
    pub looking: u32,
    pub counted_at: Timestamp,
}

impl Game {
    /// A search that has ended keeps this, so that it can be made again.
    pub fn search(&self) -> Option<Search> {
        match self.terms.cross_server? {
            CrossServer::Search(search) => Some(search),
            CrossServer::Link(_) => None,
        }
    }

    pub fn is_searching(&self) -> bool {
        self.is_challenge() && self.search().is_some()
    }

    pub fn searching_since(&self) -> Option<Timestamp> {
        let Phase::Challenge { since } = self.phase else { return None };
        self.search().map(|_| since)
    }

    /// How far from the player's rating an opponent's may be. It is `None` once anyone will do.
    pub fn rating_range(&self, now: Timestamp) -> Option<u64> {
        let waited = now.since(self.searching_since()?);
        (waited < ANYONE_AFTER).then(|| FIRST_RANGE + RANGE_PER_SECOND * waited.as_secs())
    }

    /// Makes this open challenge a search. Any first move is taken back, as colours are yet to be chosen.
    pub fn begin_search(&mut self, rated: bool, now: Timestamp) {
        self.set_search(Search::default());
        self.set_rated(rated);
        self.position = Position::new(self.variant());
        self.revision = self.revision.wrapping_add(1);
        self.phase = Phase::Challenge { since: now };
        self.clock.due = now + SEARCH_LASTS;
    }

    pub fn set_search(&mut self, search: Search) {
        self.terms.cross_server = Some(CrossServer::Search(search));
    }

    /// Returns the search with a new count of those who are looking, if it is time to show one.
    pub fn with_count(&self, looking: u32, now: Timestamp) -> Option<Self> {
        let is_old = |it: &Search| it.looking != looking && it.counted_at + RECOUNT_AFTER <= now;
        let search = self.search().filter(is_old).filter(|_| self.is_challenge())?;
        let mut next = self.next_version();
        next.set_search(Search { looking, counted_at: now, ..search });
        Some(next)
    }

    /// Returns the search as a challenge that is open in its own channel alone.
    pub fn without_search(&self) -> Self {
        let mut next = self.next_version();
        next.terms.cross_server = None;
        next.appearance.offers_search = false;
        next
    }

    pub(in crate::model::game) fn ask_search(
        &mut self,
        user: UserId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check_own_open(user)?;
        if self.is_searching() {
            return Err(Refusal::Searching);
        }
        self.begin_search(self.is_rated(), now);
        Ok(())
    }

    /// Whether this linked game's own player missed their first move. It is `None` if the game
    /// ended in some other way before they had made one.
    fn missed_first_move(&self) -> Option<bool> {
        let own = self.stranger()?.other();
        if self.ending() == Some(Ending::Unstarted { absent: own }) {
            return Some(true);
        }
        self.has_moved(own).then_some(false)
    }
}

/// Until when a player may not search, given their last linked games, newest first.
pub fn searches_barred_until(games: &[Game]) -> Option<Timestamp> {
    let tried = || games.iter().filter(|game| game.missed_first_move().is_some());
    let misses = tried().take_while(|game| game.missed_first_move() == Some(true)).count();
    Some(tried().next()?.ended_at()? + WAIT_AFTER_MISSES).filter(|_| misses >= MAX_MISSES)
}
