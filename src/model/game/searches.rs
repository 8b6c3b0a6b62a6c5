//! An open challenge that looks for an opponent in every server.

use std::time::Duration;

use super::{Ending, Game, Phase, Search};
use crate::model::Timestamp;
use crate::rules::Position;

pub const SEARCH_LASTS: Duration = Duration::from_mins(10);

/// After waiting this long, a player takes an opponent of any rating.
pub const ANYONE_AFTER: Duration = Duration::from_secs(30);

/// How far apart two ratings may be at first, and how much each second of waiting adds.
const FIRST_RANGE: u64 = 100;
const RANGE_PER_SECOND: u64 = 20;

/// Whoever misses this many first moves in a row may not search for a while.
const MAX_MISSES: usize = 3;
const WAIT_AFTER_MISSES: Duration = Duration::from_mins(10);

/// Makes an open challenge a search. Any first move is taken back, as colours are yet to be chosen.
pub fn begin(game: &mut Game, rated: bool, now: Timestamp) {
    game.terms.set_search(Search::default());
    game.set_rated(rated);
    game.position = Position::new(game.variant());
    game.revision = game.revision.wrapping_add(1);
    game.phase = Phase::Challenge { since: now };
    game.clock.due = now + SEARCH_LASTS;
}

/// How far from the player's rating an opponent's may be. It is `None` once anyone will do.
pub fn rating_range(game: &Game, now: Timestamp) -> Option<u64> {
    let waited = now.since(game.searching_since()?);
    (waited < ANYONE_AFTER).then(|| FIRST_RANGE + RANGE_PER_SECOND * waited.as_secs())
}

/// Returns the search with a new count, unless that is what it shows.
pub fn recounted(game: &Game, looking: u32, now: Timestamp) -> Option<Game> {
    let search = game.terms.search().filter(|it| game.is_challenge() && it.looking != looking)?;
    Some(game.changed(|next| next.terms.set_search(Search { looking, counted_at: now, ..search })))
}

/// Returns the search as a challenge that is open in its own channel alone.
pub fn stopped(game: &Game) -> Game {
    game.changed(|next| {
        next.terms.end_search();
        next.appearance.offers_search = false;
    })
}

/// Until when a player may not search, given their last linked games, newest first.
pub fn barred_until(games: &[Game]) -> Option<Timestamp> {
    let tried = || games.iter().filter(|game| missed_first_move(game).is_some());
    let misses = tried().take_while(|game| missed_first_move(game) == Some(true)).count();
    Some(tried().next()?.phase.ended_at()? + WAIT_AFTER_MISSES).filter(|_| misses >= MAX_MISSES)
}

/// Whether a linked game's own player missed their first move. It is `None` if the game ended in
/// some other way before they had made one.
fn missed_first_move(game: &Game) -> Option<bool> {
    let own = game.seats.stranger()?.other();
    if game.phase.ending() == Some(Ending::Unstarted { absent: own }) {
        return Some(true);
    }
    game.has_moved(own).then_some(false)
}
