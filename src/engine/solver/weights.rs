//! The weight of each feature of a move, for move ordering.
//!
//! These were tuned by random perturbation (SPSA), for the fewest positions visited in searches of
//! random positions. Any values give the same scores.

/// How many features a move has, besides its column and row.
pub const FEATURES: usize = 16;

pub struct Weights {
    /// For the move's column, padded to eight.
    pub columns: [i32; 8],
    /// For the move's row, padded to eight.
    pub rows: [i32; 8],
    /// For each of the counts from `order::features`.
    pub features: [i32; FEATURES],
}

/// Indexed by whether Red is to move, and then by whether the mover has to win or only to hold.
pub static WEIGHTS: [[Weights; 2]; 2] =
    [[YELLOW_HOLDING, YELLOW_WINNING], [RED_HOLDING, RED_WINNING]];

const YELLOW_HOLDING: Weights = Weights {
    columns: [-75, 9, 108, 290, 109, 10, -74, 0],
    rows: [73, -21, 130, 228, -3, 50, 0, 0],
    features: [313, 309, -214, 293, -223, -182, -143, 26, 53, 1, 85, 37, 35, -37, 13, -112],
};

const YELLOW_WINNING: Weights = Weights {
    columns: [64, 56, 71, 118, 72, 57, 65, 0],
    rows: [25, 0, 12, 130, -24, 75, 0, 0],
    features: [150, 272, -479, 593, -271, -202, -113, 60, 66, -27, 49, 16, 35, -4, -33, -76],
};

const RED_HOLDING: Weights = Weights {
    columns: [-28, 52, 148, 226, 149, 53, -27, 0],
    rows: [-203, -143, -30, 21, 126, 65, 0, 0],
    features: [334, 229, -47, 107, -193, -171, -144, 21, 132, 42, 31, 128, 58, -14, 23, -92],
};

const RED_WINNING: Weights = Weights {
    columns: [-143, -82, 24, 176, 25, -81, -142, 0],
    rows: [-6, -98, -49, 132, -33, -25, 0, 0],
    features: [222, 343, -468, 467, -176, -226, -96, 54, 51, -17, 58, 88, 66, 37, -46, -97],
};
