//! A person's preferences. The serde names are stored.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::serde_default::is_default;

/// A set of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Our own tiles.
    #[default]
    Classic,
    /// Unicode discs, which screen readers know, with the last move in words.
    Plain,
    Night,
    Fruit,
    Animals,
    /// Pieces that differ in shape. This is a separate preference, because it overrides any theme.
    Shapes,
}

/// When a person is pinged. They can also turn on turn pings in a single game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PingLevel {
    Never,
    /// When challenged, when their challenge is accepted late, and for a board in a new thread or a
    /// tournament.
    #[default]
    Invites,
    /// As `Invites`, and also on each turn of a `1d` game.
    Turns,
}

/// A person's preferences, which apply in every server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prefs {
    pub shapes: bool,
    pub theme: Theme,
    pub pings: PingLevel,
    pub refuses_challenges: bool,
    /// Whether the daily's post leaves out their name.
    #[serde(skip_serializing_if = "is_default")]
    pub unnamed: bool,
}

impl Theme {
    /// The themes that the `theme` option offers.
    pub const OFFERED: [Self; 5] =
        [Self::Classic, Self::Plain, Self::Night, Self::Fruit, Self::Animals];
}

impl Prefs {
    /// The theme for boards that only this person sees.
    pub fn private_theme(self) -> Theme {
        if self.shapes { Theme::Shapes } else { self.theme }
    }
}
