//! The level that suits one person.

use super::Level;

/// A win is one step up, so falling only one would leave people losing most of their games.
const STEPS_DOWN: usize = 2;

/// It rises with a win, and falls after two losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    /// What they play next.
    pub level: Level,
    has_lost: bool,
}

impl Default for OwnLevel {
    fn default() -> Self {
        Self::at(Level::Easy)
    }
}

impl OwnLevel {
    /// Beating an easier level says nothing.
    #[must_use]
    pub fn after_beating(self, played: Level) -> Self {
        if played < self.level { self } else { Self::at(played.harder().unwrap_or(played)) }
    }

    /// Nor does losing to a harder one.
    #[must_use]
    pub fn after_losing_to(self, played: Level) -> Self {
        match self.has_lost {
            _ if played > self.level => self,
            false => Self { has_lost: true, ..self },
            true => Self::at(Level::ALL[(self.level as usize).saturating_sub(STEPS_DOWN)]),
        }
    }

    fn at(level: Level) -> Self {
        Self { level, has_lost: false }
    }
}
