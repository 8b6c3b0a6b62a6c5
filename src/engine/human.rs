//! Erring as people do.
//!
//! The figures are from 989 public games, which `docs/computer.md` describes.

use fastrand::Rng;

use crate::rules::{Cell, Move, Position, Side};

/// How often people fail to block a threat, in percent.
const MISSED_IN_COLUMN: u32 = 19;
const MISSED_IN_ROW: u32 = 26;
const MISSED_ON_DIAGONAL: u32 = 37;

/// A threat that their own move would open is missed about this many times as often.
const WHEN_OPENED: u32 = 2;

/// How often they open in the centre, in percent.
const OPENS_IN_CENTRE: u32 = 70;

/// Returns the moves that look fine to someone who misses `misses` percent of what people do.
pub fn considered(position: &Position, misses: u32, rng: &mut Rng) -> Vec<Move> {
    if position.played() == 0 {
        let (centre, wants_it) = (position.variant().width() / 2, rng.u32(..100) < OPENS_IN_CENTRE);
        return position.legal_moves().filter(|it| (it.index() == centre) == wants_it).collect();
    }
    let other = position.turn().other();
    let mut sees = |position: &Position, choice, misses| {
        miss_rate(position, other, choice).is_some_and(|rate| rng.u32(..10_000) >= rate * misses)
    };
    if let Some(block) = position.legal_moves().find(|&it| sees(position, it, misses)) {
        return vec![block];
    }
    let unaware = position.legal_moves().filter(|&it| !position.would_win(other, it));
    let fine: Vec<_> = unaware
        .filter(|&it| position.after(it).is_none_or(|next| !sees(&next, it, WHEN_OPENED * misses)))
        .collect();
    if fine.is_empty() { position.legal_moves().collect() } else { fine }
}

/// How often people miss that `side` would win with a move, if it would. The plainest line counts.
fn miss_rate(position: &Position, side: Side, choice: Move) -> Option<u32> {
    let cell = position.landing(choice).ok().filter(|_| position.would_win(side, choice))?;
    let rate = |piece: &Cell| match (piece.column == cell.column, piece.row == cell.row) {
        (true, _) => MISSED_IN_COLUMN,
        (_, true) => MISSED_IN_ROW,
        _ => MISSED_ON_DIAGONAL,
    };
    position.line_with(side, cell).iter().map(rate).min()
}
