//! Pictures in words.

use super::side_name;
use crate::engine::{Review, ReviewedMove};
use crate::rules::{Outcome, Position, Variant};
use crate::words::{Words, say};

/// Returns the alt text of a review's chart: who was winning in each stretch of the game.
pub fn chart_text(review: &Review, words: &Words) -> String {
    let leader = |played: ReviewedMove| played.leader().map(|(side, _)| side);
    let stretch = |moves: &[ReviewedMove]| {
        let side = leader(moves[0]).map(|side| side_name(Variant::Classic, side, words));
        let side = side.unwrap_or_else(|| say!(words, "alt-nobody"));
        say!(words, "alt-stretch", side = side, number = moves[0].index + 1)
    };
    let stretches = review.moves.chunk_by(|&a, &b| leader(a) == leader(b)).map(stretch);
    say!(words, "alt-chart", stretches = stretches.collect::<Vec<_>>().join(", "))
}

/// Returns the alt text of a replay: the pieces, the moves, and how the board ends.
pub fn replay_text(position: &Position, words: &Words) -> String {
    let variant = position.variant();
    let ending = match position.outcome() {
        Some(Outcome::Win(side)) => {
            let side = side_name(variant, side, words);
            say!(words, "alt-won", side = side, length = variant.line_length())
        }
        Some(Outcome::Draw) => say!(words, "alt-drawn"),
        None => say!(words, "alt-unfinished"),
    };
    let key = if variant.pieces_fall() { "alt-replay" } else { "alt-replay-ttt" };
    let moves: Vec<String> = position.moves().iter().map(|it| it.number().to_string()).collect();
    say!(words, key, count = moves.len(), moves = moves.join(", "), ending = ending)
}
