//! Reviews and pictures in words, for Discord and the terminal alike.

#[cfg(test)]
mod tests;

use crate::engine::{Lesson, MoveClass, Reason, Review, ReviewedMove, Verdict};
use crate::rules::{Move, Outcome, Position, Side, Variant};
use crate::words::{Words, say};

pub fn side_name(variant: Variant, side: Side, words: &Words) -> String {
    let key = match (variant.pieces_fall(), side) {
        (true, Side::Red) => "side-red",
        (true, Side::Yellow) => "side-yellow",
        (false, Side::Red) => "side-x",
        (false, Side::Yellow) => "side-o",
    };
    say!(words, key)
}

/// Returns what a move did, such as "Yellow played 3 and turned a win into a loss".
fn judgement(played: ReviewedMove, length: u8, words: &Words) -> String {
    let key = match (played.class(), played.best.verdict()) {
        (MoveClass::KeepsResult, Verdict::Win(_)) => "slower",
        (MoveClass::KeepsResult, _) => "sooner",
        (class, _) => class.into(),
    };
    let [side, other] = side_names(played.side(), words);
    let text = say!(words, &format!("judged-{key}"), side = side, column = played.choice.number());
    match played.score.verdict() {
        Verdict::Loss(moves @ ..=ReviewedMove::SHORT_WIN) if played.class() != MoveClass::Best => {
            say!(words, "judged-allowing", judgement = text, other, moves, length)
        }
        _ => text,
    }
}

/// Returns a line for each move that is worth naming, and who was winning if the game is unfinished.
pub fn summary(review: &Review, words: &Words) -> Vec<String> {
    let lessons = Lesson::for_summary(review);
    let mut lines: Vec<String> =
        lessons.iter().map(|lesson| numbered(review, lesson, None, words)).collect();
    if review.is_whole() && !lessons.iter().any(Lesson::is_mistake) {
        lines.insert(0, say!(words, "review-no-mistakes"));
    }
    if review.position.outcome().is_none() {
        lines.extend(unfinished_result(review, words));
    }
    lines
}

/// Says from which move on a review is exact, unless all of it is.
pub fn reach(review: &Review, words: &Words) -> Option<String> {
    let key = if review.moves.is_empty() { "review-out-of-reach" } else { "review-exact-from" };
    (!review.is_whole()).then(|| say!(words, key, number = review.exact_from() + 1))
}

/// Returns [`story`] after the move's number.
pub fn numbered(review: &Review, lesson: &Lesson, mark: Option<&str>, words: &Words) -> String {
    say!(
        words,
        "review-turn",
        number = lesson.index + 1,
        story = story(review, lesson, mark, words)
    )
}

/// Says what a move did. `mark` is what stands for the cells in question, if a board shows them.
pub fn story(review: &Review, lesson: &Lesson, mark: Option<&str>, words: &Words) -> String {
    let length = review.position.variant().line_length();
    match (&lesson.reason, lesson.exact) {
        (Some(reason), _) => visible_reason(lesson, reason, mark, words),
        (None, Some(played)) if played.is_mistake() => {
            let key = if played.is_in_sight() { "judged-hard" } else { "judged-deep" };
            say!(words, key, story = with_better_move(played, length, words))
        }
        (None, Some(played)) => with_better_move(played, length, words),
        (None, None) => {
            let [side, _] = side_names(lesson.side(), words);
            say!(words, "judged-unknown", side, column = lesson.choice.number())
        }
    }
}

pub fn accuracy(review: &Review, side: Side, words: &Words) -> Option<String> {
    let mistakes = Lesson::all(review).iter().filter(|lesson| lesson.side() == side).count();
    let name = side_name(Variant::Classic, side, words);
    let percent = review.accuracy(side)?;
    Some(say!(words, "review-accuracy", side = name, percent = percent, mistakes = mistakes))
}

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

fn visible_reason(lesson: &Lesson, reason: &Reason, mark: Option<&str>, words: &Words) -> String {
    let [side, other] = side_names(lesson.side(), words);
    let (column, key) = (lesson.choice.number(), reason.key_move.number());
    let length = reason.position.variant().line_length();
    let mark = mark.map(|mark| format!(" {mark}")).unwrap_or_default();
    let message = format!("reason-{}", <&str>::from(reason.kind));
    let mut parts = vec![say!(words, &message, side, other, column, key, mark, length)];
    parts.extend(reason.defence.map(|it| say!(words, "reason-defence", column = it.number())));
    parts.join("; ")
}

/// Returns the judgement of a move, with the better move if that is known.
fn with_better_move(played: ReviewedMove, length: u8, words: &Words) -> String {
    let better = |column: u8| match played.best.verdict() {
        Verdict::Win(moves) => say!(words, "better-wins", column, moves, length),
        Verdict::Draw => say!(words, "better-draws", column = column),
        Verdict::Loss(_) => say!(words, "better-lasts", column = column),
    };
    let mut parts = vec![judgement(played, length, words)];
    parts.extend(played.better.map(Move::number).map(better));
    parts.join("; ")
}

/// Returns the names of a move's player and of their opponent.
fn side_names(mover: Side, words: &Words) -> [String; 2] {
    [mover, mover.other()].map(|side| side_name(Variant::Classic, side, words))
}

/// Says who could force a win after the last move. Returns `None` if there are no moves.
fn unfinished_result(review: &Review, words: &Words) -> Option<String> {
    Some(match review.moves.last()?.leader() {
        Some((side, moves)) => {
            let side = side_name(Variant::Classic, side, words);
            say!(words, "review-left-won", side = side, moves = moves)
        }
        None => say!(words, "review-left-drawn"),
    })
}
