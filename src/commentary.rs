//! Reviews and pictures in words, for Discord and the terminal alike.

use crate::engine::{Class, Judged, Review, Verdict};
use crate::rules::{Move, Outcome, Position, Side, Variant};
use crate::words::{Words, say};

/// Gives what a side is called on a board.
pub fn side_name(variant: Variant, side: Side, words: &Words) -> String {
    let key = match (variant.pieces_fall(), side) {
        (true, Side::Red) => "side-red",
        (true, Side::Yellow) => "side-yellow",
        (false, Side::Red) => "side-x",
        (false, Side::Yellow) => "side-o",
    };
    say!(words, key)
}

/// Gives how a move turns out, such as "wins in 3".
pub fn verdict(verdict: Verdict, words: &Words) -> String {
    match verdict {
        Verdict::Win(moves) => say!(words, "verdict-wins", moves = moves),
        Verdict::Loss(moves) => say!(words, "verdict-loses", moves = moves),
        Verdict::Draw => say!(words, "verdict-draws"),
    }
}

/// Gives what a move did, such as "Yellow played 3 and turned a win into a loss".
pub fn judgement(judged: Judged, words: &Words) -> String {
    let key = match (judged.class(), judged.best.verdict(), judged.score.verdict()) {
        (Class::KeepsResult, Verdict::Win(1), _) => "judged-missed-four".to_owned(),
        (Class::KeepsResult, Verdict::Win(_), _) => "judged-slower".to_owned(),
        (Class::KeepsResult, _, Verdict::Loss(1)) => "judged-allowed-four".to_owned(),
        (Class::KeepsResult, ..) => "judged-sooner".to_owned(),
        (class, ..) => format!("judged-{}", <&str>::from(class)),
    };
    let side = side_name(Variant::Classic, judged.side(), words);
    let text = say!(words, &key, side = side, column = judged.choice.number());
    if judged.is_mistake() && judged.score.verdict() == Verdict::Loss(1) {
        return say!(words, "judged-at-once", judgement = text);
    }
    text
}

/// Gives the few lines that say where a game turned, and how it stood if it was not played out.
pub fn summary(review: &Review, words: &Words) -> Vec<String> {
    let points = review.turning_points().into_iter();
    let mut lines: Vec<String> = points.map(|point| turning_point(point, words)).collect();
    if review.mistakes().next().is_none() {
        lines.insert(0, say!(words, "review-no-mistakes"));
    }
    lines.extend(review.position.outcome().is_none().then(|| standing(review, words)).flatten());
    lines
}

/// Gives a side's accuracy and its count of mistakes, if it has moved.
pub fn accuracy(review: &Review, side: Side, words: &Words) -> Option<String> {
    let mistakes = review.moves_of(side).filter(|judged| judged.is_mistake()).count();
    let (name, percent) = (side_name(Variant::Classic, side, words), review.accuracy(side)?);
    Some(say!(words, "review-accuracy", side = name, percent = percent, mistakes = mistakes))
}

/// Gives the alt text of a review's chart: who was winning in each stretch of the game.
pub fn chart_text(review: &Review, words: &Words) -> String {
    let leader = |judged: Judged| judged.leader().map(|(side, _)| side);
    let stretch = |moves: &[Judged]| {
        let side = leader(moves[0]).map(|side| side_name(Variant::Classic, side, words));
        let side = side.unwrap_or_else(|| say!(words, "alt-nobody"));
        say!(words, "alt-stretch", side = side, number = moves[0].index + 1)
    };
    let stretches = review.moves.chunk_by(|&a, &b| leader(a) == leader(b)).map(stretch);
    say!(words, "alt-chart", stretches = stretches.collect::<Vec<_>>().join(", "))
}

/// Gives the alt text of a replay: the pieces, the moves, and how the board ends.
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

/// Gives the line for a turning point, with the move that should have been played.
fn turning_point(judged: Judged, words: &Words) -> String {
    let column = judged.better.map(Move::number);
    let better = match judged.best.verdict() {
        Verdict::Win(moves) => say!(words, "better-wins", column = column, moves = moves),
        Verdict::Draw => say!(words, "better-draws", column = column),
        Verdict::Loss(_) => say!(words, "better-lasts", column = column),
    };
    let judgement = judgement(judged, words);
    say!(words, "review-turn", number = judged.index + 1, judgement = judgement, better = better)
}

/// Gives who could force a win after the last move, if there was one.
fn standing(review: &Review, words: &Words) -> Option<String> {
    Some(match review.moves.last()?.leader() {
        Some((side, moves)) => {
            let side = side_name(Variant::Classic, side, words);
            say!(words, "review-left-won", side = side, moves = moves)
        }
        None => say!(words, "review-left-drawn"),
    })
}
