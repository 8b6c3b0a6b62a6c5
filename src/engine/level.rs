//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

/// A strength of play. `docs/computer.md` says how each one chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Takes a win, but often misses a block
    Beginner,
    /// Takes a win, else blocks one, else plays anything
    Easy,
    /// Looks a little way ahead
    #[default]
    Medium,
    /// Looks further
    Hard,
    /// Looks further than most people can
    Expert,
    /// Never makes a mistake
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    /// The name used in commands.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// Returns true if this level's moves could be used to cheat in another game.
    pub(crate) const fn is_strong(self) -> bool {
        matches!(self, Self::Expert | Self::Perfect)
    }

    /// Returns false for `Perfect` on a board that cannot be solved exactly.
    pub(crate) fn plays(self, variant: Variant) -> bool {
        self != Self::Perfect || variant.is_solved()
    }

    pub(crate) fn strongest(variant: Variant) -> Self {
        if variant.is_solved() { Self::Perfect } else { Self::Expert }
    }

    /// The search depth in plies.
    pub(super) fn depth(self, variant: Variant) -> u8 {
        let (squares, narrow, wide) = match self {
            Self::Beginner | Self::Easy | Self::Medium => (2, 2, 2),
            Self::Hard => (4, 5, 5),
            Self::Expert => (5, 10, 8),
            Self::Perfect => (9, 10, 8),
        };
        match variant.width() {
            _ if !variant.pieces_fall() => squares,
            ..=7 => narrow,
            _ => wide,
        }
    }

    /// The most that is added at random to a move's value, so that games vary.
    pub(super) const fn noise(self) -> i32 {
        match self {
            Self::Beginner | Self::Easy | Self::Medium => 12,
            Self::Hard => 6,
            Self::Expert | Self::Perfect => 3,
        }
    }
}
