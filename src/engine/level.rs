//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

/// A strength of play. `docs/computer.md` says how each one chooses.
///
/// The serde names are stored, and so is each one's place, in the column `beaten`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "a level with a number is between its neighbours")]
pub enum Level {
    /// Takes a win, but often misses a block
    Beginner,
    /// Misses what most people miss
    Easy,
    #[value(name = "3")]
    Three,
    #[value(name = "4")]
    Four,
    #[value(name = "5")]
    Five,
    /// Looks a little way ahead
    #[default]
    Medium,
    /// Looks further
    Hard,
    #[value(name = "8")]
    Eight,
    /// Looks further than most people can
    Expert,
    #[value(name = "10")]
    Ten,
    #[value(name = "11")]
    Eleven,
    /// Never makes a mistake
    Perfect,
}

/// How a level chooses a move.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// In plies.
    pub depth: u8,
    /// The most that is added at random to a move's value, so that games vary.
    pub noise: i32,
    /// How many threats it misses, in percent of those that people do.
    pub misses: u32,
    /// How many of its moves it solves, in percent.
    pub solves: u32,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 12] = {
        use Level::{
            Beginner, Easy, Eight, Eleven, Expert, Five, Four, Hard, Medium, Perfect, Ten, Three,
        };
        [Beginner, Easy, Three, Four, Five, Medium, Hard, Eight, Expert, Ten, Eleven, Perfect]
    };

    /// Those that have a word for a name, which are all that tic-tac-toe has.
    pub const NAMED: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    /// The name used in commands.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Three => "3",
            Self::Four => "4",
            Self::Five => "5",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Eight => "8",
            Self::Expert => "expert",
            Self::Ten => "10",
            Self::Eleven => "11",
            Self::Perfect => "perfect",
        }
    }

    /// Returns true if this level's moves could be used to cheat in another game.
    pub(crate) fn is_strong(self) -> bool {
        self > Self::Hard
    }

    pub(crate) fn plays(self, variant: Variant) -> bool {
        self <= Self::strongest(variant)
    }

    /// Those above `Expert` need a board that can be solved exactly.
    pub(crate) fn strongest(variant: Variant) -> Self {
        if variant.is_solved() { Self::Perfect } else { Self::Expert }
    }

    pub(crate) fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }

    pub(crate) fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    /// `cargo bench --bench computer -- ladder` shows how far apart these are.
    pub(super) fn style(self, variant: Variant) -> Style {
        let (depth, noise, misses, solves) = match self {
            Self::Beginner => (1, 300, 240, 0),
            Self::Easy => (1, 110, 100, 0),
            Self::Three => (1, 48, 70, 0),
            Self::Four => (1, 26, 42, 0),
            Self::Five => (1, 10, 9, 0),
            Self::Medium => (2, 12, 0, 0),
            Self::Hard => (5, 6, 0, 0),
            Self::Eight => (7, 3, 0, 0),
            _ if !variant.is_solved() => (8, 3, 0, 100),
            Self::Expert => (7, 3, 0, 45),
            Self::Ten => (7, 3, 0, 72),
            Self::Eleven => (7, 3, 0, 89),
            Self::Perfect => (7, 3, 0, 100),
        };
        Style { depth, noise, misses, solves }
    }
}
