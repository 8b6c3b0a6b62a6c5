//! Making puzzles of a player's own mistakes.

use super::{Goal, Judge, PuzzleKey};
use crate::engine::ReviewedMove;
use crate::rules::{Move, Position, Side};

/// The longest win that a person can be expected to find, or to see coming.
const IN_SIGHT: u8 = ReviewedMove::SHORT_WIN;

/// Returns the last position of a game in which `side` threw away a win or a draw, could have
/// found the right move, and `is_wanted`, with its goal. The first `dealt` moves are nobody's.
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
        .find(|(before, choice)| is_visible_mistake(judge, before, *choice))
        .and_then(|(before, _)| judge.goal(&before).map(|(goal, _)| (before, goal)))
}

/// Either a short win was thrown away, or the move lost quickly. In that case every move that
/// loses must do so quickly, or only an engine could tell the right one from the rest.
fn is_visible_mistake(judge: Judge<'_>, before: &Position, choice: Move) -> bool {
    if judge.win_within(before, IN_SIGHT).is_some() {
        return judge.reaches(before, choice, 1) == Some(false);
    }
    let loses = |choice| judge.loss_within(before, choice, IN_SIGHT).is_some();
    let is_clear = |other| loses(other) || judge.reaches(before, other, 0) == Some(true);
    loses(choice)
        && before.legal_moves().all(is_clear)
        && matches!(judge.goal(before), Some((Goal::Defend, _)))
}
