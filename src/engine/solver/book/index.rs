//! Each early position's place in the book, which therefore needs no keys.
//!
//! Positions with the same heights of columns lie together, in the order of their colours.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::DEPTH;
use crate::engine::solver::bitboard::Bitboard;
use crate::engine::solver::bits::shape::Classic;
use crate::engine::solver::bits::{self, Bits, Shape};

/// Each set of filled cells, one of a mirror pair, and where its positions start. Sorted.
static STARTS: LazyLock<Vec<(u64, usize)>> = LazyLock::new(|| {
    let start = |next: &mut usize, filled| {
        *next += colourings(filled);
        Some((filled, *next - colourings(filled)))
    };
    outlines().into_iter().scan(0, start).collect()
});

/// How many places a book has.
pub fn places() -> usize {
    STARTS.last().map_or(0, |&(filled, start)| start + colourings(filled))
}

/// Returns the place that a position shares with its mirror image, unless it is too deep.
pub fn place(bitboard: Bitboard) -> Option<usize> {
    if bitboard.ply > DEPTH.into() {
        return None;
    }
    let Bitboard { mine, filled, .. } = bitboard;
    let (filled, mine) = (filled, mine).min((mirror(filled), mirror(mine)));
    let found = STARTS.binary_search_by_key(&filled, |&(filled, _)| filled).ok()?;
    let own = bits::each(filled).enumerate().filter(|(_, cell)| mine & cell != 0);
    let rank: usize = own.zip(1..).map(|((cell, _), count)| choose(cell, count)).sum();
    Some(STARTS[found].1 + rank)
}

/// Returns every set of cells that the book's positions fill, one of each mirror pair.
fn outlines() -> BTreeSet<u64> {
    let (mut all, mut left) = (BTreeSet::from([0]), vec![0_u64]);
    while let Some(filled) = left.pop() {
        let cells = bits::each(bits::playable::<Classic, u64>(filled));
        let grown = cells.map(|cell| (filled | cell).min(mirror(filled | cell)));
        left.extend(grown.filter(|&it| it.count_ones() <= DEPTH.into() && all.insert(it)));
    }
    all
}

/// Returns the number of ways in which the side to move can own half of these cells.
fn colourings(filled: u64) -> usize {
    let cells = filled.count_ones() as usize;
    choose(cells, cells / 2)
}

/// Returns the number of ways to pick `count` things out of `all`.
fn choose(all: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, picked| ways * all.saturating_sub(picked) / (picked + 1))
}

fn mirror(cells: u64) -> u64 {
    cells.mirror(<Classic as Shape>::WIDTH)
}
