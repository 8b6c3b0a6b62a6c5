//! The game that follows one that has ended: a rematch, a match's next game, or a repeated challenge.

use super::{CrossServer, Ending, Game, GameSetup, Link, MatchState, searches};
use crate::model::{GameId, ShownRating, Timestamp, UserId};
use crate::rules::Side;

/// The game that follows `ended` at the request of `by`. If `ended` was linked, the new game is
/// linked to `linked_id`.
pub fn next_game(ended: &Game, by: UserId, id: GameId, linked_id: GameId, now: Timestamp) -> Game {
    match ended.phase.ending() {
        Some(Ending::Expired) => repeat_challenge(ended, by, id, now),
        _ => rematch(ended, id, linked_id, now),
    }
}

/// A new challenge on the same terms, from either of its people. They take the starter's side.
fn repeat_challenge(expired: &Game, by: UserId, id: GameId, now: Timestamp) -> Game {
    let is_starter = expired.side_of(by) == Some(expired.terms.starter());
    let seats = if is_starter { expired.seats } else { expired.seats.swapped() };
    let mut next = Game::new(expired.place, id, GameSetup { seats, ..setup_of(expired) }, now);
    next.appearance.is_repeat = true;
    next.appearance.offers_search = expired.appearance.offers_search;
    if expired.terms.search().is_some() {
        let rated = next.terms.is_rated();
        searches::begin(&mut next, rated, now);
    }
    next
}

/// Starts a new game on the same terms, with the colours swapped. In a match it is the next.
pub(super) fn rematch(ended: &Game, id: GameId, linked_id: GameId, now: Timestamp) -> Game {
    let setup = GameSetup { seats: ended.seats.swapped(), starter: Side::Red, ..setup_of(ended) };
    let mut next = Game::new(ended.place, id, setup, now);
    next.clock.pings = ended.clock.pings.swapped();
    next.appearance.prefs = ended.appearance.prefs.swapped();
    if ended.match_state().is_some_and(MatchState::goes_on) {
        next.terms.in_match = ended.terms.in_match.map(|this| this.next(ended.phase.result()));
    }
    if repeats_opening(ended) {
        next.take_opening(ended, true);
    }
    next.begin_by_consent(now);
    if let Some(rating) = strangers_rating(ended) {
        next.terms.cross_server = Some(CrossServer::Link(Link { game: linked_id, rating }));
        next.set_rated(setup.rated);
    }
    next
}

/// Whether the game after `ended` has the same opening. A new match starts with a new one.
pub(super) fn repeats_opening(ended: &Game) -> bool {
    let is_first = ended.terms.opening.is_some_and(|opening| !opening.is_repeat);
    is_first && ended.match_state().is_none_or(MatchState::goes_on)
}

/// The rating that a linked game has left its stranger with.
fn strangers_rating(ended: &Game) -> Option<ShownRating> {
    let (link, side) = ended.link().zip(ended.seats.stranger())?;
    Some(ended.terms.rating_changes.map_or(link.rating, |changes| ShownRating {
        points: changes[side].to,
        provisional: changes[side].provisional,
    }))
}

fn setup_of(game: &Game) -> GameSetup {
    GameSetup {
        seats: game.seats,
        starter: game.terms.starter(),
        variant: game.variant(),
        time_control: game.clock.time_control,
        rated: game.terms.was_meant_as_rated(),
        language: game.appearance.language,
        is_without_bot: game.terms.is_without_bot,
        is_balanced: game.terms.is_balanced(),
        games: game.terms.in_match.map(|this| this.games),
    }
}
