//! Reviews and pictures in words, for Discord and the terminal alike.

use crate::engine::{MoveClass, Review, ReviewedMove, Verdict};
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

/// Returns how a move turns out, such as "wins in 3".
pub fn verdict(verdict: Verdict, words: &Words) -> String {
    match verdict {
        Verdict::Win(moves) => say!(words, "verdict-wins", moves = moves),
        Verdict::Loss(moves) => say!(words, "verdict-loses", moves = moves),
        Verdict::Draw => say!(words, "verdict-draws"),
    }
}

/// Returns what a move did, such as "Yellow played 3 and turned a win into a loss".
pub fn judgement(played: ReviewedMove, words: &Words) -> String {
    let key = match (played.class(), played.best.verdict()) {
        (MoveClass::KeepsResult, Verdict::Win(1)) => "missed-four",
        (MoveClass::KeepsResult, Verdict::Win(_)) => "slower",
        (MoveClass::KeepsResult, _) => "sooner",
        (class, _) => class.into(),
    };
    let [side, other] =
        [played.side(), played.side().other()].map(|side| side_name(Variant::Classic, side, words));
    let text = say!(words, &format!("judged-{key}"), side = side, column = played.choice.number());
    match played.score.verdict() {
        Verdict::Loss(moves @ ..=ReviewedMove::SHORT_WIN) if played.class() != MoveClass::Best => {
            say!(words, "judged-allowing", judgement = text, other = other, moves = moves)
        }
        _ => text,
    }
}

/// Returns a line for each turning point, and who was winning if the game is unfinished.
pub fn summary(review: &Review, words: &Words) -> Vec<String> {
    let points = review.turning_points().into_iter();
    let mut lines: Vec<String> = points.map(|point| turning_point(point, words)).collect();
    if review.mistakes().next().is_none() {
        lines.insert(0, say!(words, "review-no-mistakes"));
    }
    if review.position.outcome().is_none() {
        lines.extend(unfinished_result(review, words));
    }
    lines
}

pub fn accuracy(review: &Review, side: Side, words: &Words) -> Option<String> {
    let mistakes = review.moves_of(side).filter(|played| played.is_mistake()).count();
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

/// Returns the line for a turning point, with the better move if that is known.
fn turning_point(played: ReviewedMove, words: &Words) -> String {
    let better = |column: u8| match played.best.verdict() {
        Verdict::Win(moves) => say!(words, "better-wins", column = column, moves = moves),
        Verdict::Draw => say!(words, "better-draws", column = column),
        Verdict::Loss(_) => say!(words, "better-lasts", column = column),
    };
    let mut parts = vec![judgement(played, words)];
    parts.extend(played.better.map(Move::number).map(better));
    say!(words, "review-turn", number = played.index + 1, story = parts.join("; "))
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

#[cfg(test)]
mod tests {
    use crate::engine::solver::tests::position;
    use crate::engine::solver::{Solver, SolverOptions};
    use crate::engine::{Cancel, Review};
    use crate::words::Words;

    fn review(moves: &str) -> Review {
        let solver = Solver::new(SolverOptions::default()).unwrap();
        Review::of(&position(moves), &solver, &Cancel::new()).unwrap()
    }

    #[test]
    fn the_summary_names_the_deciding_mistake_and_the_worst_slip() {
        let summary = |moves| super::summary(&review(moves), Words::english()).join("\n");
        for (moves, numbers, words) in [
            (
                "4757362",
                &[4][..],
                "Move 4: Yellow, already losing, played 7, letting Red force a win in 2; column",
            ),
            (
                "435261",
                &[3, 4, 6],
                "Move 6: Yellow, already losing, played 1, allowing four in a row at once;",
            ),
            ("12121231", &[6, 7, 8], "column 1 makes four in a row."),
            (
                "4455337",
                &[3, 4, 7],
                "Move 7: Red played 7 and missed an instant win, but was still winning;",
            ),
            ("41", &[2], "Move 2: Yellow, already losing, played 1; column 4 holds out longer."),
            ("44", &[], "Neither side gave away"),
        ] {
            let points: Vec<u8> =
                review(moves).turning_points().iter().map(|it| it.index + 1).collect();
            assert!(
                points == numbers && summary(moves).contains(words),
                "{points:?} {}",
                summary(moves)
            );
        }
    }
}
