//! What a board says about its match.

use crate::discord::render::{RenderContext, dotted, facts, relative};
use crate::model::{Game, MatchState, Rematch};
use crate::rules::Outcome;
use crate::words::say;

/// For the heading: which game this is.
pub fn label(game: &Game, render: RenderContext) -> Option<String> {
    let this = game.terms.in_match?;
    Some(say!(render, "match-label", number = this.number, games = this.games))
}

/// The score once there is one, and whether this game could end the match.
pub fn standing(game: &Game, render: RenderContext) -> Option<String> {
    let this =
        game.terms.in_match.filter(|this| this.number > 1 || game.phase.result().is_some())?;
    let is_at_stake = game.is_live() && this.is_at_stake();
    Some(dotted([score(game, render), is_at_stake.then(|| say!(render, "match-at-stake"))]))
}

/// Such as `@a **1½–½** @b`, in the same order in every game.
pub fn score(game: &Game, render: RenderContext) -> Option<String> {
    let this = game.terms.in_match?;
    let sides = [this.first_side(), this.first_side().other()];
    let [first, second] = sides.map(|side| facts::name(game, side, render));
    let points = sides.map(|side| facts::points(this.score(game.phase.result())[side]));
    Some(format!("{first} **{}** {second}", points.join("–")))
}

/// What comes after a game that has ended: the next, or the match's result.
pub fn next(game: &Game, render: RenderContext) -> Option<String> {
    let name = |side| facts::name(game, side, render);
    Some(match game.match_state()? {
        MatchState::Playing => return None,
        MatchState::Break(_) if game.rematch_state() == Some(Rematch::Agreed) => {
            say!(render, "match-next-started")
        }
        MatchState::Break(until) => say!(render, "match-next", expiry = relative(until)),
        MatchState::Decided(Outcome::Win(side)) => say!(render, "match-won", winner = name(side)),
        MatchState::Decided(Outcome::Draw) => say!(render, "match-drawn"),
        MatchState::Forfeited(side) => say!(render, "match-forfeited", winner = name(side.other())),
        MatchState::Conceded(side) => {
            say!(render, "match-conceded", loser = name(side), winner = name(side.other()))
        }
        MatchState::Unfinished => say!(render, "match-unfinished"),
    })
}
