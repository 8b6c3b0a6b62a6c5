//! Vectors of 128-bit boards, as one vector of their low halves and one of their high halves.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

use super::{Bits, Cells};

#[derive(Clone, Copy)]
pub struct Halves<V> {
    low: V,
    high: V,
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<V: Cells> $name for Halves<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    };
}

// No rule carries or borrows from one column to the next, so none does between the halves.
operator!(Add, add);
operator!(Sub, sub);
operator!(BitAnd, bitand);
operator!(BitOr, bitor);

impl<V: Cells> Not for Halves<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

/// Both shifts are by 1 to 63 places.
impl<V: Cells> Shl<u32> for Halves<V> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: u32) -> Self {
        Self { low: self.low << places, high: self.high << places | self.low >> (64 - places) }
    }
}

impl<V: Cells> Shr<u32> for Halves<V> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: u32) -> Self {
        Self { low: self.low >> places | self.high << (64 - places), high: self.high >> places }
    }
}

impl<V: Cells<One = u64>> Cells for Halves<V> {
    type One = u128;

    const LANES: usize = V::LANES;

    #[inline(always)]
    fn splat(cells: u128) -> Self {
        Self { low: V::of(cells), high: V::of(cells >> 64) }
    }

    #[inline(always)]
    fn load(sets: &[u128]) -> Self {
        let (mut low, mut high) = ([0; 4], [0; 4]);
        for (lane, &set) in sets[..V::LANES].iter().enumerate() {
            (low[lane], high[lane]) = (u64::truncated(set), u64::truncated(set >> 64));
        }
        Self { low: V::load(&low), high: V::load(&high) }
    }

    #[inline(always)]
    fn store(self, sets: &mut [u128]) {
        let (mut low, mut high) = ([0; 4], [0; 4]);
        self.low.store(&mut low);
        self.high.store(&mut high);
        for (lane, set) in sets[..V::LANES].iter_mut().enumerate() {
            *set = u128::from(high[lane]) << 64 | u128::from(low[lane]);
        }
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        let both = (self.low | self.high).if_empty();
        Self { low: both, high: both }
    }

    #[inline(always)]
    fn empties(self) -> u32 {
        (self.low | self.high).empties()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self { low: self.low.lowest(), high: self.high.lowest() & self.low.if_empty() }
    }
}
