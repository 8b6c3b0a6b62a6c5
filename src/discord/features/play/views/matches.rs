//! What a board says about its match.

use crate::discord::render::{RenderContext, facts, relative};
use crate::model::{Game, MatchState, Rematch};
use crate::rules::{Outcome, Side};
use crate::words::say;

/// For the heading: which game this is, and the score in the order of the names.
pub fn label(game: &Game, render: RenderContext) -> Option<String> {
    let (this, score) = game.terms.in_match.zip(score(game, Side::Red))?;
    Some(say!(render, "match-label", number = this.number, games = this.games, score))
}

/// What comes after a game that has ended: the next, or the match's result.
pub fn status(game: &Game, render: RenderContext) -> Option<String> {
    let name = |side| facts::name(game, side, render);
    Some(match game.match_state()? {
        MatchState::Playing => return None,
        MatchState::Break(_) if game.rematch_state() == Some(Rematch::Agreed) => {
            say!(render, "match-next-started")
        }
        MatchState::Break(until) => say!(render, "match-next", when = relative(until)),
        MatchState::Decided(Outcome::Win(side)) => {
            say!(render, "match-won", winner = name(side), score = score(game, side)?)
        }
        MatchState::Decided(Outcome::Draw) => say!(render, "match-drawn"),
        MatchState::Forfeited(side) => say!(render, "match-forfeited", winner = name(side.other())),
        MatchState::Conceded(side) => {
            say!(render, "match-conceded", loser = name(side), winner = name(side.other()))
        }
        MatchState::Unfinished => say!(render, "match-unfinished"),
    })
}

/// Such as `1½–½`, with the points of `first` first.
pub fn score(game: &Game, first: Side) -> Option<String> {
    let half_points = game.terms.in_match?.score(game.phase.result());
    Some([first, first.other()].map(|side| facts::points(half_points[side])).join("–"))
}
