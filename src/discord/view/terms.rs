//! The lines on a board about ratings and tournaments.

use super::{RenderContext, mention, small};
use crate::model::{Game, MAX_RATED_PER_DAY, RatingChange, RatingMode};
use crate::rules::Side;
use crate::words::say;

/// Gives the line that opens a tournament's board.
pub fn round(game: &Game, render: RenderContext) -> Option<String> {
    Some(say!(render, "fixture", round = game.terms.tournament?.round))
}

/// Gives what a game counts for: the terms before it, a reminder during it, and the ratings after it.
pub fn line(game: &Game, render: RenderContext) -> Option<String> {
    if let Some(rating_changes) = game.terms.rating_changes {
        let [red, yellow] = Side::BOTH.map(|side| {
            format!(
                "{} {}",
                render.piece(game.variant(), side),
                rating_change(rating_changes[side])
            )
        });
        let note = (rating_changes.red.provisional || rating_changes.yellow.provisional)
            .then(|| small(&say!(render, "stakes-provisional")));
        return Some(
            [say!(render, "stakes-ratings", red = red, yellow = yellow)]
                .into_iter()
                .chain(note)
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    Some(small(&match game.terms.mode {
        RatingMode::Capped => say!(render, "stakes-capped", most = MAX_RATED_PER_DAY),
        RatingMode::Casual if game.is_challenge() && game.can_be_rated() => {
            say!(render, "stakes-casual")
        }
        RatingMode::Casual => return None,
        RatingMode::Rated if game.is_challenge() => terms(game, render),
        RatingMode::Rated if game.is_live() => say!(render, "stakes-rated"),
        RatingMode::Rated => {
            say!(render, if game.counts_for_rating() { "stakes-void" } else { "stakes-too-short" })
        }
    }))
}

/// Gives a rating, with a question mark if it is provisional.
pub fn rating(points: i32, provisional: bool) -> String {
    format!("{points}{}", if provisional { "?" } else { "" })
}

/// Gives a new rating and its change, such as `1662? (+162)`.
pub fn rating_change(rating_change: RatingChange) -> String {
    format!(
        "{} ({:+})",
        rating(rating_change.to, rating_change.provisional),
        rating_change.to.saturating_sub(rating_change.from)
    )
}

/// Gives the terms of a rated challenge: who is Red, and why.
fn terms(game: &Game, render: RenderContext) -> String {
    let key = match game.seats.yellow {
        None => "stakes-terms-open",
        Some(_) if game.terms.swapped => "stakes-terms-swapped",
        Some(_) => "stakes-terms",
    };
    let [red, yellow] = Side::BOTH.map(|side| game.person(side).map(mention));
    say!(render, key, red = red, yellow = yellow)
}
