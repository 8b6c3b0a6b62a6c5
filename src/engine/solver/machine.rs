//! All of the crate's `unsafe`: the table's memory, prefetching, and the choice of instructions.

#![allow(unsafe_code)]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

use super::bits::{Cells, Shape};
use super::children::Node;
use super::search::Search;

/// Zeroed memory that the system commits only when it is used, a huge page at a time.
pub struct TableMemory(MmapRaw);

impl TableMemory {
    pub fn reserve(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // Huge pages avoid most TLB misses. If the request fails, the search is only slower.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    #[inline(always)]
    pub fn pairs(&self) -> &[[AtomicU64; 2]] {
        let count = self.0.len() / size_of::<[AtomicU64; 2]>();
        // SAFETY: the mapping is writable, page-aligned, zeroed and lives as long as `self`. Any
        // bits are a valid `AtomicU64`, and nothing reaches the memory but through this slice.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), count) }
    }
}

/// Starts to bring `place` into the cache, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}

/// The search as compiled for one instruction set. Only this module can create one, so none runs on
/// the wrong CPU.
pub trait Build: Copy {
    type Cells: Cells<One = u64>;

    fn visit<S: Shape>(self, search: &mut Search<S>, node: &Node<S>, target: i32) -> i32;
}

#[derive(Clone, Copy)]
struct Portable;

impl Build for Portable {
    type Cells = u64;

    #[inline(never)]
    fn visit<S: Shape>(self, search: &mut Search<S>, node: &Node<S>, target: i32) -> i32 {
        search.visit(self, node, target)
    }
}

/// Runs [`Search::visit`] in the fastest build that this CPU has, or else in the portable one.
pub fn visit<S: Shape>(search: &mut Search<S>, node: &Node<S>, target: i32) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(build) = avx2::Avx2::detect().filter(|_| !search.portable) {
        return build.visit(search, node, target);
    }
    Portable.visit(search, node, target)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::is_x86_feature_detected as has;
    use std::arch::x86_64 as x86;
    use std::mem::transmute;
    use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

    use super::{Build, Cells, Node, Search, Shape};

    /// A value of this exists only once the CPU is known to have the instructions.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        /// Returns this build if the CPU has every feature that it is compiled for.
        pub fn detect() -> Option<Self> {
            (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"))
                .then_some(Self(()))
        }

        /// The whole search is inlined here, so that it is compiled with these target features.
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled<S: Shape>(self, search: &mut Search<S>, node: &Node<S>, target: i32) -> i32 {
            search.visit(self, node, target)
        }
    }

    impl Build for Avx2 {
        type Cells = U64x4;

        #[inline(always)]
        fn visit<S: Shape>(self, search: &mut Search<S>, node: &Node<S>, target: i32) -> i32 {
            // SAFETY: `self` came from `detect`, which found these features.
            unsafe { self.compiled(search, node, target) }
        }
    }

    /// Four bitboards in one register.
    ///
    /// SAFETY, for every instruction below: other modules can reach this type only as the `Cells`
    /// of a `Build` that they were handed, and an `Avx2` exists only where AVX2 does.
    #[derive(Clone, Copy)]
    pub struct U64x4(x86::__m256i);

    macro_rules! operator {
        ($name:ident, $method:ident, $other:ty, $instruction:ident) => {
            impl $name<$other> for U64x4 {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: $other) -> Self {
                    Self(unsafe { x86::$instruction(self.0, Self::from(other).0) })
                }
            }
        };
    }

    operator!(Add, add, Self, _mm256_add_epi64);
    operator!(Sub, sub, Self, _mm256_sub_epi64);
    operator!(BitAnd, bitand, Self, _mm256_and_si256);
    operator!(BitOr, bitor, Self, _mm256_or_si256);
    operator!(Shl, shl, u32, _mm256_sllv_epi64);
    operator!(Shr, shr, u32, _mm256_srlv_epi64);

    impl Not for U64x4 {
        type Output = Self;

        #[inline(always)]
        fn not(self) -> Self {
            Self(unsafe { x86::_mm256_xor_si256(self.0, Self::splat(u64::MAX).0) })
        }
    }

    impl From<u32> for U64x4 {
        #[inline(always)]
        fn from(distance: u32) -> Self {
            Self::splat(distance.into())
        }
    }

    impl Cells for U64x4 {
        type One = u64;

        const LANES: usize = 4;

        #[inline(always)]
        fn splat(cells: u64) -> Self {
            Self::load(&[cells; 4])
        }

        #[inline(always)]
        fn take(cells: &mut u64) -> Self {
            let mut rest = Self::splat(*cells);
            // Lane `n` clears its lowest bit `n` times.
            for step in 1..Self::LANES {
                rest = rest & (rest - Self::load(&[0, 0, 0, 1, 1, 1][3 - step..]));
            }
            for _ in 0..Self::LANES {
                *cells ^= cells.lowest();
            }
            rest.lowest()
        }

        #[inline(always)]
        fn load(sets: &[u64]) -> Self {
            // SAFETY: both types are 32 bytes of plain bits.
            Self(unsafe {
                transmute::<[u64; 4], x86::__m256i>([sets[0], sets[1], sets[2], sets[3]])
            })
        }

        #[inline(always)]
        fn store(self, sets: &mut [u64]) {
            // SAFETY: both types are 32 bytes of plain bits.
            sets[..4].copy_from_slice(&unsafe { transmute::<x86::__m256i, [u64; 4]>(self.0) });
        }

        #[inline(always)]
        fn if_empty(self) -> Self {
            Self(unsafe { x86::_mm256_cmpeq_epi64(self.0, Self::splat(0).0) })
        }

        #[inline(always)]
        fn empties(self) -> u32 {
            unsafe { x86::_mm256_movemask_pd(x86::_mm256_castsi256_pd(self.if_empty().0)) }
                .cast_unsigned()
        }

        #[inline(always)]
        fn lowest(self) -> Self {
            self & (Self::splat(0) - self)
        }
    }
}
