//! The lines on a board about ratings and tournaments.

use super::{Voice, mention, small};
use crate::game::{Game, Kind, MOST_RATED_IN_A_DAY, Shift};
use crate::rules::Side;
use crate::words::say;

/// Gives the line that opens a tournament's board.
pub fn fixture(game: &Game, voice: Voice) -> Option<String> {
    Some(say!(voice, "fixture", round = game.stakes.fixture?.round))
}

/// Gives what a game counts for: the terms before it, a reminder during it, and the ratings after it.
pub fn line(game: &Game, voice: Voice) -> Option<String> {
    if let Some(shifts) = game.stakes.shifts {
        let [red, yellow] = Side::BOTH
            .map(|side| format!("{} {}", voice.piece(game.variant(), side), shift(shifts[side])));
        let note = (shifts.red.provisional || shifts.yellow.provisional)
            .then(|| small(&say!(voice, "stakes-provisional")));
        return Some(
            [say!(voice, "stakes-ratings", red = red, yellow = yellow)]
                .into_iter()
                .chain(note)
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    Some(small(&match game.stakes.kind {
        Kind::Capped => say!(voice, "stakes-capped", most = MOST_RATED_IN_A_DAY),
        Kind::Casual if game.is_challenge() && game.can_be_rated() => say!(voice, "stakes-casual"),
        Kind::Casual => return None,
        Kind::Rated if game.is_challenge() => terms(game, voice),
        Kind::Rated if game.is_live() => say!(voice, "stakes-rated"),
        Kind::Rated => say!(voice, if game.counts() { "stakes-void" } else { "stakes-too-short" }),
    }))
}

/// Gives a rating, with a question mark if it is provisional.
pub fn rating(points: i32, provisional: bool) -> String {
    format!("{points}{}", if provisional { "?" } else { "" })
}

/// Gives a new rating and its change, such as `1662? (+162)`.
pub fn shift(shift: Shift) -> String {
    format!("{} ({:+})", rating(shift.to, shift.provisional), shift.to.saturating_sub(shift.from))
}

/// Gives the terms of a rated challenge: who is Red, and why.
fn terms(game: &Game, voice: Voice) -> String {
    let key = match game.seats.yellow {
        None => "stakes-terms-open",
        Some(_) if game.stakes.swapped => "stakes-terms-swapped",
        Some(_) => "stakes-terms",
    };
    let [red, yellow] = Side::BOTH.map(|side| game.person(side).map(mention));
    say!(voice, key, red = red, yellow = yellow)
}
