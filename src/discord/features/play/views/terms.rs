//! What a board says about its tournament, its rating and its clock.

use crate::discord::render::{RenderContext, dotted, facts, relative, small};
use crate::model::{ArenaStanding, Ending, Game, MAX_RATED_PER_DAY, RatingMode, TimeControl};
use crate::rules::Side;
use crate::words::say;

/// A word for the heading: the tournament's round, or else that the game in play is rated.
pub fn label(game: &Game, render: RenderContext) -> Option<String> {
    let round = game.terms.tournament.map(|slot| {
        say!(render, if slot.is_league { "fixture-league" } else { "fixture" }, round = slot.round)
    });
    round
        .or_else(|| (game.terms.is_rated() && game.is_live()).then(|| say!(render, "stakes-rated")))
}

/// A challenge's terms, and when it expires.
pub fn of_challenge(game: &Game, render: RenderContext) -> String {
    let mode = match game.terms.mode {
        RatingMode::Rated => Some(say!(render, "stakes-rated")),
        RatingMode::Casual => game.scoring().can_be_rated().then(|| say!(render, "stakes-casual")),
        RatingMode::Capped => capped(game, render),
    };
    let time_control = facts::time_control(game.clock.time_control, render);
    let expiry = say!(render, "challenge-expires", expiry = relative(game.clock.due));
    let length = game.terms.in_match.map(|this| say!(render, "match-length", games = this.games));
    let opening = game.terms.is_balanced().then(|| say!(render, "terms-balanced"));
    dotted([length, opening, mode, Some(time_control), Some(expiry)])
}

/// What is unusual about a game, until its players have begun to move.
pub fn at_start(game: &Game, render: RenderContext) -> Option<String> {
    let is_dealt = game.terms.is_balanced() && game.own_moves() == 0;
    let dealt = is_dealt.then(|| say!(render, "opening-dealt", count = game.terms.dealt()));
    let line = dotted([dealt, capped(game, render).filter(|_| game.own_moves() < 2)]);
    (!line.is_empty()).then(|| small(&line))
}

/// Why a game that was meant to be rated is not.
fn capped(game: &Game, render: RenderContext) -> Option<String> {
    (game.terms.mode == RatingMode::Capped)
        .then(|| say!(render, "stakes-capped", most = MAX_RATED_PER_DAY))
}

/// Where the players of an arena's game stood when it had ended.
pub fn standing(game: &Game, render: RenderContext) -> Option<String> {
    let ArenaStanding { places, points, is_too_late } = game.terms.tournament?.standing?;
    let [red, yellow] = Side::BOTH.map(|side| {
        let piece = render.piece(game.variant(), side);
        say!(render, "arena-place", piece, place = places[side], points = points[side])
    });
    if is_too_late {
        return Some(say!(render, "arena-places-final", red, yellow));
    }
    let is_absent = |absent: Side| game.phase.ending() == Some(Ending::Unstarted { absent });
    let is_unscored = Side::BOTH.iter().any(|&side| is_absent(side) && points[side.other()] == 0);
    let sits_out = game.scoring().gave_up_early().filter(|&side| !is_absent(side));
    let penalty = sits_out
        .map(|side| say!(render, "arena-sits-out", piece = render.piece(game.variant(), side)));
    let why = is_unscored.then(|| say!(render, "scoring-forfeit")).or(penalty);
    Some(dotted([Some(say!(render, "arena-places", red, yellow)), why]))
}

/// The new ratings after a game, or why there are none.
pub fn result(game: &Game, render: RenderContext) -> Option<String> {
    if let Some(changes) = game.terms.rating_changes {
        let [red, yellow] = Side::BOTH.map(|side| {
            let piece = render.piece(game.variant(), side);
            format!("{piece} {}", facts::rating_change(changes[side], render))
        });
        let line = say!(render, "stakes-ratings", red, yellow);
        // With "new" it is too long for a phone, which would break it inside a rating.
        let is_long = changes.red.provisional || changes.yellow.provisional;
        return Some(if is_long { line.replace(" · ", "\n") } else { line });
    }
    let is_too_short = game.phase.result().is_some() || game.scoring().gave_up_early().is_some();
    let key = if is_too_short { "stakes-too-short" } else { "stakes-void" };
    let unrated = game.terms.is_rated().then(|| say!(render, key));
    unrated.or_else(|| capped(game, render)).map(|line| small(&line))
}

/// The clock of a game that has yet to start, or in blitz the time that the other player has left.
pub fn beside_turn(game: &Game, render: RenderContext) -> Option<String> {
    if game.awaits_board() {
        return Some(facts::time_control(game.clock.time_control, render));
    }
    let piece = render.piece(game.variant(), game.position.turn().other());
    let seconds = game.clock.banked().as_secs();
    let is_blitz = game.clock.time_control == TimeControl::Blitz;
    is_blitz.then(|| format!("{piece} {}:{:02}", seconds / 60, seconds % 60))
}
