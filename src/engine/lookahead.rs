//! A fixed-depth alpha-beta search on any board, which evaluates its leaves by line sums.

use fastrand::Rng;

use super::{Cancel, Verdict};
use crate::rules::{Move, Outcome, Position, Side};

/// The value of a win at ply 0. Later wins are worth less.
const WIN: i32 = 1_000_000;

/// What each ply takes off [`WIN`]. It exceeds the noise, so a faster win is always preferred.
const PLY_PENALTY: i32 = 1_000;

/// Every win is above this, and every evaluation of an unfinished board is far below it.
const DECIDED: i32 = WIN / 2;

/// What a line is worth when its sum is 1, 2, 3 or 4 short of a win.
const LINE_VALUES: [i32; 5] = [0, 16, 4, 1, 0];

/// Returns the best of `moves` at this depth after adding random `noise`, or `None` if cancelled.
pub(super) fn choose(
    position: &Position,
    mut moves: Vec<Move>,
    depth: u8,
    noise: i32,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Option<Move> {
    rng.shuffle(&mut moves);
    let mut best = None;
    let mut best_value = -2 * WIN;
    for choice in moves.into_iter().take_while(|_| !cancel.is_cancelled()) {
        let bonus = rng.i32(0..=noise);
        let value = value_of(position, choice, depth, best_value - bonus, WIN) + bonus;
        if value > best_value {
            best = Some(choice);
            best_value = value;
        }
    }
    best.filter(|_| !cancel.is_cancelled())
}

/// Returns how a move turns out, by looking ahead to the end of the game.
pub(super) fn verdict(position: &Position, choice: Move) -> Verdict {
    let value = value_of(position, choice, position.variant().area(), -WIN, WIN);
    let moves_to_end = u8::try_from((WIN - value.abs()) / PLY_PENALTY).unwrap_or(u8::MAX);
    let away = moves_to_end.saturating_sub(position.played()).div_ceil(2);
    match value {
        DECIDED.. => Verdict::Win(away),
        _ if value <= -DECIDED => Verdict::Loss(away),
        _ => Verdict::Draw,
    }
}

pub(super) fn winning_move(position: &Position, side: Side) -> Option<Move> {
    position.variant().moves().find(|&choice| position.would_win(side, choice))
}

/// Returns the value of a move to its player: exact between `alpha` and `beta`, else a bound.
fn value_of(position: &Position, choice: Move, depth: u8, alpha: i32, beta: i32) -> i32 {
    let mut next = position.clone();
    match next.play(choice).map(|_| next.outcome()) {
        Err(_) => -2 * WIN,
        Ok(Some(Outcome::Win(_))) => win_after(next.played()),
        Ok(Some(Outcome::Draw)) => 0,
        Ok(None) if depth <= 1 => -evaluate(&next),
        Ok(None) => -search(&next, depth - 1, -beta, -alpha),
    }
}

/// Returns the value of an unfinished position to the side to move, by alpha-beta.
fn search(position: &Position, depth: u8, alpha: i32, beta: i32) -> i32 {
    if winning_move(position, position.turn()).is_some() {
        return win_after(position.played() + 1);
    }
    let block = winning_move(position, position.turn().other());
    let worth_trying = |choice: &Move| block.is_none_or(|block| block == *choice);
    let mut best = -2 * WIN;
    for choice in centre_first(position).filter(worth_trying) {
        best = best.max(value_of(position, choice, depth, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}

/// Returns every move of the board from the middle outwards, where the best ones usually are.
fn centre_first(position: &Position) -> impl Iterator<Item = Move> {
    let count = position.variant().move_count();
    let index = move |step: u8| match step % 2 {
        0 => count / 2 + step / 2,
        _ => count / 2 - step.div_ceil(2),
    };
    (0..count).map(index).filter_map(Move::from_index)
}

fn win_after(played: u8) -> i32 {
    WIN - PLY_PENALTY * i32::from(played)
}

/// A heuristic value for the side to move. A line counts more the nearer it is to completion.
fn evaluate(position: &Position) -> i32 {
    let length = position.variant().line_length();
    let worth = |sum: &i8| {
        let short = LINE_VALUES.get(usize::from(length - sum.unsigned_abs()));
        short.map_or(0, |worth| worth * i32::from(sum.signum()))
    };
    let for_red: i32 = position.line_sums().iter().map(worth).sum();
    for_red * i32::from(position.turn().sign())
}
