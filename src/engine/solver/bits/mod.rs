//! Bitboards, and the rules of the game on one bitboard or on a SIMD vector of them.
//!
//! Each column is a byte, with its bottom cell in the lowest bit. At least one bit on top is spare,
//! which stops lines from wrapping round an edge.

mod cells;
mod halves;
pub mod shape;

pub use cells::{Bits, Cells};
pub use shape::Shape;

#[inline(always)]
pub fn column<S: Shape>(index: usize) -> S::Bits {
    S::Bits::of(S::BOARD & 0xff << (8 * index))
}

pub fn column_of(cells: impl Bits) -> usize {
    cells.first() / 8
}

/// Returns the cells of the lowest `count` rows.
#[inline(always)]
pub fn rows<S: Shape>(count: u32) -> u128 {
    S::BOTTOM * ((1 << count) - 1)
}

#[inline(always)]
pub fn playable<S: Shape, C: Cells>(filled: C) -> C {
    (filled + C::of(S::BOTTOM)).within(S::BOARD)
}

/// Returns the cells of each column below the lowest of `cells`: all of them where there is none.
#[inline(always)]
pub fn below<S: Shape, C: Cells>(cells: C) -> C {
    (((cells | C::of(S::BOTTOM << S::HEIGHT)) - C::of(S::BOTTOM)) & !cells).within(S::BOARD)
}

/// Returns the first cell of each winning line that `cells` make in the direction `step`.
#[inline(always)]
pub fn lines<S: Shape, C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & cells >> step;
    let fours = pairs & pairs >> (2 * step);
    if S::LENGTH == 4 { fours } else { fours & fours >> step }
}

#[inline(always)]
pub fn has_line<S: Shape>(cells: S::Bits) -> bool {
    let along = lines::<S, _>;
    (along(cells, 1) | along(cells, 7) | along(cells, 8) | along(cells, 9)).any()
}

/// Returns the cells that would complete a line of `pieces` in the direction `step`.
#[inline(always)]
fn gaps<S: Shape, C: Cells>(pieces: C, step: u32) -> C {
    let (before, after) = (pieces << step, pieces >> step);
    let (two_before, two_after) = (before & before << step, after & after >> step);
    let (third_before, third_after) = (pieces << (3 * step), pieces >> (3 * step));
    if S::LENGTH == 4 {
        return two_before & (after | third_before) | two_after & (before | third_after);
    }
    two_before & (two_after | third_before & (after | pieces << (4 * step)))
        | two_after & third_after & (before | pieces >> (4 * step))
}

/// Returns the empty cells that would complete a line of `pieces`.
#[inline(always)]
pub fn threats<S: Shape, C: Cells>(pieces: C, filled: C) -> C {
    let vertical = pieces << 1 & pieces << 2 & pieces << 3 & pieces << (S::LENGTH - 1);
    let across = gaps::<S, C>(pieces, 7) | gaps::<S, C>(pieces, 8) | gaps::<S, C>(pieces, 9);
    (vertical | across).within(S::BOARD) & !filled
}

/// Returns the moves that do not lose at once to the opponent's `threats`.
#[inline(always)]
pub fn safe_moves<S: Shape, C: Cells>(filled: C, threats: C) -> C {
    let playable = playable::<S, C>(filled);
    let forced = playable & threats;
    let at_most_one = (forced & !forced.lowest()).if_empty();
    forced.or_else(playable) & at_most_one & !(threats >> 1)
}

/// Iterates over the set bits of `cells`, lowest first.
#[inline(always)]
pub fn each<B: Bits>(mut cells: B) -> impl Iterator<Item = B> {
    std::iter::from_fn(move || {
        let cell = cells.lowest();
        cells = cells ^ cell;
        cell.any().then_some(cell)
    })
}
