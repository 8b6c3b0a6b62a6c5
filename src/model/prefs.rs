//! What a person prefers, and how a game looks as a result. The names here are stored.

use serde::{Deserialize, Serialize};

/// A set of pieces.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Night,
    Fruit,
    Animals,
    /// Pieces that differ in shape. It has a preference of its own, since it wins over the rest.
    Shapes,
}

/// When a person is pinged, unless they ask for more in one game.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PingLevel {
    Never,
    /// For a challenge, its late acceptance, and a board in a new thread or a tournament.
    #[default]
    Invites,
    /// For those, and on each turn with a `1d` clock.
    Turns,
}

/// A person's preferences, which hold in every server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prefs {
    pub shapes: bool,
    pub theme: Theme,
    pub pings: PingLevel,
    pub refuses_challenges: bool,
}

impl Theme {
    /// The themes that the `theme` option offers.
    pub const OFFERED: [Self; 4] = [Self::Classic, Self::Night, Self::Fruit, Self::Animals];
}

impl Prefs {
    /// Gives the pieces of the boards that this person sees alone.
    pub fn private_theme(self) -> Theme {
        if self.shapes { Theme::Shapes } else { self.theme }
    }
}
