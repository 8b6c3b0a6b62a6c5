//! How a game is drawn. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::model::{Prefs, is_default};
use crate::rules::BySide;
use crate::words::Language;

/// The language and preferences needed to draw a game, copied into it so that a move needs no query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// The one that its people share. Failing that it is the server's, or the starter's in a DM.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    /// Kept until the challenge is accepted, to compare with the opponent's.
    #[serde(skip_serializing_if = "is_default")]
    pub starter_language: Option<Language>,
    #[serde(skip_serializing_if = "is_default")]
    pub prefs: BySide<Prefs>,
    /// Whether its challenge was made with Challenge again.
    #[serde(skip_serializing_if = "is_default")]
    pub is_repeat: bool,
    /// Whether its open challenge has the button that looks in every server.
    #[serde(skip_serializing_if = "is_default")]
    pub offers_search: bool,
}

impl Appearance {
    /// Takes the language of two people if they share one.
    pub fn share_language(&mut self, one: Option<Language>, other: Option<Language>) {
        self.language = one.filter(|_| one == other).unwrap_or(self.language);
    }
}
