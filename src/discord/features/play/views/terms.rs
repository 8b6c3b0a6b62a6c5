//! The lines on a board about its tournament, its rating and its clock.

use crate::discord::render::{RenderContext, facts, mention, relative, small};
use crate::model::{Game, MAX_RATED_PER_DAY, RatingChange, RatingMode, TimeControl};
use crate::rules::{BySide, Side, Variant};
use crate::words::say;

pub fn round(game: &Game, render: RenderContext) -> Option<String> {
    Some(say!(render, "fixture", round = game.terms.tournament?.round))
}

/// The terms before a game, a reminder during it, and the new ratings after it.
pub fn rating(game: &Game, render: RenderContext) -> Option<String> {
    if let Some(changes) = game.terms.rating_changes {
        return Some(new_ratings(game.variant(), changes, render));
    }
    Some(small(&match game.terms.mode {
        RatingMode::Capped => say!(render, "stakes-capped", most = MAX_RATED_PER_DAY),
        RatingMode::Casual if game.is_challenge() && game.can_be_rated() => {
            say!(render, "stakes-casual")
        }
        RatingMode::Casual => return None,
        RatingMode::Rated if game.is_challenge() => who_is_red(game, render),
        RatingMode::Rated if game.is_live() => say!(render, "stakes-rated"),
        RatingMode::Rated if game.counts_for_rating() => say!(render, "stakes-void"),
        RatingMode::Rated => say!(render, "stakes-too-short"),
    }))
}

/// A challenge's time control, or the deadline of a turn between people.
pub fn clock(game: &Game, render: RenderContext) -> Option<String> {
    if !game.is_live() || game.computer().is_some() {
        return None;
    }
    let due = relative(game.clock.due);
    Some(small(&match game.clock.time_control {
        terms if game.is_challenge() || game.awaits_board() => {
            say!(render, "clock-terms", terms = facts::time_control(terms, render))
        }
        TimeControl::Blitz => {
            let piece = render.piece(game.variant(), game.position.turn().other());
            let seconds = game.clock.banked().as_secs();
            let left = format!("{}:{:02}", seconds / 60, seconds % 60);
            say!(render, "clock-due-blitz", due, piece, left)
        }
        _ => say!(render, "clock-due", due),
    }))
}

fn new_ratings(variant: Variant, changes: BySide<RatingChange>, render: RenderContext) -> String {
    let [red, yellow] = Side::BOTH.map(|side| {
        format!("{} {}", render.piece(variant, side), facts::rating_change(changes[side]))
    });
    let mut lines = vec![say!(render, "stakes-ratings", red, yellow)];
    if changes.red.provisional || changes.yellow.provisional {
        lines.push(small(&say!(render, "stakes-provisional")));
    }
    lines.join("\n")
}

fn who_is_red(game: &Game, render: RenderContext) -> String {
    let key = match game.seats.yellow {
        None => "stakes-terms-open",
        Some(_) if game.terms.swapped => "stakes-terms-swapped",
        Some(_) => "stakes-terms",
    };
    let [red, yellow] = Side::BOTH.map(|side| game.person(side).map(mention));
    say!(render, key, red, yellow)
}
