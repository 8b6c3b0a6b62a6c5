//! Which boards are owed, since when, and when each is next to be tried.

use std::ops::Range;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use crate::model::{GameKey, Timestamp};

/// Whoever makes a change draws it. After this long, the board is tried in the background too.
const FIRST_TRY_AFTER: Duration = Duration::from_secs(2);

/// A board that is drawn within this time gives nothing back, which would cost a move a second write.
const USUAL_DRAW_TIME: Duration = Duration::from_secs(1);

/// How long a try may take before the board is handed out again.
const TRY_TIMEOUT: Duration = Duration::from_mins(1);

/// How long a clock stands for a board that fails while Discord works. The board stays owed.
const MAX_PAUSE: Duration = Duration::from_mins(15);

#[derive(Default)]
pub struct OwedBoards(DashMap<GameKey, Owed>);

#[derive(Clone)]
struct Owed {
    /// Drawing this version of the game, or a later one, is enough.
    version: u32,
    /// When the game's clock stands.
    pause: Range<Timestamp>,
    /// By the machine's clock, which never jumps.
    late_from: Instant,
    next_try: Instant,
}

impl OwedBoards {
    /// A board that is owed already keeps its earlier start.
    pub fn add(&self, key: GameKey, version: u32, since: Timestamp, now: Timestamp) {
        let next_try = Instant::now() + FIRST_TRY_AFTER;
        let late_from = Instant::now() + USUAL_DRAW_TIME.saturating_sub(now.since(since));
        let new = Owed { version, pause: since..now + MAX_PAUSE, late_from, next_try };
        let mut owed = self.0.entry(key).or_insert(new);
        owed.version = owed.version.max(version);
    }

    /// Whether drawing this version ends a pause that is long enough to give back.
    pub fn ends_long_pause(&self, key: GameKey, version: u32) -> bool {
        self.0.get(&key).is_some_and(|it| it.version <= version && it.late_from <= Instant::now())
    }

    pub fn remove(&self, key: GameKey, version: u32) {
        self.0.remove_if(&key, |_, owed| owed.version <= version);
    }

    pub fn pause(&self, key: GameKey) -> Option<Range<Timestamp>> {
        self.0.get(&key).map(|owed| owed.pause.clone())
    }

    pub fn is_paused(&self, key: GameKey, now: Timestamp) -> bool {
        self.pause(key).is_some_and(|pause| now < pause.end)
    }

    /// Keeps an outage of Discord's from counting towards the longest pause.
    pub fn extend_pauses(&self, now: Timestamp) {
        self.0.iter_mut().for_each(|mut owed| owed.pause.end = now + MAX_PAUSE);
    }

    pub fn try_again_in(&self, key: GameKey, wait: Duration) {
        if let Some(mut owed) = self.0.get_mut(&key) {
            owed.next_try = Instant::now() + wait.min(MAX_PAUSE);
        }
    }

    /// Hands out the boards that are due for a try.
    pub fn take_due(&self) -> Vec<GameKey> {
        let now = Instant::now();
        let due = self.0.iter_mut().filter(|owed| owed.next_try <= now).map(|mut owed| {
            owed.next_try = now + TRY_TIMEOUT;
            *owed.key()
        });
        due.collect()
    }

    /// Every owed board, with the moment from which it is.
    pub(super) fn all(&self) -> impl Iterator<Item = (GameKey, Timestamp)> {
        self.0.iter().map(|owed| (*owed.key(), owed.pause.start))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
