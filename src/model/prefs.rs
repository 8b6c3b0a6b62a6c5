//! What a person prefers, and how a game looks as a result. The names here are stored.

use serde::{Deserialize, Serialize};

use super::{Game, UserId, is_default};
use crate::rules::{BySide, Side};
use crate::words::Language;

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

/// What drawing a game needs to know of its place and its players, so that a move reads nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// The language of its server when it began, or in a DM its starter's.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(skip_serializing_if = "is_default")]
    pub prefs: BySide<Prefs>,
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

impl Game {
    /// Gives this game's pieces: shapes if either player wants them, and otherwise the starter's theme.
    pub fn theme(&self) -> Theme {
        let (prefs, starter) = (self.appearance.prefs, self.starter());
        let chooser = self.person(starter).map_or(starter.other(), |_| starter);
        Prefs { shapes: prefs.red.shapes || prefs.yellow.shapes, ..prefs[chooser] }.private_theme()
    }

    /// Tells whether a player wants to be pinged unasked.
    pub fn may_ping(&self, user: UserId) -> bool {
        self.side_of(user).is_some_and(|side| self.appearance.prefs[side].pings != PingLevel::Never)
    }

    /// Takes a player's preferences. A change in their pings also sets those on their turn.
    pub fn set_prefs(&mut self, side: Side, prefs: Prefs) {
        if std::mem::replace(&mut self.appearance.prefs[side], prefs).pings != prefs.pings {
            self.clock.pings[side] = prefs.pings == PingLevel::Turns && self.offers_pings();
        }
    }

    /// Gives this game with a player's new preferences, unless it has them.
    pub fn with_prefs(&self, user: UserId, prefs: Prefs) -> Option<Self> {
        let (side, mut next) = (
            self.side_of(user).filter(|&side| self.appearance.prefs[side] != prefs)?,
            self.next_version(),
        );
        next.set_prefs(side, prefs);
        Some(next)
    }
}
