//! Making puzzles of a player's own mistakes.

use super::{Goal, Judge, PuzzleKey};
use crate::rules::{Move, Position, Side};

/// Returns the last position of a game in which `side` made a mistake that could be seen, and that
/// `is_wanted`, with its goal. The first `dealt` moves are nobody's.
pub fn find_mistake(
    judge: Judge<'_>,
    game: &Position,
    dealt: u8,
    side: Side,
    is_wanted: impl Fn(PuzzleKey) -> bool,
) -> Option<(Position, Goal)> {
    let played = (0..game.played()).zip(game.moves()).skip(dealt.into()).rev();
    let own = played.map(|(index, &choice)| (game.up_to(index), choice));
    own.filter(|(before, _)| before.turn() == side && PuzzleKey::of(before).is_some_and(&is_wanted))
        .find_map(|(before, choice)| Some((missed_goal(judge, &before, choice)?, before)))
        .map(|(goal, before)| (before, goal))
}

/// A slower win is a mistake only if it passes over a four.
fn missed_goal(judge: Judge<'_>, before: &Position, choice: Move) -> Option<Goal> {
    let (goal, score) = judge.goal(before)?;
    let needed = if matches!(goal, Goal::Win(2..)) { 1 } else { score };
    (!judge.reaches(before, choice, needed)?).then_some(goal)
}
