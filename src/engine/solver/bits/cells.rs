//! The operations on one bitboard or on a SIMD vector of them, so that each rule is written once.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::halves::Halves;

pub trait Cells:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type One: Bits;

    /// How many bitboards it holds, each in a *lane*.
    const LANES: usize;

    fn splat(cells: Self::One) -> Self;

    fn load(sets: &[Self::One]) -> Self;

    fn store(self, sets: &mut [Self::One]);

    /// Returns all ones for each empty bitboard, and zero for any other.
    fn if_empty(self) -> Self;

    /// Returns a mask with one bit for each bitboard, set if it is empty.
    fn empties(self) -> u32;

    /// Keeps only the lowest set bit.
    fn lowest(self) -> Self;

    /// Removes the lowest cells from `cells`, and returns one in each lane.
    #[inline(always)]
    fn take(cells: &mut Self::One) -> Self {
        let mut taken = [Self::One::NONE; 4];
        for cell in &mut taken[..Self::LANES] {
            *cell = cells.lowest();
            *cells = *cells ^ *cell;
        }
        Self::load(&taken)
    }

    /// Puts a constant in every lane.
    #[inline(always)]
    fn of(cells: u128) -> Self {
        Self::splat(Self::One::truncated(cells))
    }

    #[inline(always)]
    fn within(self, cells: u128) -> Self {
        self & Self::of(cells)
    }

    /// Returns these cells, or `other` if there are none.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | self.if_empty() & other
    }
}

/// One bitboard.
pub trait Bits:
    Cells<One = Self> + BitXor<Output = Self> + Into<u128> + Ord + Default + Debug + Send + Sync
{
    /// As many of these as `V` has lanes.
    type Vector<V: Cells<One = u64>>: Cells<One = Self>;
    /// An array with room for a value for each column, in whole vectors.
    type Lanes<T: Copy + Default>: Copy + Default + AsRef<[T]> + AsMut<[T]>;

    const NONE: Self;

    fn truncated(cells: u128) -> Self;

    fn count(self) -> u32;

    /// Returns the index of the lowest set bit.
    fn first(self) -> usize;

    /// Reverses the order of the lowest `width` bytes.
    fn mirror(self, width: usize) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }
}

macro_rules! bits {
    ($bits:ty, $vector:ty, $lanes:literal) => {
        impl Cells for $bits {
            type One = Self;

            const LANES: usize = 1;

            #[inline(always)]
            fn splat(cells: Self) -> Self {
                cells
            }

            #[inline(always)]
            fn load(sets: &[Self]) -> Self {
                sets[0]
            }

            #[inline(always)]
            fn store(self, sets: &mut [Self]) {
                sets[0] = self;
            }

            #[inline(always)]
            fn if_empty(self) -> Self {
                if self == 0 { Self::MAX } else { 0 }
            }

            #[inline(always)]
            fn empties(self) -> u32 {
                u32::from(self == 0)
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }

        impl Bits for $bits {
            type Vector<V: Cells<One = u64>> = $vector;
            type Lanes<T: Copy + Default> = [T; $lanes];

            const NONE: Self = 0;

            #[inline(always)]
            #[allow(clippy::cast_possible_truncation, reason = "a board's cells fit its bits")]
            fn truncated(cells: u128) -> Self {
                cells as Self
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn mirror(self, width: usize) -> Self {
                self.swap_bytes() >> (8 * (size_of::<Self>() - width))
            }
        }
    };
}

bits!(u64, V, 8);
bits!(u128, Halves<V>, 12);
