//! Each board as a type, so that the search is compiled for it with its sizes as constants.

use std::fmt::Debug;

use super::Bits;
use crate::engine::solver::order::lines_through_cells;
use crate::rules::Variant;

pub trait Shape: Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// Holds a byte for each column.
    type Bits: Bits;
    /// Holds a bit for each winning line.
    type Lines: Bits;

    const VARIANT: Variant;
    const WIDTH: usize = Self::VARIANT.width() as usize;
    const HEIGHT: u32 = Self::VARIANT.height() as u32;
    const LENGTH: u32 = Self::VARIANT.line_length() as u32;
    const AREA: i32 = Self::VARIANT.area() as i32;

    const BOTTOM: u128 = (u128::MAX / 0xff) >> (128 - 8 * Self::WIDTH);
    const BOARD: u128 = Self::BOTTOM * ((1 << Self::HEIGHT) - 1);
    /// The top row, and every second one below it. On the classic board these are the even rows.
    const TOP_ROWS: u128 = Self::BOTTOM * (0b1010_1010 >> (8 - Self::HEIGHT));
    const OTHER_ROWS: u128 = Self::BOARD & !Self::TOP_ROWS;
    /// The lines through each cell.
    const THROUGH: &[u128; 128] = &lines_through_cells(Self::BOARD, Self::HEIGHT, Self::LENGTH);
}

macro_rules! shape {
    ($name:ident, $bits:ty, $lines:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name;

        impl Shape for $name {
            type Bits = $bits;
            type Lines = $lines;

            const VARIANT: Variant = Variant::$name;
        }
    };
}

shape!(Classic, u64, u64);
shape!(Tiny, u64, u64);
shape!(Small, u64, u64);
shape!(Large, u64, u128);
shape!(Huge, u128, u128);
shape!(FiveInARow, u128, u128);

/// Evaluates a `Result` with the type `$shape` standing for a variant's board.
macro_rules! with_shape {
    ($variant:expr, $shape:ident => $result:expr) => {
        with_shape!($variant, $shape => $result, Classic Tiny Small Large Huge FiveInARow)
    };
    ($variant:expr, $shape:ident => $result:expr, $($name:ident)*) => {
        match $variant {
            $($crate::rules::Variant::$name => {
                type $shape = $crate::engine::solver::bits::shape::$name;
                $result
            })*
            $crate::rules::Variant::TicTacToe => Err($crate::engine::solver::SolveError::NotClassic),
        }
    };
}
pub(crate) use with_shape;
