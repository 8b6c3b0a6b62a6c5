//! The weight of each feature of a move, for move ordering. Any values give the same scores.
//!
//! Each board has a file as `c4 tune` prints it: a line for each aim, with `columns / rows / features`.

use std::sync::LazyLock;

use crate::rules::Variant;

/// How many features a move has, besides its column and row.
pub const FEATURES: usize = 16;

/// In the order of [`Variant`]. A test checks that each is read whole, since a failure is silent.
const FILES: [&str; 6] = [
    include_str!("7x6.txt"),
    include_str!("5x4.txt"),
    include_str!("6x5.txt"),
    include_str!("8x7.txt"),
    include_str!("9x7.txt"),
    include_str!("five.txt"),
];

static EMBEDDED: LazyLock<[Weights; 6]> = LazyLock::new(|| FILES.map(Weights::read));

/// For the side that would not fill the board when it has only to hold and when it has to win, and
/// then the same for the other side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weights(pub(super) [Aim; 4]);

/// The columns and rows are padded with zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub columns: [i32; 16],
    pub rows: [i32; 8],
    /// For each of the counts from `order::features`.
    pub features: [i32; FEATURES],
}

impl Weights {
    pub fn embedded(variant: Variant) -> &'static Self {
        &EMBEDDED[variant as usize % FILES.len()]
    }

    #[inline(always)]
    pub(super) fn for_aim(&self, moves_last: bool, has_to_win: bool) -> &Aim {
        &self.0[2 * usize::from(moves_last) + usize::from(has_to_win)]
    }

    /// Returns a board's file, less the last newline.
    pub fn to_text(&self, variant: Variant) -> String {
        let spaced = |all: &[i32]| all.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        let line = |aim: &Aim| {
            let (width, height) = (variant.width().into(), variant.height().into());
            [&aim.columns[..width], &aim.rows[..height], &aim.features].map(spaced).join(" / ")
        };
        self.0.each_ref().map(line).join("\n")
    }

    fn read(text: &str) -> Self {
        let mut weights = Self::default();
        let places = weights
            .0
            .iter_mut()
            .flat_map(|aim| [&mut aim.columns[..], &mut aim.rows, &mut aim.features]);
        for (places, numbers) in places.zip(text.split(['/', '\n'])) {
            let numbers = numbers.split_whitespace().map(|word| word.parse().unwrap_or_default());
            places.iter_mut().zip(numbers).for_each(|(place, number)| *place = number);
        }
        weights
    }
}

#[test]
fn every_file_is_read_whole() {
    for (variant, file) in Variant::ALL.into_iter().zip(FILES) {
        assert_eq!(Weights::embedded(variant).to_text(variant), file.trim_end());
    }
}
